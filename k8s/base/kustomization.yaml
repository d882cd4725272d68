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
      # These are the defaults. Once set, they also hold for a client whose address a load balancer has made a private one.
      - TWENTY48_RATE_LIMIT_PER_SECOND=100
      - TWENTY48_WORK_LIMIT_PER_SECOND=2000
      - TWENTY48_STORAGE_LIMIT_PER_DAY=20M
