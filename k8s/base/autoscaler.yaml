apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: botyard
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: botyard
  minReplicas: 2
  # Each replica needs database connections; docs/operations.md has the sum.
  maxReplicas: 6
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: AverageValue
          averageValue: 800m
  behavior:
    # A new JVM is busy compiling for a while, which is no reason for another.
    scaleUp:
      stabilizationWindowSeconds: 60
