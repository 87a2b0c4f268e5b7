import random
import re
from functools import partial

import pytest

from app.calculations.games import Result
from app.readers.text.decoding import decode
from tests import made_up
from tests.readers.reading import card_of, games_on, refusal
from tests.readers.saving import SAVED_AS, as_xlsx

PLAYED = [Result.WIN, Result.DRAW, Result.LOSS]
OWN = 1843


def made_up_games(seed, results):
    generator = random.Random(seed)
    games = [(generator.randint(1450, 2240), generator.choice(PLAYED))]
    for _ in range(generator.randint(3, 10)):
        result = generator.choice([*PLAYED, *results])
        games.append((None if result.is_bye else generator.randint(1450, 2240), result))
    return games


def score(games):
    return f"{sum(result.halves for _, result in games) / 2:g}"


def as_card(games, separator="\t", *, is_wrapped=False, language=0, has_heading=True):
    labels = [
        ["Rating", "Rating national", "Rating international", "Points", "Year of birth"],
        ["Vahvuus", "Kansallinen", "Kansainvälinen", "Pisteet", "Syntymävuosi"],
    ][language]
    heading = ["Rd. Bo. SNo  Name Rtg FED Club/City Pts. Res.", "Kr. Pö. Nro  Nimi Luku Maa Seura Pist. Tul."][language]
    facts = zip(labels, [OWN, 0, OWN, score(games).replace(".", ","), 1999], strict=True)
    rows = [[label, value] for label, value in facts] + [heading.split(" ")] * has_heading
    marks = dict(zip(Result, ["1", "½", "0", "- 1K", "- 0K", "- 1", "- ½", "- 0"], strict=True))
    for number, (opponent, result) in enumerate(games, 1):
        if result.is_bye:
            rows.append([number, 30, "-", "", "bye", "-", "-", "", "-", marks[result]])
            continue
        start = [number, 7, 12 + number, "FM" * (number == 2), "Doe Jo", opponent, "NOR", "Club 1924", number % 2]
        rows += [[*start, ""], [marks[result]]] if is_wrapped else [[*start, marks[result]]]
    return "\n".join(separator.join(map(str, row)) for row in rows)


def as_calculations(games, separator="\t"):
    rows = [["Rc", "Ro", "w", "n", "chg", "K", "K*chg"], [1900, OWN, score(games), len(games), "0.10", 20, "2.00"]]
    for opponent, result in games:
        rows += [["Doe Jo"], ["m", "", opponent, "NOR", f"{result.halves / 2:.2f}", 1, "-0.21", 20, "-4.20"]]
    return "\n".join(separator.join(map(str, row)) for row in rows)


def sheet_rows(games, seed=0):
    columns = [
        ["Result", *(str(result) for _, result in games)],
        ["Opponent rating", *(opponent or "" for opponent, _ in games)],
        ["My rating", *[OWN] * len(games)],
        ["Opponent's year of birth", *[2005] * len(games)],
        ["Opponent's points", *[1] * len(games)],
        ["Opponent", *["Jo Doe"] * len(games)],
    ]
    random.Random(seed).shuffle(columns)
    return list(zip(*columns, strict=True))


def as_sheet(games, separator):
    return "\n".join(separator.join(map(str, row)) for row in sheet_rows(games, len(games)))


def as_list(games, form, words):
    marks = dict(
        zip(Result, [*words, "forfeit win", "lost by forfeit", "bye", "half-point bye", "zero-point bye"], strict=True)
    )
    lines = [
        form.format(n=number, rating=opponent, result=marks[result]) if opponent else f"Round {number}: {marks[result]}"
        for number, (opponent, result) in enumerate(games, 1)
    ]
    return "\n".join([f"My rating: {OWN}", *lines, f"Total: {score(games)}"])


def as_pgn(games):
    results = {Result.WIN: ("1-0", "0-1"), Result.DRAW: ("1/2-1/2",) * 2, Result.LOSS: ("0-1", "1-0")}
    return "".join(
        made_up.pgn_game("Me", f"Jo {n}", results[result][0], WhiteElo=OWN, BlackElo=opponent)
        if n % 2
        else made_up.pgn_game(f"Jo {n}", "Me", results[result][1], WhiteElo=opponent, BlackElo=OWN)
        for n, (opponent, result) in enumerate(games)
    )


ONLY_PLAYED = {
    "calculations": as_calculations,
    "calculations-spaces": partial(as_calculations, separator=" "),
    "pgn": as_pgn,
}
WRITERS = {
    **ONLY_PLAYED,
    "card": as_card,
    "card-wrapped": partial(as_card, is_wrapped=True),
    "card-semicolons": partial(as_card, separator=";"),
    "card-spaces": partial(as_card, separator=" "),
    "card-spaces-wrapped": partial(as_card, separator=" ", is_wrapped=True),
    "card-unknown-language": partial(as_card, language=1),
    "card-no-heading": partial(as_card, has_heading=False),
    **{f"sheet-{ord(separator)}": partial(as_sheet, separator=separator) for separator in "\t;,"},
    "list": partial(as_list, form="{rating} {result}", words="1½0"),
    "list-letters": partial(as_list, form="{result} {rating}", words="WDL"),
    "list-commas": partial(as_list, form="{n}. {rating}, {result}", words=["1", "0,5", "0"]),
    "list-prose": partial(
        as_list, form="R{n} 7 Nov 2026 {result} Jo W. Doe (12345678) - {rating}", words=["beat", "drew with", "lost to"]
    ),
}


def games_for(layout, seed):
    return made_up_games(seed, [] if layout in ONLY_PLAYED else list(Result))


@pytest.mark.slow
@pytest.mark.parametrize("layout", WRITERS)
def test_games_written_in_a_layout_read_back(layout):
    for seed in range(60):
        games = games_for(layout, seed)
        card = card_of(WRITERS[layout](games))
        assert (card.rating, games_on(card)) == (OWN, games), seed
        assert {note.code for note in card.notes} <= {"assumed-fide"}, seed


@pytest.mark.slow
@pytest.mark.parametrize("layout", WRITERS)
@pytest.mark.parametrize("way", SAVED_AS)
def test_however_it_is_saved_the_games_are_the_same(layout, way):
    games = games_for(layout, 7)
    saved = SAVED_AS[way](WRITERS[layout](games))
    assert games_on(card_of(decode(saved)[0] if isinstance(saved, bytes) else saved)) == games


def test_a_workbook():
    games = games_for("sheet", 1)
    assert games_on(card_of(decode(as_xlsx(sheet_rows(games)))[0])) == games


@pytest.mark.slow
@pytest.mark.parametrize("layout", [*WRITERS, "crosstable"])
def test_damaged_text_is_read_or_refused_but_never_crashes(client, send, layout):
    generator, statuses = random.Random(layout), set()
    text = WRITERS[layout](games_for(layout, 3)) if layout in WRITERS else made_up.as_chess_results(made_up.swiss(3))
    for _ in range(80):
        damaged = list(text)
        for _ in range(generator.randint(1, 5)):
            start = generator.randrange(len(damaged) or 1)
            damaged[start : start + generator.choice([0, 1, 1, 9, 90])] = generator.choice(
                ["", *'019½*-+=wbKW"[{|,;\t\n é²٣']
            )
        to = generator.choice(["", "", "norm", "tpr", "tiebreaks", "us-chess", "glicko", "streak", "planner", "elo"])
        reply = send("/import", "".join(damaged), player="2" * (layout == "crosstable"), to=to)
        statuses.add(client.get(reply.location).status_code if reply.location else reply.status_code)
    assert 200 in statuses
    assert statuses <= {200, 400}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1850 W, 1920 D, 1780 L", "1850 1, 1920 0.5, 1780 0"),
        ("+1850 =1920 -1780", "1850 1, 1920 0.5, 1780 0"),
        ("1850,1\n1920,0.5\n1780,0", "1850 1, 1920 0.5, 1780 0"),
        ("1 1850 0\n2 1920 1\n3 1780 1", "1850 0, 1920 1, 1780 1"),
        ("1 1850\n0 1920\n1 1780", "1850 1, 1920 0, 1780 1"),
        ("1850 W 0\n1920 B 1\n1780 W ½", "1850 0, 1920 1, 1780 0.5"),
        ("1850 w L\n1920 b W\n1780 w W", "1850 0, 1920 1, 1780 1"),
        ("Black v 1850 0-1\nWhite v 1920 0-1", "1850 1, 1920 0"),
        ("Autumn Open 2026\n1850 1\nunrated win\n1900\n© 2026 Our Club", "1850 1, None 1, 1900 None"),
        ("Jo, born 2009, 1850: won\nAl, born 1974, 1920: lost", "1850 1, 1920 0"),
        ("1700\t1850\t1\n1700\t1920\t0", "1850 1, 1920 0"),
        ("1,850 win\n1.920 loss", "1850 1, 1920 0"),
        ("Colour;Elo;Result\nBlack;1850;0-1\nWhite;1920;0-1", "1850 1, 1920 0"),
        ("Opponent,Rating,Result\nSumit,1850,0\nJo,1920,1\nMean,1885,0.5", "1850 0, 1920 1"),
        ("Player,Rating,Opponent,Rating,Result\nMe,1700,A,1850,1", "1850 1"),
        ("Gegner;DWZ;Elo;Ergebnis\nA;1650;1850;0,5", "1850 0.5"),
        ("| Opponent | Rating | Result |\n|---|---|---|\n| A | 1850 | + |\n| B | 1700 | - |", "1850 1, 1700 0"),
        ("White,WhiteElo,Black,BlackElo,Result\nMe,1700,A,1850,1-0\nB,1600,Me,1700,1-0", "1850 1, 1600 0"),
        ("Opponent,Result\nJo,1\nAl,0", "None 1, None 0"),
        ("1850 L W\n1700 W B\n1900 D W", "1850 0, 1700 1, 1900 0.5"),
        ("1850 1 Novak\n1700 0 Martin\nSmith, B. 1900 W", "1850 1, 1700 0, 1900 1"),
        ("Hastings Open 2025 - 3 wins\nRated 1750\n1850-1\n1900-0.5", "1850 1, 1900 0.5"),
        ("1850 +\n1700 =\n1900 -", "1850 1, 1700 0.5, 1900 0"),
        ("1: 1850\n0: 1700\n1: 1900", "1850 1, 1700 0, 1900 1"),
        ("1850\nwin\n1700\nloss", "1850 1, 1700 0"),
        (
            "1\t1\t3\t\tJo Doe\t2009\tw\t4100018\t2241\tNED\t1\t0\n2\t1\t5\t\tAl Roe\t1988\t\t0\t1600\tENG\t0\t1",
            "2241 0, 1600 1",
        ),
        ("1\t1\t3\t\nFM\tJo Doe\t2241\tNED\t1\t\n0\n2\t1\t5\t\nAl Roe\t1600\tENG\t0\t\n1", "2241 0, 1600 1"),
        ("Rd. Bo. SNo Name Club/City Pts. Res.\n1 1 3 Jo Doe SV 1920 1 0\n2 1 5 Al Roe SC 1908 0 1", "None 0, None 1"),
        ("Opponent,Result\nJo 1850,win\nAl 1920,loss", "1850 1, 1920 0"),
    ],
)
def test_lists_as_people_type_them(text, expected):
    assert ", ".join(f"{opponent} {result}" for opponent, result in games_on(card_of(text))) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("See you on Tuesday at 1930!", "no games"),
        ("1850 1\n1920 2009 0\n1780 1", "line 2: .* more than one number"),
        ("1850 1\n1920 3,5 1", "line 2: .* may or may not be the result"),
        ("1850 1\n1920 1-0", "line 2: .* which colour"),
        ("1850 1\n1920 forfeit", "line 2: .* how the game ended"),
        ("1850 1\n19200 0", "line 2: .* no rating from 100"),
        ("1850 1\n1920 wni\n1780 1", "line 2"),
        ("1850 1\nwon against Jo\n1780 1", "line 2"),
        ("1850 1\n1900 los", "line 2"),
        ("1750\n1850 win", "line 1: .* your own rating or a game"),
        ("1850 ✅\n1700 ❌", "no result"),
        ("Win Htun 1850 L", "how the game ended"),
        ("1850 he won", "how the game ended"),
        ("Smith 1850 W\nLee D 1900", "a result or an initial"),
        ("1. 1850 win\n2. 1700 oops", "line 2: .* no result"),
        ("Adversaire;Elo;Résultat\nA;1650;D", "for certain"),
        ("Elo,Elo,Result\n1700,1850,1", "could each be"),
        (
            "Rd.,Bo.,SNo,,Name,Rtg,FED,Pts.,Res.\n1,6,22,,Jo Doe,1410,NOR,1,0,w 1",
            "commas both between the columns and inside them",
        ),
        ("Elo,Result\n1850,1\n1920,0,5", "line 3 has 3 cells under 2 headings"),
        ("1\t4\t12\t\tDoe Jo\t1850\tNOR\t1\n2\t4\t13\t\tDoe Al\t1920\tNOR\t0", "which number is the result"),
        ("1\tAnn\t1800\t2w1\t3b½\t1,5\n2\tBen\t1700\t1b0\t-1\t1", "not listed"),
        (as_card(made_up_games(1, [])) + "\n" + as_card(made_up_games(2, [])), "one card at a time"),
    ],
)
def test_a_doubtful_number_is_refused(text, reason):
    assert re.search(reason, refusal(card_of, text))


@pytest.mark.parametrize(("write", "code"), [(as_card, "total-differs"), (as_calculations, "summary-differs")])
def test_the_sources_own_total_shows_up_a_missing_game(write, code):
    lines = write([(1500, Result.DRAW), (1600, Result.LOSS), (1700, Result.WIN)]).splitlines()
    assert code in [note.code for note in card_of("\n".join(lines[:-1])).notes]


def test_a_pgn_keeps_to_one_rating_list_and_counts_each_game_once():
    def game(opponent, clock):
        tags = {"Site": "Chess.com", "TimeControl": clock, "UTCTime": f"19:{opponent % 60}:00", "BlackElo": opponent}
        return made_up.pgn_game("me", f"p{opponent}", "1-0", **tags)

    card = card_of(game(901, "600") + game(902, "600") + game(902, "600") + game(503, "60"))
    assert [opponent for opponent, _ in games_on(card)] == [901, 902]
    assert [note.token for note in card.notes] == ["duplicates.1", "other-speeds.1"]
