"""One player's games, as they were read."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from app.calculations.fide_rating import Speed
from app.calculations.games import Game, Result
from app.calculations.norms import Format
from app.calculations.tiebreaks import Rules
from app.model.layouts import Layout
from app.model.notes import Note
from app.model.people import NOBODY, Person, RatingSystem


class Tally(NamedTuple):
    """An opponent's score, and the rounds of theirs that tiebreaks count as draws."""

    halves: int
    missed_for_fide: int = 0
    missed_for_us_chess: int = 0
    free_wins: int = 0


class Remark(StrEnum):
    """What is special about one game. Each is also the code of the note that says so."""

    STARRED = "starred"
    NATIONAL_ONLY = "national-only"
    CASUAL = "unrated-games"
    # TRF's W, D and L: decided before both players had moved.
    NO_MOVES = "no-moves"
    # B.01 1.4.2b: a round robin's unrated player who scored nothing against rated ones.
    SCORELESS = "scoreless"
    # The text has nothing for this round, which may have been a bye or a forfeit.
    GAP = "gap"
    # The text has nothing for this round, and the player is known to have had no game in it.
    SAT_OUT = "sat-out"


@dataclass(frozen=True)
class CardGame(Game):
    against: Person = NOBODY
    # The player's own rating at the time, and which event it was, where a source has several.
    own: int | None = None
    event: int = 1
    tally: Tally | None = None
    remark: Remark | None = None


@dataclass(frozen=True)
class Card:
    """One player's games."""

    layout: Layout
    rounds: tuple[CardGame, ...]
    player: Person = NOBODY
    # The source says so, rather than just not giving a rating.
    is_unrated: bool = False
    system: RatingSystem = RatingSystem.FIDE
    speed: Speed | None = None
    format: Format | None = None
    rules: Rules | None = None
    event_name: str = ""
    year: int | None = None
    announced_rounds: int = 0
    # How many of `rounds` everyone has finished, where the whole event is known.
    ranked_rounds: int | None = None
    notes: tuple[Note, ...] = ()

    @property
    def rating(self) -> int | None:
        return self.player.ratings.get(self.system)

    @cached_property
    def games(self) -> tuple[CardGame, ...]:
        """The rounds that the source has something for."""
        return tuple(game for game in self.rounds if game.remark not in (Remark.GAP, Remark.SAT_OUT))

    @property
    def gaps(self) -> list[int]:
        """The numbers of the rounds whose points are unknown."""
        return [number for number, game in enumerate(self.rounds, 1) if game.remark is Remark.GAP]

    @property
    def has_ratings(self) -> bool:
        return any(game.opponent for game in self.rounds)


def as_bye(result: Result) -> Result:
    return (Result.ZERO_BYE, Result.HALF_BYE, Result.BYE)[result.halves]


def as_forfeit(result: Result | None) -> Result | None:
    """The forfeit that scores the same. A draw cannot be a forfeit, and stays as it is."""
    if result is Result.WIN:
        return Result.FORFEIT_WIN
    return Result.FORFEIT_LOSS if result is Result.LOSS else result
