"""Which K FIDE gives a player (B.02 8.3.3). The article lists no order; this one matches the published lists."""

from enum import Enum

_NEW_PLAYER_GAMES = 30
_LAST_JUNIOR_AGE = 18
_JUNIOR_CEILING = 2300
_MASTER_RATING = 2400


class KRule(Enum):
    REACHED_2400 = "reached-2400"
    NEW_PLAYER = "new-player"
    JUNIOR = "junior"
    ESTABLISHED = "established"

    @property
    def k(self) -> int:
        return {KRule.REACHED_2400: 10, KRule.ESTABLISHED: 20}.get(self, 40)


def is_junior_age(age: int) -> bool:
    """For the age reached in this calendar year."""
    return age <= _LAST_JUNIOR_AGE


def k_rule(peak: int, *, career_games: int | None = None, age: int | None = None, is_junior: bool = False) -> KRule:
    """The rule for a player whose highest published rating is `peak`; an established adult unless told otherwise.

    `age` is the one reached in this calendar year, since a junior's K lasts to 31 December. Where the age
    is not known, `is_junior` says the same.

    >>> k_rule(2299, age=18).k, k_rule(2300, age=18).k, k_rule(2400, career_games=9).k
    (40, 20, 10)
    """
    if peak >= _MASTER_RATING:
        return KRule.REACHED_2400
    if career_games is not None and career_games < _NEW_PLAYER_GAMES:
        return KRule.NEW_PLAYER
    if (is_junior or (age is not None and is_junior_age(age))) and peak < _JUNIOR_CEILING:
        return KRule.JUNIOR
    return KRule.ESTABLISHED
