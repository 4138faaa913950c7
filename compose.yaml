services:
  scorekeeper:
    build: .
    restart: unless-stopped
    ports: ["8000:8000"]
    environment:
      DATABASE_URL: postgresql://scorekeeper@database/scorekeeper
      PGPASSWORD: ${POSTGRES_PASSWORD:-scorekeeper}
      # The first club takes this time zone, as in: TZ=America/La_Paz docker compose up
      TZ: ${TZ:-UTC}
      SCOREKEEPER_URL: ${SCOREKEEPER_URL:-http://localhost:8000}
      SCOREKEEPER_ARCHIVE_DIR: /archive
    volumes: ["archive:/archive"]
    depends_on:
      database: { condition: service_healthy }

  # It publishes no port, so only the service can reach it.
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: scorekeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-scorekeeper}
    volumes: ["data:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "scorekeeper"]
      interval: 2s
      retries: 30

volumes:
  archive:
  data:
