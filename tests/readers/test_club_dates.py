from datetime import datetime

import pytest

from app.readers.club_games import as_batch, read_for_club
from app.readers.date_order import Dated, chronology
from app.readers.text.written_dates import DateOrder, read_date
from tests import made_up


@pytest.mark.parametrize(
    "text",
    [
        *("2026-09-01", "2026.9.1", "20260901", "2026-09-01 00:00:00", "1/9/2026", "01.09.26", "Tue 1/9/26", "46266"),
        *("1 Sept 2026", "Tuesday, September 1st, 2026", "01-Sep-26", "2026-Sep-01", "mardi 1er septembre 2026"),
        *("1 de septiembre de 2026", "1. September 2026", "1 сентября 2026"),
    ],
)
def test_a_date_is_read_as_people_write_it(text):
    assert read_date(text, DateOrder.DAY_FIRST) == datetime(2026, 9, 1)


@pytest.mark.parametrize("text", ["2026.??.??", "September 2026", "week 3", "31/02/2026", "soon", "1/2/3/4", "9" * 70])
def test_what_is_no_date_is_not_read_as_one(text):
    assert read_date(text, DateOrder.DAY_FIRST) is None


@pytest.mark.parametrize(
    ("texts", "order", "codes"),
    [
        (["13/01/2026", "02/01/2026", "01/02/2026"], [1, 0, 2], []),
        (["01/13/2026", "02/01/2026", "01/02/2026"], [2, 0, 1], []),
        (["02/09/2026", "01/09/2026"], [1, 0], []),
        (["02/03/2026", "03/02/2026"], [1, 0], ["taken-day-first"]),
        (["3 Oct 2026", "2026-09-22", "22/9/26"], [1, 2, 0], []),
        (["1/9/26 8:15 pm", "1/9/26 19:00"], [1, 0], []),
        (["26-10-01", "26-09-22"], [1, 0], ["taken-year-first"]),
        (["15 Dec", "5 Jan"], [0, 1], []),
        (["5 Jan", "15 Dec", "3 Nov"], [2, 1, 0], ["season-assumed"]),
        (["5 Jan 2027", "15 Dec"], [0, 1], ["years-missing"]),
        (["2026-09-08", "", "2026-09-01"], [0, 1, 2], ["dates-missing"]),
        (["31/02/26", "01/02/26"], [0, 1], ["unreadable-date"]),
        (["13/02/2026", "01/14/2026"], [0, 1], ["dates-both-ways"]),
    ],
)
def test_a_column_of_dates_gives_the_order_or_says_what_is_in_doubt(texts, order, codes):
    found = chronology([Dated(line, text) for line, text in enumerate(texts, 2)])
    assert sorted(range(len(texts)), key=lambda place: found.dates.get(texts[place], 0)) == order
    assert [note.code for note in found.notes] == codes


def test_a_pgns_times_order_the_games_of_one_day():
    times = {"Ann": "19:05:00", "Ben": "00:30:00", "Cai": "09:00:00"}
    games = (made_up.pgn_game(name, "Dee", "1-0", UTCDate="2026.09.01", UTCTime=time) for name, time in times.items())
    assert [entry.sides[0].name for entry in as_batch(read_for_club("\n".join(games))).entries] == ["Ben", "Cai", "Ann"]
