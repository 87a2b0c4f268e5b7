"""One pass over the boards, against trying every combination of results."""

import random
from itertools import product
from math import prod

import pytest

from app.calculations.last_round import Ending, Prospects, board_chances, boards_that_matter
from app.calculations.prizes import Category, CategoryKind, Entrant, PrizeList, expected, share_prizes

UNDER_1800 = Category(CategoryKind.RATING, highest=1799)
LISTS = [PrizeList((10000, 6000, 3000)), PrizeList((4000, 1500), UNDER_1800, "U1800")]


def made_up_round(seed, count):
    """Player 1 has a result, and so has one other board in five."""
    generator, boards = random.Random(seed), []
    ratings = {number: generator.choice([None, *range(1400, 2300, 100)]) for number in range(1, 2 * count + 1)}
    for white in range(1, 2 * count, 2):
        points = [generator.randrange(200, 400, 50) for _ in range(2)]
        odds = board_chances(ratings[white], ratings[white + 1], is_first_white=True)
        endings = [
            Ending(chance, {white: points[0] + won, white + 1: points[1] + 100 - won})
            for chance, won in ((odds.win, 100), (odds.draw, 50), (odds.loss, 0))
        ]
        is_over = white == 1 or generator.random() < 0.2
        boards.append([generator.choice(endings)._replace(chance=1.0)] if is_over else endings)
    return boards, ratings


def every_way(boards):
    for endings in product(*boards):
        yield prod(each.chance for each in endings), {n: own for each in endings for n, own in each.points.items()}


def chance_of_fewer(boards, rivals, points, places):
    return sum(chance for chance, final in every_way(boards) if sum(final[n] >= points for n in rivals) < places)


@pytest.mark.parametrize("seed", range(60))
def test_places_and_chances(seed):
    boards, ratings = made_up_round(seed, 6)
    rivals, places = {n for n in ratings if n > 1 and (seed % 2 or n % 3)}, 1 + seed % 5
    own = boards[0][0].points[1]
    found = Prospects(boards, rivals, own, places)
    finals = [final for _, final in every_way(boards)]
    assert found.best_place == 1 + min(sum(final[n] > own for n in rivals) for final in finals)
    assert found.worst_place == 1 + max(sum(final[n] >= own for n in rivals) for final in finals)
    assert found.ahead.chance == pytest.approx(chance_of_fewer(boards, rivals, own + 1, places))
    assert found.level_or_ahead.chance == pytest.approx(chance_of_fewer(boards, rivals, own, places))
    for place, chances in found.ahead.chances_by_ending():
        settled = ([*boards[:place], [each._replace(chance=1)], *boards[place + 1 :]] for each in boards[place])
        assert chances == pytest.approx([chance_of_fewer(each, rivals, own + 1, places) for each in settled])
    on_tiebreak = [f for f in finals if sum(f[n] > own for n in rivals) < places <= sum(f[n] >= own for n in rivals)]
    assert {n for final in on_tiebreak for n in rivals if final[n] == own} <= set(found.tiebreak_rivals)
    assert bool(on_tiebreak) == bool(found.tiebreak_rivals)


def test_the_likelier_threat_matters_more_and_a_harmless_board_not_at_all():
    def board(number, points, win):
        return [Ending(win, {number: points + 100}), Ending(1 - win, {number: points})]

    boards = [board(2, 100, 0.5), board(3, 350, 0.1), board(4, 350, 0.5), [Ending(1, {1: 400})]]
    assert boards_that_matter([Prospects(boards, {2, 3, 4}, 400, 1)]) == [(2, [1]), (1, [1])]


@pytest.mark.parametrize("seed", range(15))
def test_the_average_prize_is_exact_for_few_boards_and_close_from_a_sample(seed, monkeypatch):
    boards, ratings = made_up_round(seed, 5)

    def paid(final):
        entrants = [Entrant(n, final[n], 1, ratings[n]) for n in sorted(final, key=final.get, reverse=True)]
        return float(share_prizes(entrants, LISTS).share(1))

    right = sum(chance * paid(final) for chance, final in every_way(boards))
    entrants = {number: Entrant(number, 0, 1, rating) for number, rating in ratings.items()}
    assert expected.expected_prize(boards, entrants, LISTS, 1) == pytest.approx(right)
    monkeypatch.setattr(expected, "_MOST_COMBINATIONS", 1)
    assert expected.expected_prize(boards, entrants, LISTS, 1) == pytest.approx(right, abs=200)
