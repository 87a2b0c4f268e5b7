import pytest

from app.readers import read, read_event
from tests import made_up
from tests.readers import tables
from tests.readers.reading import facts, refusal, warnings

EVENT = made_up.swiss(3, players=20, round_count=5, absences=0)
TABLE = made_up.as_chess_results(EVENT)


def with_cell(row, place, change):
    rows = made_up.chess_results_rows(EVENT)
    rows[row][place] = change(rows[row][place])
    return made_up.joined(rows, "\t")


@pytest.mark.slow
@pytest.mark.parametrize("player", EVENT.players, ids=lambda player: player.number)
@pytest.mark.parametrize("index", range(5))
def test_a_slip_names_the_row_that_holds_it(player, index):
    other = next(n for n in (13, 14, 15) if n not in (player.number, player.rounds[index].opponent))
    slips = (lambda cell: f"{other}{cell[-2:]}", lambda cell: f"99{cell}", lambda cell: cell[:-1] + "+")
    for slip in slips[: 2 if player.rounds[index].result.halves == 2 else 3]:
        assert refusal(read_event, with_cell(player.number, 5 + index, slip)).startswith(f"line {player.number + 1}:")


@pytest.mark.parametrize(
    ("legend", "order"),
    [
        ("points (game-points)|Direct Encounter (DE)|Number of games won with black (BWG)", ("DE", "BWG")),
        ("Buchholz Tie-Break Variable (2026) (Gamepoints, Cut1)|Sonneborn Berger Tie-Break Variable", ("BH/C1", "SB")),
        ("Buchholz Tie-Break Variable (2023) (Gamepoints, Median1)|Koya Tie-Break", ("BH/M1", "KS")),
        ("Number of wins including byes (WIN) (Gamepoints, Forfeited games count)|Most black", ("WIN", "BPG")),
        ("Average Rating of Opponents (ARO) (1400, Cut1, Forfeits And Byes are ignored)", ("ARO/C1",)),
    ],
)
@pytest.mark.parametrize("between", ["\n", ""])
def test_the_tables_own_tiebreaks_are_used(legend, order, between):
    lines = (f"Tie Break{number}: {text}" for number, text in enumerate(legend.split("|"), 1))
    source = read_event(f"{TABLE}Annotation:{between}{between.join(lines)}")
    assert (source.order, source.notes) == (order, ())


def test_a_legend_gives_the_edition_and_what_unrated_players_count_as(standings):
    legend = (
        "Tie Break1: Buchholz Tie-Break Variable (2023) (Gamepoints)\nTie Break2: Average Rating of Opponents (1400)"
    )
    result = standings(with_cell(1, 3, lambda _: 0) + legend)
    assert (result["rules"], result["warnings"]) == ("fide-2024", [])
    assert all(each["values"]["ARO"] for each in result["players"])


@pytest.mark.parametrize(
    "text",
    [
        "Manually input (after Tie-Break matches)",
        "Sum of Buchholz-Tie-Breaks",
        "Buchholz Tie-Breaks (variabel with parameter)",
    ],
)
def test_a_tiebreak_that_is_not_understood_is_named(text):
    assert text in warnings(read_event(f"{TABLE}Tie Break1: {text}"))[0]


def test_a_line_break_in_a_quoted_name_keeps_the_name_and_the_line_numbers():
    name = EVENT.players[1].name
    text = made_up.as_chess_results(EVENT, ";").replace(name, '"' + name.replace(" ", "\n") + '"')
    assert facts(read_event(text).event) == facts(EVENT)
    assert refusal(read_event, text.replace(f";{EVENT.players[4].rating};", ";12;")).startswith("line 7:")


@pytest.mark.parametrize(
    ("heading", "first", "second", "names"),
    [
        ("No.;First name;Surname", "1;Ann;Lee", "2;Ben;Roe", ["Ann Lee", "Ben Roe"]),
        ("Nr;Name;Vorname", "1;Lee;Ann", "2;Roe;Ben", ["Ann Lee", "Ben Roe"]),
        ("No.;FED;Club", "1;NOR;Oslo", "2;SWE;Lund", ["Player 1", "Player 2"]),
        ("Nro;Seura;Pelaaja", "1;Oulu;Ann", "2;Oulu;Ben", ["Ann", "Ben"]),
        ("No. Rtg Sex Name", "1 1800 w Ann Lee", "2 1700 m Ben Roe", ["Ann Lee", "Ben Roe"]),
        ("No.  Club  Name", "1  Old Mill  Ann Lee", "2  Oslo  Ben Roe", ["Ann Lee", "Ben Roe"]),
    ],
)
def test_names_are_where_the_heading_says(heading, first, second, names):
    separator = next(each for each in (";", "  ", " ") if each in heading)
    rows = [[heading, "R1", "R2"], [first, "2w1", "2b½"], [second, "1b0", "1w½"]]
    assert [each.name for each in read_event("\n".join(map(separator.join, rows))).event.players] == names


def test_a_club_beside_a_name_needs_more_than_a_space():
    assert "“Club” cannot be told from “Name”" in refusal(
        read_event, "No. Club Name R1\n1 Old Mill Ann 2w1\n2 Oslo Ben 1b0"
    )


def test_the_first_class_is_no_title():
    assert read_event(with_cell(1, 1, lambda _: "I")).event.players[0].title is None


@pytest.mark.parametrize("layout", ["swiss-perfect", "signs", "us-chess", "papi"])
def test_a_dialect_typed_with_spaces(layout):
    columns = [
        ["No", *range(1, 21)],
        ["Name", *(each.name for each in EVENT.players)],
        ["Rtg", *(each.rating for each in EVENT.players)],
    ]
    text = made_up.joined(zip(*columns, *tables.round_columns(EVENT, layout), strict=True), " ")
    assert facts(read_event(text).event, has_colours=False) == facts(EVENT, has_colours=False)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (
            TABLE + "Section B\n" + made_up.as_chess_results(made_up.swiss(4)),
            "several events or sections: another begins at line 24",
        ),
        (made_up.as_grid(made_up.round_robin(1)) * 2, "several events or sections: another begins at line 9"),
        (made_up.as_trf(EVENT) + made_up.as_trf(made_up.swiss(4)), "several events or sections"),
        ("Bo.\tWhite\tResult\tBlack\n1\tAnn\t\tBen\n2\tCai\t\tDee\n3\tEve\t1\tbye", "pairings without results"),
        ("Board;White;Black\n1;Ann;Ben\n2;Cai;Dee", "pairings without results"),
        ("No.\tName\tFED\tRtg\n1\tAnn\tNOR\t1800\n2\tBen\tNOR\t1700", "list of players"),
        ("Rk.\tName\tRtg\tPts.\n1\tAnn\t1800\t1\n2\tBen\t1700\t0", "list of players"),
        ("No.\tSNo\tTeam\tMP\tRes.\t:\tRes.\tMP\tTeam\n1\t1\tRooks\t0\t2\t:\t2\t0\tPawns", "team event"),
        ("Bo.\t1\tRooks\tRtg\t-\t4\tPawns\tRtg\t1½:½\n1.1\t\tAnn\t1800\t-\t\tBen\t1700\t1 - 0", "team event"),
    ],
    ids=lambda value: value[:20],
)
def test_other_pages_are_called_what_they_are(text, kind):
    assert kind in refusal(read, text)
    assert kind in refusal(read_event, text)
