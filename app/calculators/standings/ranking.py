"""An event ranked, with everything that a reader of its table should be told."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from app.calculations.events import GAP, POINT, Event, Player, Round
from app.calculations.games import PLAYED_RESULTS, Result
from app.calculations.tiebreaks import Rules, Standing, Tiebreak, rank
from app.calculations.tiebreaks.ranking import deciding_tiebreak, early_leavers, what_is_missing, without
from app.calculators.standings.comparison import Comparison, printed_in_place_of_ours
from app.display.reader_words import format_note, player_name
from app.display.text import listed, score, some_of
from app.display.tiebreak_names import tiebreak_name
from app.i18n import LazyString, _, lazy_gettext, ngettext
from app.model.events import ParsedEvent
from app.model.notes import Note
from app.model.people import RatingSystem
from app.readers.cards import is_free_round

_SKIPPED = {
    "ratings": lazy_gettext(
        "{tiebreak} was skipped, because some players have no rating. To use it, fill in “Unrated players count as”."
    ),
    "any ratings": lazy_gettext("{tiebreak} was skipped, because it needs ratings and your table has none."),
    "printed for other results": lazy_gettext(
        "{tiebreak} was skipped, because it needs ratings. We cannot use the values in your table, because they "
        "cover all its rounds and players."
    ),
    "round order": lazy_gettext("{tiebreak} was skipped, because your table does not give the order of the rounds."),
    "colours": lazy_gettext("{tiebreak} was skipped, because your table does not say who had White in every game."),
}
_PLAYED = frozenset(PLAYED_RESULTS)
_GAPS_TAKEN_AS = {
    None: lazy_gettext(
        "Your list has nothing for these rounds, so these players may have more points than are shown: {players}."
    ),
    Result.ZERO_BYE: lazy_gettext("These missing rounds were taken as zero-point byes: {players}."),
    Result.HALF_BYE: lazy_gettext("These missing rounds were taken as half-point byes: {players}."),
    Result.BYE: lazy_gettext("These missing rounds were taken as full-point byes: {players}."),
}


@dataclass(frozen=True)
class Ranking:
    parsed: ParsedEvent
    # The source's event, with gaps filled and leavers removed as asked.
    event: Event
    rules: Rules
    is_swiss: bool
    order: tuple[Tiebreak, ...]
    rounds: int
    unrated: int | None
    # None until the visitor has said what the missing rounds were. They score nothing meanwhile.
    gap_result: Result | None
    leavers: tuple[Player, ...]
    standings: list[Standing]
    # The tiebreaks whose values are those that the table prints.
    borrowed: frozenset[Tiebreak]
    # Neither the table nor the visitor named the tiebreaks.
    is_order_assumed: bool

    @cached_property
    def keys(self) -> list[str]:
        """Each tiebreak's code. One that is listed again, as direct encounter may be, becomes `DE#2`."""
        codes = [tiebreak.code for tiebreak in self.order]
        return [
            f"{code}#{times}" if (times := codes[: n + 1].count(code)) > 1 else code for n, code in enumerate(codes)
        ]

    @property
    def leaders(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.rank == 1]

    @cached_property
    def places(self) -> dict[int, int]:
        """By number, where each player is in `standings`."""
        return {standing.player.number: place for place, standing in enumerate(self.standings)}

    def standing(self, number: int) -> Standing:
        return self.standings[self.places[number]]

    def tied_neighbours(self, own: Standing) -> Iterator[tuple[Standing, int | None]]:
        """The players just above and below on the same points, each with the tiebreak that parts them."""
        place = self.places[own.player.number]
        for other in self.standings[max(0, place - 1) : place + 2]:
            if other is not own and other.points == own.points:
                yield other, deciding_tiebreak(own, other)

    @cached_property
    def gaps(self) -> dict[int, list[int]]:
        """By player's number, the ranked rounds for which a list of games has nothing."""
        event = self.parsed.event
        return {
            player.number: rounds
            for player in event.players
            if GAP in player.rounds and player.number in self.places
            if not is_free_round(event, player, is_swiss=self.is_swiss)
            if (rounds := [n for n, played in enumerate(player.rounds[: self.rounds], 1) if played == GAP])
        }

    @property
    def open_gaps(self) -> dict[int, list[int]]:
        """Those whose points are still unknown."""
        return self.gaps if self.gap_result is None else {}

    @property
    def lacks_results(self) -> bool:
        is_unfinished = any(played.result is None for player in self.event.players for played in player.rounds)
        return is_unfinished or bool(self.open_gaps) or any(note.code == "unfinished" for note in self.parsed.notes)

    @cached_property
    def warnings(self) -> list[str]:
        questions = (self.names_warning, self.gaps_warning, self.order_warning)
        return [*self.remarks, *filter(None, questions)]

    @cached_property
    def remarks(self) -> list[str]:
        """The warnings that the page has no buttons for."""
        return [
            *map(format_note, self.parsed.notes),
            *self._about_rounds(),
            *self._about_format(),
            *self._about_tiebreaks(),
            *self._about_what_was_published(),
        ]

    @property
    def scoring_remark(self) -> str | None:
        """What each result scores, unless that is the usual 1, ½ and 0."""
        scoring = self.event.scoring
        hundredths = scoring.win, scoring.draw, scoring.loss
        if hundredths == (POINT, POINT // 2, 0):
            return None
        win, draw, loss = (Fraction(each, POINT) for each in hundredths)
        return _(
            "A win scores {win}, a draw {draw} and a loss {loss}.", win=score(win), draw=score(draw), loss=score(loss)
        )

    @property
    def lookalikes(self) -> list[tuple[Player, Player]]:
        players = self.parsed.event.by_number
        return [(players[misspelt], players[right]) for misspelt, right in self.parsed.lookalikes]

    @property
    def names_warning(self) -> str | None:
        pairs = [format_note(Note("close-name", name=one.name, other=other.name)) for one, other in self.lookalikes]
        if not pairs:
            return None
        return _(
            "Some names are so close that they may be one player, who is now counted as two: {pairs}.",
            pairs=some_of(pairs),
        )

    @property
    def gaps_warning(self) -> str | None:
        if not self.gaps:
            return None
        players = some_of([self._missing(number, rounds) for number, rounds in self.gaps.items()], 200)
        reason = _("A list of games often leaves out byes and forfeits.")
        return f"{reason} {_GAPS_TAKEN_AS[self.gap_result].format(players=players)}"

    @property
    def order_warning(self) -> str | None:
        has_tie = any(above.points == below.points for above, below in pairwise(self.standings))
        if not (self.is_order_assumed and has_tie):
            return None
        return _(
            "Your table does not name its tiebreaks, so we assumed these, in this order: {tiebreaks}. With others, "
            "players on the same points may change places.",
            tiebreaks=listed(list(map(tiebreak_name, self.order))),
        )

    def _unplayed_in(self, event: Event) -> list[tuple[Player, int, Round]]:
        """Among the rounds ranked."""
        return [
            (player, number, played)
            for player in event.players
            for number, played in enumerate(player.rounds[: self.rounds], 1)
            if played.result not in _PLAYED
        ]

    def _about_rounds(self) -> Iterator[str]:
        event = self.parsed.event
        unplayed = self._unplayed_in(event)
        if self.rounds == event.last_half_played_round < event.paired_rounds:
            yield _(
                "Round {next_round} is not finished, so these are the standings after round {round}.",
                next_round=self.rounds + 1,
                round=self.rounds,
            )
        unfinished = [
            _(
                "round {round}, {name} against {opponent}",
                round=number,
                name=player_name(player.name),
                opponent=player_name(event.by_number[played.opponent].name),
            )
            for player, number, played in unplayed
            if played.result is None and player.number < played.opponent
        ]
        if unfinished:
            yield _(
                "These games are unfinished, so they do not count for points or tiebreaks: {games}.",
                games=some_of(unfinished, 50),
            )

    def _missing(self, number: int, rounds: list[int]) -> str:
        name = player_name(self.parsed.event.by_number[number].name)
        if not self.parsed.event.has_round_order:
            return ngettext("{name}, {count} game", "{name}, {count} games", len(rounds), name=name)
        return ngettext(
            "{name}, round {rounds}", "{name}, rounds {rounds}", len(rounds), name=name, rounds=listed(rounds)
        )

    def _about_format(self) -> Iterator[str]:
        if self.leavers:
            names = some_of([player_name(player.name) for player in self.leavers])
            if self.leavers[0].number in self.event.by_number:
                yield _(
                    "These players left before half-way, and are still in the table: {names}. FIDE’s rules would "
                    "remove their results.",
                    names=names,
                )
            else:
                yield _(
                    "These players left before half-way, so we removed them and all their results: {names}.",
                    names=names,
                )
        if (
            self.is_swiss
            and not self.parsed.is_swiss
            and len(self.event.players) > 3
            and self.event.has_met(0.8)
            and self.event.share_of_pairs_met > 0.8
        ):
            yield _("Most players met each other. If this was a round robin, change the format.")
        if not self.is_swiss and any(each.name in ("modified-median", "solkoff") for each in self.order):
            yield _("In a round robin, US Chess uses Sonneborn-Berger and then direct encounter.")
        if self.parsed.system is RatingSystem.US_CHESS and self.rules != Rules.US_CHESS:
            yield _("This looks like a US Chess crosstable. If the event used US Chess tiebreaks, change the rules.")

    def _skipped(self, tiebreak: Tiebreak, lack: str) -> LazyString:
        if tiebreak in printed_in_place_of_ours(self.parsed):
            return _SKIPPED["printed for other results"]
        return _SKIPPED["any ratings" if lack == "ratings" and not self.parsed.has_ratings else lack]

    def _reason_in_the_order(self) -> str | None:
        """Why our tiebreaks may not be the ones that the table was ranked by."""
        usable = [
            each.code
            for each in self.order
            if each in self.borrowed or not what_is_missing(self.event, each, self.unrated)
        ]
        if self.is_order_assumed:
            return _("The likely reason is that the event used other tiebreaks than the ones we assumed.")
        if len(usable) < len(self.order) or any(note.code == "unknown-tiebreak" for note in self.parsed.notes):
            return _("The likely reason is that one of the event’s tiebreaks could not be used here.")
        if tuple(usable) != self.parsed.order:
            return _("The likely reason is that the event used other tiebreaks than the ones chosen here.")
        return None

    def _about_what_was_published(self) -> Iterable[str]:
        if not is_as_published(self.parsed, self.event, self.rounds):
            return ()
        return Comparison(self.parsed.published, self.standings, self.order).warnings(self._reason_in_the_order())

    def _about_tiebreaks(self) -> Iterator[str]:
        for tiebreak in dict.fromkeys(self.order):
            name = tiebreak_name(tiebreak)
            if tiebreak in self.borrowed:
                yield _(
                    "{tiebreak} needs ratings, and your table has none. So we copied this tiebreak’s values from "
                    "your table.",
                    tiebreak=name,
                )
            elif lack := what_is_missing(self.event, tiebreak, self.unrated):
                yield self._skipped(tiebreak, lack).format(tiebreak=name)
            elif tiebreak.needs_ratings and not self.parsed.has_ratings:
                yield _(
                    "{tiebreak} needs ratings, and your table has none. Everyone was counted as {rating}, so these "
                    "are not the real values. Empty “Unrated players count as” to leave this tiebreak out.",
                    tiebreak=name,
                    rating=self.unrated,
                )
            elif tiebreak.is_for_swiss_only and not self.is_swiss:
                yield _(
                    "{tiebreak} is not meant for a round robin, and FIDE has forbidden it there since March 2026.",
                    tiebreak=name,
                )
            elif tiebreak.name == "KS" and self.is_swiss:
                yield _("{tiebreak} is meant for round robins.", tiebreak=name)
        names = {tiebreak.name for tiebreak in self.order}
        unplayed = {played for _player, _number, played in self._unplayed_in(self.event)}
        is_capped = self.is_swiss and self.rules != Rules.FIDE_2024 and names & {"BH", "SB", "FB", "AOB"}
        if is_capped and any(each.result and each.result.is_forfeit and not each.opponent for each in unplayed):
            yield _("Some forfeits do not name the opponent, so the tiebreaks count them in the same way as byes.")
        if names & {"cumulative", "opposition-cumulative"} and any(each.result is Result.HALF_BYE for each in unplayed):
            yield _(
                "The Cumulative tiebreak takes off the points for half-point byes, as pairing programs do. We "
                "could not confirm that the rules require this."
            )
        if "opposition-cumulative" in names and unplayed:
            yield _(
                "In Cumulative of Opposition, we add nothing for a round that was not played. We could not confirm "
                "that the rules require this."
            )


def is_as_published(parsed: ParsedEvent, event: Event, rounds: int) -> bool:
    """Whether these are the players and the rounds that the table's own places and tiebreaks are about."""
    return len(event.players) == len(parsed.event.players) and rounds >= parsed.event.last_half_played_round


def has_gaps(event: Event) -> bool:
    return any(GAP in player.rounds for player in event.players)


def with_gaps_as(event: Event, result: Result, *, is_swiss: bool) -> Event:
    players = tuple(
        player
        if is_free_round(event, player, is_swiss=is_swiss)
        else replace(player, rounds=tuple(Round(result) if each == GAP else each for each in player.rounds))
        for player in event.players
    )
    return replace(event, players=players)


def rank_event(
    parsed: ParsedEvent,
    order: tuple[Tiebreak, ...],
    *,
    rules: Rules,
    is_swiss: bool,
    rounds: int,
    unrated: int | None,
    gap_result: Result | None,
    removes_leavers: bool,
    is_order_assumed: bool,
) -> Ranking:
    event = parsed.event
    if gap_result and has_gaps(event):
        event = with_gaps_as(event, gap_result, is_swiss=is_swiss)
    leavers = [] if is_swiss else early_leavers(event)
    # If nothing would be left to rank, they stay, with the warning that says so.
    if leavers and removes_leavers and len(leavers) < len(event.players):
        remaining = without(event, leavers)
        event = remaining if remaining.paired_rounds else event
    last = min(rounds, event.paired_rounds)
    given = printed_in_place_of_ours(parsed) if is_as_published(parsed, event, rounds) else {}
    standings = rank(event, order, rules=rules, is_swiss=is_swiss, after_round=last, unrated=unrated, given=given)
    return Ranking(
        parsed=parsed,
        event=event,
        rules=rules,
        is_swiss=is_swiss,
        order=order,
        rounds=rounds,
        unrated=unrated,
        gap_result=gap_result,
        leavers=tuple(leavers),
        standings=standings,
        borrowed=frozenset(given),
        is_order_assumed=is_order_assumed,
    )
