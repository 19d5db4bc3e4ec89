# Botyard on a server outside the cluster. Needs the Secret botyard-database, with a url, a username, a password and
# the server's ca.crt.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: botyard
resources:
  - ../../base
  - network-policy.yaml
patches:
  - path: deployment.yaml
