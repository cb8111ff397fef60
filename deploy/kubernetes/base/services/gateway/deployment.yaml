apiVersion: apps/v1
kind: Deployment
metadata:
  name: wordhall
spec:
  template:
    spec:
      containers:
        - name: wordhall
          env:
            - {name: WORDHALL_HTTP, value: "0.0.0.0:8080"}
            # Copy the files to the data volume first: a pod that cannot read them does not start.
            # - {name: WORDHALL_LOGO, value: /data/logo.png}
            # - {name: WORDHALL_CUSTOM_CSS, value: /data/site.css}
            - name: WORDHALL_SSO_SECRET
              valueFrom:
                secretKeyRef: {name: wordhall, key: WORDHALL_SSO_SECRET, optional: true}
            - name: DISCORD_BOT_TOKEN
              valueFrom:
                secretKeyRef: {name: wordhall, key: DISCORD_BOT_TOKEN, optional: true}
            - name: TELEGRAM_BOT_TOKEN
              valueFrom:
                secretKeyRef: {name: wordhall, key: TELEGRAM_BOT_TOKEN, optional: true}
            - name: TELEGRAM_WEBHOOK_SECRET
              valueFrom:
                secretKeyRef: {name: wordhall, key: TELEGRAM_WEBHOOK_SECRET, optional: true}
          # Only the bot needs the gateway's store, so its outage must not take the site away.
          readinessProbe:
            grpc: {port: 50051, service: liveness}
          ports:
            - {name: http, containerPort: 8080}
