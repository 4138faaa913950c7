FROM python:3.11-slim
WORKDIR /app
COPY requirements/run.txt requirements/
RUN pip install --no-cache-dir --requirement requirements/run.txt
COPY pyproject.toml README.md ./
COPY service service
COPY migrations migrations
RUN pip install --no-cache-dir --no-deps .
USER nobody
EXPOSE 8000
CMD ["scorekeeper", "serve", "--host", "0.0.0.0"]
