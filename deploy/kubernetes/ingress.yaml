# Set the host. The controller must not buffer answers, and must take bodies of 8 MiB; the annotations tell ingress-nginx so.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: charkoni
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-body-size: 8m
spec:
  tls:
    - hosts: [league.example]
      secretName: charkoni-tls
  rules:
    - host: league.example
      http:
        paths:
          - path: /api/v1/games
            pathType: Prefix
            backend:
              service: {name: game-service, port: {name: http}}
          - path: /api/v1/variants
            pathType: Prefix
            backend:
              service: {name: game-service, port: {name: http}}
          - path: /play
            pathType: Prefix
            backend:
              service: {name: game-service, port: {name: http}}
          - path: /
            pathType: Prefix
            backend:
              service: {name: league-service, port: {name: http}}
