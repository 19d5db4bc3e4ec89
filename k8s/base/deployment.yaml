apiVersion: apps/v1
kind: Deployment
metadata:
  name: botyard
spec:
  # No replicas: each apply would undo the autoscaler's choice.
  selector:
    matchLabels:
      app.kubernetes.io/name: botyard
  minReadySeconds: 15
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: botyard
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9000"
        prometheus.io/path: /q/metrics
    spec:
      automountServiceAccountToken: false
      # A Service named botyard-metrics would otherwise overwrite BOTYARD_METRICS_PORT.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: botyard
      containers:
        - name: botyard
          image: botyard
          ports:
            - name: http
              containerPort: 8080
            - name: metrics
              containerPort: 9000
          envFrom:
            - configMapRef:
                name: botyard
            - secretRef:
                name: botyard-operator
                optional: true
          env:
            - name: QUARKUS_DATASOURCE_USERNAME
              valueFrom:
                secretKeyRef:
                  name: botyard-database
                  key: username
            - name: QUARKUS_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: botyard-database
                  key: password
          resources:
            requests:
              cpu: 500m
              memory: 768Mi
            # The JVM counts its cores from this limit: one runs scripts, and one is left to requests and deadlines.
            limits:
              cpu: "2"
              memory: 768Mi
          startupProbe:
            httpGet:
              path: /q/health/live
              port: http
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet:
              path: /q/health/live
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          # Patient, since all pods lose the database together. Through a short outage they say when to retry.
          readinessProbe:
            httpGet:
              path: /q/health/ready
              port: http
            periodSeconds: 5
            timeoutSeconds: 4
            failureThreshold: 12
          lifecycle:
            # Requests still arrive until every proxy has heard that the pod is going.
            preStop:
              exec:
                command: [sleep, "10"]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir:
            sizeLimit: 64Mi
