import random
from dataclasses import replace
from itertools import combinations, product

import pytest

from app.calculations.games import PLAYED_RESULTS, Result
from app.calculations.norms import Format, NormEvent, NormGame, check_norm
from app.calculations.norms.conditions import Mix, judge
from app.calculations.norms.event import readings
from app.calculations.titles import GM, IM, STANDARDS, thresholds

WIN, DRAW, LOSS = Result.WIN, Result.DRAW, Result.LOSS


def field(*results, rating=2600):
    codes = ("FRA", "GER", "POL")
    return [NormGame(rating, result, "GM", codes[place % 3]) for place, result in enumerate(results)]


def gm_norm(games, **options):
    return check_norm(NormEvent(games, **{"federation": "NOR", **options}), GM)


def ignored(norm):
    return [board.round for board in norm.ignored]


def test_the_mix_for_7_to_13_games():
    assert [tuple(vars(Mix.of(games)).values()) for games in range(7, 14)] == [
        *((4, 3, 4, 4), (4, 3, 4, 5), (5, 3, 5, 6), (5, 4, 6, 6), (6, 4, 6, 7), (6, 4, 7, 8), (7, 5, 7, 8))
    ]


def test_the_scores_needed_from_nine_games():
    assert {float(score): averages[0] for score, averages in thresholds(9)} == {
        **{7: 2380, 6.5: 2434, 6: 2475, 5.5: 2520, 5: 2557, 4.5: 2600, 4: 2643, 3.5: 2680}
    }


def test_a_swiss_can_stop_early_and_a_round_robin_cannot():
    games = field(*[DRAW] * 9, LOSS, LOSS)
    assert ignored(gm_norm(games)) == [10, 11]
    assert gm_norm(games, format=Format.ROUND_ROBIN).achieved is False


@pytest.mark.parametrize(
    ("ninth", "achieved"),
    [(Result.BYE, True), (Result.FORFEIT_WIN, True), (Result.HALF_BYE, False), (Result.FORFEIT_LOSS, False)],
)
def test_eight_games_and_a_free_point(ninth, achieved):
    norm = gm_norm(field(ninth, *[DRAW] * 8))
    assert (norm.achieved, norm.games_at_the_board) == (achieved, 8)


def test_eight_games_and_two_byes_are_too_few():
    assert gm_norm(field(Result.BYE, Result.BYE, *[DRAW] * 8)).achieved is False


@pytest.mark.parametrize(("first", "achieved"), [(WIN, True), (DRAW, False)])
def test_a_last_round_forfeit_is_tested_as_a_loss(first, achieved):
    assert gm_norm(field(Result.HALF_BYE, first, *[DRAW] * 7, Result.FORFEIT_WIN)).achieved is achieved


def test_unknown_federations_announce_no_norm():
    games = field(*[DRAW] * 9)
    unknown = [replace(games[0], federation=None), *games[1:]]
    assert (gm_norm(unknown).achieved, gm_norm(games, federation=None).achieved) == (None, None)
    assert gm_norm(unknown, is_exempt=True).achieved is True
    assert gm_norm([unknown[0], *[games[1]] * 8]).achieved is False


def test_fides_flag_is_not_a_foreign_federation():
    games = [NormGame(2600, DRAW, "GM", code) for code in ["FID"] * 4 + ["FRA"] * 5]
    assert gm_norm(games).achieved is False


def test_a_double_round_robin_raises_both_games_against_the_lowest():
    games = (field(WIN, WIN, WIN, DRAW) + field(DRAW, rating=2000)) * 2
    assert gm_norm(games, format=Format.DOUBLE_ROUND_ROBIN).figures.average == 2520
    assert gm_norm(games, format=Format.ROUND_ROBIN).figures.average == 2500


def test_what_is_needed_can_depend_on_the_game():
    norm = gm_norm(field(*[DRAW] * 8, None, None))
    assert (norm.points_to_go, norm.route.counted_rounds, norm.points_in_any_order) == (0.5, (9,), 1)


def random_event(generator, rounds, to_play):
    level = generator.choice([2250, 2400, 2500])
    codes = generator.choice([["NOR", "NOR", "GER", "FRA"], ["GER"] * 4 + ["FRA", "FID"], ["NOR", "GER", "POL", None]])
    games = [
        NormGame(
            generator.choice(
                [level + generator.randrange(-3, 4), level + 150, level - 100, level, 1900, None][
                    : generator.choice([4, 6])
                ]
            ),
            None if number >= rounds - to_play else generator.choice([WIN, WIN, WIN, DRAW, DRAW, LOSS]),
            generator.choice(["GM", "GM", "IM", "FM", None]),
            generator.choice(codes),
        )
        for number in range(rounds)
    ]
    return NormEvent(
        games, "NOR", generator.choice([Format.SWISS] * 3 + list(Format)), min_games=generator.choice([7, 9])
    )


def every_norm(event, standard):
    """Try every stop and every set of ignored wins. Yields a sort key that is lowest for the best."""
    reading = readings(event)[0]
    boards = reading.boards
    whole_field = judge(boards, standard, event, 0).conditions[1:4]
    if event.format != Format.SWISS and any(condition.met is False for condition in whole_field):
        return
    for end in range(reading.min_games if event.format == Format.SWISS else len(boards), len(boards) + 1):
        if any(board.halves is None for board in boards[:end]):
            return
        wins = [board for board in boards[:end] if board.halves == 2]
        for count in range(end - reading.min_games + 1):
            for dropped in combinations(wins, count):
                kept = [board for board in boards[:end] if board not in dropped]
                figures = judge(kept, standard, event, reading.min_games)
                verdicts = [condition.met for condition in figures.conditions]
                if event.format != Format.SWISS:
                    verdicts.append(whole_field[0].met)
                if False not in verdicts:
                    rounds = [board.round for board in boards if board not in kept]
                    yield None in verdicts, -figures.games, -figures.performance, rounds


def with_results(event, results):
    games = [replace(game, result=results.get(number, game.result)) for number, game in enumerate(event.games, 1)]
    return replace(event, games=games)


@pytest.mark.slow
def test_the_search_agrees_with_brute_force():
    generator, with_ignored = random.Random(1), 0
    for _ in range(250):
        event = random_event(generator, generator.randint(9, 12), 0)
        for standard in STANDARDS:
            norm, best = check_norm(event, standard), min(every_norm(event, standard), default=None)
            found = (norm.achieved is None, -norm.figures.games, -norm.figures.performance, ignored(norm))
            assert (None if norm.achieved is False else found) == best, event
            with_ignored += bool(norm.ignored)
    assert with_ignored > 50


@pytest.mark.slow
def test_the_points_to_go_agree_with_brute_force():
    generator, with_wins_to_ignore = random.Random(2), 0
    for _ in range(120):
        event = random_event(generator, generator.randint(9, 11), generator.randint(1, 3))
        ahead = [number for number, game in enumerate(event.games, 1) if game.result is None]
        futures = [dict(zip(ahead, results, strict=True)) for results in product(PLAYED_RESULTS, repeat=len(ahead))]
        for standard in (GM, IM):
            norm = check_norm(event, standard)
            outcomes = [
                (
                    future,
                    sum(each.points for each in future.values()),
                    any(every_norm(with_results(event, future), standard)),
                )
                for future in futures
            ]
            assert norm.points_to_go == min((points for _, points, works in outcomes if works), default=None), event
            for future, points, works in outcomes:
                if norm.points_in_any_order is not None and points >= norm.points_in_any_order:
                    assert works
                if (route := norm.route) and all(future[number] == WIN for number in route.rounds_to_win):
                    assert works or sum(future[n].points for n in route.counted_rounds) < route.counted_points
            with_wins_to_ignore += bool(norm.route and norm.route.rounds_to_win)
    assert with_wins_to_ignore > 3
