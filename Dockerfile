FROM python:3.12-slim

COPY pyproject.toml README.md scripts/pins.txt /src/
COPY bot /src/bot
COPY rules /src/rules
COPY migrations /src/migrations
RUN pip install --no-cache-dir --constraint /src/pins.txt "/src[postgres]" \
    && useradd --system --uid 10001 umpire \
    && install --directory --owner umpire /data

USER umpire
WORKDIR /data
VOLUME /data
# The health file is not on the volume, which another container may share.
ENV DATABASE_URL=sqlite:////data/umpire.db HEALTH_FILE=/tmp/umpire.health LOG_FORMAT=json
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["umpire", "health"]
CMD ["umpire", "run"]
