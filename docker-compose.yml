# One container a service, on PostgreSQL and Redis.
#
#   cp .env.example .env    # then fill in the two secrets
#   docker compose up --build --detach
#
# For HTTPS, set WORDHALL_DOMAIN in .env, and put `--profile caddy` before `up`.
name: wordhall

x-hardened: &hardened
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # The default driver never rotates its files.
  logging:
    driver: local

# A process opens only the stores and services that it uses, so all can share one list.
x-environment: &environment
  WORDHALL_SECRET: ${WORDHALL_SECRET:?set it in .env to 32 or more random characters}
  DATABASE_URL: postgres://wordhall:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/wordhall
  REDIS_URL: redis://redis:6379
  WORDHALL_DATABASE_CONNECTIONS: ${WORDHALL_DATABASE_CONNECTIONS:-}
  WORDHALL_GRPC: 0.0.0.0:50051
  WORDHALL_METRICS: 0.0.0.0:9464
  WORDHALL_DATA_DIR: /data
  WORDHALL_LOG_FORMAT: ${WORDHALL_LOG_FORMAT:-json}
  WORDHALL_LOG_LEVEL: ${WORDHALL_LOG_LEVEL:-}
  WORDHALL_MAX_IN_FLIGHT: ${WORDHALL_MAX_IN_FLIGHT:-}
  WORDHALL_MAX_CONNECTIONS: ${WORDHALL_MAX_CONNECTIONS:-}
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}
  WORDHALL_TIME_ZONE: ${WORDHALL_TIME_ZONE:-}
  WORDHALL_SITE_NAME: ${WORDHALL_SITE_NAME:-}
  WORDHALL_ACCENT: ${WORDHALL_ACCENT:-}
  WORDHALL_GAMES: ${WORDHALL_GAMES:-}
  WORDHALL_LANGUAGES: ${WORDHALL_LANGUAGES:-}
  WORDHALL_EMBED_ORIGINS: ${WORDHALL_EMBED_ORIGINS:-}
  WORDHALL_SIGN_IN_URL: ${WORDHALL_SIGN_IN_URL:-}
  WORDHALL_RANKED: ${WORDHALL_RANKED:-}
  WORDHALL_FLAGGED: ${WORDHALL_FLAGGED:-}
  WORDHALL_WEBHOOK_PRIVATE: ${WORDHALL_WEBHOOK_PRIVATE:-}
  WORDHALL_RETENTION_DAYS: ${WORDHALL_RETENTION_DAYS:-}
  WORDHALL_DICTIONARY_URL: http://dictionary:50051
  WORDHALL_REPLAY_VALIDATOR_URL: http://replay-validator:50051
  WORDHALL_LEADERBOARD_URL: http://leaderboard:50051
  WORDHALL_DOANTU_GAME_URL: http://doantu-game:50051
  WORDHALL_SIMILARITY_PROXY_URL: http://similarity-proxy:50051
  WORDHALL_DEFINE_GAME_URL: http://define-game:50051
  WORDHALL_DUEL_GAME_URL: http://duel-game:50051
  WORDHALL_PUZZLE_GAMES_URL: http://puzzle-games:50051
  WORDHALL_CHAIN_GAME_URL: http://chain-game:50051
  WORDHALL_PLAYERS_URL: http://players:50051

x-service: &service
  <<: *hardened
  # Built once, under the gateway.
  image: wordhall:local
  pull_policy: never
  environment: *environment
  tmpfs: [/tmp]
  # A process drains for up to 20 s.
  stop_grace_period: 30s
  healthcheck:
    test: [CMD, wordhall, health]
    interval: 5s
    timeout: 5s
    start_period: 60s

x-healthy: &healthy
  condition: service_healthy

services:
  gateway:
    <<: *service
    build:
      context: .
      dockerfile: deploy/Dockerfile
    command: [serve, gateway]
    environment:
      <<: *environment
      WORDHALL_HTTP: 0.0.0.0:8080
      WORDHALL_PUBLIC_URL: ${WORDHALL_PUBLIC_URL:-${WORDHALL_DOMAIN:+https://${WORDHALL_DOMAIN:-}}}
      # Docker picks Caddy's address from the private ranges. Caddy replaces a visitor's own X-Forwarded-For,
      # so trusting them all is safe for as long as the port below stays on loopback.
      WORDHALL_TRUSTED_PROXIES: ${WORDHALL_TRUSTED_PROXIES:-${WORDHALL_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
      WORDHALL_CORS_ORIGINS: ${WORDHALL_CORS_ORIGINS:-}
      WORDHALL_SSO_SECRET: ${WORDHALL_SSO_SECRET:-}
      WORDHALL_SSO_AUDIENCE: ${WORDHALL_SSO_AUDIENCE:-}
      WORDHALL_LOGO: ${WORDHALL_LOGO:-}
      WORDHALL_CUSTOM_CSS: ${WORDHALL_CUSTOM_CSS:-}
      WORDHALL_RATE_LIMIT: ${WORDHALL_RATE_LIMIT:-}
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
      TELEGRAM_WEBHOOK_SECRET: ${TELEGRAM_WEBHOOK_SECRET:-}
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
      DISCORD_BOT_TOKEN: ${DISCORD_BOT_TOKEN:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
    # Loopback by default, because a published port passes by the host's firewall.
    ports: ["${WORDHALL_PUBLISH:-127.0.0.1:8080}:8080"]
    # Operators run `wordhall pack` and `wordhall backup` here.
    volumes: ["data:/data"]
    depends_on:
      postgres: *healthy
      redis: *healthy
      dictionary: *healthy
      replay-validator: *healthy
      leaderboard: *healthy
      doantu-game: *healthy
      similarity-proxy: *healthy
      define-game: *healthy
      duel-game: *healthy
      puzzle-games: *healthy
      chain-game: *healthy
      players: *healthy

  dictionary:
    <<: *service
    command: [serve, dictionary]
    volumes: ["data:/data"]
    depends_on:
      postgres: *healthy

  replay-validator:
    <<: *service
    command: [serve, replay-validator]
    depends_on:
      postgres: *healthy
      dictionary: *healthy

  leaderboard:
    <<: *service
    command: [serve, leaderboard]
    depends_on:
      postgres: *healthy
      replay-validator: *healthy

  # It reaches the leaderboard through an outbox, so it need not wait for it. Nor need define-game or players.
  doantu-game:
    <<: *service
    command: [serve, doantu-game]
    depends_on:
      postgres: *healthy
      redis: *healthy
      similarity-proxy: *healthy

  similarity-proxy:
    <<: *service
    command: [serve, similarity-proxy]
    environment:
      <<: *environment
      PHOW2SIM_API_URL: ${PHOW2SIM_API_URL:-}
      WORDHALL_PHOW2SIM_MODEL: ${WORDHALL_PHOW2SIM_MODEL:-}
      WORDHALL_PHOW2SIM_HTTP: ${WORDHALL_PHOW2SIM_HTTP:-}
    volumes: ["data:/data"]

  define-game:
    <<: *service
    command: [serve, define-game]
    depends_on:
      postgres: *healthy
      dictionary: *healthy

  duel-game:
    <<: *service
    command: [serve, duel-game]
    depends_on:
      postgres: *healthy
      dictionary: *healthy

  puzzle-games:
    <<: *service
    command: [serve, puzzle-games]
    depends_on:
      postgres: *healthy
      dictionary: *healthy

  chain-game:
    <<: *service
    command: [serve, chain-game]
    depends_on:
      postgres: *healthy
      dictionary: *healthy

  players:
    <<: *service
    command: [serve, players]
    depends_on:
      postgres: *healthy

  # Serves WORDHALL_DOMAIN over HTTPS, with a certificate that it gets and renews.
  caddy:
    <<: *hardened
    profiles: [caddy]
    image: caddy:2.11.2
    # The image's binary does not start without it.
    cap_add: [NET_BIND_SERVICE]
    environment:
      WORDHALL_DOMAIN: ${WORDHALL_DOMAIN:-}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    tmpfs: [/config, /tmp]
    depends_on:
      gateway: *healthy

  postgres:
    <<: *hardened
    image: postgres:17.6
    # Started as root, either store would need capabilities to change user.
    user: postgres
    environment:
      POSTGRES_USER: wordhall
      POSTGRES_DB: wordhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    tmpfs: [/tmp, "/var/run/postgresql:uid=999,gid=999"]
    shm_size: 256m
    stop_grace_period: 60s
    healthcheck:
      # Over TCP, because the temporary server of the first start answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wordhall]
      interval: 5s
      timeout: 5s
      start_period: 60s

  redis:
    <<: *hardened
    image: redis:8.2.2
    user: redis
    # It holds the only copy of the endless rounds and their stats: sync every write, and evict nothing.
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes: ["redis:/data"]
    healthcheck:
      # Without -e, the error that Redis gives while it loads would count as success.
      test: [CMD, redis-cli, -e, ping]
      interval: 5s
      timeout: 5s
      start_period: 60s

volumes:
  caddy:
  data:
  postgres:
  redis:
