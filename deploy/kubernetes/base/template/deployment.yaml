apiVersion: apps/v1
kind: Deployment
metadata:
  name: wordhall
spec:
  template:
    spec:
      automountServiceAccountToken: false
      # They would add WORDHALL_* variables that are not settings.
      enableServiceLinks: false
      # The pause below, and then up to 20 s of draining.
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: wordhall
          image: wordhall
          args: [serve, $(COMPONENT)]
          envFrom:
            - configMapRef: {name: wordhall-settings}
          env:
            - name: COMPONENT
              valueFrom:
                fieldRef: {fieldPath: "metadata.labels['app.kubernetes.io/component']"}
            - name: WORDHALL_SECRET
              valueFrom:
                secretKeyRef: {name: wordhall, key: WORDHALL_SECRET}
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef: {name: wordhall, key: DATABASE_URL}
            - name: REDIS_URL
              valueFrom:
                secretKeyRef: {name: wordhall, key: REDIS_URL}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: metrics, containerPort: 9464}
          startupProbe:
            grpc: {port: 50051, service: liveness}
            periodSeconds: 2
            failureThreshold: 60
          # It ignores the stores, which a restart would not mend.
          livenessProbe:
            grpc: {port: 50051, service: liveness}
            timeoutSeconds: 5
          readinessProbe:
            grpc: {port: 50051}
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Callers find pods through DNS, which clusters commonly cache for 30 s.
            preStop:
              exec:
                command: [sleep, "33"]
          resources:
            requests: {cpu: 50m, memory: 64Mi}
            limits: {memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
