apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../template]
nameSuffix: -chain-game
labels:
  - pairs: {app.kubernetes.io/component: chain-game}
    includeSelectors: true
