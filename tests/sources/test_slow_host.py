"""Under the real server, a host that does not answer holds up only those who asked for its file."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.file_host import hosting_files
from tests.serving import fetch, free_port, serving

GAMES = "White,Black,Result\nAnn,Ben,1-0\n"


@pytest.mark.slow
def test_pages_and_other_files_are_answered_while_a_fetch_waits():
    port, released = free_port(), threading.Event()

    def held_back():
        released.wait(30)
        yield GAMES.encode()

    with hosting_files() as host, serving(port, environment={"HALFPOINT_SOURCES": f"{host.address}/"}):
        host.files = {"/slow.csv": (200, {}, held_back), "/quick.csv": GAMES}
        with ThreadPoolExecutor(10) as pool:
            waiting = [pool.submit(fetch, port, f"/club-ratings?source={host.address}/slow.csv") for _ in range(10)]
            while not host.asked:
                time.sleep(0.01)
            assert fetch(port, "/elo")[0] == fetch(port, f"/club-ratings?source={host.address}/quick.csv")[0] == 200
            assert not any(each.done() for each in waiting)
            released.set()
            assert {each.result()[0] for each in waiting} == {200}
