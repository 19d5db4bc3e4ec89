apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: botyard
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: botyard
  maxUnavailable: 1
  # Or a database outage, in which no pod is ready, would block every node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
