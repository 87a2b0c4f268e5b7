import pytest

from tests.pages import words


@pytest.mark.parametrize("results", ["WWDL", "w w d l", "1+1+½+0", "1,1,=,0", "W-W-D-L", "win;win;0,5;loss", "WW+DL"])
def test_results_are_read_however_they_are_written(answer, results):
    assert answer(f"/streak?rating=1500&results={results}") == answer("/streak?rating=1500&results=1+1+0.5+0")


@pytest.mark.parametrize(
    ("results", "reason"),
    [("WWX", "game 3"), ("1,0", "one result or two"), ("1-0", "not a result"), ("W" * 501, "500")],
)
def test_doubtful_results_are_refused(refusal, results, reason):
    assert reason in refusal(f"/streak?rating=1500&results={results}")["results"]


@pytest.mark.parametrize(
    ("before", "button", "after"), [("", "W", "W"), ("1+0", "D", "WLD"), ("WD", "undo", "W"), ("W", "undo", "")]
)
def test_the_buttons_work_without_scripts(answer, before, button, after):
    assert answer(f"/streak?rating=1500&results={before}&press=results:{button}") == answer(
        f"/streak?rating=1500&results={after}"
    )


def test_fides_figure_stands_beside_the_game_by_game_one(client):
    page = words(client, "/streak?rating=1800&opponent=1900&k=40&results=WWWWW")
    assert "1915" in page
    assert "for this run gives +128.0" in page
