"""What a norm needs of opponents who have not been paired yet."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property

from app.calculations.norms.conditions import Condition, Figures, judge
from app.calculations.norms.event import UNRATED_COUNTS_AS, CountableGames, NormEvent, NormGame, readings
from app.calculations.norms.verdict import Norm, possible_searches
from app.calculations.titles import NormStandard

# Nobody has been rated higher.
_RATINGS = range(UNRATED_COUNTS_AS, 2901)
# Each counts for all that the one before it does (1.4.5).
_TITLES_UPWARD = (None, "FM", "WIM", "WGM", "IM", "GM")


@dataclass(frozen=True)
class Need:
    """With these points from all the games ahead, what the unpaired opponents must be."""

    points: Fraction
    # Their lowest average; None if any will do.
    rating: int | None
    # Worked out for a single opponent only: the titles that will do, or none if they need no title.
    titles: tuple[str, ...] = ()
    barred_federations: tuple[str, ...] = ()


@dataclass(frozen=True)
class Unpaired:
    """An event with so many more rounds than are listed.

    >>> from app.calculations.games import Result
    >>> from app.calculations.titles import GM
    >>> event = NormEvent([NormGame(2600, Result.DRAW, "GM")] * 8, is_exempt=True)
    >>> [(float(need.points), need.rating) for need in Unpaired(event, GM, 1).needs]
    [(1.0, 2209), (0.5, 2596)]
    """

    event: NormEvent
    standard: NormStandard
    rounds: int

    def _with(self, opponent: NormGame) -> NormEvent:
        return replace(self.event, games=(*self.event.games, *[opponent] * self.rounds))

    def points_against(self, rating: int, title: str | None = "GM", federation: str | None = None) -> Fraction | None:
        """Enough from the games ahead, whichever of them bring the points."""
        searches = possible_searches(self._with(NormGame(rating, None, title, federation)), self.standard)
        routes = (search.cheapest_route(in_any_order=True) for _, _, search in searches)
        return min((route.points for route in routes if route), default=None)

    @cached_property
    def is_possible(self) -> bool:
        return self.points_against(_RATINGS[-1]) is not None

    def _judged(self, opponent: NormGame) -> tuple[CountableGames, Figures]:
        event = self._with(opponent)
        reading = readings(event)[0]
        return reading, judge(reading.boards, self.standard, event, reading.min_games)

    @cached_property
    def so_far(self) -> Norm:
        """What the listed games have, against what the whole event needs.

        A condition is met if it holds whoever is paired, and not met if it fails whoever is paired.
        """
        listed = judge(readings(self.event)[0].boards, self.standard, self.event, self.event.min_games)
        reading, best = self._judged(NormGame(_RATINGS[-1], None, "GM"))
        crowded = listed.federations.largest[0] if listed.federations.largest else None
        worst = [self._judged(NormGame(_RATINGS[0], None, None, code))[1] for code in (self.event.federation, crowded)]
        conditions = []
        for place, (has, at_best) in enumerate(zip(listed.conditions, best.conditions, strict=True)):
            is_sure = all(figures.conditions[place].met for figures in worst)
            met = True if is_sure else False if at_best.met is False else None
            shown = at_best.has if has.name in ("games", "minimum_score") else has.has
            conditions.append(Condition(has.name, met, shown, at_best.needs))
        whole = replace(
            listed,
            games=best.games,
            games_to_play=best.games_to_play,
            mix=best.mix,
            dp=None,
            performance=None,
            score_needed=None,
            conditions=tuple(conditions),
        )
        return Norm(self.standard, False, reading, whole)

    @property
    def needs_titles(self) -> bool:
        return self.points_against(_RATINGS[-1], None) != self.points_against(_RATINGS[-1])

    @cached_property
    def needs(self) -> list[Need]:
        """The most points first. A score that allows no weaker opponents than a lower one does is left out."""
        points_against = cache(self.points_against)
        fewest = points_against(_RATINGS[-1])
        if fewest is None:
            return []
        games_ahead = self.rounds + sum(game.result is None for game in self.event.games)
        found: list[Need] = []
        ratings = _RATINGS
        for halves in range(int(2 * fewest), 2 * games_ahead + 1):
            points = Fraction(halves, 2)
            place = bisect_left(ratings, True, key=lambda rating, most=points: _is_within(points_against(rating), most))  # type: ignore[misc]
            if place < len(ratings):
                found.append(self._need(points, ratings[place]))
                ratings = ratings[:place]
        return found[::-1]

    def _need(self, points: Fraction, rating: int) -> Need:
        lowest = rating if rating > _RATINGS[0] else None
        if self.rounds > 1:
            return Need(points, lowest)
        titles = [title for title in _TITLES_UPWARD if _is_within(self.points_against(rating, title), points)]
        if "FM" in titles and None not in titles:
            titles.insert(0, "WFM")
        met = sorted(filter(None, {self.event.federation, *(game.federation for game in self.event.games)}))
        barred = tuple(code for code in met if not _is_within(self.points_against(rating, "GM", code), points))
        return Need(points, lowest, () if None in titles else tuple(filter(None, titles[::-1])), barred)


def _is_within(needed: Fraction | None, points: Fraction) -> bool:
    return needed is not None and needed <= points
