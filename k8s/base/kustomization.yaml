# Botyard without a database. Apply one of the overlays, which say where that is.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: botyard
resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
  - autoscaler.yaml
  - network-policy.yaml
images:
  - name: botyard
    newTag: 1.2.0
# The map's name holds a hash of its content, so a changed setting rolls the pods.
configMapGenerator:
  - name: botyard
    literals:
      - QUARKUS_DATASOURCE_JDBC_MAX_SIZE=16
      - QUARKUS_LOG_CONSOLE_JSON_ENABLED=true
