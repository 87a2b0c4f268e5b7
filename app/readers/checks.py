"""Whether an event's players agree with each other. What cannot be is refused, and what is odd is reported."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from app.calculations.events import ABSENT, GAP, POINT, Event, Player, Round
from app.calculations.games import Result
from app.calculations.norms import Format
from app.limits import MOST_ROUNDS
from app.model.notes import Note, ReadError, Value, check_size, listing

_OPPOSITE = {
    Result.WIN: Result.LOSS,
    Result.DRAW: Result.DRAW,
    Result.LOSS: Result.WIN,
    Result.FORFEIT_WIN: Result.FORFEIT_LOSS,
    Result.FORFEIT_LOSS: Result.FORFEIT_WIN,
    None: None,
}
# An arbiter can award less than the whole point.
_ODD = {(Result.LOSS, Result.LOSS), (Result.DRAW, Result.LOSS), (Result.LOSS, Result.DRAW)}
_BYES = frozenset(result for result in Result if result.is_bye)
_MARKS = {Result.WIN: "1", Result.DRAW: "½", Result.LOSS: "0", Result.FORFEIT_WIN: "+", Result.FORFEIT_LOSS: "-"}


def padded(players: Sequence[Player], filler: Round = ABSENT) -> tuple[Player, ...]:
    """With the same number of rounds each, and none at the end that is empty for everyone."""
    longest = max(len(player.rounds) for player in players)
    while longest and all(player.rounds[longest - 1 : longest] in ((), (filler,)) for player in players):
        longest -= 1
    check_size(len(players), longest)
    return tuple(
        player
        if len(player.rounds) == longest
        else replace(player, rounds=(*player.rounds, *[filler] * longest)[:longest])
        for player in players
    )


def format_shown(event: Event) -> Format | None:
    """A small Swiss may have everyone meet everyone, but never twice."""
    if not event.has_met(1):
        return None
    meetings = (Counter(each.opponent for each in player.rounds if each.opponent) for player in event.players)
    return Format.DOUBLE_ROUND_ROBIN if all(set(each.values()) == {2} for each in meetings) else None


def opposite(result: Result) -> Result:
    """The other side of a game or a forfeit."""
    return _OPPOSITE[result] or result


def can_both_be(own: Result | None, reply: Result | None) -> bool:
    """Whether these can be the two sides of one game."""
    return _OPPOSITE.get(own, own) is reply or (own, reply) in _ODD or own is reply is Result.FORFEIT_LOSS


def can_be_one_player(event: Event, one: int, other: int) -> bool:
    """Whether these two never met, and their games would fit in one row."""
    first, second = event.by_number[one].rounds, event.by_number[other].rounds
    if one == other or any(played.opponent == other for played in first):
        return False
    if event.has_round_order:
        return all(GAP in both for both in zip(first, second, strict=True))
    return sum(played != GAP for played in (*first, *second)) <= MOST_ROUNDS


def is_short_point(own: Result | None, reply: Result | None) -> bool:
    return (own, reply) in _ODD


def mark(result: Result | None) -> str:
    return _MARKS.get(result, "") if result else ""


def totals_that_fit(event: Event, player: Player) -> list[int]:
    """A stated total may or may not include a round that is still going on."""
    running = [0, *accumulate(event.scoring.row(player.rounds))]
    return running[min(event.last_complete_round, len(running) - 1) :]


def published_ranks(event: Event, ranks: Sequence[int | None]) -> dict[int, int]:
    """By player's number, from a column of places. Some programs fill that with the starting order instead."""
    if not all(ranks):
        return {}
    if list(ranks) == list(range(1, len(ranks) + 1)):
        after_each_round = zip(*(totals_that_fit(event, player) for player in event.players), strict=True)
        if not any(list(totals) == sorted(totals, reverse=True) for totals in after_each_round):
            return {}
    return {player.number: rank for player, rank in zip(event.players, ranks, strict=True) if rank}


@dataclass(frozen=True)
class _Table:
    event: Event
    # By player's number: their line in the source, and the total that it states.
    lines: Mapping[int, int]
    stated: Mapping[int, int]

    def refuse(self, code: str, player: Player, index: int, other: Player | None = None, **values: Value) -> ReadError:
        if other:
            values |= {"other": other.name, "other_number": other.number, "other_line": self.lines[other.number]}
        where = {"line": self.lines[player.number], "name": player.name, "number": player.number, "round": index + 1}
        return ReadError(code, **where, **values)  # type: ignore[arg-type]

    def check_alone(self, player: Player) -> None:
        by_number, number = self.event.by_number, player.number
        for index, (result, opponent, _, _) in enumerate(player.rounds):
            if not opponent:
                if result is None or result.is_played:
                    raise self.refuse("no-opponent", player, index)
            elif result in _BYES:
                raise self.refuse("bye-and-opponent", player, index, opponent=opponent)
            elif opponent == number:
                raise self.refuse("own-opponent", player, index)
            elif opponent not in by_number:
                raise self.refuse("opponent-not-listed", player, index, opponent=opponent)

    def _is_answered(self, player: Player, index: int) -> bool:
        opponent = player.rounds[index].opponent
        return bool(opponent) and self.event.by_number[opponent].rounds[index].opponent == player.number

    def _has_wrong_total(self, player: Player) -> bool:
        return player.number in self.stated and self.stated[player.number] not in totals_that_fit(self.event, player)

    def pairing_fault(self, index: int) -> ReadError:
        """A mistyped opponent leaves two rows unanswered. The slip is in the one that the other still names."""
        unanswered = [
            player
            for player in self.event.players
            if player.rounds[index].opponent and not self._is_answered(player, index)
        ]
        named_by = {player.rounds[index].opponent: player for player in unanswered}
        for player in unanswered:
            if witness := named_by.get(player.number):
                return self.refuse("wrong-opponent", player, index, witness, opponent=player.rounds[index].opponent)
        player = unanswered[0]
        other = self.event.by_number[player.rounds[index].opponent]
        if other.rounds[index].opponent:
            return self.refuse("opponent-taken", player, index, other)
        return self.refuse("opponent-absent", player, index, other)

    def result_fault(self, player: Player, other: Player, index: int) -> ReadError:
        if self._has_wrong_total(other) and not self._has_wrong_total(player):
            player, other = other, player
        is_sure = self._has_wrong_total(player) and not self._has_wrong_total(other)
        own, reply = mark(player.rounds[index].result), mark(other.rounds[index].result)
        code = "wrong-result" if is_sure else "results-differ"
        return self.refuse(code, player, index, other, result=own, other_result=reply)

    def check_games(self) -> list[Note]:
        odd, by_number = [], self.event.by_number
        for player in self.event.players:
            number = player.number
            for index, (result, opponent, colour, _) in enumerate(player.rounds):
                if not opponent:
                    continue
                other = by_number[opponent]
                reply = other.rounds[index]
                if reply.opponent != number:
                    raise self.pairing_fault(index)
                if opponent < number:
                    continue
                is_usual = _OPPOSITE.get(result) is reply.result
                if not is_usual and not can_both_be(result, reply.result):
                    raise self.result_fault(player, other, index)
                if colour == reply.colour and colour and result and result.is_played:
                    raise self.refuse("same-colour", player, index, other)
                if not is_usual and is_short_point(result, reply.result):
                    odd.append(Note("game-in-round", round=index + 1, name=player.name, other=other.name))
        return listing("short-point", odd)


def check_event(event: Event, lines: Sequence[int] = (), stated: Mapping[int, int] | None = None) -> list[Note]:
    """Refuse an event that contradicts itself, and return warnings.

    `lines` has each player's line in the source, and `stated` the source's own totals by number, in hundredths.
    """
    line_of: dict[int, int] = {}
    for player, line in zip(event.players, lines or [0] * len(event.players), strict=True):
        if player.number in line_of:
            code = "several-events" if player.number == event.players[0].number == 1 else "number-taken"
            raise ReadError(code, line=line, name=player.name, number=player.number)
        line_of[player.number] = line
    table = _Table(event, line_of, stated or {})
    # A fault within one row explains a mismatch between two, so it is reported first.
    for player in event.players:
        table.check_alone(player)
    notes = table.check_games() if event.has_round_order else []
    if not event.paired_rounds:
        raise ReadError("player-list")
    wrong = [
        Note("total", name=player.name, stated=table.stated[player.number] / POINT, made=fitting[-1] / POINT)
        for player in event.players
        if player.number in table.stated
        and table.stated[player.number] not in (fitting := totals_that_fit(event, player))
    ]
    return notes + listing("totals-differ", wrong)
