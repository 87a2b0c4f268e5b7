import pytest

from app.model.close_names import NameIndex


def is_close(known, name):
    index = NameIndex()
    index.add(known)
    return known in index.close_to(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Christine Müler", "Cristine Müler", "Christine Mülelr", "Christine Muller", "Christine Mueller"),
        *("Müller, Christine", "Müler Christine", "C. Müller", "Chris Müller", "Christine M", "Müller"),
        *("Christine A. Müller", "Christine-Müller", "Chirstina Müller"),
    ],
)
def test_another_way_to_write_a_name_is_close(name):
    assert is_close("Christine Müller", name)
    assert is_close(name, "Christine Müller")


@pytest.mark.parametrize(
    ("known", "name"),
    [
        *(("Ann Lee", "Ben Lee"), ("Ann Lee", "Ann Roe"), ("Ann Lee", "Alan Lees"), ("Ann", "Dan")),
        *(("Player 1", "Player 2"), ("Player 1", "Player 11"), ("A", "B"), ("Al", "Alder")),
    ],
)
def test_different_people_are_not(known, name):
    assert not is_close(known, name)
