"""Running the real `halfpoint serve` on loopback."""

import http.client
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def fetch(port, path):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request("GET", path)
        reply = connection.getresponse()
        return reply.status, reply.read().decode(errors="replace")
    finally:
        connection.close()


def command(*arguments):
    return [sys.executable, "-c", "from app.cli import main; main()", *arguments]


def serving(port, *arguments, environment=None, cwd=None):
    return running(command("serve", *arguments), port, environment, cwd)


@contextmanager
def running(program, port, environment=None, cwd=None):
    process = subprocess.Popen(
        program,
        env={**os.environ, "PORT": str(port), **(environment or {})},
        cwd=cwd,
        stdout=subprocess.PIPE,
        text=True,
    )
    try:
        for _ in range(300):
            assert process.poll() is None, "the server stopped"
            try:
                fetch(port, "/healthz")
                break
            except OSError:
                time.sleep(0.1)
        yield process
    finally:
        process.terminate()
        process.communicate(timeout=30)
