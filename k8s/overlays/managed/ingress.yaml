apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: twenty48
spec:
  # Your controller's class. docs/deployment.md lists what it must do.
  ingressClassName: traefik
  tls:
    - hosts: [twenty48.example.com]
      secretName: twenty48-tls
  rules:
    - host: twenty48.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: twenty48
                port:
                  name: http
