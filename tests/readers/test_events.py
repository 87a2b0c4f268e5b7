import random
import re
import zipfile
from dataclasses import replace
from functools import partial
from io import BytesIO

import pytest

from app.readers import read_event
from app.readers.text import dates
from app.readers.text.decoding import decode
from app.tokens import events as token
from tests import made_up
from tests.readers.reading import facts, refusal, warnings
from tests.readers.saving import SAVED_AS, as_xlsx

SWISS_WRITERS = {
    "trf": made_up.as_trf,
    "chess-results": made_up.as_chess_results,
    "chess-results-semicolons": partial(made_up.as_chess_results, separator=";"),
    "chess-results-commas": partial(made_up.as_chess_results, separator=","),
    "chess-results-comma-space": lambda event: made_up.as_chess_results(event).replace(",", ".").replace("\t", ", "),
    "chess-results-spaces": partial(made_up.as_chess_results, separator=" "),
    "chess-results-no-heading": lambda event: made_up.as_chess_results(event).split("\n", 1)[1],
    "vega": made_up.as_vega,
    "us-chess": made_up.as_us_chess,
    "us-chess-spaces": lambda event: made_up.as_us_chess(event).replace("|", " "),
}
ROUND_ROBIN_WRITERS = {
    "grid": made_up.as_grid,
    "grid-commas": partial(made_up.as_grid, separator=","),
    "grid-spaces": partial(made_up.as_grid, separator=" "),
    "pgn": made_up.as_pgn,
}
WRITERS = SWISS_WRITERS | ROUND_ROBIN_WRITERS


def made_for(layout, seed):
    if layout in SWISS_WRITERS:
        return made_up.swiss(seed, players=8 + seed % 20, round_count=3 + seed % 7)
    return made_up.round_robin(seed, players=4 + seed % 8, forfeits=0 if layout == "pgn" else 0.1)


@pytest.mark.slow
@pytest.mark.parametrize("layout", WRITERS)
def test_an_event_written_in_a_layout_reads_back(layout):
    for seed in range(40):
        event, is_ordered = made_for(layout, seed), layout in SWISS_WRITERS
        source = read_event(WRITERS[layout](event))
        assert facts(source.event, is_ordered=is_ordered) == facts(event, is_ordered=is_ordered), seed
        assert all("double forfeit" in warning for warning in warnings(source)), seed
        assert facts(token.unpack(token.pack(source)).event, is_ordered=True) == facts(source.event, is_ordered=True)


@pytest.mark.slow
@pytest.mark.parametrize("layout", WRITERS)
@pytest.mark.parametrize("way", SAVED_AS)
def test_however_it_is_saved_the_standings_are_the_same(standings, layout, way):
    def table(content):
        return [
            (each["name"].lower(), each["rating"], each["rank"], each["values"])
            for each in standings(content)["players"]
        ]

    text = WRITERS[layout](made_for(layout, 5))
    assert table(SAVED_AS[way](text)) == table(text)


@pytest.mark.slow
@pytest.mark.parametrize("layout", WRITERS)
def test_damaged_text_is_read_or_refused_but_never_crashes(send, layout):
    generator, text = random.Random(layout), WRITERS[layout](made_for(layout, 2))
    statuses = set()
    for _ in range(60):
        damaged = list(text)
        for _ in range(generator.randint(1, 4)):
            start = generator.randrange(len(damaged))
            damaged[start : start + generator.choice([0, 1, 1, 9, 90])] = generator.choice(
                ["", *'019½*-+=wbW"[{|,;\t\n é²']
            )
        statuses.add(
            send("/standings", "".join(damaged), order="BH/M1,FB,DE,KS,APPO,STD,median", rules="fide-2024").status_code
        )
    assert statuses == {200, 400}


def test_a_spreadsheet_reads_like_its_text(standings):
    event = made_up.swiss(4)
    assert standings(as_xlsx([["Open 2026"], [], *made_up.chess_results_rows(event)])) == standings(
        made_up.as_chess_results(event)
    )


def test_a_spreadsheet_that_unpacks_into_too_much_is_refused():
    original, packed = zipfile.ZipFile(BytesIO(as_xlsx([[1], [2]]))), BytesIO()
    with zipfile.ZipFile(packed, "w") as far_apart:
        for name in original.namelist():
            far_apart.writestr(name, original.read(name).replace(b'r="A2"', b'r="XFD1048576"'))
    assert re.search("too large once unpacked", refusal(decode, packed.getvalue()))


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"%PDF-1.7", "a PDF"), (b"PK\x03\x04junk", "not a spreadsheet"), (b"a\0bcdefghijkl", "not text")],
)
def test_another_kind_of_file_is_named(data, reason):
    assert re.search(reason, refusal(decode, data))


@pytest.mark.parametrize(
    ("name", "encoding"), [("Иванов Пётр", "cp1251"), ("Dvořák Tomáš", "cp1250"), ("Müller Jürgen", "cp1252")]
)
def test_windows_code_pages(name, encoding):
    text = f"1\t{name}\t1800\t2w½\n2\t{name}\t1700\t1b½"
    assert decode(text.encode(encoding, errors="replace"), encoding.replace("cp", "windows-"))[0].split("\t")[1] == name


def test_a_double_round_robin_grid():
    event = made_up.round_robin(1, players=4, cycles=2)
    assert facts(read_event(made_up.as_grid(event)).event, is_ordered=False) == facts(event, is_ordered=False)


def test_a_trf_padded_by_bytes():
    event = made_up.swiss(1, 4, 2)
    text = made_up.as_trf(replace(event, players=(replace(event.players[0], name="Çç Öö"), *event.players[1:])))
    assert read_event(text.replace("Öö    ", "Öö")).event.players[0].name == "Çç Öö"


@pytest.mark.parametrize(
    ("records", "points"),
    [
        (["162  W 3.0    D 1.0"], [7, 1, 1]),
        (["162  W 3.0    D 1.0    P 2.0"], [6, 1, 1]),
        (["XXS W=3 D=1"], [5, 1, 1]),
        (["XXS WW=2 BD=.7 HPB=0"], [3.7, 0, 0.5]),
        (["BBW  3.0", "BBD  1.0", "BBL  0.5"], [7, 1.5, 1]),
        (["240 H   1    3"], [2.5, 0.5, 1]),
    ],
)
def test_a_trfs_scoring_records(standings, records, points):
    rounds = {1: ["2 w 1", "3 b =", "0000 - U"], 2: ["1 b 0", "0000 - H", "3 w -"], 3: ["", "1 w =", "2 b -"]}
    result = standings("\n".join([*records, *(made_up.trf_line(number, cells) for number, cells in rounds.items())]))
    assert [each["points"] for each in sorted(result["players"], key=lambda each: each["number"])] == points


def test_a_trf_gives_its_format_rules_and_tiebreaks(standings):
    records = ("042 28. 02. 2026", "192 BERGER_ROUNDROBIN", "212 PTS,GE,OTHER_LOTS,KS/L1")
    result = standings(made_up.as_trf(made_up.round_robin(1, forfeits=0), *records))
    assert (result["format"], result["rules"], result["order"]) == ("round-robin", "fide-2024", ["REP", "KS/L+1"])
    assert "OTHER_LOTS" in result["warnings"][0]


@pytest.mark.parametrize(
    ("date", "is_before"),
    [("2026/03/01", False), ("2026-02-28", True), ("May 29, 2020", True), ("24/09/2026", False), ("02/03/2026", None)],
)
def test_a_start_date_chooses_the_rules_only_when_it_is_clear(date, is_before):
    assert dates.is_before_march_2026(date) is is_before


TABLE = (
    "No.\tName\tRtg\t1.Rd\t2.Rd\tPts.\n1\tAnn\t1800\t2w1\t3b½\t1,5\n2\tBen\t1700\t1b0\t-1\t1\n3\tCai\t1600\t-½\t1w½\t1"
)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (TABLE.replace("1b0", "1b1"), r"line 3: in round 1, Ben \(number 2\) has “1”\. That does not fit"),
        (TABLE.replace("1b0", "1w0"), "same colour"),
        (TABLE.replace("3b½", "9b½"), "number 9, who is not listed"),
        (TABLE.replace("3b½", "3x7"), "line 2: “3x7” in round 2"),
        (TABLE.replace("1.Rd\t2.Rd", "2.Rd\t3.Rd"), "from round 1, in order"),
        ("1;2w1;;2b1\n2;1b0;;1w0", "stands apart"),
        (TABLE.replace("1700", "17000"), "line 3: “17000” is not a rating"),
        (made_up.as_trf(made_up.swiss(1), "310   1 The Rooks"), "team event"),
        (made_up.as_trf(made_up.swiss(1), "192 FIDE_TEAM_MP_GP"), "team event"),
        ("Rk.\tTeam\t1\t2\t3\n1\tRooks\t*\t2½\t4\n2\tPawns\t1½\t*\t1\n3\tKings\t0\t3\t*", "team event"),
        (
            "".join(made_up.pgn_game(*pair, "1-0", Round=1, WhiteTeam="X", BlackTeam="Y") for pair in ("AB", "CD")),
            "team",
        ),
        (" ".join(made_up.as_trf(made_up.swiss(1)).split(" ")).replace("  ", " "), "not lined up as a TRF file needs"),
        (made_up.pgn_game("A", "B", "2-0"), "the result “2-0”"),
        (
            "".join(made_up.pgn_game("A", name, "1-0", Round=1) for name in "BC"),
            "line 8: A has a second game in round 1",
        ),
        (made_up.pgn_game("A", "B", "1-0", moves="{ oops") + made_up.pgn_game("C", "D", "1-0"), "not closed"),
        (made_up.as_trf(made_up.swiss(1, 50, 41)), "41 rounds"),
        (made_up.as_trf(made_up.swiss(1, 3001, 1)), "more than 3,000 players"),
    ],
    ids=lambda value: value[:25],
)
def test_what_cannot_be_is_refused_with_its_place(text, reason):
    assert re.search(reason, refusal(read_event, text))


@pytest.mark.parametrize(
    ("text", "warning"),
    [(TABLE.replace("1,5", "2"), "Ann has 2, but the results make 1½"), (TABLE.replace("2w1", "2w0"), "less than 1")],
)
def test_what_is_odd_but_possible_brings_a_warning(text, warning):
    assert warning in warnings(read_event(text))[0]


@pytest.mark.parametrize("heading", ["Year", "Rp", "FideID", "Vuosi"])
def test_a_column_of_years_or_performances_is_no_rating(heading):
    text = TABLE.replace("Rtg", heading).replace("1800", "1998").replace("1700", "2011").replace("1600", "1974")
    assert {player.rating for player in read_event(text).event.players} == {None}


def test_tied_rows_with_a_blank_rank_are_named_by_position_and_colours_by_language():
    text = TABLE.replace("\n3\t", "\n\t").replace("b", "n").replace("w", "b")
    assert read_event(text).event == read_event(TABLE).event


US_TABLE = "#;Name;Rtng;Rd 1;Rd 2;Tot\n1;Ann;1800;W4;D3;1.5\n2;Bob;1700;W3;W4;2\n3;Cy;1600;L2;D1;0.5\n4;Di;1500;L1;L2;0"


@pytest.mark.parametrize("letters", ["FFFF", "FMMF", "BBAB"])
@pytest.mark.parametrize("separator", [";", " "])
def test_a_letter_before_the_first_round_is_no_bye(letters, separator):
    lines = [line.split(";") for line in US_TABLE.splitlines()]
    text = "\n".join(
        separator.join([*cells[:3], extra, *cells[3:]]) for cells, extra in zip(lines, ["Cl", *letters], strict=True)
    )
    assert read_event(text).event == read_event(US_TABLE).event


def test_no_row_vanishes():
    assert len(read_event(TABLE + "\n4\tDee\t1500\t0\t0\t0").event.players) == 4
    assert re.search("line 6: “ill” in round 2", refusal(read_event, US_TABLE + "\n5;Ed;1400;BYE;ill;"))


@pytest.mark.parametrize("mark", ["", "-", "X", "■"])
def test_a_grids_diagonal_may_be_marked_in_any_way(mark):
    grid = made_up.as_grid(made_up.round_robin(1, forfeits=0))
    assert read_event(grid.replace("*", mark)).event == read_event(grid).event


def test_a_double_round_robin_with_two_columns_for_each_opponent():
    event = read_event("1 Ann 2800 * * 1 ½ 1 1 3.5\n2 Bob 2700 0 ½ * * 1 0 1.5\n3 Cy 2600 0 0 0 1 * * 1").event
    assert list(map(made_up.points, event.players)) == [3.5, 1.5, 1]


def test_a_pgns_byes_and_forfeits_are_not_games():
    games = [("A", "BYE", "1-0", {}), ("bye", "B", "1/2-1/2", {}), ("C", "D", "0-1", {"Termination": "forfeit"})]
    event = read_event("".join(made_up.pgn_game(*game[:3], Round=1, **game[3]) for game in games)).event
    assert [player.rounds[0].result for player in event.players] == ["bye", "half-bye", "forfeit-loss", "forfeit-win"]
