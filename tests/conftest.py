import io

import pytest
from hypothesis import settings

from app import create_app

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return create_app({}).test_client()


@pytest.fixture(scope="session")
def answer(client):
    """The JSON result for a page's address."""

    def fetch(address):
        reply = client.get(address.replace("?", ".json?", 1))
        assert reply.status_code == 200, reply.text
        return reply.json["result"]

    return fetch


@pytest.fixture(scope="session")
def refusal(client):
    """The JSON errors for a page's address, as one text for each parameter."""

    def fetch(address):
        reply = client.get(address.replace("?", ".json?", 1))
        assert reply.status_code == 400, reply.text
        return {name: " ".join(messages) for name, messages in reply.json["errors"].items()}

    return fetch


@pytest.fixture(scope="session")
def send(client):
    """POST some text, or some bytes as a file, and return the reply."""

    def post(path, content, **fields):
        sent = {"file": (io.BytesIO(content), "upload")} if isinstance(content, bytes) else {"text": content}
        return client.post(path, data={**sent, **fields}, content_type="multipart/form-data")

    return post


@pytest.fixture(scope="session")
def standings(send):
    def rank(content, **fields):
        reply = send("/standings.json", content, **fields)
        assert reply.status_code == 200, reply.json
        return reply.json["result"]

    return rank
