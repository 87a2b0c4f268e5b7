import math
import random
from itertools import product

import glicko2
import pytest

from app.calculations.glicko import GlickoGame, glicko_1, glicko_2
from app.calculations.lichess import rate_lichess_game

PAPERS_GAMES = [GlickoGame(1400, 30, 1), GlickoGame(1550, 100, 0), GlickoGame(1700, 300, 0)]


def test_the_papers_example():
    first, second = glicko_1(1500, 200, PAPERS_GAMES), glicko_2(1500, 200, PAPERS_GAMES)
    assert (round(first.rating), round(first.rd, 1)) == (1464, 151.4)
    assert (second.rating, second.rd, second.volatility) == pytest.approx((1464.0507, 151.5165, 0.059996), rel=1e-6)


def test_a_period_without_games_only_widens_the_deviation():
    idle = glicko_2(1500, 200, [])
    assert (idle.rating, idle.rd) == pytest.approx((1500, 200.2714))


def by_glicko2_py(rating, rd, volatility, tau, games):
    scale, engine, period = 400 / math.log(10), glicko2.RatingEngine(tau=tau), glicko2.RatingPeriod(id="period")
    engine.pool.get_or_create("me", mu=(rating - 1500) / scale, phi=rd / scale, sigma=volatility)
    for number, game in enumerate(games):
        engine.pool.get_or_create(str(number), mu=(game.opponent - 1500) / scale, phi=game.opponent_rd / scale)
        period.add_match(glicko2.MatchResult("me", str(number), float(game.score)))
    engine.process_period(period)
    rated = engine.pool.get("me")
    return 1500 + scale * rated.mu, scale * rated.phi, rated.sigma


def test_glicko_2_agrees_with_another_implementation():
    generator = random.Random(1)
    for _ in range(500):
        rating, rd, volatility = generator.uniform(800, 2800), generator.uniform(30, 350), generator.uniform(0.03, 0.1)
        tau = generator.uniform(0.3, 1.2)
        games = [
            GlickoGame(rating + generator.uniform(-500, 500), generator.uniform(30, 350), generator.choice([0, 0.5, 1]))
            for _ in range(generator.randint(1, 15))
        ]
        ours = glicko_2(rating, rd, games, volatility=volatility, tau=tau)
        theirs = by_glicko2_py(rating, rd, volatility, tau, games)
        assert (ours.rating, ours.rd, ours.volatility) == pytest.approx(theirs, rel=1e-6)


def test_the_most_extreme_input_has_a_finite_answer():
    ends = product((100, 4000), (1, 1000), (100, 4000), (1, 1000), (0, 0.5, 1), (1, 200), (0.001, 1), (0.01, 5))
    for rating, rd, opponent, opponent_rd, score, games, volatility, tau in ends:
        new = glicko_2(rating, rd, [GlickoGame(opponent, opponent_rd, score)] * games, volatility=volatility, tau=tau)
        assert all(map(math.isfinite, (new.rating, new.rd, new.volatility)))


@pytest.mark.parametrize(
    ("ratings", "options", "expected"),
    [
        ((1500, 1500), {}, [6, 0, -6]),
        ((1500, 1500), {"rd": 500, "is_white": False, "speed": "rapid"}, [247, 8, -227]),
        ((1500, 3500), {"rd": 500}, [700, 700, 0]),
        ((402, 402), {}, [6, 0, -2]),
    ],
)
def test_lichess(ratings, options, expected):
    assert [rate_lichess_game(*ratings, score, **options).change for score in (1, 0.5, 0)] == expected
