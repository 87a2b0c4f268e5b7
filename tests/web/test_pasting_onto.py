"""A paste on a calculator's page keeps what that page's form holds."""

from urllib.parse import parse_qs, urlsplit

import pytest
from werkzeug.datastructures import MultiDict

from app.calculators import CALCULATORS
from app.calculators.standings import SWISS_EXAMPLE
from tests.pages import parse, pressed, submitted, words

LIST = "1850 win\n1920 draw"
WITH_A_TABLE = [each for each in CALCULATORS if each.form(None).game_columns]
each_table = pytest.mark.parametrize("calculator", WITH_A_TABLE, ids=lambda each: each.slug)


@pytest.fixture
def paste(client):
    def send(address, text=LIST, **fields):
        form = parse(client.get(address)).select_one("#paste")
        return client.post(form["action"], data={**dict(submitted(form)), "text": text, **fields})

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


@pytest.mark.parametrize("calculator", [each for each in WITH_A_TABLE if not each.form.is_updated_by_paste])
def test_with_games_in_the_form_the_choice_is_offered_and_never_guessed(client, paste, calculator):
    address = f"/{calculator.slug}?{calculator.examples[0].query}"
    reply = paste(address)
    assert reply.status_code == 400
    for page in (parse(client.get(address)), parse(reply)):
        assert [each["value"] for each in page.select("#paste [name=existing]")] == ["add", "replace"]
    assert not parse(client.get(f"/{calculator.slug}")).select("[name=existing]")


def test_a_clubs_preset_and_a_typed_target_survive(client, paste):
    reply = paste("/embed/fide?k=40&target=1900&theme=dark", f"My rating: 1850\n{LIST}")
    assert (values(reply)["k"], values(reply)["target"], values(reply)["theme"]) == (["40"], ["1900"], ["dark"])
    assert words(client, reply.location, ".figure") == "1874 +24.0"
    assert "k=40" in parse(client.get(reply.location)).select_one("#clear")["href"]


def test_a_second_event_is_added_with_its_own_rating(client, paste, answer):
    reply = paste("/fide?rating=1900&opp=1900&res=1", "My rating: 1850\n1850 win\n1920", existing="add")
    after = values(reply)
    assert (after["rating"], after["own"], after["event"]) == (["1900"], ["", "1850", "1850"], ["", "2", "2"])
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
