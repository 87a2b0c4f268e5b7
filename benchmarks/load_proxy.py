"""Two copies behind deploy/nginx.conf."""

import os
import signal
import subprocess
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
        Path(folder, "nginx.conf").write_text(f"daemon off; pid {folder}/pid; events {{}} http {{ {paths}\n{site} }}")
        with subprocess.Popen(["nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf"]) as proxy:
            try:
                time.sleep(1)
                yield
            finally:
                proxy.terminate()


def run():
    port, backends = free_port(), (free_port(), free_port())
    with serving(backends[0]) as doomed, serving(backends[1]):
        with nginx(port, backends, is_limited=True):
            assert 429 in {fetch(port, "/elo")[0] for _ in range(600)}
        with nginx(port, backends, is_limited=False), loading(port, 100, 15) as totals:
            time.sleep(5)
            for pid in (doomed.pid, *descendants(doomed.pid)):
                os.kill(pid, signal.SIGKILL)
    detail = f"{totals['done']:,} requests; the rate limit worked"
    yield report("Two copies behind nginx, one killed, GETs lost", totals["failed"], at_most=0, detail=detail)
