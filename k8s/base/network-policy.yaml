# Anyone may call the API, and only the monitoring namespace may read metrics. The overlays open the way to PostgreSQL.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: botyard
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: botyard
  policyTypes: [Ingress, Egress]
  ingress:
    - ports:
        - port: 8080
    - from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: monitoring
      ports:
        - port: 9000
  egress:
    - ports:
        - port: 53
          protocol: UDP
        - port: 53
          protocol: TCP
