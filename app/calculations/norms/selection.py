"""Choosing which games to keep, so that the opponents are as strong as the required mix allows.

Every rule on the mix is a quota: at least so many games must have some trait. The search takes the strongest
opponents first, and leaves a branch once a quota or the best total so far is out of its reach.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from app.calculations.norms.conditions import NO_FEDERATION, Mix, lift, rounded_average
from app.calculations.norms.event import Board, Format, NormEvent
from app.calculations.titles import TITLE_HOLDERS, NormStandard

# Games to choose among, and exactly how many of them to keep.
RatingSystem = tuple[Sequence[Board], int]
# The rounds that have a trait, and how many of them must be kept.
_Quota = tuple[frozenset[int], int]


def _quotas(boards: Sequence[Board], games: int, standard: NormStandard, event: NormEvent) -> Iterator[_Quota]:
    mix = Mix.of(games)
    yield frozenset(board.round for board in boards if board.title in TITLE_HOLDERS), mix.title_holders
    yield (
        frozenset(board.round for board in boards if board.title in standard.senior_titles),
        mix.senior_titles,
    )
    if event.is_exempt:
        return
    # An unknown federation is taken to be one of its own.
    codes = {board.round: board.federation or str(board.round) for board in boards}
    at_home = {number for number, code in codes.items() if code in (event.federation, NO_FEDERATION)}
    foreign = frozenset(codes) - at_home
    yield foreign, 1
    for code, count in Counter(codes.values()).items():
        most = mix.most_from_own if code == event.federation else mix.most_from_one
        if code == NO_FEDERATION or (count <= most and count + len(at_home) < games):
            continue
        others = frozenset(number for number, other in codes.items() if other != code)
        yield others, games - most
        yield others & foreign, 1  # so no one foreign federation is the only one


def strongest_average(
    kept: Sequence[Board],
    pools: tuple[RatingSystem, RatingSystem],
    standard: NormStandard,
    event: NormEvent,
    *,
    at_least: int,
) -> int | None:
    """The highest average from `kept` and a choice from each pool, with a valid mix; `None` below `at_least`."""
    games = len(kept) + pools[0][1] + pools[1][1]
    order = sorted(((board, side) for side in (0, 1) for board in pools[side][0]), key=lambda pair: -pair[0].rating)
    ratings = [[board.rating for board, own_side in order if own_side == side] for side in (0, 1)]
    sums = [[0, *accumulate(each)] for each in ratings]
    most_raised = 2 if event.format == Format.DOUBLE_ROUND_ROBIN else 1
    best = threshold = (games * (2 * at_least - 1) + 1) // 2 - 1

    def ceiling(passed: tuple[int, int], slots: tuple[int, int], total: int, lowest: tuple[int, ...]) -> int:
        weakest = lowest[0] if lowest else standard.floor
        for side in (0, 1):
            if slots[side]:
                end = passed[side] + slots[side]
                if end > len(ratings[side]):
                    return 0
                total += sums[side][end] - sums[side][passed[side]]
                weakest = min(weakest, ratings[side][end - 1])
        return total + most_raised * (standard.floor - weakest)

    def with_rating(lowest: tuple[int, ...], *more: int) -> tuple[int, ...]:
        return tuple(sorted(rating for rating in (*lowest, *more) if rating < standard.floor)[:most_raised])

    slots = (pools[0][1], pools[1][1])
    total, lowest = sum(board.rating for board in kept), with_rating((), *(board.rating for board in kept))
    if ceiling((0, 0), slots, total, lowest) <= best:
        return None

    needs, traits = [], []
    for rounds, need in _quotas([*kept, *(board for board, _ in order)], games, standard, event):
        trait = [board.round in rounds for board, _ in order]
        still_needed = need - sum(board.round in rounds for board in kept)
        if still_needed > max(0, sum(slots) - trait.count(False)):
            needs.append(still_needed)
            traits.append(trait)
    left = [[sum(trait[place:]) for trait in traits] for place in range(len(order) + 1)]
    seen: dict[object, int] = {}
    branches = [((0, 0), slots, tuple(needs), total, lowest)]
    while branches:
        passed, slots, unmet, total, lowest = branches.pop()
        place, open_slots = passed[0] + passed[1], slots[0] + slots[1]
        if any(need > open_slots or need > have for need, have in zip(unmet, left[place], strict=True)):
            continue
        if not open_slots:
            best = max(best, total + lift(lowest, standard.floor, event.format)[1])
            continue
        state = (place, slots, unmet, lowest)
        if ceiling(passed, slots, total, lowest) <= best or seen.get(state, -1) >= total:
            continue
        seen[state] = total
        board, side = order[place]
        onward = (passed[0] + 1 - side, passed[1] + side)
        branches.append((onward, slots, unmet, total, lowest))
        # Added last, so that keeping the stronger opponent is tried first.
        if slots[side]:
            branches.append(
                (
                    onward,
                    (slots[0] - 1 + side, slots[1] - side),
                    tuple(need and need - trait[place] for need, trait in zip(unmet, traits, strict=True)),
                    total + board.rating,
                    with_rating(lowest, board.rating) if board.rating < standard.floor else lowest,
                )
            )
    return rounded_average(best, games) if best > threshold else None
