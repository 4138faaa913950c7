# The data in a volume opens only with PostgreSQL 15, so both it and the Debian release that has it are named.
FROM python:3.11-slim-bookworm
RUN mkdir /etc/postgresql-common \
    && echo "create_main_cluster = false" >/etc/postgresql-common/createcluster.conf \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends postgresql-15 tini \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY requirements/run.txt requirements/
RUN pip install --no-cache-dir --requirement requirements/run.txt
COPY pyproject.toml README.md ./
COPY service service
COPY migrations migrations
RUN pip install --no-cache-dir --no-deps .
# A container's own address is of no use to a tablet, so it must not be announced.
ENV SCOREKEEPER_URL=http://localhost:8000
# There is no VOLUME, which would hide a forgotten -v behind a nameless volume that the next container doesn't get.
ENV SCOREKEEPER_DATA_DIR=/data SCOREKEEPER_IN_CONTAINER=1
RUN install -d -o nobody /archive /data
USER nobody
EXPOSE 8000
HEALTHCHECK --start-period=5m CMD ["python", "-c", \
    "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
# PostgreSQL detaches itself, so the first process must collect it when it ends.
ENTRYPOINT ["tini", "-s", "--"]
CMD ["scorekeeper", "serve", "--host", "0.0.0.0"]
