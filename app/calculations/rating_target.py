"""What a target rating takes while some opponents are not known."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from app.calculations.fide_period import PeriodGame, rate_period
from app.calculations.fide_rating import RATING_FLOOR, Speed

# Beyond this gap an opponent counts the same for nearly everyone (B.02 8.3.1).
_WIDEST_GAP = 400


@dataclass(frozen=True)
class RatingTarget:
    """The games that are listed, and so many more against opponents who are still to be paired.

    >>> from app.calculations.games import Result
    >>> target = RatingTarget(1800, 1750, [PeriodGame(1450, Result.WIN)], unpaired=8, k=20)
    >>> target.points_against(1450), float(target.points_against(1750)), target.weakest_opponents
    (None, 6.5, 1597)
    """

    target: int
    rating: int
    games: Sequence[PeriodGame]
    unpaired: int
    k: int
    speed: Speed = Speed.STANDARD
    other_games: int = 0

    def points_against(self, opponent: int) -> Fraction | None:
        """The fewest points from all the games ahead, if the unpaired opponents have this rating."""
        games = [*self.games, *[PeriodGame(opponent, None)] * self.unpaired]
        period = rate_period(self.rating, games, k=self.k, speed=self.speed, other_games=self.other_games)
        return period.points_for(self.target)

    @property
    def _possible_opponents(self) -> range:
        return range(min(self.rating, max(RATING_FLOOR, self.rating - _WIDEST_GAP)), self.rating + _WIDEST_GAP + 1)

    @property
    def weakest_opponents(self) -> int | None:
        """The lowest rating against which winning every game is enough. None if no opponents would do."""
        ratings = self._possible_opponents
        place = bisect_left(ratings, True, key=lambda opponent: self.points_against(opponent) is not None)
        return ratings[place] if place < len(ratings) else None

    @property
    def is_safe_against_anyone(self) -> bool:
        return self.points_against(self._possible_opponents[0]) == 0
