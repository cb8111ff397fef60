apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../template]
nameSuffix: -puzzle-games
labels:
  - pairs: {app.kubernetes.io/component: puzzle-games}
    includeSelectors: true
