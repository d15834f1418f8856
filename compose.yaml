# docker compose up                    the site on SQLite, on port 8000
# docker compose up wordhall-postgres  the site on PostgreSQL, on port 8001; set POSTGRES_PASSWORD

x-site: &site
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  wordhall:
    <<: *site
    environment:
      TZ: ${TZ:-UTC}
    ports: ["${WORDHALL_PUBLISH:-127.0.0.1:8000}:8000"]
    volumes: ["data:/data"]

  wordhall-postgres:
    <<: *site
    profiles: [postgres]
    environment:
      TZ: ${TZ:-UTC}
      WORDHALL_DATABASE: postgresql://wordhall@postgres/wordhall
      WORDHALL_WORKERS: ${WORDHALL_WORKERS:-2}
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    ports: ["${WORDHALL_POSTGRES_PUBLISH:-127.0.0.1:8001}:8000"]
    volumes: ["postgres-site:/data"]
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15-bookworm
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordhall
      # The image refuses an empty one. Compose's own ":?" would stop the SQLite site too.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, as the server that sets up a new volume listens on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wordhall]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres-site:
  postgres:
