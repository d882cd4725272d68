# The service believes X-Forwarded-For from the pods' range, so no pod but the proxy's may reach its port.
- op: add
  path: /spec/ingress/0/from
  value:
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: traefik
