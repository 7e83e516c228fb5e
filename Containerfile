# passgo's server. docs/hosting.md says how to run it, and compose.yaml puts TLS in front of it.
FROM docker.io/library/python:3.13-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
WORKDIR /source
COPY pyproject.toml setup.py README.md LICENSE ./
COPY src src
RUN python -m venv /opt/passgo && /opt/passgo/bin/pip install --no-cache-dir ".[postgres,push]"

FROM docker.io/library/python:3.13-slim
COPY --from=build /opt/passgo /opt/passgo
RUN useradd --system --uid 999 passgo && install --directory --owner passgo /data
USER 999
ENV PATH=/opt/passgo/bin:$PATH PASSGO_DATA=/data PORT=8321
VOLUME /data
EXPOSE 8321
HEALTHCHECK CMD python -c "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('HEAD', '/healthz'); exit(c.getresponse().status != 200)"
# The database's URL stays in the environment, because anyone on the machine can read a command line.
CMD ["sh", "-c", "PASSGO_DATABASE=\"${DATABASE_URL:-$PASSGO_DATABASE}\" exec passgo serve --no-browser --host \"${LISTEN_ON:-0.0.0.0}\" --port \"$PORT\" --public-url \"$PUBLIC_URL\""]
