"""The seven conditions of a norm, tested on one set of games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from app.calculations.fide_tables import dp
from app.calculations.norms.event import Board, Format, NormEvent
from app.calculations.titles import LOWEST_PERCENT, TITLE_HOLDERS, NormStandard, whole_percent

# Players under FIDE's own flag are opponents, but of no federation (1.4.2a).
NO_FEDERATION = "FID"
FOREIGN_FEDERATIONS = 2  # 1.4.3


@dataclass(frozen=True)
class Mix:
    """What so many games must hold. Minimums round up and maximums down."""

    title_holders: int  # 1.4.5a
    senior_titles: int  # 1.4.5b–e
    most_from_own: int  # 1.4.4
    most_from_one: int  # 1.4.4

    @classmethod
    def of(cls, games: int) -> "Mix":
        return cls((games + 1) // 2, max(3, (games + 2) // 3), 3 * games // 5, 2 * games // 3)


@dataclass(frozen=True)
class Condition:
    name: str
    # None while it cannot be known.
    met: bool | None
    has: int | None
    needs: int


@dataclass(frozen=True)
class Federations:
    from_own: int
    # The foreign federation with the most opponents, and their number.
    largest: tuple[str, int] | None
    unknown_rounds: tuple[int, ...]


@dataclass(frozen=True)
class Figures:
    games: int
    score: Fraction
    games_to_play: int
    # The games whose opponent is raised to the floor.
    raised: tuple[Board, ...]
    total: int
    average: int | None
    dp: int | None
    performance: int | None
    score_needed: Fraction | None
    mix: Mix
    federations: Federations
    conditions: tuple[Condition, ...]


def lift(lowest: Sequence[int], floor: int, event_format: Format) -> tuple[int, int]:
    """How many games are raised to the floor (1.4.6c), and by how much in all, given the ratings lowest first."""
    if not lowest or lowest[0] >= floor:
        return 0, 0
    is_met_twice = event_format == Format.DOUBLE_ROUND_ROBIN and len(lowest) > 1 and lowest[1] == lowest[0]
    return 1 + is_met_twice, (1 + is_met_twice) * (floor - lowest[0])


def rounded_average(total: int, games: int) -> int:
    """Half up (1.4.7)."""
    return (2 * total + games) // (2 * games)


def _federations(boards: Sequence[Board], event: NormEvent, mix: Mix) -> tuple[Federations, Condition]:
    unknown = tuple(board.round for board in boards if board.federation is None)
    foreign = Counter(board.federation for board in boards if board.federation not in (None, NO_FEDERATION))
    from_own = foreign.pop(event.federation or "", 0)
    largest = next(((str(code), count) for code, count in foreign.most_common(1)), None)
    could_be_met = (
        len(foreign) + len(unknown) >= FOREIGN_FEDERATIONS
        and from_own <= mix.most_from_own
        and (largest is None or largest[1] <= mix.most_from_one)
    )
    is_in_doubt = could_be_met and bool(unknown or event.federation is None)
    met = True if event.is_exempt else None if is_in_doubt else could_be_met
    return Federations(from_own, largest, unknown), Condition("federations", met, len(foreign), FOREIGN_FEDERATIONS)


def _at_least(name: str, needs: int, has: int | None, could_have: int | None = None) -> Condition:
    if has is not None and has >= needs:
        return Condition(name, True, has, needs)
    return Condition(name, None if could_have is not None and could_have >= needs else False, has, needs)


def judge(boards: Sequence[Board], standard: NormStandard, event: NormEvent, min_games: int) -> Figures:
    games, mix = len(boards), Mix.of(len(boards))
    halves = sum(board.halves or 0 for board in boards)
    to_play = sum(board.halves is None for board in boards)
    by_rating = sorted(boards, key=lambda board: board.rating)
    raised, added = lift([board.rating for board in by_rating[:2]], standard.floor, event.format)
    total = sum(board.rating for board in boards) + added
    average = percent = best_percent = performance = best_performance = None
    if games:
        average = rounded_average(total, games)
        percent, best_percent = whole_percent(halves, games), whole_percent(halves + 2 * to_play, games)
        performance, best_performance = average + dp(percent), average + dp(best_percent)
    federations, federation_condition = _federations(boards, event, mix)
    return Figures(
        games=games,
        score=Fraction(halves, 2),
        games_to_play=to_play,
        raised=tuple(by_rating[:raised]),
        total=total,
        average=average,
        dp=None if to_play or percent is None else dp(percent),
        performance=None if to_play else performance,
        score_needed=standard.score_needed(average, games) if average else None,
        mix=mix,
        federations=federations,
        conditions=(
            _at_least("games", min_games, games),
            federation_condition,
            _at_least("title_holders", mix.title_holders, sum(each.title in TITLE_HOLDERS for each in boards)),
            _at_least("senior_titles", mix.senior_titles, sum(b.title in standard.senior_titles for b in boards)),
            _at_least("average", standard.lowest_average, average),
            _at_least("minimum_score", LOWEST_PERCENT, percent, best_percent),
            _at_least("performance", standard.performance, performance, best_performance),
        ),
    )
