"""A paste on a calculator's page keeps what that page's form holds."""

from urllib.parse import parse_qs, urlsplit

import pytest
from werkzeug.datastructures import MultiDict

from app.calculators import CALCULATORS
from app.calculators.standings import SWISS_EXAMPLE
from tests.pages import link, parse, pressed, words

LIST = "1850 win\n1920 draw"
WITH_A_TABLE = [each for each in CALCULATORS if each.form(None).game_columns]
each_table = pytest.mark.parametrize("calculator", WITH_A_TABLE, ids=lambda each: each.slug)


@pytest.fixture
def paste(client):
    def send(address, text=LIST, **fields):
        page = parse(client.get(address))
        page.select_one("#text").string = text
        button = page.select_one("#paste button")
        return client.post(button["formaction"], data=MultiDict([*fields.items(), *pressed(button).items(multi=True)]))

    return send


def values(reply):
    return parse_qs(urlsplit(reply.location).query, keep_blank_values=True)


@each_table
@pytest.mark.parametrize("existing", ["add", "replace"])
def test_games_are_added_or_replaced_and_the_rest_is_kept(client, paste, calculator, existing):
    args = calculator.examples[0].args
    reply = paste(f"/{calculator.slug}?{calculator.examples[0].query}", existing=existing)
    after = values(reply)
    assert urlsplit(reply.location).path == f"/{calculator.slug}"
    assert after["res"] == [*(args.getlist("res") if existing == "add" else ()), "1", "0.5"]
    singles = {name: texts for name, texts in args.lists() if len(texts) == 1}
    assert {name: after[name] for name in singles} == singles


@each_table
def test_games_that_are_not_those_on_the_form_are_shown_and_asked_about(paste, calculator):
    reply = paste(f"/{calculator.slug}?{calculator.examples[0].query}", "1857 loss")
    assert reply.status_code == 400
    assert [each["value"] for each in parse(reply).select("#which-games button")] == ["add", "replace"]


def card(*rows):
    return "\n".join(["Opponent;Opponent rating;Result", *rows])


EVENT = "rating=1800&rounds=5&opp=1700&res=1&opp=1900&res=0"


@pytest.mark.parametrize("slug", ["fide", "norm", "tournament", "first-rating", "dwz", "us-chess", "glicko"])
@pytest.mark.parametrize(
    ("more", "rows", "results", "said"),
    [
        ("", ["Ann;1700;1", "Ben;1900;0", "Cy;1750;½"], ["1", "0", "0.5"], "Row 3 is new."),
        ("&opp=1750&res=", ["Ann;1700;1", "Ben;1900;0", "Cy;1750;½"], ["1", "0", "0.5"], "Row 3 now has its result."),
        ("&opp=1750&res=1", ["Ann;1700;1", "Ben;1900;"], ["1", "0", "1"], "Row 3 is not in what you pasted"),
        ("", ["Ann;1700;1", "Ben;1900;0"], ["1", "0"], "none was added"),
        ("", ["Ann;1700;1", "bye;;1", "Ben;1900;0"], ["1", "bye", "0"], "Row 2 is new."),
        ("", ["Ben;1900;0", "Cy;1750;1"], ["1", "0", "1"], "Row 3 is new."),
    ],
)
def test_pasting_again_updates_and_says_what_changed(client, paste, slug, more, rows, results, said):
    reply = paste(f"/{slug}?{EVENT}{more}", card(*rows))
    assert values(reply)["res"] == results
    assert said in words(client, reply.location, "#imported")


def test_a_different_result_is_shown_and_changed_only_when_asked(client, paste):
    page = parse(paste(f"/tournament?{EVENT}&opp=1750&res=1", card("Ann;1700;1", "Ben;1900;½")))
    assert [each.text.strip() for each in page.select("#which-games td")] == ["2", "1900, Loss", "Ben, 1900, Draw"]
    reply = client.post("/import", data=pressed(page.select_one("[value=update]")))
    assert (values(reply)["res"], values(reply)["name"]) == (["1", "0.5", "1"], ["Ann", "Ben", ""])


def test_one_opponent_in_common_does_not_make_another_players_card_ones_own(paste):
    reply = paste("/tournament?rating=1800&rounds=5&opp=1700&res=1", "My rating: 1500\n1650 win\n1700 win")
    assert "someone else’s" in parse(reply).select_one("#which-games").text


def test_a_later_round_joins_its_own_event(paste):
    reply = paste("/fide?rating=1800&opp=1700&res=1&event=1&opp=2000&res=0&event=2", "1700 win\n1650 draw")
    assert (values(reply)["opp"], values(reply)["event"]) == (["1700", "1650", "2000"], ["1", "1", "2"])


def test_typed_values_survive_and_the_page_says_where_the_card_differs(client, paste):
    assert values(paste("/dwz?rating=1742-36", "Meine DWZ 1742\n1600 1"))["rating"] == ["1742-36"]
    reply = paste(f"/fide?{EVENT}&k=20", "Rapid\nMy rating: 1810\nK=40\n1700 win\n1900 loss")
    assert (values(reply)["rating"], values(reply)["k"], values(reply)["speed"]) == (["1800"], ["20"], ["standard"])
    for said in ("your rating as 1810", "your K as 40", "a different time control"):
        assert said in words(client, reply.location, "#imported")


def test_a_paste_stays_on_its_calculator_and_offers_a_better_one(client, paste):
    reply = paste("/fide", "Meine DWZ 1742\nDWZ 1600 Sieg\nDWZ 1700 remis")
    assert urlsplit(reply.location).path == "/fide"
    assert link(client, reply.location, "suits these games better").startswith("/dwz?rating=1742&opp=1600")


def test_a_clubs_preset_and_a_typed_target_survive(client, paste):
    reply = paste("/embed/fide?k=40&target=1900&theme=dark", f"My rating: 1850\n{LIST}")
    assert (values(reply)["k"], values(reply)["target"], values(reply)["theme"]) == (["40"], ["1900"], ["dark"])
    assert words(client, reply.location, ".sentence").endswith("1874 (+24.0).")
    assert "k=40" in parse(client.get(reply.location)).select_one("#clear")["href"]


def test_a_second_event_is_added_with_its_own_rating(client, paste, answer):
    reply = paste("/fide?rating=1900&opp=1900&res=1", "My rating: 1850\n1850 win\n1920", existing="add")
    after = values(reply)
    assert (after["rating"], after["own"], after["event"]) == (["1900"], ["", "1850", "1850"], ["1", "2", "2"])
    assert [each["change"] for each in answer(reply.location)["events"]] == [10, 10]
    assert "Row 3 has no result" in words(client, reply.location, "#imported")


def test_what_was_typed_outranks_what_the_reader_would_make_up(client, paste):
    reply = paste("/us-chess?career_games=7", f"My rating: 1500\n{LIST}")
    assert values(reply)["career_games"] == ["7"]
    assert "50 was filled in" not in words(client, reply.location, "#imported")


def test_the_choice_survives_the_question_of_which_player(client, paste):
    form = parse(paste("/fide?rating=1900&k=40&opp=1900&res=1", SWISS_EXAMPLE, existing="add")).select_one("#paste")
    button = form.find("button", string="Show my games")
    reply = client.post(form["action"], data=MultiDict([("player", "3"), *pressed(button).items(multi=True)]))
    assert (len(values(reply)["opp"]), values(reply)["k"]) == (5, ["40"])
