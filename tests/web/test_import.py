from urllib.parse import parse_qs, urlsplit

import pytest
from werkzeug.datastructures import MultiDict

from app.calculators import CALCULATORS
from app.calculators.standings import SWISS_EXAMPLE
from tests import made_up
from tests.pages import link, parse, submitted, words

CARD = """Name\tRoe, Sam
Rating\t2301
Rating national\t2250
Rating international\t2301
Federation\tNOR
Rd.\tBo.\tSNo\t\tName\tRtgI\tRtgN\tFED\tPts.\tRes.\tK\trtg+/-
1\t4\t9\tGM\tDoe, Jo\t2510\t2480\tGER\t1\t½\t10\t2,7
2\t5\t30\t\tPoe, Al\t0\t1810\tNOR\t1\t1\t\t"""
ONLINE = "".join(
    made_up.pgn_game("me", name, "1-0", Site="https://www.chess.com/game/1", WhiteElo=900, BlackElo=950)
    for name in "ab"
)


def test_a_card_leads_to_an_address_with_the_games_and_says_whose_they_are(client, send):
    reply = send("/import", CARD)
    assert reply.status_code == 303
    assert not any(name in reply.location for name in ("Doe", "Poe"))
    assert "2304 (+2.7)" in words(client, reply.location, "#answer")
    told = words(client, reply.location, "#imported")
    assert "These are the games of Roe, Sam." in told
    assert "chess-results player card" in told
    assert "row 2 has only a national rating" in told
    norm = submitted(parse(client.get(link(client, reply.location, "Check for a norm"))).select_one("#form"))
    assert {("fed", "NOR"), ("title", "GM"), ("opp_fed", "GER")} <= set(norm)


@pytest.mark.parametrize(
    ("text", "player", "path"),
    [
        (CARD.replace("2301", "0"), "", "/first-rating"),
        (SWISS_EXAMPLE.replace("1980", "0"), "alder", "/first-rating"),
        (made_up.as_us_chess(made_up.swiss(1)), "2", "/us-chess"),
        (ONLINE, "", "/glicko"),
    ],
    ids=["unrated card", "unrated in an event", "us chess", "online"],
)
def test_each_source_goes_where_it_suits(client, send, text, player, path):
    address = send("/import", text, player=player).location
    assert urlsplit(address).path == path
    assert parse(client.get(address)).select("#answer .figure")


def test_online_games_sent_to_fide_are_still_called_online(send):
    assert "online games" in " ".join(send("/import.json", ONLINE, to="fide").json["result"]["warnings"])


def test_a_source_without_ratings_asks_for_them(client, send):
    answer = send("/import.json", made_up.as_trf(made_up.without_ratings(made_up.swiss(1))), player="1").json
    assert (urlsplit(answer["url"]).path, len(parse_qs(urlsplit(answer["url"]).query)["res"])) == ("/fide", 6)
    assert "Enter your opponents’ ratings" in words(client, answer["url"], "#imported")
    assert client.get(answer["url"]).status_code == 200


@pytest.mark.parametrize("slug", [each.slug for each in CALCULATORS if each.from_card])
def test_any_calculator_can_be_asked_for(client, send, slug):
    address = send("/import", SWISS_EXAMPLE, player="Rowan", to=slug).location
    assert (urlsplit(address).path, client.get(address).status_code) == (f"/{slug}", 200)


def test_tiebreaks_from_an_import_match_the_standings(send, answer, standings):
    for player in standings(SWISS_EXAMPLE)["players"]:
        values = answer(send("/import", SWISS_EXAMPLE, player=player["name"], to="tiebreaks").location)["values"]
        assert [values[code] for code in ("BH", "SB")] == [player["values"][code] for code in ("BH", "SB")]


def test_an_uploaded_event_asks_which_player_without_a_second_upload(client, send):
    form = parse(send("/embed/import", SWISS_EXAMPLE.encode("utf-16"), theme="dark")).select_one("#paste")
    reply = client.post(form["action"], data=MultiDict([("player", "3"), *submitted(form)]))
    assert reply.location.startswith("/embed/tournament?rating=1870&")
    assert reply.location.endswith("theme=dark")


@pytest.mark.parametrize(("fields", "wrong"), [({"player": "Oak"}, "player"), ({"player": "1", "to": "moon"}, "to")])
def test_a_wrong_option_is_named(send, fields, wrong):
    assert list(send("/import.json", SWISS_EXAMPLE, **fields).json["errors"]) == [wrong]


def test_what_cannot_be_read_stays_in_the_box_with_its_line_and_an_example(send):
    reply = send("/import", "1850 1\n<b>1920</b> 7 1")
    page = parse(reply)
    assert (reply.status_code, page.select_one("#text").string) == (400, "1850 1\n<b>1920</b> 7 1")
    assert "line 2" in page.select_one("#text-error").string
    assert "“1850 win”" in page.select_one("#text-error").string


def test_the_box_is_on_the_home_page_and_wherever_there_is_a_games_table(client):
    paths = [
        "/",
        "/import",
        "/embed/import",
        *(f"/{each.slug}" for each in CALCULATORS if each.form(None).game_columns),
    ]
    assert len(paths) > 8
    assert all(parse(client.get(path)).select("#paste textarea") for path in paths)


def test_a_players_name_does_not_make_the_ratings_national(client):
    table = "No.;Name;Rtg;1.Rd;2.Rd\n1;International;1980;2w0;2b1\n2;Birch;1925;1b0;1w0"
    result = client.post("/import.json", data={"text": table, "player": "Birch"}).json["result"]
    assert result["warnings"] == [
        "Something in this event’s results looks wrong. Paste it on the page “Standings” to see what it is."
    ]


def asked_form(send, text):
    pairs = MultiDict(submitted(parse(send("/import", text)).select_one("#paste")))
    return pairs.to_dict() | {"columns": ",".join(pairs.getlist("columns"))}


def test_a_player_chosen_in_one_text_is_not_chosen_in_the_next(send):
    fields = asked_form(send, SWISS_EXAMPLE) | {"player": "3"}
    text = fields.pop("text")
    assert send("/import", text.replace("\n", "\r\n"), **fields).status_code == 303
    reply = send("/import", made_up.as_trf(made_up.swiss(1)), **fields)
    assert (reply.status_code, len(parse(reply).select("#player option"))) == (200, 15)


def test_another_file_at_the_question_replaces_the_first(send):
    fields = asked_form(send, SWISS_EXAMPLE.encode()) | {"player": "3"}
    reply = send("/import", made_up.as_trf(made_up.swiss(1)).encode(), **fields)
    assert (reply.status_code, len(parse(reply).select("#player option"))) == (200, 15)


def test_a_juniors_k_goes_along_but_not_the_year(send):
    address = send(
        "/import", CARD.replace("2301", "1801").replace("\tK\t", "\tX\t").replace("Federation", "Born\t2099\nFed")
    ).location
    assert ("junior=yes" in address, "2099" in address) == (True, False)


def test_a_rating_of_0_does_not_hide_the_real_one(send):
    assert (
        send("/import.json", CARD.replace("Rating\t2301", "Rating\t0").replace("RtgI", "Rtg")).json["result"]["rating"]
        == 2301
    )


def test_a_card_with_rating_changes_is_still_a_card(send):
    text = (
        "Rd.\tBo.\tSNo\tName\tRtg\tFED\tPts.\tRes.\tw-we\tK\trtg+/-\n1\t4\t9\tDoe\t1900\tGER\t0,5\t1\t0,64\t20\t12,80"
    )
    result = send("/import.json", text).json["result"]
    assert (result["layout"], result["games"]) == ("chess-results-card", [{"opp": 1900, "res": "1"}])
