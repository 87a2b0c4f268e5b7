import io
import tracemalloc

import pytest


@pytest.mark.parametrize("path", ["/standings", "/import"])
def test_large_uploads_do_not_pile_up(client, path):
    def held_after_an_upload():
        with client.post(path, data={"file": (io.BytesIO(b"1w1," * 100_000), "event.csv")}) as reply:
            assert reply.status_code == 400
        return tracemalloc.get_traced_memory()[0]

    held_after_an_upload()
    tracemalloc.start()
    try:
        held = [held_after_an_upload() for _ in range(8)]
    finally:
        tracemalloc.stop()
    assert held[-1] - held[1] < 1_000_000
