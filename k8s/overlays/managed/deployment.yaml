apiVersion: apps/v1
kind: Deployment
metadata:
  name: botyard
spec:
  template:
    spec:
      containers:
        - name: botyard
          env:
            - name: QUARKUS_DATASOURCE_JDBC_URL
              valueFrom:
                secretKeyRef:
                  name: botyard-database
                  key: url
          volumeMounts:
            - name: database-ca
              mountPath: /etc/botyard
              readOnly: true
      volumes:
        - name: database-ca
          secret:
            secretName: botyard-database
            items:
              - key: ca.crt
                path: ca.crt
