# Without the metrics port, so that no way of publishing this Service can publish that.
apiVersion: v1
kind: Service
metadata:
  name: botyard
spec:
  selector:
    app.kubernetes.io/name: botyard
  ports:
    - name: http
      port: 80
      targetPort: http
