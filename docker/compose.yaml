# From the project's root: docker compose --file docker/compose.yaml up --build --wait
name: botyard

services:
  botyard:
    image: botyard:1.2.0
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/botyard
      QUARKUS_DATASOURCE_USERNAME: botyard
      QUARKUS_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:-botyard}
    env_file:
      - path: settings.env
        required: false
    ports:
      - ${PUBLISH_AT:-127.0.0.1:8080}:8080
    networks: [default, database]
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: [CMD, /app/healthcheck]
      interval: 5s
      timeout: 5s
      start_period: 60s
    read_only: true
    tmpfs: ["/tmp:size=64m"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 768m
    # Longer than the 10 seconds that open requests are given.
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_DB: botyard
      POSTGRES_USER: botyard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-botyard}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - games:/var/lib/postgresql/data
    networks: [database]
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on its socket file and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=botyard]
      interval: 5s
      timeout: 5s
      start_period: 60s
    shm_size: 256m
    stop_grace_period: 60s
    restart: unless-stopped

networks:
  database:
    internal: true

volumes:
  games:
