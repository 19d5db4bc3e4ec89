# From the project's root: docker build --file docker/Dockerfile --tag botyard:1.2.0 .
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
# Dockerfile.dockerignore lists what this takes.
COPY . .
# The scope leaves PostgreSQL out: games kept inside a container would vanish with it.
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --quiet --no-transfer-progress -Dmaven.test.skip=true -Dpostgres.scope=test package \
    && chmod -R a+rX target/quarkus-app src/main/jvm

FROM eclipse-temurin:17-jre-noble
WORKDIR /app
# The libraries change least, so an upgrade can reuse their layer. All files stay root's.
COPY --from=build /build/target/quarkus-app/lib lib
COPY --from=build /build/target/quarkus-app/quarkus quarkus
COPY --from=build /build/target/quarkus-app/app app
COPY --from=build /build/target/quarkus-app/quarkus-run.jar ./
COPY --chmod=755 docker/healthcheck ./
COPY --from=build /build/src/main/jvm jvm
RUN jvm/archive-classes java .
ENV QUARKUS_HTTP_HOST=0.0.0.0 \
    BOTYARD_METRICS_PORT=9000
USER 10001:10001
EXPOSE 8080 9000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["/app/healthcheck"]
# No shell, so that SIGTERM reaches the JVM. Half the memory limit is left for classes, code, threads and buffers.
ENTRYPOINT ["java", "@/app/jvm/options", "-XX:SharedArchiveFile=/app/classes.jsa", \
    "-XX:MaxRAMPercentage=50", "-XX:+ExitOnOutOfMemoryError", "-jar", "/app/quarkus-run.jar"]
