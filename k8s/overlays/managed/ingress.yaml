apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: twenty48
  annotations:
    # Keys and play IDs must travel only over TLS. To Traefik, the tls below only loads a certificate, and without these
    # it would serve plain HTTP too. Another controller needs its own way to refuse that.
    traefik.ingress.kubernetes.io/router.entrypoints: websecure
    traefik.ingress.kubernetes.io/router.tls: "true"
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
