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
      # Traefik wants its entry point's own port, which in its Helm chart is 8443, behind the Service's 443.
      # Most other controllers want 443.
      port: 8443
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
    # Names the listener, so that one which is added for plain HTTP does not serve the API.
    - {name: twenty48, sectionName: https}
  hostnames: [twenty48.example.com]
  rules:
    - backendRefs:
        - name: twenty48
          port: 80
      # No limit, as an event stream is one endless answer.
      timeouts:
        request: 0s
