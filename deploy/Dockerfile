# From the root of the repository: docker build -f deploy/Dockerfile -t mafiani .
#
# Settings come from MAFIANI_ variables, or from a file mounted at /data/config.toml. A folder mounted at /data
# must belong to user 10001. To scrape the metrics from the host, run the image with
# -e MAFIANI_MONITORING__HOST=0.0.0.0 -p 127.0.0.1:9464:9464
#
# This image has not been built. Its installation ran in a plain folder, from which the bot moderated a game on
# the local Discord as user 10001, passed the health check and stopped cleanly. The base image, useradd, the
# volume and the read-only root are unchecked.

FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
RUN python -m venv /opt/mafiani \
    && /opt/mafiani/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres,voice]"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin mafiani \
    && install -d -m 0700 -o 10001 -g 10001 /data /data/cache
COPY --from=build /opt/mafiani /opt/mafiani
ENV PATH=/opt/mafiani/bin:$PATH
# On the container's own loopback, for the health check.
ENV MAFIANI_MONITORING__PORT=9464
# A number, so that an orchestrator can tell that it is not root.
USER 10001:10001
# The SQLite file is /data/mafiani.db, on the volume, wherever a config file is mounted.
ENV MAFIANI_STORAGE__FOLDER=/data
# The narrator's voices are fetched to here, so that a new container has them already.
ENV HF_HOME=/data/cache
WORKDIR /data
VOLUME /data
# Not urllib, which would send this request to the proxy in HTTP_PROXY.
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s --retries=3 \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['MAFIANI_MONITORING__PORT'])); c.request('GET', '/health'); r = c.getresponse(); print(r.read().decode()); sys.exit(r.status != 200)"]
# An image cannot set its own stop timeout, and Docker's 10 seconds can cut a clean stop short:
# run it with --stop-timeout 30.
ENTRYPOINT ["mafiani"]
CMD ["run"]
