# What the services share. Each folder of ../services gives it a name and a component label.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml]
labels:
  - pairs: {app.kubernetes.io/name: wordhall}
    includeSelectors: true
