"""Lists of games: PGN, sheets with White and Black, and typed ones."""

import pytest

from app.readers import read, read_event
from tests import made_up
from tests.made_up import pgn_game
from tests.readers.reading import card_of, games_on, refusal, warnings


def points(text):
    return {each.name: made_up.points(each) for each in read_event(text).event.players}


def codes(found):
    return [note.code for note in found.notes]


def sheet(*rows, heading="Round;White;Black;Result"):
    return "\n".join([heading, *rows])


def test_namesakes_are_told_apart_by_id_and_spellings_joined():
    text = pgn_game("Lee, Ann", "Roe, Ben", "1-0", Round=1, WhiteFideId=11, WhiteElo=1800)
    text += pgn_game("Lee, Ann", "Poe, Cai", "0-1", Round=1, WhiteFideId=12, WhiteElo=1500)
    text += pgn_game("roe,ben", "POE,  CAI", "1-0", Round=2)
    assert [each.name for each in read(text).players] == [each.name for each in read_event(text).event.players]
    assert [each.rating for each in read(text).players] == [1800, None, 1500, None]
    assert len(card_of(text, 2).games) == 2
    assert "two players are called Lee, Ann" in refusal(read, text + pgn_game("Lee, Ann", "Doe", "1-0", Round=3))


def test_namesakes_without_ids_are_pointed_out():
    text = "".join(pgn_game("Lee", name, "1-0", Round=1) for name in ("Roe", "Poe"))
    assert "Two players may share it" in " ".join(warnings(card_of(text)))


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ({"Round": 1}, {"Round": 1, "ECO": "B20"}, 1),
        ({"Round": 1}, {"Round": "1.4"}, 1),
        ({"Round": 1}, {"Round": 2}, 2),
        ({"Round": "1.1"}, {"Round": "1.3"}, 2),
        ({}, {}, 2),
        ({"Round": 1, "Event": "Open", "Date": "2025.05.01"}, {"Round": 1, "Event": "Open", "Date": "2026.05.01"}, 2),
    ],
)
def test_a_repeat_has_the_same_players_in_the_same_round(first, second, count):
    card = card_of(pgn_game("A", "B", "1-0", **first) + pgn_game("A", "B", "1-0", **second), "A")
    assert (len(card.games), "duplicates" in [note.code for note in card.notes]) == (count, count == 1)


def test_a_repeat_with_another_result_is_refused():
    assert "is also in line 1" in refusal(read, pgn_game("A", "B", "1-0", Round=1) + pgn_game("A", "B", "0-1", Round=1))


@pytest.mark.parametrize(
    ("written", "results"),
    [
        ("+/-", "forfeit-win forfeit-loss"),
        ("-/+", "forfeit-loss forfeit-win"),
        ("- - +", "forfeit-loss forfeit-win"),
        ("-/-", "forfeit-loss forfeit-loss"),
        ("1F-0F", "forfeit-win forfeit-loss"),
        ("0-0", "0 0"),
        ("½-0", "0.5 0"),
        ("0,5:0,5", "0.5 0.5"),
        ("draw", "0.5 0.5"),
    ],
)
def test_results_beyond_the_standard(written, results):
    for text in (pgn_game("A", "B", written, moves="", Round=1), f"Round;White;Black;Result\n1;A;B;{written}"):
        assert " ".join(each.rounds[0].result for each in read_event(text).event.players) == results


def test_a_strangers_odd_result_does_not_stop_a_card():
    assert len(card_of(pgn_game("A", "B", "1-0") + pgn_game("C", "D", "oops"), "A").games) == 1


def test_an_unknown_player_is_someone_new():
    text = pgn_game("A", "?", "1-0", Round=1) + pgn_game("?", "B", "0-1", Round=1) + pgn_game("A", "B", "1-0", Round=2)
    assert points(text) == {"A": 2, "Player 2": 0, "Player 3": 0, "B": 1}
    assert "Player 2, in line 1" in warnings(read_event(text))[0]


@pytest.mark.parametrize(
    ("tags", "speed"),
    [
        ({"TimeControl": "900+10"}, "rapid"),
        ({"TimeControl": "5400+30", "Event": "Blitzen Open"}, "standard"),
        ({"Event": "City Blitz"}, "blitz"),
        ({"EventType": "swiss (rapid)"}, "rapid"),
        ({"EventType": "tourn (blitz)", "Event": "Rapid & Blitz"}, "blitz"),
        ({"EventType": "swiss"}, None),
        ({}, None),
    ],
)
def test_the_speed_of_a_pgn(tags, speed):
    text = pgn_game("A", "B", "1-0", **tags)
    assert card_of(text, "A").speed == read_event(text).speed == speed


def test_a_card_keeps_to_one_of_fides_lists():
    games = [("B", "5400+30"), ("C", "5400+30"), ("D", "180+2")]
    card = card_of("".join(pgn_game("A", name, "1-0", TimeControl=clock, Event=name) for name, clock in games))
    assert (len(card.games), card.notes[0].token) == (2, "other-speeds.1")


def test_an_unrated_player_goes_to_the_first_rating(send):
    text = "".join(pgn_game("A", name, "1-0", BlackElo=1600) for name in "BC")
    assert send("/import", text).location.startswith("/first-rating?")


def test_two_sections_in_one_pgn():
    sections = (
        made_up.as_pgn(made_up.round_robin(seed, 4, forfeits=0)).replace("[White ", f'[Event "{seed}"]\n[White ')
        for seed in (1, 2)
    )
    assert "several events" in refusal(read_event, "".join(sections))


@pytest.mark.parametrize(
    "text",
    [
        "Round 1\nBo.\tNo.\t\tName\tRtg\tPts.\tResult\tPts.\t\tName\tRtg\tNo.\n"
        "1\t7\tFM\tAnn\t1800\t0\t1 - 0\t0\t\tBen\t1700\t2\n"
        "2\t3\t\tCai\t1600\t0\t½\t\t\tbye\t\t\nRound 2\n1\t3\t\tCai\t1600\t½\t0 - 1\t1\tFM\tAnn\t1800\t7",
        "Runde;Weiß;;Schwarz\n1;Ann;1:0;Ben\n;Cai;½;spielfrei\n2;Cai;0:1;Ann",
        "Round,White,White score,Black score,Black\n1,Ann,1,0,Ben\n1,Cai,0.5,,bye\n2,Cai,0,1,Ann",
        "Round 1\nAnn - Ben 1-0\nCai - bye ½\n\nRound 2\n1. Cai (1600) 0-1 Ann (1800)",
        "Round 1\nAnn — Ben 1—0\nCai has a half-point bye\nRound 2\nCai v Ann 0-1 (forfeit)\nBen bye 0",
        "Round White Result Black\n1 Ann 1-0 Ben\n1 Cai ½ bye\n2 Cai 0-1 Ann",
        "Rd Board White Elo Result Black Elo\n1 1 Ann 1800 1-0 Ben 1700\n1 2 Cai ½ bye\n2 1 Cai 0-1 Ann 1800",
        "Round White Black Result\n1 Ann Ben 1-0\n1 Cai bye ½\n2 Cai Ann 0-1",
    ],
    ids=["chess-results", "german", "two scores", "typed", "typed byes", "spaced", "spaced boards", "names adjoin"],
)
def test_results_round_by_round(text):
    assert points(text) == {"Ann": 2, "Ben": 0, "Cai": 0.5}
    assert read_event(text).event.has_round_order


def test_each_rating_belongs_to_the_name_on_its_side():
    text = "Rtg;Black;Result;White;Rtg\n1700;Ben;1-0;Ann;1800"
    assert (card_of(text, "Ann").rating, games_on(card_of(text, "Ann"))) == (1800, [(1700, "1")])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("White;Black;Result\nA;B;1-0\nC;D;2", "line 3: C against D has the result “2”"),
        ("White;Black;Winner\nA;B;A\nC;D;E", "line 3: C against D has the result “E”"),
        ("White;Black;Winner\nA;B;A\nC;D;1", "line 3: C against D has the result “1”"),
        ("White;Black;White score;Black score\nA;B;1;0\nC;D;;1", "line 3: C against D has the result “1”"),
        ("White;White Pts;Black;Black Pts\nA;1;B;1\nC;0.5;D;0.5\nE;1;F;0\nG;0;H;0", "one round’s pairings"),
        ("White;Black;Result\nA;B;1-0\nC;;1-0", "line 3 names only one player"),
        ("Ann - Ben 1-0\nBye: Cai and Dee", "line 2: “Bye: Cai and Dee” is not a game"),
        ("Round 3\n1. Ann Lee (2000) - Ben Roe (1900)\n2. Cai v Dee\nEve bye", "pairings without results"),
        ("\n".join(f"Ann {c} - Ben {c}" for c in "abcefghijkmnop"), "pairings without results"),
        ("Ann - Ben 1-0\nCai requested bye", "line 2: “Cai requested bye” is not a game"),
        ("Ann - Ben 1-0\nhalf-point bye\nCai - Ann 1-0", "line 2: “half-point bye” is not a game"),
        ("White;Black;Result\nA;a;1-0", "line 2: A has both colours"),
        ("Ann - Ben 1-0\nCai Dee 1-0\nEve - Fay 0-1", "line 2: “Cai Dee 1-0” is not a game"),
    ],
)
def test_a_faulty_row_is_named(text, reason):
    assert reason in refusal(read_event, text)


def test_the_template_sheet_reads_as_an_event(client, standings):
    result = standings(client.get("/games-template.csv").data, order="BH")
    assert result["warnings"] == []
    assert {each["name"]: each["points"] for each in result["players"]} == {
        "Alder": 2,
        "Birch": 1.5,
        "Hazel": 1.5,
        "Larch": 1,
        "Cedar": 0,
    }


@pytest.mark.parametrize(
    ("first", "later", "rating", "title"),
    [
        ("Ann Lee (2000)", "Ann Lee (2010)", 2000, None),
        ("Ann Lee [2000]", "Ann Lee", 2000, None),
        ("Ann Lee 2000", "Ann Lee, 2010", 2000, None),
        ("Ann Lee (unr. 0.0)", "Ann Lee (950P 1.0)", 950, None),
        ("WFM Ann Lee (2000)", "Ann Lee", 2000, "WFM"),
        ("Ann Lee", "Ann Lee (IM)", None, "IM"),
    ],
)
def test_a_rating_or_title_beside_a_name_is_no_part_of_it(first, later, rating, title):
    pgn = pgn_game(first, "Ben", "1-0", Round=1) + pgn_game("Cai", later, "0-1", Round=2)
    for text in (pgn, sheet(f"1;{first};Ben;1-0", f"2;Cai;{later};0-1")):
        assert points(text) == {"Ann Lee": 2, "Ben": 0, "Cai": 0}
        ann = read_event(text).event.players[0]
        assert (ann.rating, ann.title or None) == (rating, title)


def test_a_number_that_is_not_the_rating_tells_namesakes_apart():
    text = sheet("Lee (1985);1700;Lee (2011);1200;1-0", heading="White;White Elo;Black;Black Elo;Result")
    assert points(text) == {"Lee (1985)": 1, "Lee (2011)": 0}


TWO_QUADS = ("1;A;B;1-0", "1;C;D;1-0", "2;A;C;1-0", "2;B;D;1-0", "1;E;F;1-0", "1;G;H;1-0", "2;E;G;1-0", "2;F;H;1-0")


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        (TWO_QUADS, 6),
        (sorted(TWO_QUADS), 4),
        (("1;A;B;1-0", "2;B;C;1-0", "3;C;A;1-0", "1;E;F;1-0", "2;F;E;1-0"), 5),
    ],
)
def test_small_sections_without_names_are_pointed_out(rows, line):
    assert f"from line {line} on have not played any of the others" in " ".join(warnings(read_event(sheet(*rows))))


def test_small_sections_with_names_are_refused():
    rows = [f"Open;{'XY'[place // 4]};{row}" for place, row in enumerate(TWO_QUADS)]
    text = sheet(*rows, heading="Event;Section;Round;White;Black;Result")
    assert "another begins at line 6" in refusal(read_event, text)
    games = (pgn_game(*pair, "1-0", Round=1, Section=pair < "E") for pair in ("AB", "CD", "EF", "GH"))
    assert "several events" in refusal(read_event, "".join(games))


def test_the_first_rounds_of_one_event_are_not_taken_for_sections():
    broadcast = "".join(pgn_game(*pair, "1-0", Round=1, Event=f"Round 1: {pair}") for pair in ("AB", "CD"))
    swiss = sheet(*(f"{step};P{n};P{n ^ step};1-0" for step in (1, 2) for n in range(20) if n < n ^ step))
    assert codes(read_event(broadcast)) == codes(read_event(swiss)) == []


@pytest.mark.parametrize("other", ["Lee, Ann", "LEE Ann", "Ánn Lee", "Ann-Lee"])
def test_names_with_the_same_words_are_pointed_out(other):
    text = sheet("1;Ann Lee;Ben;1-0", f"2;Ben;{other};0-1")
    assert read_event(text).lookalikes == ((3, 1),)
    assert ["similar-name" in codes(card_of(text, number)) for number in (1, 2, 3)] == [True, False, True]


def test_names_with_the_same_words_and_two_ids_are_two_players():
    text = pgn_game("Li Wang", "B", "1-0", Round=1, WhiteFideId=1)
    assert read_event(text + pgn_game("Wang Li", "B", "1-0", Round=2)).lookalikes == ((3, 1),)
    assert read_event(text + pgn_game("Wang Li", "B", "1-0", Round=2, WhiteFideId=2)).lookalikes == ()


@pytest.mark.parametrize(
    ("games", "count", "said"),
    [
        ([("AB", "1.1", ""), ("AB", "1.3", "")], 2, ["met-again"]),
        ([("AB", "1", ""), ("BA", "1", "")], 2, ["met-again"]),
        ([("AB", "1", "2026.01.05"), ("AB", "1", "2026.??.??")], 1, ["duplicates"]),
        ([("AB", "1", "2026.01.05"), ("AB", "1", "2026-1-5")], 1, ["duplicates"]),
        ([("AB", "1", "2026.01.05"), ("AB", "1", "2026.02.??")], 2, ["met-again"]),
        ([("AB", "1.1", ""), ("BA", "1.2", ""), ("BA", "1.3", ""), ("AB", "1.4", "")], 4, []),
        ([("AB", "1.1", ""), ("BA", "1.2", ""), ("AB", "1.3", "")] * 2, 3, ["duplicates"]),
        ([("AB", "1", f"2026.01.{day}") for day in range(1, 21)] * 2, 20, ["duplicates", "met-again"]),
    ],
)
def test_a_second_game_in_a_round_is_a_repeat_a_doubt_or_part_of_a_match(games, count, said):
    text = "".join(pgn_game(*pair, "1/2-1/2", Round=number, Date=day) for pair, number, day in games)
    card = card_of(text, "A")
    assert (len(card.games), [code for code in codes(card) if code in ("duplicates", "met-again")]) == (count, said)


def test_a_club_that_calls_every_evening_round_1():
    games = (("1-0", "01.05"), ("1-0", "01.12"), ("0-1", "01.19"))
    text = "".join(pgn_game("A", "B", result, Event="Club", Round=1, Date=f"2026.{day}") for result, day in games)
    assert points(text) == {"A": 2, "B": 1}
    assert warnings(read_event(text))[0].startswith("A plays round 1 on two days, in lines 1 and 10.")
    assert len(card_of(text, "A").games) == 3
    assert "all were counted" in " ".join(warnings(card_of(text, "A")))


@pytest.mark.parametrize(("results", "day"), [(("*", "1-0"), 5), (("1-0", "*"), 5), (("*", "1-0"), 6)])
def test_an_unfinished_game_gives_way_to_its_result(results, day):
    text = "".join(
        pgn_game("A", "B", each, Round=1, Date=f"2026.01.0{n}") for each, n in zip(results, (5, day), strict=True)
    )
    assert (points(text), codes(read_event(text))) == ({"A": 1, "B": 0}, ["duplicates"])


@pytest.mark.parametrize(
    ("heading", "results", "said"),
    [
        ("Winner", ("ann", "Draw", "Black"), []),
        ("Result", ("Ann", "½", "FM Ann (2300)"), []),
        ("White Points;Black Points", ("1;0", "0.5;0.5", "0;1"), []),
        ("Black Points;White Points", ("0;1", "½;½", "1;0"), []),
        ("Result", ("1—0", "½ — ½", "0—1"), []),
        ("Result", ("1", "½", "0"), ["whites-score"]),
        ("White score", ("1.0", "0.5", "0.0"), ["whites-score"]),
    ],
)
def test_ways_to_give_the_results_in_a_sheet(heading, results, said):
    rows = map(";".join, zip(("1;Ann;Ben", "2;Ben;Cai", "3;Cai;Ann"), results, strict=True))
    text = sheet(*rows, heading=f"Round;White;Black;{heading}")
    assert (points(text), codes(read_event(text))) == ({"Ann": 2, "Ben": 0.5, "Cai": 0.5}, said)
    assert ("whites-score" in codes(card_of(text, "Ben"))) == bool(said)


@pytest.mark.parametrize(
    ("row", "result", "said"),
    [
        ("Cai;;bye", "bye", ["bye-assumed"]),
        ("Cai;bye;", "bye", ["bye-assumed"]),
        ("Cai;;1", "bye", []),
        (";Cai;½", "half-bye", []),
        ("Cai;;half-point bye", "half-bye", []),
        ("Cai;;0", "zero-bye", []),
    ],
)
def test_a_bye_in_a_sheet(row, result, said):
    source = read_event(sheet("1;Ann;Ben;1-0", f"1;{row}"))
    assert (source.event.players[2].rounds[0].result, codes(source)) == (result, said)


def test_swiss_chess_pairings_with_results():
    heading = "Tisch;TNr;Teilnehmer;Titel;Punkte;-;TNr;Teilnehmer;Titel;Punkte;Ergebnis"
    text = f"Paarungsliste der 1. Runde\n{heading}\n1;3.;Ann;;(0);-;1.;Ben;;(0);1 - 0\n"
    text += f"Paarungsliste der 2. Runde\n{heading}\n1;2.;Cai;;(0);-;3.;Ann;;(1);½ - ½"
    assert list(points(text).items()) == [("Ben", 0), ("Cai", 0.5), ("Ann", 1.5)]
    assert codes(read_event(text)) == []


def test_a_title_that_sums_up_several_rounds_names_none():
    text = "Results after round 2\n" + sheet("Ann;Ben;1-0", "Ann;Ben;1-0", heading="White;Black;Result")
    assert points(text) == {"Ann": 2, "Ben": 0}


@pytest.mark.parametrize("line", ["Cai Poe bye", "Bye: Cai Poe", "2. Cai Poe - BYE", "Cai Poe (1500) (bye)"])
def test_a_typed_bye_with_no_score_is_a_point_and_says_so(line):
    text = f"Round 1\nAnn - Ben 1-0\n{line}"
    assert points(text) == {"Ann": 1, "Ben": 0, "Cai Poe": 1}
    assert "The bye in line 3 has no score, so we counted it as a whole point." in warnings(read_event(text))


def test_one_players_typed_results_are_no_pairings():
    text = "Smith (1850) - won\nJones (1900) - draw"
    assert games_on(read(text).card()) == [(1850, "1"), (1900, "0.5")]
