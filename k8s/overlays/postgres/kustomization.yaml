# Botyard with one PostgreSQL beside it. Needs the Secret botyard-database, with a username and a password.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: botyard
resources:
  - ../../base
  - stateful-set.yaml
  - service.yaml
  - network-policy.yaml
configMapGenerator:
  - name: botyard
    behavior: merge
    literals:
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://postgres:5432/botyard
