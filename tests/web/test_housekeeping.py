import gzip
from xml.etree import ElementTree

import pytest
from jsonschema import validate as validate_against
from openapi_spec_validator import validate

from app.calculators import CALCULATORS
from app.calculators.standings import SWISS_EXAMPLE
from tests.pages import parse

WIN = "/elo?rating=1500&opponent=1600&result=1"


@pytest.mark.slow
def test_the_openapi_document_is_valid(client):
    validate(client.get("/openapi.json").json)


@pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.slug)
def test_the_openapi_document_describes_each_calculator(client, calculator):
    operation = client.get("/openapi.json").json["paths"][f"/{calculator.slug}.json"]["get"]
    assert {each["name"] for each in operation["parameters"]} == calculator.parameter_names - {"text", "file"}
    schema = operation["responses"]["200"]["content"]["application/json"]["schema"]
    answer = client.get(f"/{calculator.slug}.json?{calculator.examples[-1].query}").json
    validate_against(answer, schema)
    assert set(answer["result"]) == set(schema["properties"]["result"]["properties"])


def test_robots_lead_to_a_sitemap_of_working_pages(client):
    sitemap = client.get(client.get("/robots.txt").text.split("Sitemap: ")[1].strip())
    addresses = [each.text for each in ElementTree.fromstring(sitemap.data).findall(".//{*}loc")]
    assert {f"http://localhost/{each.slug}" for each in CALCULATORS} < set(addresses)
    assert {client.get(address).status_code for address in addresses} == {200}


@pytest.mark.parametrize("address", [WIN, f"/embed{WIN}", WIN.replace("?", ".json?"), WIN.replace("?", ".csv?")])
@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_only_the_visitors_own_browser_may_keep_and_revalidate_a_result(client, address, encoding):
    first = client.get(address, headers={"Accept-Encoding": encoding})
    assert (first.headers["Cache-Control"], first.headers["Vary"]) == ("private, max-age=3600", "Accept-Encoding")
    asking = {"Accept-Encoding": encoding, "If-None-Match": first.headers["ETag"]}
    again = client.get(address, headers=asking)
    assert (again.status_code, again.data) == (304, b"")
    assert client.get(address.replace("1600", "1601"), headers=asking).status_code == 200


@pytest.mark.parametrize("path", ["/standings", "/standings.json", "/standings.csv", "/import", "/import.json"])
def test_what_is_pasted_is_never_cached(client, send, path):
    for reply in (send(path, SWISS_EXAMPLE), client.get(path, query_string={"text": SWISS_EXAMPLE})):
        assert (reply.headers["Cache-Control"], reply.headers.get("ETag")) == ("no-store", None)


@pytest.mark.parametrize("path", [WIN, "/static/site.css", "/static/site/live.js"])
def test_pages_and_static_files_are_compressed_for_a_gzip_only_client(client, path):
    assert gzip.decompress(client.get(path, headers={"Accept-Encoding": "gzip"}).data) == client.get(path).data


def test_a_page_is_compressed_as_its_client_prefers(client):
    assert client.get(WIN, headers={"Accept-Encoding": "gzip;q=0.5, br"}).headers["Content-Encoding"] == "br"


def test_a_static_file_is_kept_for_good_only_at_its_current_version(client):
    current = parse(client.get(WIN)).select_one("[rel=stylesheet]")["href"]
    assert client.get(current).headers["Cache-Control"] == "public, max-age=31536000, immutable"
    for address in ("/static/site.css", "/static/v-earlier/site.css", "/embed.js"):
        assert client.get(address).headers["Cache-Control"] == "public, max-age=3600"


def test_head_has_the_headers_of_get(client):
    head, get = (ask(WIN, headers={"Accept-Encoding": "gzip"}) for ask in (client.head, client.get))
    assert (head.headers, head.data) == (get.headers, b"")


def test_an_overlong_address_is_refused_with_the_limit(client):
    reply = client.get("/fide.json?" + "opp=1&" * 11_000)
    assert reply.status_code == 414
    assert "64 kB" in reply.text


def test_one_visitors_text_never_shows_in_anothers_page(client):
    client.get("/fide?rating=1777&opp=1666&res=1&own=1555&target=1444")
    assert not any(figure in client.get("/fide?blank=1").text for figure in ("1777", "1666", "1555", "1444"))
