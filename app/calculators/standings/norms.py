"""Who made a norm and, before the last round, who needs what, by the functions behind /norm."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from app.calculations.events import Player
from app.calculations.fide_rating import Speed
from app.calculations.norms import Format, Need, Norm, NormEvent, NormGame, Unpaired, check_norm
from app.calculations.norms.screening import FEWEST_TITLE_HOLDERS, norms_sought, worth_searching
from app.calculations.titles import NORM_GAMES, TITLE_HOLDERS, NormStandard
from app.calculators.norm import games_for_norm
from app.calculators.standings.cards import Cards
from app.display.reader_words import player_name
from app.display.text import some_of
from app.i18n import _
from app.limits import MOST_NORM_ROWS

# In searches of nine finished games. Counting, where a clock would not, gives a link the same answer every time.
_MOST_SEARCHES = 2500
# Finding the weakest opponent who will do tries many.
_COST_OF_AN_UNPAIRED_ROUND = 8


class Chance(NamedTuple):
    """A norm that the last round can still bring."""

    player: Player
    title: str
    # Once the round is paired.
    opponent: Player | None = None
    points: Fraction | None = None
    # Until then.
    needs: tuple[Need, ...] = ()


class _Findings(NamedTuple):
    # By number. A player whose search there was no time for has none.
    norms: dict[int, list[Norm]]
    unchecked: list[Player]


class NormChances(NamedTuple):
    chances: list[Chance]
    unchecked: list[Player]


def _cost(event: NormEvent) -> int:
    """Each game beyond the ninth, and each still to play, multiplies the ways of choosing them."""
    spare, to_play = max(0, len(event.games) - NORM_GAMES), sum(game.result is None for game in event.games)
    return (1 + spare + spare**2 // 4) * (1 + to_play) ** 2


@dataclass(frozen=True)
class NormSheet:
    cards: Cards
    is_exempt: bool = False

    @cached_property
    def _title_holders(self) -> set[int]:
        return {number for number, person in self.cards.parsed.people.items() if person.title in TITLE_HOLDERS}

    @property
    def _is_too_long(self) -> bool:
        return self.cards.ranking.rounds > MOST_NORM_ROWS

    def _sought(self, player: Player, *, rounds_ahead: int = 0) -> list[NormStandard]:
        parsed, rounds, titled = self.cards.parsed, self.cards.ranking.rounds, self._title_holders
        title_holders = sum([each.opponent in titled for each in player.rounds[:rounds]]) + rounds_ahead
        if title_holders < FEWEST_TITLE_HOLDERS or self._is_too_long or not self.cards.can_be_rated:
            return []
        person = parsed.people[player.number]
        is_woman = person.sex == "w" or (not person.sex and (person.title or "").startswith("W"))
        return norms_sought(person.title, is_woman=is_woman)

    def _event(self, player: Player, *ahead: NormGame) -> NormEvent:
        card = self.cards.card(player.number)
        games = [NormGame(g.opponent, g.result, g.against.title, g.against.federation) for g in games_for_norm(card)]
        return NormEvent((*games, *ahead), card.player.federation, card.format or Format.SWISS, self.is_exempt)

    @property
    def _players(self) -> Iterator[Player]:
        return (self.cards.parsed.event.by_number[each.player.number] for each in self.cards.ranking.standings)

    @cached_property
    def _findings(self) -> _Findings:
        findings, left = _Findings({}, []), _MOST_SEARCHES
        for player in self._players:
            sought = self._sought(player)
            if sought and findings.unchecked:
                findings.unchecked.append(player)
                continue
            event = self._event(player) if sought else NormEvent(())
            hopeful = worth_searching(event, sought) if sought else []
            if (cost := len(hopeful) * _cost(event)) > left:
                findings.unchecked.append(player)
                continue
            left -= cost
            checked = (check_norm(event, standard) for standard in hopeful)
            findings.norms[player.number] = [norm for norm in checked if norm.achieved is not False]
        return findings

    def found(self, number: int) -> list[Norm]:
        """Those made, and those in which only unknown federations stand in the way."""
        return self._findings.norms.get(number, [])

    def made(self, number: int) -> list[str] | None:
        if number not in self._findings.norms:
            return None
        return [norm.standard.title for norm in self.found(number) if norm.achieved]

    @property
    def has_titles(self) -> bool:
        return bool(self._title_holders)

    @cached_property
    def _last_round(self) -> int | None:
        event = self.cards.parsed.event
        size = len(event.players)
        one_cycle = 0 if self.cards.ranking.is_swiss else size - 1 + size % 2
        total = max(event.announced_rounds or one_cycle, event.paired_rounds)
        return total if event.has_round_order and total <= MOST_NORM_ROWS else None

    @property
    def _is_last_round_under_way(self) -> bool:
        rounds, players = self.cards.ranking.rounds, self.cards.parsed.event.players
        return 1 < rounds == self._last_round and any(each.rounds[rounds - 1].result is None for each in players)

    @property
    def is_before_last_round(self) -> bool:
        """Or in it, for the players whose games are still going on."""
        return self.cards.ranking.rounds + 1 == self._last_round or self._is_last_round_under_way

    @property
    def is_length_unknown(self) -> bool:
        """Whether a last round that would matter for a norm may be still to come."""
        ranking, event = self.cards.ranking, self.cards.parsed.event
        is_open = ranking.is_swiss and not event.announced_rounds and ranking.rounds == event.paired_rounds
        return is_open and event.has_round_order and ranking.rounds >= NORM_GAMES - 1

    @cached_property
    def _strongest(self) -> int:
        return max(player.rating or 0 for player in self.cards.parsed.event.players)

    def _last_game(self, player: Player) -> tuple[NormGame, Player | None] | None:
        """Against the opponent, or the best that the field could offer. None for a player who sits the round out."""
        event, index = self.cards.parsed.event, self.cards.ranking.rounds
        if event.paired_rounds <= index:
            has_bye = any(each.result and each.result.halves for each in player.rounds[index : index + 1])
            return None if has_bye else (NormGame(self._strongest, None, "GM"), None)
        opponent = event.by_number.get(player.rounds[index].opponent)
        return (NormGame(opponent.rating, None, opponent.title, opponent.federation), opponent) if opponent else None

    def _chance(self, player: Player, opponent: Player | None, event: NormEvent, standard: NormStandard) -> Chance:
        if opponent:
            return Chance(player, standard.title, opponent, check_norm(event, standard).points_to_go)
        needs = Unpaired(replace(event, games=event.games[:-1]), standard, 1).needs
        return Chance(player, standard.title, needs=tuple(n for n in needs if (n.rating or 0) <= self._strongest))

    def outlook(self, numbers: Iterable[int]) -> NormChances:
        if self._is_last_round_under_way:
            players, before = self.cards.parsed.event.by_number, self.cards.ranking.rounds - 1
            earlier = replace(self.cards, ranking=replace(self.cards.ranking, rounds=before))
            return replace(self, cards=earlier).outlook(n for n in numbers if players[n].rounds[before].result is None)
        outlook, left = NormChances([], []), _MOST_SEARCHES
        for player in map(self.cards.parsed.event.by_number.__getitem__, numbers if self.is_before_last_round else ()):
            made = [norm.standard for norm in self.found(player.number)]
            sought = [each for each in self._sought(player, rounds_ahead=1) if each not in made]
            if not sought or not (last := self._last_game(player)):
                continue
            if outlook.unchecked:
                outlook.unchecked.append(player)
                continue
            event = self._event(player, last[0])
            hopeful = worth_searching(event, sought)
            cost = len(hopeful) * _cost(event) * (1 if last[1] else _COST_OF_AN_UNPAIRED_ROUND)
            if cost > left:
                outlook.unchecked.append(player)
                continue
            left -= cost
            chances = (self._chance(player, last[1], event, standard) for standard in hopeful)
            outlook.chances.extend(each for each in chances if each.needs or each.points is not None)
        return outlook

    @property
    def warnings(self) -> Iterator[str]:
        if self.has_titles and self._is_too_long:
            yield _("Norms are not checked in an event of more than {most} rounds.", most=MOST_NORM_ROWS)
        if unchecked := self._findings.unchecked:
            names = some_of([player_name(player.name) for player in unchecked])
            yield _(
                "Too many players are near a norm to check them all here. Check these on their own pages: {names}.",
                names=names,
            )
        if self.cards.speed is not Speed.STANDARD and any(self._findings.norms.values()):
            yield _(
                "Norms can only be made in standard chess. If this event was rapid or blitz, the norms shown here "
                "do not count."
            )
