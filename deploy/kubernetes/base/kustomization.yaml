# The services, for a PostgreSQL and a Redis that you run. ../overlays/with-stores brings its own.
# Push an image built from deploy/Dockerfile, name it under `images`, and then:
#
#   kubectl create namespace wordhall
#   kubectl -n wordhall create secret generic wordhall \
#     --from-literal=WORDHALL_SECRET="$(openssl rand -hex 32)" \
#     --from-literal=DATABASE_URL=postgres://... --from-literal=REDIS_URL=redis://...
#   kubectl apply -k deploy/kubernetes/base
#
# The Secret may also hold WORDHALL_SSO_SECRET, DISCORD_BOT_TOKEN, TELEGRAM_BOT_TOKEN and TELEGRAM_WEBHOOK_SECRET.
# Redis holds the only copy of the endless rounds and their stats: give it `appendonly yes`,
# `appendfsync always` and `maxmemory-policy noeviction`.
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

# Every pod gets these. Any setting of `wordhall serve --help` that is no secret can go here.
configMapGenerator:
  - name: wordhall-settings
    literals:
      - WORDHALL_GRPC=0.0.0.0:50051
      - WORDHALL_METRICS=0.0.0.0:9464
      - WORDHALL_DATA_DIR=/data
      - WORDHALL_LOG_FORMAT=json
      - WORDHALL_TIME_ZONE=UTC
      # Set these two behind an ingress, or all visitors share its address's rate limit.
      # - WORDHALL_PUBLIC_URL=https://words.example.com
      # - WORDHALL_TRUSTED_PROXIES=10.0.0.0/8
      # - WORDHALL_SITE_NAME=Wordhall
      # - WORDHALL_ACCENT=
      # - WORDHALL_GAMES=letters,groups,define,challenge,duel,doantu,semantle,noitu
      # - WORDHALL_LANGUAGES=en,vi
      # - WORDHALL_EMBED_ORIGINS=
      # - WORDHALL_CORS_ORIGINS=
      # - WORDHALL_SIGN_IN_URL=
      # - WORDHALL_SSO_AUDIENCE=
      # - WORDHALL_RANKED=everyone
      # - WORDHALL_FLAGGED=show
      # - WORDHALL_WEBHOOK_PRIVATE=off
      # - WORDHALL_RETENTION_DAYS=
      # - WORDHALL_DATABASE_CONNECTIONS=5
      # - WORDHALL_RATE_LIMIT=on
      # - WORDHALL_MAX_IN_FLIGHT=1024
      # - WORDHALL_MAX_CONNECTIONS=10000
      # - WORDHALL_LOG_LEVEL=info
      # - OTEL_EXPORTER_OTLP_ENDPOINT=
      # - TELEGRAM_API_URL=
      # - DISCORD_API_URL=
      # - PHOW2SIM_API_URL=
      # - WORDHALL_PHOW2SIM_MODEL=
      # Its port also needs a rule in network-policy.yaml.
      # - WORDHALL_PHOW2SIM_HTTP=0.0.0.0:8000
      # WORDHALL_LOGO and WORDHALL_CUSTOM_CSS name files, so they go in services/gateway/deployment.yaml.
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
