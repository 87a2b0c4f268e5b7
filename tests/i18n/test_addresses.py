"""The language prefixes: switching, search engines, embedding and CSV."""

import csv
import io
from urllib.parse import urlencode, urlsplit
from xml.etree import ElementTree

import pytest

from app import create_app
from app.calculators.standings import SWISS_EXAMPLE
from app.i18n.languages import LANGUAGES
from tests.pages import parse, words

WIN = "/elo?rating=1500&opponent=1600&result=1"
PREFIXES = {each.code: each.prefix for each in LANGUAGES}
each_prefix = pytest.mark.parametrize("prefix", [each.prefix for each in LANGUAGES[1:]])


def switcher(reply):
    return {link["hreflang"]: link["href"] for link in parse(reply).select(".languages a")}


@pytest.mark.parametrize("prefix", PREFIXES.values())
@pytest.mark.parametrize(
    "address",
    ["/", "/about", "/import", "/nowhere", f"{WIN}&k=20", "/elo?rating=15oo", "/embed?calculator=elo&k=24&theme=dark"],
)
def test_the_switcher_keeps_the_page_and_what_was_typed(client, prefix, address):
    assert switcher(client.get(prefix + address)) == {code: each + address for code, each in PREFIXES.items()}


@pytest.mark.parametrize("page", ["/fr/streak?rating=1500", "/fr/streak?rating=x", "/fr/embed?calculator=streak"])
def test_the_switcher_keeps_results_that_were_typed_in_one_languages_letters(client, page):
    assert "results=1+%C2%BD+0" in switcher(client.get(f"{page}&results=VND"))["de"]


def test_the_switcher_keeps_the_notes_on_a_paste(client, send):
    address = send("/import", "My rating: 1800\n1850 win").location
    assert parse(client.get(switcher(client.get(address))["de"])).select("#imported li")


def test_the_switcher_keeps_an_uploaded_event(client, send):
    english = parse(client.get(switcher(send("/fr/standings", SWISS_EXAMPLE))["en"]))
    assert english.select_one(".figure") == parse(send("/standings", SWISS_EXAMPLE)).select_one(".figure")


def test_alternates_name_the_share_link_in_every_language(client):
    found = parse(client.get(f"/es{WIN}&utm_source=club")).select("link[hreflang]")
    wanted = {code: f"http://localhost{each}{WIN}&k=32" for code, each in {**PREFIXES, "x-default": ""}.items()}
    assert {link["hreflang"]: link["href"] for link in found} == wanted


def test_the_sitemap_has_every_page_in_every_language_with_its_alternates(client):
    entries = {
        url[0].text: [link.get("href") for link in url[1:]]
        for url in ElementTree.fromstring(client.get("/sitemap.xml").text)
    }
    assert entries["http://localhost/de/dwz"] == [f"http://localhost{each}/dwz" for each in PREFIXES.values()]
    assert all(address in alternates and set(alternates) <= set(entries) for address, alternates in entries.items())
    assert client.get("/fr/sitemap.xml").text == client.get("/sitemap.xml").text


def test_nobody_is_redirected_by_their_browser(client):
    reply = client.get("/", headers={"Accept-Language": "de"})
    assert (reply.status_code, parse(reply).html["lang"]) == (200, "en")


@pytest.mark.parametrize(
    ("path", "status"), [("/de", 200), ("/de/", 200), ("/en/elo", 404), ("/deelo", 404), ("/de/fr/elo", 404)]
)
def test_a_prefix_is_a_whole_part_of_the_path(client, path, status):
    assert client.get(path).status_code == status


def test_languages_stand_below_a_public_address():
    client = create_app({"PUBLIC_URL": "https://club.example/de/tools"}).test_client()
    page = parse(reply := client.get(f"/de/tools/fr{WIN}"))
    assert page.select_one("#share")["value"] == f"https://club.example/de/tools/fr{WIN}&k=32"
    assert page.select_one("link[rel=stylesheet]")["href"].startswith("/de/tools/static/")
    assert switcher(reply)["en"] == f"/de/tools{WIN}&k=32"
    assert parse(client.get(f"/de/tools{WIN}")).html["lang"] == "en"


@each_prefix
def test_a_paste_leads_on_in_its_language(send, prefix):
    assert send(f"{prefix}/import", "1850 1\n1900 ½").location.startswith(f"{prefix}/fide?")


@each_prefix
def test_a_csv_opens_in_that_languages_excel(client, prefix):
    english, own = (client.get(each + WIN.replace("?", ".csv?")).text for each in ("", prefix))
    header, win, *_ = csv.reader(io.StringIO(own), delimiter=";")
    assert win[2:] == ["0,3599", "20,48", "1520", "-20,48", "12,8"]
    assert own.isascii() or own.startswith("\ufeff")
    assert set(header) & set(english.splitlines()[0].split(",")) == {"FIDE"}


@pytest.mark.parametrize("prefix", PREFIXES.values())
@pytest.mark.parametrize("name", ["a;=SUM(4)", "a,=SUM(4)"])
def test_a_csv_cell_is_quoted_whichever_mark_a_spreadsheet_splits_on(send, prefix, name):
    assert f'"{name}"' in send(f"{prefix}/club-ratings.csv", f"White\tBlack\tResult\n{name}\tBirch\t1-0").text


@each_prefix
def test_our_own_csvs_read_back_in_any_language(client, send, standings, prefix):
    crosstable = send(f"{prefix}/standings.csv", SWISS_EXAMPLE, view="crosstable").data
    assert standings(crosstable)["players"] == standings(SWISS_EXAMPLE)["players"]
    own, english = (client.get(f"{each}/games-template.csv").data for each in (prefix, ""))
    assert standings(own) == standings(english)
    tables = (send(f"{each}/club-ratings.csv", english).text for each in (prefix, ""))
    one, other = (client.post("/club-ratings.json", data={"start": each}).json["result"] for each in tables)
    assert one == other


def test_a_nameless_player_is_named_in_the_pages_language_but_not_in_json(send):
    table = "No.;1.Rd;2.Rd;3.Rd\n1;2w1;3b1;4w1\n2;1b0;4w1;3b1\n3;4w1;1w0;2w0\n4;3b0;2b0;1b0"
    assert all("Spieler 2" in send(f"/de/standings{view}", table).text for view in ("", ".csv", ".html"))
    assert send("/de/standings.json", table).json["result"]["players"][1]["name"] == "Player 2"


@pytest.mark.parametrize(
    ("prizes", "first"), [("1 500 € 750 €", 1500), ("12\u202f500 800", 12500), ("10 000 5", 10000)]
)
def test_a_thousand_written_with_a_space_is_not_paid_as_two_prizes(standings, prizes, first):
    assert standings(SWISS_EXAMPLE, prizes=prizes, view="prizes", sharing="tiebreak")["players"][0]["prize"] == first


@pytest.mark.parametrize(
    ("site", "snippet", "part"),
    [
        ("wordpress", "#wordpress", f"http://localhost/de/embed{WIN}&k=32&show=result"),
        ("html", "#fitted-frame", 'src="http://localhost/embed.js"'),
        ("other", "#frame", 'src="http://localhost/de/embed/elo?'),
        ("no-frames", "#plain", ">+20,48</td>"),
    ],
)
def test_the_builder_writes_its_snippets_in_the_chosen_language(client, site, snippet, part):
    query = f"{urlsplit(WIN).query}&site={site}"
    chosen, german = parse(client.get(f"/embed?{query}&language=de")), parse(client.get(f"/de/embed?{query}"))
    assert chosen.html["lang"] == "en"
    assert part in chosen.select_one(snippet).string
    for same in (snippet, "#privacy", "#language [selected]"):
        assert chosen.select_one(same) == german.select_one(same)
    assert all("language=de" in link["href"] for link in chosen.select("#picker a"))


@pytest.mark.parametrize("asked_under", ["", "/fr"])
def test_oembed_answers_in_the_language_of_the_address(client, asked_under):
    answer = client.get(f"{asked_under}/oembed?{urlencode({'url': f'http://localhost/de{WIN}'})}").json
    assert 'src="http://localhost/de/embed/elo?' in answer["html"]
    assert answer["title"].startswith(words(client, f"/de{WIN}", "h1"))
    assert "+20,5" in answer["title"]


def test_the_german_home_page_leads_with_the_dwz(client):
    german, english = parse(client.get("/de/")), parse(client.get("/"))
    assert [german.select_one(f"{part} a")["href"] for part in (".own", ".shortcuts")] == ["/de/dwz"] * 2
    assert (english.select_one(".shortcuts a")["href"], english.select_one(".own")) == ("/elo", None)


def test_a_field_shows_its_number_with_the_languages_mark_and_a_link_does_not(client):
    page = parse(client.get("/de/planner?rounds=9&played=4&score=2.5&target=6,5"))
    assert [page.select_one(name)["value"] for name in ("#score", "#target")] == ["2,5", "6,5"]
    assert page.select_one("#share")["value"].endswith("score=2.5&target=6.5")
