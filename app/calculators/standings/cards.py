"""Each player's card as the visitor's options have it: what the ratings, the norms and the players' links rest on."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from app.calculations.fide_k import KRule, k_rule
from app.calculations.fide_rating import Speed
from app.calculations.norms import Format
from app.calculators.standings.ranking import Ranking, with_gaps_as
from app.model.cards import Card
from app.model.events import ParsedEvent
from app.model.people import RatingSystem
from app.readers.cards import card_in_event


class KOrigin(StrEnum):
    CORRECTED = "corrected"
    FOR_EVERYONE = "for-everyone"
    FILE = "file"
    REACHED_2400 = "reached-2400"
    JUNIOR = "junior"
    ESTABLISHED = "established"
    # As ESTABLISHED, for a player who would have a junior's K if they were young enough.
    AGE_UNKNOWN = "age-unknown"


class FoundK(NamedTuple):
    # Before the 700 limit.
    k: int
    origin: KOrigin


@dataclass(frozen=True)
class Cards:
    ranking: Ranking
    speed: Speed
    k: int | None = None
    ks: Mapping[int, int] = field(default_factory=dict)
    total_rounds: int | None = None

    @cached_property
    def parsed(self) -> ParsedEvent:
        """Games against a leaver are rated even where the standings leave them out."""
        ranking, parsed = self.ranking, self.ranking.parsed
        event = parsed.event
        if ranking.gap_result:
            event = with_gaps_as(event, ranking.gap_result, is_swiss=ranking.is_swiss)
        if self.total_rounds:
            event = replace(event, announced_rounds=self.total_rounds)
        is_overruled = (parsed.is_swiss is not False) != ranking.is_swiss
        chosen = Format.SWISS if ranking.is_swiss else Format.ROUND_ROBIN
        speed = self.speed if parsed.speed or self.speed is not Speed.STANDARD else None
        return replace(parsed, event=event, format=chosen if is_overruled else parsed.format, speed=speed)

    @property
    def can_be_rated(self) -> bool:
        """By FIDE's rules, which a DWZ must never be put through."""
        return self.parsed.has_ratings and self.parsed.system is not RatingSystem.DWZ

    @cached_property
    def _made(self) -> dict[int, Card]:
        return {}

    def card(self, number: int) -> Card:
        """Over the rounds ranked."""
        if number not in self._made:
            card = card_in_event(self.parsed, number, self.ranking.rounds, has_tallies=False)
            typed = self.ks.get(number, self.k)
            self._made[number] = replace(card, player=replace(card.player, k=typed)) if typed else card
        return self._made[number]

    def card_with_next_round(self, number: int) -> Card:
        """By default the ranking stops before a round in progress, but a player's own page needs that opponent."""
        card, event = self.card(number), self.parsed.event
        if self.ranking.rounds != event.last_half_played_round or event.paired_rounds == self.ranking.rounds:
            return card
        return replace(card, rounds=card_in_event(self.parsed, number, has_tallies=False).rounds)

    def found_k(self, number: int) -> FoundK | None:
        """None for an unrated player."""
        parsed = self.parsed
        rating, person = parsed.event.by_number[number].rating, parsed.people[number]
        if rating is None:
            return None
        given = (self.ks.get(number), KOrigin.CORRECTED), (self.k, KOrigin.FOR_EVERYONE), (person.k, KOrigin.FILE)
        for k, origin in given:
            if k:
                return FoundK(k, origin)
        age = parsed.year - person.born if parsed.year and person.born else None
        rule = k_rule(rating, age=age)
        is_assumed = age is None and k_rule(rating, age=0) is KRule.JUNIOR
        return FoundK(rule.k, KOrigin.AGE_UNKNOWN if is_assumed else KOrigin(rule.value))
