# Brings its own PostgreSQL, with a public password and no backups: for trying the service out.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
  - postgres.yaml
namespace: twenty48
secretGenerator:
  - name: twenty48-database
    literals:
      - url=jdbc:postgresql://database:5432/twenty48
      - username=twenty48
      - password=trial-only
