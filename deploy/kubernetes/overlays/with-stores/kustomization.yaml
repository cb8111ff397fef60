# The services with their own PostgreSQL and Redis. Name your image in ../../base, and then:
#
#   postgres=$(openssl rand -hex 32) redis=$(openssl rand -hex 32)
#   kubectl create namespace wordhall
#   kubectl -n wordhall create secret generic wordhall \
#     --from-literal=WORDHALL_SECRET="$(openssl rand -hex 32)" \
#     --from-literal=POSTGRES_PASSWORD="$postgres" \
#     --from-literal=REDIS_PASSWORD="$redis" \
#     --from-literal=DATABASE_URL="postgres://wordhall:$postgres@wordhall-postgres/wordhall" \
#     --from-literal=REDIS_URL="redis://:$redis@wordhall-redis"
#   kubectl apply -k deploy/kubernetes/overlays/with-stores
#
# The services exit and restart until their stores answer.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: wordhall
resources: [../../base]
components: [../../components/stores]
