"""Links, keys and functions that have been released. Add to this file; never change what is in it."""

import importlib

import pytest

LINKS = [
    (
        "/elo?rating=1500&opponent=1600&result=1&k=32",
        {"new_rating": 1520, "change": 20.482, "expected": 0.36},
    ),
    ("/elo?rating=1500&opponent=1600", {"new_rating": None, "change": None, "opponent_change": None}),
    (
        "/planner?rounds=9&played=6&score=4&target=6.5",
        {
            "rounds_left": 3,
            "points_needed": 2.5,
            "required_rate": 0.833,
            "best_score": 7,
            "status": "reachable",
        },
    ),
    (
        "/tpr?opponents=1850+1920+1780+1880+1900&score=4&rating=1900&k=20&unrated=1400",
        {
            "average": 1866,
            "percent": 80,
            "games": 5,
            "dp": 240,
            "tpr": 2106,
            "linear": 2106,
            "difference": 206,
        },
    ),
    ("/tpr?average=1866&games=5&score=4&unrated=1400", {"tpr": 2106, "exact": None, "ptp": None}),
    ("/tpr?by=average&opponents=1500&average=1866&games=5&score=4", {"tpr": 2106}),
]

NAMES = [
    ("elo", "expected_score rate_game RatedGame games_to_halve_gap whole_rating"),
    ("fide_rating", "counted_gap usual_k limited_k rating_change RatingChange"),
    ("fide_tables", "dp expected_hundredths"),
    ("performance", "performance performance_from_average Performance"),
    ("performance", "linear_performance exact_performance perfect_performance"),
    ("planner", "plan Plan Status Way Projection"),
    ("rounding", "half_up half_away_from_zero"),
    ("scores", "half_points"),
    ("titles", "norm_level NormStandard"),
]


@pytest.mark.parametrize(("address", "expected"), LINKS)
def test_a_released_link_keeps_its_answer(client, answer, address, expected):
    result = answer(address)
    assert {key: result[key] for key in expected} == pytest.approx(expected, abs=0.001)
    for view in (address, f"/embed{address}", address.replace("?", ".csv?", 1)):
        assert client.get(view).status_code == 200


@pytest.mark.parametrize(("module", "names"), NAMES)
def test_a_released_function_is_still_there(module, names):
    assert set(names.split()) <= set(dir(importlib.import_module(f"app.calculations.{module}")))


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        (
            "/embed/elo?rating=1500&opponent=1600&result=1&k=32&theme=dark&accent=8a1f2b&show=result",
            "#8a1f2b",
        ),
        ("/embed/elo?k=24&theme=auto&show=all", 'value="24"'),
        ("/embed/planner?blank=1&theme=light", "Fill in the form"),
        ("/embed?calculator=tpr", "/embed/tpr"),
        ("/embed.js", "height"),
        ("/oembed?url=http://localhost/elo&format=json&maxwidth=500&maxheight=750", "<iframe"),
    ],
)
def test_a_released_snippet_still_opens(client, address, expected):
    reply = client.get(address)
    assert reply.status_code == 200
    assert expected in reply.text
