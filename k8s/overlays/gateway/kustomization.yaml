# The managed overlay, with the Gateway API in place of its Ingress.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../managed
  - gateway.yaml
namespace: twenty48
patches:
  - patch: |
      $patch: delete
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: twenty48
