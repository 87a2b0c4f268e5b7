"""On every calculator, the number is for what the visitor can see, and links keep it."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from app.calculators import CALCULATORS
from tests.pages import link, parse, submitted, words
from tests.test_contract import each_calculator, each_example, with_value

FIGURE = re.compile(r"[+−]\d+(?:\.\d+)?|\b\d{4}\b")
GAMES = "opp=1798&res=1&opp=1801&res=0&opp=1897&res=1"
AWKWARD = [
    *(f"/elo?rating=2450&opponent=2300&result=1&k={k}" for k in (10, 20, 32, 40)),
    *(f"/streak?rating=2450&opponent=2300&results={'WD' * n}&k={k}" for k in (10, 24, 40) for n in (2, 12)),
    f"/fide?rating=1922&k=40&{GAMES}",
    f"/fide?rating=1922&born=2012&year=2026&other_games=20&{GAMES}",
    f"/fide?rating=1922&k=40&{GAMES}&own=1800&own=&own=",
    "/fide?rating=2700&speed=blitz&opp=2200&res=1&opp=2000&res=1",
]
with_a_table = [each for each in CALCULATORS if each.form(None).game_columns]
each_table = pytest.mark.parametrize("calculator", with_a_table, ids=lambda each: each.slug)


@pytest.mark.slow
@pytest.mark.parametrize(
    "address", [*AWKWARD, *(f"/{each.slug}?{example.query}" for each in CALCULATORS for example in each.examples)]
)
def test_a_link_that_promises_a_figure_gives_it(client, address):
    page = parse(client.get(address))
    assert len(page.select("#next a")) <= 4
    for each in page.select("#next a, #answer .options a"):
        assert set(FIGURE.findall(each.get_text())) <= set(FIGURE.findall(words(client, each["href"]))), each


@pytest.mark.parametrize("address", AWKWARD)
def test_no_link_leads_to_another_fide_change_for_the_same_games(client, answer, address):
    onward = [each["href"] for each in parse(client.get(address)).select("#next a")]
    changes = {answer(each)["change"] for each in (address, *onward) if each.startswith(("/fide", "/tpr"))} - {None}
    (change,) = changes
    assert f"{change:+.1f}".replace("-", "−") in words(client, address)


@pytest.mark.parametrize(("k", "fides"), [(10, 10), (40, 40), (32, 20), (24, 20)])
def test_fides_line_takes_a_k_that_fide_has(client, answer, k, fides):
    elo = f"/elo?rating=1800&opponent=1800&result=1&k={k}"
    assert f"with K={fides}, the change would be +{fides / 2}" in words(client, elo, "#answer")
    assert answer(elo)["fide_outcomes"]["win"] == fides / 2
    assert f"gives +{fides / 2} at K={fides}" in words(client, f"/streak?rating=1800&results=W&k={k}")


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("/streak.json?rating=1500&opponent=&results=W", "opponent"),
        ("/tpr.json?opponents=1800&score=1&rating=1900&k=", "k"),
        (f"/fide.json?rating=1922&k=&{GAMES}", "k"),
    ],
)
def test_a_default_worked_out_from_other_values_stays_out_of_the_link(client, address, name):
    assert name not in parse_qs(urlsplit(client.get(address).json["url"]).query)


@pytest.mark.parametrize(
    ("calculator", "column"),
    [(each, column) for each in with_a_table for column in each.form(None).game_columns if column.group],
    ids=lambda each: getattr(each, "slug", None) or each.name,
)
def test_an_unticked_column_is_kept_in_the_form_and_counts_for_nothing(client, calculator, column):
    example = calculator.examples[0]
    rows = len(example.args.getlist("res"))
    value = {"own": "1700", "event": "1", "title": "GM", "opp_fed": "GER"}.get(column.name, "0")
    form = parse(client.get(f"/{calculator.slug}?{example.query}" + f"&{column.name}={value}" * rows)).select_one(
        "#form"
    )
    ticked = submitted(form)
    unticked = urlencode([pair for pair in ticked if pair != ("reveal", column.group)])
    assert f"{column.name}={value}" in client.get(f"/{calculator.slug}.json?{urlencode(ticked)}").json["url"]
    assert (
        client.get(f"/{calculator.slug}.json?{unticked}").json
        == client.get(f"/{calculator.slug}.json?{example.query}").json
    )
    again = submitted(parse(client.get(f"/{calculator.slug}?{unticked}")).select_one("#form"))
    assert (column.name, value) in again
    assert ("reveal", column.group) not in again


# A tournament's scorecard counts rounds, not rows.
@pytest.mark.parametrize(
    "calculator", [each for each in with_a_table if each.slug != "tournament"], ids=lambda c: c.slug
)
def test_rows_are_numbered_as_the_form_shows_them_but_json_is_not(client, answer, calculator):
    example = calculator.examples[0]
    blanks = "&".join(f"{column.name}=" for column in calculator.form(None).game_columns if column.name in example.args)
    plain, shifted = (f"/{calculator.slug}?{before}{example.query}" for before in ("", f"{blanks}&"))

    def numbers(address):
        page = parse(client.get(address))
        by_round = next((each for each in page.select("#working table") if each.th.string in ("Row", "Round")), None)
        cells = [each.string for each in by_round.select("thead ~ tr > td:first-child")] if by_round else []
        return [
            int(each) for each in (*cells, *re.findall(r"\b[Rr]o(?:w|und) (\d+)", page.select_one("#working").text))
        ]

    assert numbers(plain)
    assert numbers(shifted) == [number + 1 for number in numbers(plain)]
    assert answer(shifted) == answer(plain)


@pytest.mark.parametrize(
    "calculator", [each for each in with_a_table if "opp" in each.parameter_names], ids=lambda each: each.slug
)
def test_a_forgotten_rating_is_named_beside_the_answer(client, calculator):
    forgotten, unrated = (f"/{calculator.slug}?{with_value(calculator.examples[0], 'opp', text)}" for text in ("", "0"))
    assert "Row 1 has no rating" in words(client, forgotten, "#answer")
    assert link(client, forgotten, "Enter the rating") == "#opp-1"
    assert "has no rating, so" not in words(client, unrated, "#answer")


@each_calculator
def test_the_full_page_keeps_a_wrong_value(client, calculator):
    name = {"standings": "round", "club-ratings": "k", "last-round": "places"}.get(calculator.slug)
    name = name or next(iter(calculator.examples[0].args))
    embed = f"/embed/{calculator.slug}?{with_value(calculator.examples[0], name, '15oo')}"
    forms = (parse(client.get(each)).select_one("#form") for each in (embed, link(client, embed, "Open the full page")))
    in_frame, on_page = ([pair for pair in submitted(form) if pair[0] != "preset"] for form in forms)
    assert (name, "15oo") in on_page
    assert on_page == in_frame


@each_example
def test_a_named_player_is_never_called_you(client, calculator, example):
    address = f"/embed/{calculator.slug}?{example.query}&show=result&who=Anna+<K>"
    # The last round asks who the visitor is, and names that player above its answer.
    assert calculator.slug == "last-round" or not re.search(r"\b([Yy]ou|[Yy]ours?|I)\b", words(client, address))
    assert calculator.takes_uploads or "Anna <K>" in words(client, address, "#answer")
