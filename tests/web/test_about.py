import pytest

from app import create_app
from app.i18n.languages import LANGUAGES
from app.web.config import SettingError
from tests.pages import parse, words


@pytest.mark.parametrize("prefix", [each.prefix for each in LANGUAGES])
def test_the_operator_is_named_and_every_page_links_to_their_legal_notice(monkeypatch, prefix):
    monkeypatch.setenv("HALFPOINT_OPERATOR", "Club <Caissa> & Co.")
    monkeypatch.setenv("HALFPOINT_LEGAL_URL", "https://club.example/impressum")
    client = create_app().test_client()
    assert "Club <Caissa> & Co." in words(client, f"{prefix}/about")
    footer = [link["href"] for link in parse(client.get(f"{prefix}/nowhere")).select("footer a")]
    assert {f"{prefix}/about", "https://club.example/impressum"} <= set(footer)


def test_it_says_what_is_stored_which_rules_hold_and_who_translated(client):
    text = words(client, "/about")
    for fact in ("has not given their name", "Nothing that you enter is stored", "8 June 2026", "model-made"):
        assert fact in text


def test_a_legal_notice_must_be_a_web_address(monkeypatch):
    monkeypatch.setenv("HALFPOINT_LEGAL_URL", "javascript:alert(1)")
    with pytest.raises(SettingError, match="HALFPOINT_LEGAL_URL"):
        create_app()
