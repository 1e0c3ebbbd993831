# Each replica keeps a store of its own. A lost one is filled again from the log.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: game-service
spec:
  replicas: 2
  serviceName: game-service
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      app.kubernetes.io/name: game-service
  template:
    metadata:
      labels:
        app.kubernetes.io/name: game-service
    spec:
      automountServiceAccountToken: false
      # The services hand every KAFKA_ variable to Kafka's client, and a Service named kafka would add some.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1001
        fsGroup: 1001
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: game-service
          image: charkoni/game-service
          ports:
            - name: http
              containerPort: 8081
          envFrom:
            - configMapRef:
                name: charkoni
            - secretRef:
                name: charkoni-kafka
                optional: true
          startupProbe:
            httpGet: {path: /q/health/started, port: http}
            periodSeconds: 2
            failureThreshold: 90
          # A replica is live while it catches up with the log, however long that takes, and ready afterwards.
          livenessProbe:
            httpGet: {path: /q/health/live, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /q/health/ready, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            requests: {cpu: "1", memory: 768Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: keys, mountPath: /etc/charkoni/keys, readOnly: true}
            - {name: tmp, mountPath: /tmp}
            - {name: store, mountPath: /var/lib/charkoni}
      volumes:
        - name: keys
          secret:
            secretName: charkoni-keys
            defaultMode: 288 # 0440
        - name: tmp
          emptyDir: {}
  volumeClaimTemplates:
    - metadata:
        name: store
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 20Gi
---
apiVersion: v1
kind: Service
metadata:
  name: game-service
spec:
  selector:
    app.kubernetes.io/name: game-service
  ports:
    - name: http
      port: 8081
      targetPort: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: game-service
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: game-service
