FROM python:3.12-slim

COPY pyproject.toml README.md scripts/pins.txt /src/
COPY bot /src/bot
COPY rules /src/rules
COPY migrations /src/migrations
RUN pip install --no-cache-dir --constraint /src/pins.txt /src \
    && useradd --system --uid 10001 umpire \
    && install --directory --owner umpire /data

USER umpire
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:////data/umpire.db
CMD ["umpire", "run"]
