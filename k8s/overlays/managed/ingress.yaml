apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: twenty48
  # For ingress-nginx. Give any other controller the same settings in its own way.
  annotations:
    # Paths hold play IDs.
    nginx.ingress.kubernetes.io/enable-access-log: "false"
    # Above the service's own limit, so that its error is the one that clients see.
    nginx.ingress.kubernetes.io/proxy-body-size: 5m
spec:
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
