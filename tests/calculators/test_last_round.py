from urllib.parse import urlencode, urlsplit

import pytest

from app.calculators import BY_SLUG
from tests import made_up
from tests.made_up_open import as_full_trf, open_event, with_last_round_open
from tests.pages import link, parse, pressed, submitted, words

BOARDS = [
    ("7", "Alder, Ann", "1980", "4", "3½", "Birch, Ben", "1925", "2"),
    ("3", "Cedar, Cy", "1870", "3½", "3", "Hazel, Di", "1790", "4"),
    ("5", "Łarch, Jürgen", "0", "3", "2½", "Maple, Flo", "1655", "6"),
]
HEADING = "Round 5\nBo.\tNo.\tWhite\tRtg\tPts.\tResult\tPts.\tBlack\tRtg\tNo.\n"


def written(pattern, heading=""):
    return heading + "\n".join(pattern.format(board, *row) for board, row in enumerate(BOARDS, 1))


PAIRINGS = written("{0}\t{1}\t{2}\t{3}\t{4}\t\t{5}\t{6}\t{7}\t{8}", HEADING)
EVENT = BY_SLUG["last-round"].examples[2].args["event"]


@pytest.fixture(scope="module")
def ask(send):
    def result(text=PAIRINGS, **fields):
        reply = send("/last-round.json", text, **fields)
        return reply.json.get("result") or reply.json["errors"]

    return result


@pytest.fixture(scope="module")
def address(send):
    return lambda text=PAIRINGS, **fields: send("/last-round.json", text, **fields).json["url"]


@pytest.mark.parametrize(
    "text",
    [
        PAIRINGS.replace("\t", " "),
        PAIRINGS.replace("\t", ";").replace("\n", "\r\n"),
        PAIRINGS.removeprefix(HEADING),
        PAIRINGS.replace("½", ",5").replace("White", "Name").replace("Black", "Name"),
        written("{0}\t{2}\t{3}\t{4}\t\t{5}\t{6}\t{7}", "Br.\tWeiß\tElo\tPkt.\tErgebnis\tPkt.\tSchwarz\tElo\n"),
        written("{0} ____ {2} ({3} {4}) ____ {6} ({7} {5})", "Bd Res White Res Black\n").replace("(0 ", "(unr. "),
        written("{0}\t{2} ({3} {4})\t\t{6} ({7} {5})", "Bd\tWhite\tResult\tBlack\n").replace("(0 ", "(unr. "),
        written("{2} ({3}) {4} - {6} ({7}) {5}").replace("(0)", ""),
        written("{0}. {2} {3} [{4}] v {6} {7} [{5}]").replace(" 0 ", " "),
        written("{0} {2} {3} ENG {4} - {5} {6} {7} GER"),
        written("{2};{3};{4};{6};{7};{5}", "White;White rating;White points;Black;Black rating;Black points\n"),
    ],
)
def test_any_way_of_writing_the_pairings_gives_the_same_answer(ask, text):
    assert sorted(ask(text)["players"]) == sorted(ask()["players"])
    for name in ("Birch", "Larch"):
        assert ask(text, player=name, places=3)["outcomes"] == ask(player=name, places=3)["outcomes"]


def test_typed_boards_give_the_same_answer_and_stay_editable(ask, client):
    names = ("white", "white_rating", "white_points", "black_points", "black", "black_rating")
    rows = urlencode([pair for board in BOARDS for pair in zip(names, board[1:7], strict=True)])
    reply = client.get(f"/last-round.json?{rows}&player=Birch").json
    assert reply["result"]["outcomes"] == ask(player="Birch")["outcomes"]
    assert ("black", "Hazel, Di") in submitted(parse(client.get(reply["url"])).select_one("#form"))


@pytest.mark.parametrize("name", ["Larch", "jurgen larch", "Juergen", "5"])
def test_a_name_is_found_without_its_special_letters(ask, name):
    assert ask(player=name)["player"] == "Łarch, Jürgen"


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        ({"player": "Alder"}, "A draw is enough for at least a share of first place."),
        ({"player": "Alder", "suppose": "3:0.5"}, "A draw is enough for first place."),
        ({"player": "Alder", "places": 3}, "You are sure of at least a share of a place in the top 3."),
        ({"player": "Birch"}, "A win gives you at least a share of first place."),
        ({"player": "Birch", "places": 2, "suppose": "3:0.5 5:0"}, "A draw is enough for at least a share of a place"),
        ({"player": "Hazel", "places": 2}, "A win gives you at least a share of a place in the top 2."),
        ({"player": "Larch", "places": 2}, "You need to win, and Cedar, Cy must not beat Hazel, Di."),
        ({"player": "Maple"}, "First place is out of reach."),
        ({"player": "Maple", "among": "U1800"}, "Even with a win, first place depends on the other boards."),
    ],
)
def test_the_verdict(client, address, fields, verdict):
    assert words(client, address(**fields), "#answer .figure").startswith(verdict)


@pytest.mark.parametrize("separator", ["\t", " "])
def test_finished_boards_and_byes_count_as_they_stand(ask, separator):
    text = PAIRINGS.replace("3½\t\t3\t", "3½\t1 - 0\t3\t") + "\n4\t8\tRowan, Gil\t1500\t3½\t1\t\tbye\t\t"
    text = (text + "\n5\t9\tWillow, Hal\t1400\t3½\t0\t\tnot paired\t\t").replace("\t", separator)
    assert ask(text, player="Alder")["outcomes"]["draw"]["worst_place"] == 3
    for name in ("Cedar", "Rowan"):
        win, draw, loss = ask(text, player=name)["outcomes"].values()
        assert win == draw == loss
        assert (win["points"], win["best_place"], win["worst_place"]) == (4.5, 1, 3)


def test_a_tap_supposes_a_result_and_another_clears_it(client, address):
    start = address(player="Birch")
    assert "Hope that Cedar, Cy does not win." in words(client, start, "#stakes")
    supposed = link(client, start, "Hazel, Di wins")
    assert "Hazel, Di beats Cedar, Cy" in words(client, supposed, "#supposed")
    assert words(client, supposed, ".figure") == "A win gives you first place."
    assert words(client, link(client, supposed, "Clear the supposed"), "#answer") == words(client, start, "#answer")


def test_a_whole_event_shows_the_tiebreaks_and_then_leads_to_the_standings(client, answer):
    start = f"/last-round?event={EVENT}&player=Birch&prizes=90+50"
    assert "Hazel" in words(client, start, "#tiebreaks-now")
    final = answer(link(client, f"{start}&suppose=4:0+8:1+7:1", "if you win") + "&view=prizes")["players"]
    assert [(each["name"], each["prize"]) for each in final[:2]] == [("Alder", 90), ("Birch", 50)]


def test_earlier_rounds_are_added_up_as_the_event_scores_them(ask, client, address):
    event = with_last_round_open(open_event(3, 10, 4, absences=0))
    text, first = as_full_trf(event, "142 6"), event.players[0]
    wins, draws = ([each.result and each.result.halves for each in first.rounds].count(n) for n in (2, 1))
    assert ask(text, player=1, scoring="3 1 0")["outcomes"]["win"]["points"] == 3 * wins + draws + 3
    assert "after this round. It is round 4 of 6" in words(client, address(text, player=1), "#answer")


@pytest.mark.parametrize(
    ("text", "fields", "name", "message"),
    [
        (made_up.as_trf(made_up.swiss(1)), {}, "text", "no round to plan"),
        (PAIRINGS.replace("\t\t", "\t1 - 0\t"), {}, "text", "no round to plan"),
        ("White;Black\nAnn;Ben\nCy;Di", {}, "text", "do not show the players’ points"),
        ("White;Black;Result\nAnn;Ben;1-0\nCy;Di;", {}, "text", "do not show the players’ points"),
        ("Round 5\nWhite;Black;Result\nAnn;Ben;1-0\nCy;Di;", {}, "text", "do not show the players’ points"),
        ("No.\tSNo\tTeam\tMP\tRes.\t:\tRes.\tMP\tTeam\n1\t1\tRooks\t0\t\t:\t\t0\tPawns", {}, "text", "team event"),
        ("1850 win\n1700 draw", {}, "text", "not a list of pairings"),
        (PAIRINGS.replace("\t2½\t", "\t\t"), {}, "text", "line 5 does not show the points of Maple"),
        (PAIRINGS, {"player": "Oak"}, "player", "not in this round"),
        (PAIRINGS, {"player": "Alder", "among": "U1800"}, "among", "Alder, Ann is not in “U1800”"),
        (PAIRINGS, {"among": "U14"}, "among", "does not show who is in"),
        (PAIRINGS, {"player": "Alder", "suppose": "2:1"}, "suppose", "is your own"),
        (PAIRINGS, {"suppose": "3:1 4:1"}, "suppose", "two results"),
        (PAIRINGS, {"suppose": "1:1"}, "suppose", "nobody has the number 1"),
    ],
)
def test_refusals(ask, text, fields, name, message):
    assert message in ask(text, **fields)[name][0]


@pytest.mark.parametrize("path", ["/import", "/standings", "/de/embed/standings"])
def test_pairings_that_are_pasted_elsewhere_lead_here(send, client, path):
    reply = send(path, PAIRINGS)
    assert urlsplit(reply.location).path == path.rpartition("/")[0] + "/last-round"
    page = parse(client.get(reply.location))
    chosen = client.get(f"/last-round?{urlencode(pressed(page.select_one('.names button')))}")
    assert "A draw is enough" in chosen.text


def test_the_standings_lead_here_and_their_link_can_be_pasted(send, client):
    standings = f"http://localhost/standings?event={EVENT}&scoring=3+1+0"
    assert "scoring=3+1+0" in link(client, standings, "See who needs what")
    reply = client.get(send("/last-round.json", standings, player="Alder").location)
    assert reply.json["result"]["outcomes"]["win"]["points"] == 10


def test_250_players_have_a_link_that_gives_the_same_answer(send, client):
    event = with_last_round_open(open_event(1, 250, 9))
    reply = send("/last-round.json", as_full_trf(event), player=5, places=10, prizes="500 300 200; U2000: 50").json
    assert client.get(reply["url"].replace("?", ".json?")).json == reply
