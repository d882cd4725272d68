apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: twenty48
spec:
  # Your controller's class. docs/deployment.md lists what it must do.
  gatewayClassName: traefik
  listeners:
    - name: https
      hostname: twenty48.example.com
      # For Traefik, this must be the port of its entry point.
      port: 443
      protocol: HTTPS
      tls:
        certificateRefs:
          - name: twenty48-tls
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: twenty48
spec:
  parentRefs:
    - name: twenty48
  hostnames: [twenty48.example.com]
  rules:
    - backendRefs:
        - name: twenty48
          port: 80
      # No limit, as an event stream is one endless answer.
      timeouts:
        request: 0s
