import pytest

from tests.pages import words


def games(*rows):
    return "/first-rating?" + "&".join("opp={}&res={}&event={}".format(*row, 1) for row in rows)


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        (games((1902, 0.5), (1877, 0.5), (1884, 1), (2012, 0), (1832, 1)), "1922"),
        (games((1500, 1), (1550, 0), (1600, 0)), "2 more games"),
        (
            games(*[(rating, 1) for rating in (1300, 2000, 2100, 2200, 2300)]),
            "gives 2238, but a first rating cannot be higher",
        ),
        (games((1450, 0.5), *[(1450, 0)] * 4), "1½ would have been enough"),
        (games((1450, 0.5), *[(1450, 0)] * 3, (1450, "")), "takes 1 point from the next game"),
        (games(*[(1900, 0)] * 5), "If it is over, the count of five games starts again"),
        (games(*[(1900, 0)] * 4, (1900, "")), "takes ½ point from the next game"),
    ],
)
def test_what_the_answer_says(client, address, expected):
    assert expected in words(client, address, "#answer")


def test_only_the_first_event_is_dropped_for_no_points(answer):
    result = answer(games((1800, 0, 3), (1800, 0, 2), (1800, 1, 4)))
    assert (result["games"], result["rating"]) == (2, 1800)
    assert answer(games((1800, 0)))["rating"] is None


@pytest.mark.parametrize("rows", [[(1500, 0), (1500, "")], [(1500, 0), (1500, 0)]])
def test_a_first_event_that_may_be_going_on_is_not_called_dropped(client, rows):
    assert "dropped" not in words(client, games(*rows), "#answer") + words(client, games(*rows), "#working")


def test_a_first_event_is_called_dropped_once_a_later_one_is_listed(client):
    assert "first event is left out" in words(client, games((1500, 0), (1500, 1, 2)), "#answer")


def test_a_listing_that_depends_on_where_the_point_falls_says_so(client, answer):
    losses = (1500, 0), (1500, 0)
    assert "with at least ½ of it in row 3" in words(client, games(*losses, (1500, "")), "#answer")
    assert answer(games(*losses, (1500, 1), (1500, 0, 2), (1500, 0, 2)))["published"]
    assert not answer(games(*losses, (1500, 0), (1500, 1, 2), (1500, 0, 2)))["published"]
    assert "with at least" not in words(client, games(*losses, *[(1500, "")] * 3), "#answer")


def test_an_empty_event_number_joins_the_row_above(answer):
    first_two = (1500, 0, 1), (1500, 1, 2)
    assert answer(games(*first_two, (1500, 1, ""))) == answer(games(*first_two, (1500, 1, 2)))
