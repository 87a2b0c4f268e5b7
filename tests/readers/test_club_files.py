"""The kinds of file that clubs really have."""

import io
from datetime import date

import openpyxl
import pytest

from app.readers import read
from app.readers.text.decoding import decode

POINTS = {"Ann Lee": 1.5, "Ben Roe": 1, "Cy Doe": 0.5, "Di Fox": 1}
LISTS = {
    "results from a PDF": """Winter Cup
Round 1
Bo. Name Result Name
1 Ann Lee 1 - 0 Ben Roe
2 Cy Doe ½ - ½ Di Fox
Round 2
Bo. Name Result Name
1 Di Fox ½ - ½ Ann Lee
2 Ben Roe 1 - 0 Cy Doe""",
    "under date lines, with remarks": """Monday 5 October
Ann Lee v Ben Roe 1-0
Cy Doe v Di Fox draw
The hall was cold tonight.
Monday 12 October
Di Fox v Ann Lee 1/2-1/2
Ben Roe v Cy Doe 1-0""",
    "a log with no heading": "2026-10-05,Ann Lee,Ben Roe,1\n2026-10-05,Cy Doe,Di Fox,0.5\n"
    "2026-10-12,Di Fox,Ann Lee,0.5\n2026-10-12,Ben Roe,Cy Doe,1",
    "home and away": "Home;Score;Away\nAnn Lee;1-0;Ben Roe\nCy Doe;½-½;Di Fox\nDi Fox;½-½;Ann Lee\nBen Roe;1-0;Cy Doe",
}


def points(result):
    return {each["name"]: each["points"] for each in result["players"]}


def workbook(*sheets, merged=()):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_a_list_of_games(standings, text):
    assert points(standings(text)) == POINTS


def test_pairings_from_a_pdf_keep_their_ratings():
    text = "Round 1\nBo. White Result Black\n1 Lee, Ann (1850) 0 1 - 0 0 Roe, Ben (1700)"
    assert read(text).players == [(1, "Lee, Ann", 1850), (2, "Roe, Ben", 1700)]


def test_standings_above_a_crosstable_are_compared_with_its_results(standings):
    above = "Place\tName\tScore\n1\tAnn Lee\t2\n2\tBen Roe\t1.5\n3\tCy Doe\t0.5\n4\tDi Fox\t0.5\n\n"
    rounds = "No;Name;1;2\n1;Ann Lee;4w1;2b1\n2;Ben Roe;3b1;1w0\n3;Cy Doe;2w0;4b½\n4;Di Fox;1b0;3w½"
    assert "Ben Roe has 1½, but the results" in standings(above + rounds.replace(";", "\t"))["warnings"][0]


def test_a_grids_last_column_may_be_a_player_called_ed(standings):
    assert points(standings("Name;Ann;Ben;Ed\nAnn;x;1;1\nBen;0;x;½\nEd;0;½;x")) == {"Ann": 2, "Ben": 0.5, "Ed": 0.5}


def test_a_dwz_with_its_index_is_read_on_the_dwz_page(send):
    assert send("/import.json", "1580-12 1", to="dwz").json["result"]["games"] == [{"opp": 1580, "res": "1"}]


def test_a_players_own_rating_may_stand_above_their_games(send):
    text = "Rating\t1761\nWhite\tBlack\tResult\nAnn\tBen\t1-0\nCy\tAnn\t1-0"
    assert send("/import.json", text).json["result"]["rating"] == 1761


def test_a_workbook_with_merged_dates_a_formulas_rating_and_a_stray_cell():
    rows = [
        ["Date", "White", "White Elo", "Black", "Black Elo", "Result"],
        [date(2026, 10, 5), "Ann", 1700.0000002, "Ben", 1599.9999999, "1-0"],
        [None, "Cy", 1500, "Di", 1400, "0-1"],
    ]
    text, notes = decode(workbook(rows, [[], [None, "x"]], merged=["A2:A3"]))
    reading = read(text)
    assert ([each.rating for each in reading.players], notes) == ([1700, 1600, 1500, 1400], [])
    assert [each.game.date for each in reading.content.meetings] == ["2026-10-05"] * 2


def test_a_second_sheet_that_is_too_large_to_open_does_not_cost_the_first():
    text, notes = decode(workbook([["Ann - Ben", "1-0"]], [["x"], *[[]] * 50_000, {"XFD": "y"}]))
    assert (text, [each.code for each in notes]) == ("Ann - Ben\t1-0", ["first-sheet"])


def test_a_draw_that_a_spreadsheet_made_into_a_date_is_explained(send):
    sheet = workbook([["White", "Black", "Result"], ["Ann", "Ben", "1-0"], ["Cy", "Di", date(2026, 2, 1)]])
    assert "Format that column as text" in send("/standings.json", sheet).json["errors"]["file"][0]


@pytest.mark.parametrize(
    ("address", "advice"),
    [
        ("https://chess-results.com/tnr123.aspx?lan=1", "Starting rank crosstable"),
        ("lichess.org/swiss/abcdefgh", "download the games"),
        ("https://club.example/results", "find the crosstable"),
    ],
)
@pytest.mark.parametrize("page", ["standings", "club-ratings", "import"])
def test_an_address_is_answered_with_what_to_copy(send, page, address, advice):
    assert advice in send(f"/{page}.json", address).json["errors"]["text"][0]


def test_a_card_past_the_limit_is_told_the_limit(send):
    assert "2000 lines at most" in send("/import.json", "1850 1\n" * 2001).json["errors"]["text"][0].replace(",", "")
