# The bot and its PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env.
services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://umpire:${POSTGRES_PASSWORD:?set it in .env}@database/umpire
    depends_on:
      database:
        condition: service_healthy
    # Safe in a crash loop: the bot asks Discord how many logins are left before it uses one.
    restart: unless-stopped
    stop_grace_period: 20s

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: umpire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, the server answers on its socket alone.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=umpire"]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  database:
