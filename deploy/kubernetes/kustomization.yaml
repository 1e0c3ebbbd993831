# The secrets are not here. See docs/containers.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: charkoni
resources:
  - settings.yaml
  - game-service.yaml
  - league-service.yaml
  - ingress.yaml
# Set newName to where you have pushed each image.
images:
  - name: charkoni/game-service
    newTag: 0.1.0
  - name: charkoni/league-service
    newTag: 0.1.0
