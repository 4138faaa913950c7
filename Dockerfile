FROM python:3.11-slim
WORKDIR /app
COPY requirements/run.txt requirements/
RUN pip install --no-cache-dir --requirement requirements/run.txt
COPY pyproject.toml README.md ./
COPY service service
COPY migrations migrations
RUN pip install --no-cache-dir --no-deps .
# A container's own address is of no use to a tablet, so it must not be announced.
ENV SCOREKEEPER_URL=http://localhost:8000
RUN install -d -o nobody /archive
USER nobody
EXPOSE 8000
CMD ["scorekeeper", "serve", "--host", "0.0.0.0"]
