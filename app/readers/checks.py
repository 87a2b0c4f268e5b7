"""Whether an event's players agree with each other. What cannot be is refused, and what is odd is reported."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

from app.calculations.events import ABSENT, POINT, Event, Player, Round
from app.calculations.games import Result
from app.readers.source import ReadError, check_size, some_of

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
_WORDS = {
    Result.WIN: "a win",
    Result.DRAW: "a draw",
    Result.LOSS: "a loss",
    Result.FORFEIT_WIN: "a forfeit win",
    Result.FORFEIT_LOSS: "a forfeit loss",
    None: "no result",
}


def who(player: Player) -> str:
    plain = f"player {player.number}"
    return plain if player.name.lower() == plain else f"{plain} ({player.name})"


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


def disagreement(own: Result | None, reply: Result | None) -> str | None:
    """What is wrong with two sides of one game, if anything."""
    if _OPPOSITE.get(own, own) is reply or (own, reply) in _ODD or own is reply is Result.FORFEIT_LOSS:
        return None
    return f"has {_WORDS.get(own, 'a bye')}, but the opponent has {_WORDS.get(reply, 'a bye')}"


def short_point_warnings(games: Sequence[str]) -> list[str]:
    return [f"Less than a whole point was shared out, which was kept as given: {some_of(games)}."] if games else []


def _fault(event: Event, player: Player, index: int) -> str | None:
    played = player.rounds[index]
    if not played.opponent:
        return "has a game with no opponent" if played.result is None or played.is_played else None
    opponent = event.by_number.get(played.opponent)
    if played.result and played.result.is_bye:
        return f"has both a bye and an opponent, number {played.opponent}"
    if opponent is None:
        return f"meets number {played.opponent}, who is not listed. Part of the table may be missing"
    if opponent is player:
        return "is their own opponent"
    if not event.has_round_order:
        return None
    reply = opponent.rounds[index]
    if reply.opponent != player.number:
        return f"meets {who(opponent)}, who has {f'number {reply.opponent}' if reply.opponent else 'nobody'} then"
    if played.colour and played.colour == reply.colour and played.is_played:
        return f"has the same colour as the opponent, {who(opponent)}"
    fault = disagreement(played.result, reply.result)
    return fault and f"meets {who(opponent)} and {fault}"


def check_event(event: Event, lines: Sequence[int] = ()) -> list[str]:
    """Refuse an event that contradicts itself, and return warnings. `lines` has each player's line in the source."""

    def refuse(place: int, fault: str) -> ReadError:
        where = f"line {lines[place]}: " if lines else ""
        return ReadError(f"{where}{who(event.players[place])} {fault}. Correct it and try again")

    seen: set[int] = set()
    for place, player in enumerate(event.players):
        if player.number in seen:
            raise refuse(place, "has a number that is already taken. Enter one event or section at a time")
        seen.add(player.number)
    # A fault within one entry explains a mismatch between two, so it is reported first.
    for place, player in enumerate(event.players):
        for index, played in enumerate(player.rounds):
            if played.opponent and played.result and played.result.is_bye:
                raise refuse(place, f"in round {index + 1} {_fault(event, player, index)}")
    odd = []
    for place, player in enumerate(event.players):
        for index, played in enumerate(player.rounds):
            if fault := _fault(event, player, index):
                raise refuse(place, f"in round {index + 1} {fault}")
            if played.opponent > player.number and event.has_round_order:
                opponent = event.by_number[played.opponent]
                if (played.result, opponent.rounds[index].result) in _ODD:
                    odd.append(f"round {index + 1}, {player.name} against {opponent.name}")
    if not event.paired_rounds:
        raise ReadError("the players are listed, but no game is. Enter the event with its results")
    return short_point_warnings(odd)


def totals_that_fit(event: Event, player: Player) -> list[int]:
    """A stated total may or may not include a round that is still going on."""
    running = [0, *accumulate(map(event.scoring.points, player.rounds))]
    return running[min(event.last_complete_round, len(running) - 1) :]


def check_totals(event: Event, stated: Mapping[int, int]) -> list[str]:
    """Warn where a source's own points, in hundredths, are not what its results add up to."""
    wrong = [
        f"{player.name} has {stated[player.number] / POINT:g}, but the results make {fitting[-1] / POINT:g}"
        for player in event.players
        if player.number in stated and stated[player.number] not in (fitting := totals_that_fit(event, player))
    ]
    return [f"Some stated points differ from the results, which were used instead: {some_of(wrong)}."] if wrong else []
