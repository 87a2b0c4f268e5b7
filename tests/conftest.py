import pytest
from hypothesis import settings

from app.web.factory import build_app
from app.web.settings import Settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return build_app(Settings()).test_client()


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
