# Adds Jaeger at http://127.0.0.1:16686 and Prometheus at http://127.0.0.1:9090. Neither asks who
# you are, so both stay on loopback. From the repository's root, to which the paths below are relative:
#
#   docker compose -f docker-compose.yml -f deploy/compose.observability.yml up --build --detach

# No service waits for the collector: a dead one costs only spans.
x-traced: &traced
  environment:
    OTEL_EXPORTER_OTLP_ENDPOINT: http://otel-collector:4318
    # Prometheus scrapes the same metrics from each process.
    OTEL_METRICS_EXPORTER: none

x-hardened: &hardened
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  gateway: *traced
  dictionary: *traced
  replay-validator: *traced
  leaderboard: *traced
  doantu-game: *traced
  similarity-proxy: *traced
  define-game: *traced
  duel-game: *traced
  puzzle-games: *traced
  chain-game: *traced
  players: *traced

  otel-collector:
    <<: *hardened
    image: otel/opentelemetry-collector-contrib:0.131.0
    command: [--config=/etc/collector.yml]
    volumes: ["./deploy/observability/collector.yml:/etc/collector.yml:ro"]
    depends_on: [jaeger]

  jaeger:
    <<: *hardened
    image: jaegertracing/jaeger:2.15.0
    # It keeps traces in memory, and must not crowd out the stores.
    mem_limit: 1g
    tmpfs: [/tmp]
    ports: ["127.0.0.1:16686:16686"]

  prometheus:
    <<: *hardened
    image: prom/prometheus:v3.5.0
    volumes:
      - ./deploy/observability/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - prometheus:/prometheus
    ports: ["127.0.0.1:9090:9090"]

volumes:
  prometheus:
