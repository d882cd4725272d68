apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
  - network-policy.yaml
namespace: twenty48
configMapGenerator:
  - name: twenty48
    literals:
      - QUARKUS_HTTP_PORT=8080
      - QUARKUS_MANAGEMENT_PORT=9000
      # Keeps serving until every proxy has learnt that the pod is leaving.
      - QUARKUS_SHUTDOWN_DELAY=10s
      - TWENTY48_RATE_LIMIT_PER_SECOND=100
      - TWENTY48_WORK_LIMIT_PER_SECOND=2000
      # About 50,000 games for each address. docs/public-server.md says how to choose the other limits on the data.
      - TWENTY48_STORAGE_LIMIT_PER_DAY=20M
