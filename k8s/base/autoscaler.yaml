apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: twenty48
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: twenty48
  minReplicas: 2
  # With 8 connections each and one more pod during a rollout, this stays within PostgreSQL's default of 100.
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 80
