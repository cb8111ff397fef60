global:
  scrape_interval: 15s

scrape_configs:
  - job_name: wordhall
    # By DNS, so that every replica of a scaled service is scraped. A stopped container leaves DNS,
    # so alert on `absent(up{component="..."})` as well as on `up == 0`.
    dns_sd_configs:
      - type: A
        port: 9464
        names:
          - gateway
          - dictionary
          - replay-validator
          - leaderboard
          - doantu-game
          - similarity-proxy
          - define-game
          - duel-game
          - puzzle-games
          - chain-game
          - players
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: component
