"""What the load benchmarks share: wrk, and a look at the server's processes."""

import re
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

BROWSER_ENCODINGS = "gzip, deflate, br, zstd"
# No address repeats, so that no cache can help.
REQUESTS = """
count = math.random(1, 1000000)
request = function()
  count = count + 1
  local own, other = 1400 + count % 1200, 1400 + math.floor(count / 1200) % 1200
  local games = string.rep("&opp=" .. other .. "&res=1&opp=1850&res=0.5&opp=1920&res=0", 3)
  local paths = {
    "/elo?rating=" .. own .. "&opponent=" .. other .. "&result=1",
    "/fide?rating=" .. own .. games,
    "/tpr?score=2&opponents=" .. own .. "+" .. other .. "+1900",
    "/us-chess.json?career_games=50&rating=" .. own .. games,
  }
  return wrk.format("GET", paths[count % 4 + 1], {["Accept-Encoding"] = encodings})
end
"""


@contextmanager
def loading(port, connections, seconds):
    """Runs wrk while the block does, then fills in how many requests were answered and how many failed."""
    totals = {}
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(f"math.randomseed({time.monotonic_ns() % 10**9}) encodings = '{BROWSER_ENCODINGS}'" + REQUESTS)
        script.flush()
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "10s", "-s", script.name]
        with subprocess.Popen(["wrk", *options, f"http://127.0.0.1:{port}"], stdout=subprocess.PIPE, text=True) as wrk:
            yield totals
            output = wrk.communicate()[0]
    faults = " ".join(re.findall(r"(?:Socket errors|Non-2xx or 3xx responses):(.*)", output))
    totals.update(
        done=int(re.search(r"(\d+) requests in", output)[1]),
        failed=sum(map(int, re.findall(r"\d+", faults))),
    )


def descendants(pid):
    children = [int(each) for path in Path(f"/proc/{pid}/task").glob("*/children") for each in path.read_text().split()]
    return [each for child in children for each in (child, *descendants(child))]


def megabytes(server, field="VmRSS"):
    """Of each process, the main one first. `VmHWM` is the most that it has held."""
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in (server.pid, *descendants(server.pid)))
    return [int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1024 for status in statuses]


def open_uploads(server):
    """How many nameless temporary files its workers hold."""
    count = 0
    for each in (each for pid in descendants(server.pid) for each in Path(f"/proc/{pid}/fd").iterdir()):
        # A file may be closed while the list is being read.
        with suppress(FileNotFoundError):
            count += str(each.readlink()).endswith("(deleted)") and each.stat().st_size > 0
    return count
