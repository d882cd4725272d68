apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: twenty48
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: twenty48
