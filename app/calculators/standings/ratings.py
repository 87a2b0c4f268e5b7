"""Everyone's rating change, performance or first rating, by the functions behind /fide and /first-rating."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from app.calculations.events import Mark, Player
from app.calculations.fide_period import PeriodGame, period_total
from app.calculations.fide_rating import RatingChange
from app.calculations.first_rating import EventGame, FirstRating, first_rating
from app.calculations.games import Result
from app.calculations.performance import Performance, performance
from app.calculators.standings.cards import Cards, FoundK, KOrigin
from app.display.reader_words import player_name
from app.i18n import _, lazy_gettext, lazy_pgettext
from app.importing import prefill
from app.model.people import RatingSystem

K_ORIGINS = {
    KOrigin.CORRECTED: lazy_pgettext("where a player’s K came from", "Corrected"),
    KOrigin.FOR_EVERYONE: lazy_pgettext("where a player’s K came from", "Set for all"),
    KOrigin.FILE: lazy_pgettext("where a player’s K came from", "From the file"),
    KOrigin.REACHED_2400: lazy_pgettext("where a player’s K came from", "Rated 2400+"),
    KOrigin.JUNIOR: lazy_pgettext("where a player’s K came from", "Junior"),
    KOrigin.ESTABLISHED: lazy_pgettext("where a player’s K came from", "Usual"),
    KOrigin.AGE_UNKNOWN: lazy_pgettext("where a player’s K came from", "Age unknown"),
}
_NOT_FIDE = {
    RatingSystem.DWZ: lazy_gettext(
        "These are German ratings (DWZ), so there are no FIDE rating changes or norms. A new DWZ also needs the "
        "player’s index and age, which you can enter on the player’s own page."
    ),
    RatingSystem.US_CHESS: lazy_gettext(
        "These are US Chess ratings, worked out here by FIDE’s rules. US Chess’s own changes will differ."
    ),
    RatingSystem.ONLINE: lazy_gettext(
        "These are online ratings, worked out here by FIDE’s rules. The site’s own changes will differ."
    ),
}


class PlayerRating(NamedTuple):
    player: Player
    performance: Performance | None
    # For a rated player.
    found_k: FoundK | None = None
    total: RatingChange | None = None
    # For an unrated one.
    first: FirstRating | None = None

    @property
    def first_rating(self) -> int | None:
        return self.first.rating if self.first and self.first.published else None

    @property
    def k_origin(self) -> str:
        return str(K_ORIGINS[self.found_k.origin]) if self.found_k else ""


class Upset(NamedTuple):
    gap: int
    winner: Player
    loser: Player


@dataclass(frozen=True)
class RatingSheet:
    cards: Cards

    @cached_property
    def _game(self) -> Callable[[int, Result | None], PeriodGame]:
        """By opponent's number and result. Each comes many times in a long event."""
        ratings = {player.number: player.rating for player in self.cards.parsed.event.players}
        return cache(lambda opponent, result: PeriodGame(ratings.get(opponent), result))

    def _games(self, number: int) -> list[PeriodGame]:
        """Making a card is most of the work, and only a game without moves needs one to say how it counts."""
        rounds = self.cards.parsed.event.by_number[number].rounds[: self.cards.ranking.rounds]
        if Mark.UNRATED_GAME in [each.mark for each in rounds]:
            return [PeriodGame(game.opponent, game.result) for game in prefill.for_rating(self.cards.card(number))]
        return [self._game(each.opponent, each.result) for each in rounds]

    def _rate(self, player: Player) -> PlayerRating:
        if self.cards.parsed.system is RatingSystem.DWZ:
            return PlayerRating(player, None)
        games, found = self._games(player.number), self.cards.found_k(player.number)
        if player.rating and found:
            total, performed = period_total(player.rating, games, k=found.k, speed=self.cards.speed)
            return PlayerRating(player, performed, found, total)
        counted = [
            (each.opponent, each.result) for each in games if each.opponent and each.result and not each.left_out
        ]
        score = sum(result.points for _opponent, result in counted)
        return PlayerRating(
            player,
            performance([opponent for opponent, _result in counted], score) if counted else None,
            first=first_rating([EventGame(game.opponent, game.result) for game in games]),
        )

    @cached_property
    def by_number(self) -> dict[int, PlayerRating]:
        return {each.player.number: self._rate(each.player) for each in self.cards.ranking.standings}

    @cached_property
    def k_origins(self) -> set[KOrigin]:
        return {each.found_k.origin for each in self.by_number.values() if each.found_k}

    @property
    def has_limited_k(self) -> bool:
        return any(each.total and each.found_k and each.total.k < each.found_k.k for each in self.by_number.values())

    @property
    def has_fall_below_floor(self) -> bool:
        return any(each.total and each.total.becomes_unrated for each in self.by_number.values())

    @property
    def best_performance(self) -> PlayerRating | None:
        """Among those with at least half as many rated games as anyone, since one win performs at +800."""
        rated = [(each.performance, each) for each in self.by_number.values() if each.performance]
        most = max((found.games for found, _each in rated), default=0)
        enough = [(found.tpr, each) for found, each in rated if 2 * found.games >= most]
        return max(enough, key=lambda pair: pair[0])[1] if enough else None

    @property
    def largest_gain(self) -> PlayerRating | None:
        gains = [(each.total.change, each) for each in self.by_number.values() if each.total and each.total.change > 0]
        return max(gains, key=lambda pair: pair[0])[1] if gains else None

    @property
    def biggest_upset(self) -> Upset | None:
        ranking = self.cards.ranking
        upsets = (
            Upset(loser.rating - winner.rating, winner, loser)
            for winner in (each.player for each in ranking.standings)
            if winner.rating
            for played in winner.rounds[: ranking.rounds]
            if played.result is Result.WIN and played.mark is Mark.NONE
            for loser in [ranking.event.by_number[played.opponent]]
            if loser.rating and loser.rating > winner.rating
        )
        return max(upsets, key=lambda upset: upset.gap, default=None)

    @property
    def warnings(self) -> Iterator[str]:
        parsed = self.cards.parsed
        if not parsed.has_ratings:
            yield _("Your table has no ratings, so there are no rating changes, performances or norms.")
        elif parsed.system in _NOT_FIDE:
            yield str(_NOT_FIDE[parsed.system])
        for number in [number for number in self.cards.ks if not parsed.event.by_number[number].rating][:1]:
            yield _(
                "{name} is unrated, so the K that was entered has no effect.",
                name=player_name(parsed.event.by_number[number].name),
            )
