"""Two copies behind deploy/nginx.conf. It needs Linux, wrk and nginx."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from benchmarks.load_tools import descendants, loading
from benchmarks.measuring import report
from tests.serving import fetch, free_port, serving


@contextmanager
def nginx(port, backends, *, is_limited):
    """deploy/nginx.conf as it stands, on other ports. One client makes all the load, so the limit may be lifted."""
    site = (
        (Path(__file__).parent.parent / "deploy/nginx.conf")
        .read_text()
        .replace("listen 80", f"listen 127.0.0.1:{port}")
    )
    site = site.replace(":8001", f":{backends[0]}").replace(":8002", f":{backends[1]}")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        site = site.replace("50r/s", "50r/s" if is_limited else "99999r/s")
        paths = "".join(
            f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        site = site.replace("server {", "server { server_name 127.0.0.1;")
        # Debian comes with a default server, which reads each request until it has seen the Host header.
        default = f"server {{ listen 127.0.0.1:{port} default_server; access_log {folder}/default.log; return 404; }}"
        whole = f"daemon off; pid {folder}/pid; events {{}} http {{ {paths}\n{site}\n{default} }}"
        Path(folder, "nginx.conf").write_text(whole)
        with subprocess.Popen(["nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf"]) as proxy:
            try:
                time.sleep(1)
                yield Path(folder, "default.log")
            finally:
                proxy.terminate()


def long_addresses(port, default_log):
    """A doubled slash is redirected, so its reply repeats the whole address in a header."""
    addresses = [f"{path}?x={'1' * length}" for path in ("/elo", "/de//elo") for length in (31_900, 31_900, 65_000)]
    failed = sum(fetch(port, each)[0] >= 400 for each in (*addresses, "/elo"))
    yield report("Of six long addresses and a page after them, those that fail", failed, at_most=0)
    yield report("Bytes that the default server has logged", default_log.stat().st_size, at_most=0)


def run():
    if missing := [tool for tool in ("wrk", "nginx") if not shutil.which(tool)]:
        sys.exit(f"This benchmark needs {' and '.join(missing)}. On Debian: apt-get install wrk nginx-light")
    port, backends = free_port(), (free_port(), free_port())
    with serving(backends[0]) as doomed, serving(backends[1]):
        with nginx(port, backends, is_limited=True) as default_log:
            yield from long_addresses(port, default_log)
            assert 429 in {fetch(port, "/healthz")[0] for _ in range(600)}
        with nginx(port, backends, is_limited=False), loading(port, 100, 15) as totals:
            time.sleep(5)
            for pid in (doomed.pid, *descendants(doomed.pid)):
                os.kill(pid, signal.SIGKILL)
    detail = f"{totals['done']:,} requests; the rate limit worked"
    yield report("Two copies behind nginx, one killed, GETs lost", totals["failed"], at_most=0, detail=detail)
