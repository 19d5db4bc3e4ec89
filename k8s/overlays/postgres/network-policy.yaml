apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: botyard-to-postgres
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: botyard
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: postgres
      ports:
        - port: 5432
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: postgres
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: botyard
      ports:
        - port: 5432
