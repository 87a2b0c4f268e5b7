"""A DWZ is never taken for a FIDE rating, nor its index for a result."""

from urllib.parse import urlsplit

import pytest

from tests.pages import parse


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Runde;Gegner;DWZ alt;Ergebnis\n1;Alder;1850;1\n2;Birch;1720;0,5", "opp=1850&res=1&opp=1720&res=0.5"),
        ("Gegner;DWZ;Ergebnis\nAlder;1850-44;1\nBirch;1720-1;0,5", "opp=1850&res=1&opp=1720&res=0.5"),
        ("Meine Elo 1750\nDWZ 1850 gewonnen\nDWZ 1900 remis", "opp=1850&res=1&opp=1900&res=0.5"),
        ("Meine DWZ: 1887-44\n1850 gewonnen", "rating=1887&index=44&opp=1850&res=1"),
        ("Meine DWZ 1750\n1720-1 verloren\n1850-44", "rating=1750&opp=1720&res=0&opp=1850&res="),
    ],
)
def test_dwzs_lead_to_their_own_page(send, text, query):
    address = urlsplit(send("/de/import", text).location)
    assert (address.path, address.query.partition("&from=")[0]) == ("/de/dwz", query)


def test_an_index_of_one_could_be_a_win_and_is_refused(send):
    assert "line 2" in send("/import.json", "Meine DWZ 1750\n1850-1\n1700 remis").json["errors"]["text"][0]
    assert send("/import.json", "1850-1\n1700-0").json["result"]["games"][0] == {"opp": 1850, "res": "1"}


def test_an_opponents_dwz_may_be_typed_with_its_index(answer):
    start = "/dwz?rating=1887-44&age=30&res=1"
    assert answer(f"{start}&opp=1850-12") == answer(f"{start}&opp=1850")


def test_an_event_with_only_dwzs_gets_no_fide_figures(send, standings):
    table = "Nr;Name;DWZ;1.Rd\n1;Alder;1900;2w1\n2;Birch;1800;1b0\n3;Cedar;0;4w1\n4;Hazel;1500;3b0"
    result = standings(table, view="ratings")
    assert {each[key] for each in result["players"] for key in ("k", "change", "new_rating", "tpr")} == {None}
    assert any("These are German ratings" in warning for warning in result["warnings"])
    page = parse(send("/standings", table, view="ratings"))
    assert page.select_one("#table th a")["href"].startswith("/dwz?rating=1900")
    for view in (".html", ".csv"):
        assert send(f"/standings{view}", table, view="ratings").status_code == 200
