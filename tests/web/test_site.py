import pytest

from app import create_app
from app.calculators import CALCULATORS
from tests.pages import link, parse


def test_the_home_page_leads_with_the_three_core_calculators(client):
    page = parse(client.get("/"))
    assert [each.text.split(maxsplit=1)[1] for each in page.select(".door h2")] == [
        *("My rating", "My tournament", "Clubs and organisers")
    ]
    for links in (page.select(".door a"), page.select("nav .menu a")):
        assert {f"/{each.slug}" for each in CALCULATORS} <= {each["href"] for each in links}


@pytest.mark.parametrize(
    ("contact", "expected"),
    [("club@example.org", "mailto:club@example.org?subject=Halfpoint"), ("https://example.org/c",) * 2],
)
def test_the_feedback_link_appears_only_with_a_contact(client, monkeypatch, contact, expected):
    assert "Was this useful?" not in client.get("/").text
    monkeypatch.setenv("HALFPOINT_CONTACT", contact)
    assert link(create_app().test_client(), "/", "Was this useful?") == expected


@pytest.mark.parametrize(
    ("path", "media_type"),
    [("/nope", "text/html"), ("/nope.json", "application/json"), ("/nope.csv", "text/csv")],
)
def test_a_missing_page_is_explained_in_the_format_asked_for(client, path, media_type):
    reply = client.get(path)
    assert (reply.status_code, reply.mimetype) == (404, media_type)
    assert "nothing at this address" in reply.text


def test_a_post_to_a_calculator_says_what_is_allowed(client):
    reply = client.post("/elo")
    assert reply.status_code == 405
    assert "GET" in reply.headers["Allow"]


def test_a_crash_is_logged_without_what_was_typed(caplog):
    app, typed = create_app({}), "a-visitors-text"
    app.add_url_rule("/crash/<text>", "crash", lambda text: int(text))
    reply = app.test_client().get(f"/crash/{typed}")
    assert reply.status_code == 500
    assert "ValueError in crash" in caplog.text
    assert typed not in caplog.text + reply.text


def test_only_a_versioned_static_address_is_cached_for_a_year(client):
    address = parse(client.get("/")).select_one("[rel=stylesheet]")["href"]
    assert "max-age=31536000" in client.get(address).headers["Cache-Control"]
    assert "max-age=3600" in client.get("/static/site.css?v=old").headers["Cache-Control"]
    assert client.get("/favicon.ico").mimetype == "image/png"
