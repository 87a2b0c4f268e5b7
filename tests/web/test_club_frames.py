"""What a club put in its frame stays within reach, without any script."""

from urllib.parse import urlencode

import pytest

from app.calculators import BY_SLUG
from app.calculators.calculator import evaluate
from tests.pages import link, parse, submitted, words
from tests.test_contract import each_calculator

WIN = "/embed/elo?rating=1500&opponent=1600&result=1&k=32&show=result"
STANDINGS = f"/embed/standings?{BY_SLUG['standings'].examples[0].query}&show=result&theme=dark"


def sent(client, address, **typed):
    form = parse(client.get(address)).select_one("#form")
    return (
        f"{form['action'].split('#')[0]}?{urlencode([(name, typed.get(name, text)) for name, text in submitted(form)])}"
    )


def test_clear_keeps_a_clubs_presets_after_calculating(client):
    result = sent(client, "/embed/elo?k=24&opponent=1700&theme=dark", rating="1500", k="40")
    cleared = dict(submitted(parse(client.get(link(client, result, "Clear"))).select_one("#form")))
    assert [cleared[name] for name in ("rating", "opponent", "k", "theme")] == ["", "1700", "24", "dark"]
    assert "what-if" not in words(client, result)


def test_a_form_given_with_show_result_stays_after_calculating(client):
    result = parse(client.get(sent(client, "/embed/elo?blank=1&show=result", rating="1500", opponent="1600")))
    assert result.select("#form")
    assert result.select(".figure")


def test_a_what_if_is_marked_and_leads_back(client):
    what_if = link(client, link(client, WIN, "Loss"), "Draw")
    assert "This is a what-if" in words(client, what_if, "#answer")
    assert words(client, link(client, what_if, "Back to the published result")) == words(client, WIN)
    assert "what-if" not in words(client, link(client, what_if, "Win"))


@each_calculator
def test_the_published_result_sent_again_is_no_what_if(client, calculator):
    address = f"/embed/{calculator.slug}?{calculator.examples[0].query}"
    assert words(client, sent(client, address), "#answer") == words(client, address, "#answer")


@pytest.mark.parametrize("text", ["whole tournament", "performance rating"])
def test_a_players_link_in_embedded_standings_leads_back(client, text):
    back = link(client, link(client, STANDINGS, text), "Back to the standings")
    assert words(client, back) == words(client, STANDINGS)
    assert "theme=dark" in back


@pytest.mark.parametrize("place", ["//example.org", "https://example.org/elo?", "nothing?a=1"])
def test_the_way_back_never_leaves_the_site(client, place):
    assert "example.org" not in client.get(f"{WIN}&{urlencode({'published': place, 'preset': place})}").text


def test_the_builder_keeps_its_look_through_ranking_an_event(client):
    blank = link(client, "/embed?calculator=standings&theme=dark&accent=8a1f2b", "rank it")
    form = parse(client.get(blank)).select_one("#form")
    text = "No.;Name;1.Rd\n1;Alder;2w1\n2;Birch;1b0"
    ranked = parse(client.post(form["action"].split("#")[0], data={**dict(submitted(form)), "text": text}))
    assert "theme" not in ranked.select_one("#share")["value"]
    builder = ranked.find("a", string="Embed this")["href"] + "&site=wordpress"
    assert "theme=dark&accent=8a1f2b" in words(client, builder, "#wordpress")


@each_calculator
def test_the_table_snippet_explains_its_headings(client, calculator):
    builder = f"/embed?calculator={calculator.slug}&{calculator.examples[0].query}&site=no-frames"
    explained = [each.string for each in parse(client.get(builder)).select("#working .wide small b")]
    table = calculator.table(evaluate(calculator, calculator.examples[0].args).result)
    assert {heading for heading, _ in table.legend} <= set(table.header)
    assert bool(explained) == bool(table.legend)


def test_a_players_link_in_a_frame_names_the_player(client):
    address = parse(client.get(f"/embed/standings?{BY_SLUG['standings'].examples[0].query}")).select_one(".opened a")[
        "href"
    ]
    assert "Alder" in parse(client.get(address)).select_one("#answer").text
