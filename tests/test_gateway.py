"""The gateway's limits, lowered so that a test can reach them."""

import asyncio
import threading

import pytest

from app import create_app, limits
from app.gateway import Gateway


async def ask(gateway, *pieces, length=None, leaves=False):
    """The status of an upload that arrives in these pieces, and then falls silent or leaves."""
    length = sum(map(len, pieces)) if length is None else length
    waiting, sent = list(pieces), []

    async def receive():
        if waiting:
            body = waiting.pop(0)
            return {"type": "http.request", "body": body, "more_body": bool(waiting) or length > sum(map(len, pieces))}
        if not leaves:
            await asyncio.Event().wait()
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    headers = [(b"content-length", str(length).encode()), (b"content-type", b"application/x-www-form-urlencoded")]
    scope = {"type": "http", "http_version": "1.1", "method": "POST", "path": "/import.json", "query_string": b""}
    await gateway({**scope, "headers": headers}, receive, send)
    return sent[0]["status"]


@pytest.fixture
def gateway(client):
    return Gateway(client.application)


def test_a_stalled_upload_is_given_up(gateway, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SILENT_SECONDS", 0.01)
    assert asyncio.run(ask(gateway, b"text=1850+win", length=99)) == 408


def test_an_upload_whose_client_leaves_is_not_read(gateway):
    assert asyncio.run(ask(gateway, b"text=1850+win", length=99, leaves=True)) == 400


def test_uploads_share_one_budget_of_disk_and_give_it_back(gateway, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SPOOLED_BYTES", 20)
    assert asyncio.run(ask(gateway, b"text=1850+win", b"%0A1900+loss")) == 503
    assert [asyncio.run(ask(gateway, b"text=1850+win")) for _ in range(2)] == [200, 200]


def test_a_full_queue_is_busy_and_skips_whoever_has_left(monkeypatch):
    monkeypatch.setattr(limits, "MOST_QUEUED_SMALL", 2)
    app, may_answer, worked_on = create_app({}), threading.Event(), []

    @app.before_request
    def hold():
        worked_on.append(1)
        may_answer.wait(30)

    async def three_at_once():
        gateway = Gateway(app)
        first = asyncio.create_task(ask(gateway, b"text=1850+win"))
        leaving = asyncio.create_task(ask(gateway, b"text=1850+win", leaves=True))
        await asyncio.sleep(0)
        third = await ask(gateway, b"text=1850+win")
        may_answer.set()
        return await first, await leaving, third

    assert asyncio.run(three_at_once()) == (200, 400, 503)
    assert len(worked_on) == 1
