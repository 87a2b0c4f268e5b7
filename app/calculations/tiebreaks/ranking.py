"""Standings: points first, then each tiebreak in turn within the groups still tied (C.07 4)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby
from math import inf
from operator import truediv

from app.calculations.events import ABSENT, POINT, Event, Player
from app.calculations.games import Result
from app.calculations.tiebreaks import direct_encounter
from app.calculations.tiebreaks.codes import Rules, Tiebreak
from app.calculations.tiebreaks.field import Column, Field
from app.calculations.tiebreaks.working import Working, shared_fraction


@dataclass(frozen=True, slots=True)
class Standing:
    player: Player
    # Players who are still tied share one.
    rank: int
    points: Fraction
    # One for each tiebreak, in their order.
    workings: tuple[Working, ...]


def what_is_missing(event: Event, tiebreak: Tiebreak, unrated: int | None = None) -> str | None:
    """What the event lacks for this tiebreak: "ratings", "round order", "colours" or nothing."""
    if tiebreak.needs_ratings and unrated is None and any(player.rating is None for player in event.players):
        return "ratings"  # article 10 is then dropped for everyone
    if tiebreak.needs_round_order and not event.has_round_order:
        return "round order"
    games = (played for player in event.players for played in player.rounds if played.is_played)
    return "colours" if tiebreak.needs_colours and not all(played.colour for played in games) else None


def _direct_encounter(field: Field, groups: Sequence[Sequence[int]], tiebreak: Tiebreak) -> Column:
    """Each player's place within their tied group, or None where that decides nothing."""
    counts_forfeits = tiebreak.forfeits_as_played or not field.is_swiss  # 6.1.1
    column = {}
    for group in groups:
        members = set(group)
        terms: dict[int, list[int | None]] = {}
        encounters: dict[int, list[tuple[int, int]]] = {}
        for number in group:
            terms[number], encounters[number] = [None] * len(field.rounds[number]), []
            for index, played in enumerate(field.rounds[number] if len(group) > 1 else ()):
                if played.opponent in members and played.result and (counts_forfeits or played.is_played):
                    terms[number][index] = points = field.scoring.points(played)
                    encounters[number].append((played.opponent, points))
        parts = direct_encounter.split(group, encounters, win=field.scoring.win, is_swiss=field.is_swiss)
        place = 1
        for part in parts:
            column.update({number: Working(place if len(parts) > 1 else None, terms[number], POINT) for number in part})
            place += len(part)
    return column


def _split(group: list[int], column: Column, *, is_lower_better: bool) -> list[list[int]]:
    if len(group) == 1:
        return [group]
    # Fractions are slow to compare. These are far too coarse for two of them to share a float.
    sign, places = 1 if is_lower_better else -1, {}
    for number in group:
        value = column[number].value
        places[number] = inf if value is None else sign * truediv(*value.as_integer_ratio())
    return [list(tied) for _, tied in groupby(sorted(group, key=places.__getitem__), key=places.__getitem__)]


def rank(
    event: Event,
    order: Sequence[Tiebreak],
    *,
    rules: Rules = Rules.FIDE_2026,
    is_swiss: bool = True,
    after_round: int | None = None,
    unrated: int | None = None,
    given: Mapping[Tiebreak, Mapping[int, Fraction]] | None = None,
) -> list[Standing]:
    """Rank an event, by default after its last complete round. A tiebreak that it lacks the data for is `None`.

    `given` has values, by player's number, for any tiebreaks that are to be taken as they are and not worked out.
    """
    last = after_round or event.last_complete_round
    if not 1 <= last <= event.paired_rounds:
        raise ValueError(f"round {last} has not been paired")
    field = Field(
        rounds={player.number: player.rounds[:last] for player in event.players},
        ratings={player.number: player.rating or unrated or 0 for player in event.players},
        scoring=event.scoring,
        rules=rules,
        is_swiss=is_swiss,
        is_after_final_round=last >= max(event.announced_rounds, event.paired_rounds),
        has_round_order=event.has_round_order,
    )
    by_points = sorted(field.rounds, key=lambda number: (-field.points[number], number))
    groups = [list(tied) for _, tied in groupby(by_points, key=field.points.__getitem__)]
    columns = []
    for tiebreak in order:
        if given and tiebreak in given:
            column = {number: Working(given[tiebreak].get(number)) for number in field.rounds}
        elif what_is_missing(event, tiebreak, unrated):
            column = dict.fromkeys(field.rounds, Working(None))
        else:
            column = _direct_encounter(field, groups, tiebreak) if tiebreak.name == "DE" else field.column(tiebreak)
        columns.append(column)
        groups = [part for group in groups for part in _split(group, column, is_lower_better=tiebreak.is_lower_better)]
    standings: list[Standing] = []
    for group in groups:
        place = len(standings) + 1
        standings += [
            Standing(
                event.by_number[n], place, shared_fraction(field.points[n], POINT), tuple([each[n] for each in columns])
            )
            for n in group
        ]
    return standings


def deciding_tiebreak(one: Standing, other: Standing) -> int | None:
    """The place in the order of the tiebreak that parts two players on equal points."""
    pairs = enumerate(zip(one.workings, other.workings, strict=True))
    return next((place for place, (own, theirs) in pairs if own.value != theirs.value), None)


def early_leavers(event: Event) -> list[Player]:
    """Round-robin players who left with under half their games played (Competition Regulations 6.6)."""
    others = len(event.players) - 1
    cycles = -(-max(event.announced_rounds, event.paired_rounds) // (others + len(event.players) % 2))

    def has_left(player: Player) -> bool:
        results = [each.result for each in player.rounds[: event.last_complete_round]]
        missed = results.count(Result.FORFEIT_LOSS)
        if event.has_round_order:
            if results[-1] not in (Result.FORFEIT_LOSS, Result.ZERO_BYE):
                return False
            free_rounds = cycles * (len(event.players) % 2)
            missed += max(0, results.count(Result.ZERO_BYE) - free_rounds)
        return 2 * missed > others * cycles

    return list(filter(has_left, event.players))


def without(event: Event, leavers: Sequence[Player]) -> Event:
    """The event with these players and all results against them taken out."""
    gone = {player.number for player in leavers}
    players = tuple(
        replace(player, rounds=tuple(ABSENT if each.opponent in gone else each for each in player.rounds))
        for player in event.players
        if player.number not in gone
    )
    return replace(event, players=players)
