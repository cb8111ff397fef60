# The services, for a PostgreSQL and a Redis that you run. ../overlays/with-stores brings its own.
# Push an image built from deploy/Dockerfile, name it under `images`, and then:
#
#   kubectl create namespace wordhall
#   kubectl -n wordhall create secret generic wordhall \
#     --from-literal=WORDHALL_SECRET="$(openssl rand -hex 32)" \
#     --from-literal=DATABASE_URL=postgres://... --from-literal=REDIS_URL=redis://...
#   kubectl apply -k deploy/kubernetes/base
#
# The Secret may also hold DISCORD_BOT_TOKEN, TELEGRAM_BOT_TOKEN and TELEGRAM_WEBHOOK_SECRET.
# Redis holds the only copy of Doantu's rounds and stats: give it `appendonly yes`, `appendfsync always`
# and `maxmemory-policy noeviction`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: wordhall

resources:
  - services/gateway
  - services/dictionary
  - services/replay-validator
  - services/leaderboard
  - services/doantu-game
  - services/similarity-proxy
  - services/define-game
  - services/duel-game
  - services/puzzle-games
  - services/chain-game
  - services/players
  - http-service.yaml
  - data-claim.yaml
  - network-policy.yaml

images:
  - {name: wordhall, newName: wordhall, newTag: local}

# Add other settings here. Behind an ingress, the gateway needs WORDHALL_TRUSTED_PROXIES to tell visitors apart.
configMapGenerator:
  - name: wordhall-settings
    literals:
      - WORDHALL_GRPC=0.0.0.0:50051
      - WORDHALL_METRICS=0.0.0.0:9464
      - WORDHALL_DATA_DIR=/data
      - WORDHALL_LOG_FORMAT=json
      - WORDHALL_TIME_ZONE=UTC
      - WORDHALL_DICTIONARY_URL=http://wordhall-dictionary:50051
      - WORDHALL_REPLAY_VALIDATOR_URL=http://wordhall-replay-validator:50051
      - WORDHALL_LEADERBOARD_URL=http://wordhall-leaderboard:50051
      - WORDHALL_DOANTU_GAME_URL=http://wordhall-doantu-game:50051
      - WORDHALL_SIMILARITY_PROXY_URL=http://wordhall-similarity-proxy:50051
      - WORDHALL_DEFINE_GAME_URL=http://wordhall-define-game:50051
      - WORDHALL_DUEL_GAME_URL=http://wordhall-duel-game:50051
      - WORDHALL_PUZZLE_GAMES_URL=http://wordhall-puzzle-games:50051
      - WORDHALL_CHAIN_GAME_URL=http://wordhall-chain-game:50051
      - WORDHALL_PLAYERS_URL=http://wordhall-players:50051

patches:
  - path: data-patch.yaml
    target:
      kind: Deployment
      labelSelector: app.kubernetes.io/component in (gateway, dictionary, similarity-proxy)
