"""A whole event, as it was read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from app.calculations.events import Event
from app.calculations.fide_rating import Speed
from app.calculations.norms import Format
from app.model.layouts import Layout
from app.model.notes import Note
from app.model.people import Person, RatingSystem


@dataclass(frozen=True)
class Published:
    """A table's own answer, by player's number."""

    ranks: Mapping[int, int] = field(default_factory=dict)
    # By tiebreak's code, in hundredths.
    values: Mapping[str, Mapping[int, int]] = field(default_factory=dict)


@dataclass(frozen=True)
class ParsedEvent:
    """A whole event, with what its source says about it."""

    event: Event
    layout: Layout
    # By player's number.
    people: Mapping[int, Person]
    # The one that `event` has its ratings from.
    system: RatingSystem = RatingSystem.FIDE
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
    # The numbers of the players within each lowest and highest age that a prize names, where age groups cannot tell.
    age_lists: Mapping[tuple[int, int], frozenset[int]] = field(default_factory=dict)

    @property
    def is_swiss(self) -> bool | None:
        return None if self.format is None else self.format is Format.SWISS

    @cached_property
    def has_ratings(self) -> bool:
        return any(player.rating for player in self.event.players)
