import pytest

from app.model.notes import ReadError
from app.readers.start_list import read_starts


@pytest.mark.parametrize(
    "text",
    [
        *("Lee, Ann 1650", "Lee, Ann, 1650", '"Lee, Ann",1650', "Lee, Ann\t1650,0", "Lee, Ann;1.650", "1650 Lee, Ann"),
        *("Lee, Ann: 1650", "Lee, Ann - 1650", "Lee, Ann (1650)", "3. Lee, Ann 1650", "3 Lee, Ann 1650"),
        *("Lee, Ann\t1 650", "Name Rating\r\n\r\nLee, Ann 1650\r\n;;", "Lee, Ann 1650\nlee ann 1650"),
        "\ufeffPlatz;Name;Wertung;Partien\n1;Lee, Ann;1650,00;120",
        "Elo\tBorn\tPlayer\n1650\t1990\tLee, Ann",
    ],
)
def test_a_starting_rating_is_read_as_people_write_it(text):
    assert [start[:2] for start in read_starts(text)[0]] == [("Lee, Ann", 1650)]


def test_a_number_may_be_part_of_a_name_and_a_rating_may_be_none():
    starts, _ = read_starts("Player 101 1500\nPlayer 1 800\nAnn unrated\nBen 0")
    assert [start[:2] for start in starts] == [("Player 101", 1500), ("Player 1", 800), ("Ann", None), ("Ben", None)]


def test_a_space_after_a_comma_does_not_shift_the_columns():
    starts, _ = read_starts("Place,Name,Rating,Change\n1, Zoë ,1850.25,12.5")
    assert [start[:2] for start in starts] == [("Zoë", 1850.25)]


def test_lines_above_the_headings_are_named():
    _, (note,) = read_starts("Our club\nName,Rating\nAnn,1500")
    assert note.numbers == (1,)


@pytest.mark.parametrize(
    "line",
    ["Ann", "1500", "Ann 15oo", "Ann 50", "Ann -1500", "Ann 1 650", "Ann 1500 1600", "Ann 1500, Cai 1600", "Ben 1601"],
)
def test_a_line_in_doubt_is_refused_by_its_number(line):
    with pytest.raises(ReadError) as refusal:
        read_starts(f"\nBen 1600\n{line}")
    assert refusal.value.note.values["line"] == 3
