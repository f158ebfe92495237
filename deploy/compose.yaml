# Two shards and a standby on PostgreSQL. The two secrets go in deploy/.env: see docs/deployment.md.
# Put a password that holds a $ in single quotes. PostgreSQL takes it only while its volume is new.
#
# All of this shares one machine, so it survives a dead process but not a dead machine. Docker restarts shard 1;
# to give it a standby too, copy its service under another name. A Prometheus on the network mafiani_default can
# scrape shard-0:9464, shard-1:9464 and standby:9464. To take a backup:
#   docker compose -f deploy/compose.yaml exec -T postgres \
#     pg_dump -U mafiani --format custom --exclude-table-data parcels mafiani > mafiani.dump
#
# This file has not run under Docker. `docker compose config` accepts it, and three plain processes with these
# settings served, took over after a kill, and outlived a stop of PostgreSQL 15.
name: mafiani

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in deploy/.env}
  # Apart from the URL, where some of its characters would need escaping.
  PGPASSWORD: ${POSTGRES_PASSWORD:?put it in deploy/.env}
  MAFIANI_STORAGE__URL: postgresql://mafiani@postgres/mafiani
  MAFIANI_DISCORD__SHARD_COUNT: "2"
  MAFIANI_LOG__FORMAT: json
  # For a Prometheus on this project's network. No port is published.
  MAFIANI_MONITORING__HOST: 0.0.0.0

x-logging: &logging
  driver: local

x-bot: &bot
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  # As process 1, Python would ignore a SIGTERM that comes while it is still importing.
  init: true
  # A clean stop lifts mutes and channel locks, which takes up to about 10 seconds.
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp]
  volumes:
    - voices:/data/cache
  # For a full process, and its speech worker of up to about 600 MB with one voice.
  mem_limit: 1536m
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    core: 0
  logging: *logging

services:
  shard-0:
    <<: *bot
    environment:
      <<: *settings
      MAFIANI_DISCORD__SHARD_IDS: "0"

  shard-1:
    <<: *bot
    environment:
      <<: *settings
      MAFIANI_DISCORD__SHARD_IDS: "1"

  # For shard 0, which hears the DMs of every game. Whichever of the two starts second is the one that waits.
  standby:
    <<: *bot
    environment:
      <<: *settings
      MAFIANI_DISCORD__SHARD_IDS: "0"

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: mafiani
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in deploy/.env}
    # By default a failed statement is logged with the row that it could not store, roles included.
    command: [postgres, -c, log_error_verbosity=terse]
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while the image sets up a new database, a temporary server answers on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, mafiani]
      interval: 5s
      start_period: 60s
    restart: unless-stopped
    stop_grace_period: 60s
    logging: *logging

volumes:
  postgres:
  voices:
