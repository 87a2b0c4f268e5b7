FROM python:3.13-slim

RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir --disable-pip-version-check -c /source/constraints.txt /source

USER 65534:65534
ENV PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=4); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["halfpoint", "serve", "--host", "0.0.0.0"]
