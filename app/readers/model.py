"""What every format is read into: people, and a whole event or one player's card."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from app.calculations.events import Event, Player, Round
from app.calculations.fide_rating import Speed
from app.calculations.games import Game, Result
from app.calculations.norms import Format
from app.calculations.tiebreaks import Rules
from app.readers.notes import Note


class Layout(StrEnum):
    """The values are stored in tokens and links, so none may change."""

    TRF = "trf"
    PGN = "pgn"
    CHESS_RESULTS = "chess-results-crosstable"
    VEGA = "vega-crosstable"
    US_CHESS = "us-chess-crosstable"
    WALL_CHART = "wall-chart"
    PAPI = "papi-crosstable"
    SWISS_PERFECT = "swiss-perfect-crosstable"
    CROSSTABLE = "crosstable"
    GRID = "round-robin-grid"
    SWISS_GRID = "swiss-grid"
    PLAYER_CARD = "chess-results-card"
    VEGA_CARD = "vega-card"
    FIDE_CALCULATIONS = "fide-calculations"
    SPREADSHEET = "spreadsheet"
    LIST = "typed-list"

    @property
    def is_typed(self) -> bool:
        """By a person, so that it may hold any games and any ratings."""
        return self in (Layout.SPREADSHEET, Layout.LIST)


class Pool(StrEnum):
    """Whose ratings they are."""

    FIDE = "fide"
    US_CHESS = "us-chess"
    DWZ = "dwz"
    NATIONAL = "national"
    ONLINE = "online"

    @property
    def is_national(self) -> bool:
        """Of a federation whose own calculator is not US Chess's."""
        return self in (Pool.DWZ, Pool.NATIONAL)


@dataclass(slots=True, unsafe_hash=True)
class Person:
    """All that a source says about someone. Whatever it does not say is empty.

    Never changed. Declaring it frozen would make it several times as slow to build, and there are thousands.
    """

    name: str = ""
    ratings: Mapping[Pool, int] = field(default_factory=dict)
    title: str | None = None
    federation: str | None = None
    club: str = ""
    # "m" or "w".
    sex: str = ""
    born: int | None = None
    k: int | None = None
    # The organiser's own group, such as U12 or Senior.
    category: str = ""
    # The games behind a provisional US Chess rating.
    career_games: int | None = None
    # The number after the dash in a DWZ.
    dwz_index: int | None = None

    def completed_by(self, other: "Person") -> "Person":
        """With whatever only `other` says."""
        return Person(*(getattr(self, each.name) or getattr(other, each.name) for each in fields(self)))

    def as_player(self, number: int, pool: Pool, rounds: tuple[Round, ...] = ()) -> Player:
        name = self.name or f"Player {number}"
        return Player(number, name, self.ratings.get(pool), rounds, self.title, self.federation)


NOBODY = Person()


def rated(pool: Pool, rating: int | None) -> dict[Pool, int]:
    return {pool: rating} if rating else {}


@dataclass(frozen=True)
class Published:
    """A table's own answer, by player's number."""

    ranks: Mapping[int, int] = field(default_factory=dict)
    # By tiebreak's code, in hundredths.
    values: Mapping[str, Mapping[int, int]] = field(default_factory=dict)


@dataclass(frozen=True)
class Source:
    """A whole event, with what its source says about it."""

    event: Event
    layout: Layout
    # By player's number.
    people: Mapping[int, Person]
    # The one that `event` has its ratings from.
    pool: Pool = Pool.FIDE
    name: str = ""
    format: Format | None = None
    speed: Speed | None = None
    year: int | None = None
    began_before_march_2026: bool | None = None
    order: tuple[str, ...] = ()
    # What its tiebreaks take an unrated player for.
    unrated: int | None = None
    notes: tuple[Note, ...] = ()
    published: Published = Published()
    # Pairs of numbers that may be one person, each with the likelier misspelling first.
    lookalikes: tuple[tuple[int, int], ...] = ()

    @property
    def is_swiss(self) -> bool | None:
        return None if self.format is None else self.format is Format.SWISS

    @cached_property
    def has_ratings(self) -> bool:
        return any(player.rating for player in self.event.players)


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
    pool: Pool = Pool.FIDE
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
        return self.player.ratings.get(self.pool)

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


class Candidate(NamedTuple):
    """Someone whose card may be asked for."""

    number: int
    name: str
    rating: int | None


def as_bye(result: Result) -> Result:
    return (Result.ZERO_BYE, Result.HALF_BYE, Result.BYE)[result.halves]


def as_forfeit(result: Result | None) -> Result | None:
    """A draw cannot be one, and stays as it is."""
    return result and {Result.WIN: Result.FORFEIT_WIN, Result.LOSS: Result.FORFEIT_LOSS}.get(result, result)
