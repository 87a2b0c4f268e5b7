"""What was read, whichever format it was in: as an event, or as its players and their cards."""

from dataclasses import dataclass, replace
from functools import cached_property

from app.model.cards import Card
from app.model.events import ParsedEvent
from app.model.layouts import Layout
from app.model.notes import Note, ReadError, about
from app.model.pairings import Pairings
from app.model.people import Candidate, matching
from app.readers.cards import card_in_event
from app.readers.games import GameList, is_unfinished, unknown_results
from app.readers.games_as_card import as_card
from app.readers.games_as_event import as_event
from app.readers.games_as_pairings import as_pairings, latest_round, shows_points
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
        if self.is_pairing_list:
            raise ReadError("pairings-for-last-round")
        parsed = self._parsed(self.content)
        if not any(each.opponent and each.result for player in parsed.event.players for each in player.rounds):
            raise ReadError("pairing-list")
        return parsed

    def _parsed(self, content: ParsedEvent | GameList) -> ParsedEvent:
        parsed = as_event(content) if isinstance(content, GameList) else content
        return replace(parsed, notes=(*self.notes, *parsed.notes))

    @property
    def is_pairing_list(self) -> bool:
        """Whether it is just one round, with everyone's points and some games still to play."""
        listed = self.content
        return isinstance(listed, GameList) and shows_points(listed) and latest_round(listed) == list(listed.meetings)

    @property
    def has_results(self) -> bool:
        """False only for a list of games of which none has been played."""
        games = [each.game for each in self.content.meetings] if isinstance(self.content, GameList) else []
        return not games or not all(game.is_bye or is_unfinished(game) for game in games)

    def pairings(self) -> Pairings:
        """The latest round that is paired."""
        if isinstance(self.content, Card):
            raise ReadError("no-pairings")
        if isinstance(self.content, GameList) and shows_points(self.content):
            listed = as_pairings(self.content)
            return replace(listed, parsed=self._parsed(listed.parsed))
        pairings = Pairings(self._parsed(self.content))
        if not pairings.is_over and isinstance(self.content, GameList) and not pairings.has_every_round:
            raise ReadError("pairing-list")
        if pairings.is_over and any(note.code == "unfinished" for note in pairings.parsed.notes):
            raise ReadError("pairing-list")
        return pairings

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
        return matching(self.players, wanted)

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
