"""Which norms are worth a search, for a report on everyone in an event."""

from itertools import accumulate

from app.calculations.fide_tables import dp
from app.calculations.norms.conditions import Mix, rounded_average
from app.calculations.norms.event import CountableGames, NormEvent, readings
from app.calculations.titles import GM, IM, NORM_GAMES, TITLE_HOLDERS, WGM, WIM, NormStandard, whole_percent

# With fewer titled opponents than this there is no norm, even where a free point stands in for a game.
FEWEST_TITLE_HOLDERS = Mix.of(NORM_GAMES - 1).title_holders
_NO_LONGER_SOUGHT = {"GM": (GM, IM, WGM, WIM), "IM": (IM, WGM, WIM), "WGM": (WGM, WIM), "WIM": (WIM,)}


def norms_sought(title: str | None, *, is_woman: bool) -> list[NormStandard]:
    """Those that would bring the player nearer to a higher title.

    >>> [each.title for each in norms_sought("WIM", is_woman=True)]
    ['GM', 'IM', 'WGM']
    """
    open_to_them = (GM, IM, WGM, WIM) if is_woman else (GM, IM)
    return [each for each in open_to_them if each not in _NO_LONGER_SOUGHT.get(title or "", ())]


def _is_within_reach(reading: CountableGames, standard: NormStandard) -> bool:
    boards, fewest = reading.boards, reading.min_games
    mix, titles = Mix.of(fewest), [board.title for board in boards]
    if (
        len(boards) < fewest
        or sum(title in standard.senior_titles for title in titles) < mix.senior_titles
        or sum(title in TITLE_HOLDERS for title in titles) < mix.title_holders
    ):
        return False
    # Ignoring a win never raises the percentage, and no choice of games beats the strongest opponents' average.
    scores = list(accumulate(2 if board.halves is None else board.halves for board in boards))
    percent = max(whole_percent(scores[games - 1], games) for games in range(fewest, len(boards) + 1))
    strongest = sorted(max(board.rating, standard.floor) for board in boards)[-fewest:]
    return rounded_average(sum(strongest), fewest) >= max(standard.lowest_average, standard.performance - dp(percent))


def worth_searching(event: NormEvent, standards: list[NormStandard]) -> list[NormStandard]:
    """All but those that are surely neither made nor possible. It is far quicker than a search."""
    found = readings(event)
    return [standard for standard in standards if any(_is_within_reach(each, standard) for each in found)]
