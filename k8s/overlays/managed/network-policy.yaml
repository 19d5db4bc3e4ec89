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
    # Narrow this with `to: [{ipBlock: {cidr: ...}}]` for your server's network.
    - ports:
        - port: 5432
