"""What was read, whichever format it was in: as an event, or as its players and their cards."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from app.model.cards import Card
from app.model.events import ParsedEvent
from app.model.layouts import Layout
from app.model.names import name_words
from app.model.notes import Note, ReadError, about
from app.model.people import Candidate
from app.readers.cards import card_in_event
from app.readers.games import GameList, unknown_results
from app.readers.games_as_card import as_card
from app.readers.games_as_event import as_event
from app.readers.tables.table import Table

Content = ParsedEvent | GameList | Card


@dataclass(frozen=True)
class Reading:
    content: Content
    # On how the file became text.
    notes: tuple[Note, ...] = ()
    # The columns that it was read from, if it was a table.
    table: Table | None = None

    @property
    def unknown_codes(self) -> list[str]:
        """A list of games is refused for these only when their games are used."""
        return (
            unknown_results(each.game for each in self.content.meetings) if isinstance(self.content, GameList) else []
        )

    @property
    def layout(self) -> Layout:
        return self.content.layout

    def event(self) -> ParsedEvent:
        if isinstance(self.content, Card):
            raise ReadError("card-for-event")
        parsed = as_event(self.content) if isinstance(self.content, GameList) else self.content
        if not any(each.opponent and each.result for player in parsed.event.players for each in player.rounds):
            raise ReadError("pairing-list")
        return replace(parsed, notes=(*self.notes, *parsed.notes))

    @cached_property
    def players(self) -> list[Candidate]:
        """Empty if the text is one player's card."""
        if isinstance(self.content, ParsedEvent):
            return [Candidate(each.number, each.name, each.rating) for each in self.content.event.players]
        return self.content.candidates if isinstance(self.content, GameList) else []

    @property
    def owner(self) -> int | None:
        """Who is meant if nobody is named."""
        return self.content.owner if isinstance(self.content, GameList) else None

    def matching(self, wanted: str) -> list[Candidate]:
        """By number, or by name in any case and word order, or failing those by part of a name."""
        words = name_words(wanted)
        tests: tuple[Callable[[Candidate], bool], ...] = (
            lambda each: str(each.number) == wanted,
            lambda each: each.name == wanted,
            lambda each: name_words(each.name) == words,
            lambda each: bool(words) and not wanted.isdecimal() and words <= name_words(each.name),
        )
        return next((found for test in tests if (found := list(filter(test, self.players)))), [])

    def card(self, who: int = 0) -> Card:
        """`who` is a player's number, where there are `players`."""
        content = self.content
        if isinstance(content, Card):
            card = content
        else:
            card = card_in_event(content, who) if isinstance(content, ParsedEvent) else as_card(content, who)
            name = next(each.name for each in self.players if each.number == who)
            card = replace(card, player=replace(card.player, name=name))
        return replace(card, notes=(*about("gaps", card.gaps), *card.notes, *self.notes))
