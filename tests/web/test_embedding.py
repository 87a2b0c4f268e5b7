import re
from urllib.parse import urlencode, urlsplit

import pytest

from app import create_app
from app.calculators import CALCULATORS
from app.web.config import SettingError
from tests.pages import link, parse, submitted, words

WIN = "/elo?rating=1500&opponent=1600&result=1&k=32"


def oembed(client, url, **more):
    return client.get("/oembed", query_string={"url": url, **more})


@pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.slug)
@pytest.mark.parametrize("prefix", ["", "/embed"])
def test_discovery_leads_to_a_frame_with_the_same_answer(client, calculator, prefix):
    address = f"{prefix}/{calculator.slug}?{calculator.examples[0].query}"
    found = client.get(parse(client.get(address)).select_one("head [type='application/json+oembed']")["href"]).json
    assert (found["version"], found["type"]) == ("1.0", "rich")
    assert re.fullmatch(r"<blockquote><a href=.*</a></blockquote><iframe [^>]*title=[^>]*></iframe>", found["html"])
    source = re.search('src="([^"]*)"', found["html"])[1].replace("&amp;", "&")
    assert words(client, source, "#answer") == words(client, address, "#answer")


@pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.slug)
def test_embed_this_carries_the_result_and_an_untouched_builder_gives_a_form(client, calculator):
    address = f"/{calculator.slug}?{calculator.examples[0].query}"
    builder = link(client, address, "Embed this") + "&site=wordpress"
    assert words(client, builder, "#wordpress").endswith("show=result")
    with_form = words(client, f"{builder}&show=all", "#wordpress")
    assert words(client, with_form, "#answer") == words(client, address, "#answer")
    untouched = submitted(parse(client.get(f"/embed?calculator={calculator.slug}&site=wordpress")).select_one("#form"))
    source = parse(client.get("/embed", query_string=urlencode(untouched))).select_one("#wordpress").string
    assert "Fill in the form" in words(client, source, "#answer")


def test_the_builder_gives_a_link_and_table(client):
    plain = words(client, link(client, WIN, "Embed this") + "&site=no-frames", "#plain")
    assert '<a href="http://localhost/elo?rating=1500&amp;' in plain
    assert '<td align="right">+20.48</td><td align="right">1520</td>' in plain


def test_oembed_keeps_the_options_and_the_size_limits(client):
    found = oembed(client, f"http://localhost/embed{WIN}&theme=dark", maxwidth=320, maxheight=240, dnt=1).json
    assert (found["width"], found["height"]) == (320, 240)
    assert 'theme=dark" ' in found["html"]
    assert 'width="320" height="240"' in found["html"]


@pytest.mark.parametrize(
    "url",
    [
        *(
            "",
            "/elo",
            "http://example.org/elo",
            "http://localhost.example.org/elo",
            "http://localhost@example.org/elo",
        ),
        *(
            "ftp://localhost/elo",
            "http://localhost/",
            "http://localhost/elo.json",
            "http://[",
            "http://localhost:1/elo",
        ),
        "http://localhost/elo?rating=abc",
    ],
)
def test_oembed_answers_only_for_this_sites_calculators(client, url):
    assert oembed(client, url).status_code == 404


@pytest.mark.parametrize(("more", "status"), [({"format": "xml"}, 501), ({"maxwidth": "wide"}, 400)])
def test_oembed_refuses_what_it_cannot_honour(client, more, status):
    reply = oembed(client, "http://localhost/elo", **more)
    assert (reply.status_code, list(reply.json["errors"])) == (status, list(more))


@pytest.mark.parametrize("option", ["theme=purple", "show=none", "accent=red;}body{"])
def test_a_wrong_option_is_named_and_the_result_still_shown(client, option):
    reply = client.get(f"/embed{WIN}&{option}")
    assert reply.status_code == 400
    assert parse(reply).select("#faults li")
    assert parse(reply).select(".figure")
    assert not parse(reply).select("style")


def test_options_survive_a_form_sent_without_scripts(client):
    form = parse(client.get("/embed/elo?theme=auto&accent=%23AABBCC")).select_one("#form")
    assert {("theme", "auto"), ("accent", "aabbcc")} <= set(submitted(form))


@pytest.mark.parametrize("path", ["/", "/elo", "/embed/elo?accent=aabbcc", "/embed", "/nope"])
def test_the_policy_is_strict_and_nothing_forbids_framing(client, path):
    headers = client.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert not re.search("frame-ancestors|unsafe|X-Frame-Options", str(headers))


@pytest.mark.parametrize("prefix", ["", "/tools"], ids=["prefix-stripped", "prefix-kept"])
def test_the_public_address_is_used_whatever_the_host_header(monkeypatch, prefix):
    monkeypatch.setenv("HALFPOINT_PUBLIC_URL", "https://chess.example/tools/")
    client = create_app().test_client()
    client.environ_base["HTTP_X_FORWARDED_HOST"] = "forged.example"

    def get(path):
        return client.get(prefix + path, base_url="http://forged.example")

    assert get(WIN.replace("?", ".json?")).json["url"] == f"https://chess.example/tools{WIN}"
    for path in ("/", WIN, f"/embed{WIN}", "/embed", "/nope"):
        reply = get(path)
        assert "forged" not in reply.text
        addresses = re.findall(r'(?:href|src|action|data-address|data-when-framed)="([^"#]+)"', reply.text)
        assert all(urlsplit(address).path.startswith("/tools/") for address in addresses)
    assert get("/oembed?url=https://chess.example/tools/elo").status_code == 200
    assert get("/oembed?url=http://forged.example/tools/elo").status_code == 404


@pytest.mark.parametrize("value", ["chess.example", "https://chess.example/?a=1", "https://a b"])
def test_a_wrong_public_address_stops_the_start(monkeypatch, value):
    monkeypatch.setenv("HALFPOINT_PUBLIC_URL", value)
    with pytest.raises(SettingError, match="HALFPOINT_PUBLIC_URL"):
        create_app()


@pytest.mark.parametrize(
    ("host", "sources"), [("chess.example:8000", "'self' http://chess.example:8000"), ("a; img-src *", "'self'")]
)
def test_the_policy_names_the_site_if_its_host_is_a_plain_name(client, host, sources):
    policy = client.get("/healthz", environ_overrides={"HTTP_HOST": host}).headers["Content-Security-Policy"]
    assert policy.endswith(f"script-src {sources}; style-src {sources}")
