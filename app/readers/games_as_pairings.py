"""The latest round of a list of games, where the list shows everyone's points."""

import re
from collections.abc import Sequence

from app.calculations.events import Event, Round
from app.calculations.games import Result
from app.model.events import ParsedEvent
from app.model.notes import ReadError, about, check_size
from app.model.pairings import Pairings
from app.readers.games import GameList, Meeting, Side, is_unfinished
from app.readers.text.results import BYE


def latest_round(listed: GameList) -> Sequence[Meeting]:
    last = max(each.game.round or 0 for each in listed.meetings)
    return [each for each in listed.meetings if (each.game.round or 0) == last]


def shows_points(listed: GameList) -> bool:
    """Whether a game that is still to play has points beside it, which can then only be those from earlier rounds."""
    games = (each.game for each in latest_round(listed))
    return any(is_unfinished(game) and None not in (game.white.points, game.black.points) for game in games)


def _unscored_bye(other: Side) -> Result:
    """A bye is a whole point. Someone who is "not paired" gets nothing."""
    return Result.BYE if re.search(BYE, other.name, re.IGNORECASE) else Result.ZERO_BYE


def as_pairings(listed: GameList) -> Pairings:
    meetings = latest_round(listed)
    rounds: dict[int, Round] = {}
    points, boards, lines, assumed = {}, {}, dict[int, int](), []
    for meeting in meetings:
        (white, black, game), results = meeting, meeting.results
        sides = (white, game.white, black, game.black, "w"), (black, game.black, white, game.white, "b")
        for (own, side, opponent, other, colour), result in zip(sides, results, strict=True):
            if not own:
                continue
            if lines.setdefault(own, game.line) != game.line:
                raise ReadError("paired-twice", name=side.name, line=game.line, other_line=lines[own])
            if side.points is None:
                raise ReadError("points-missing", name=side.name, line=game.line)
            rounds[own] = Round(result, opponent, colour) if opponent else Round(result or _unscored_bye(other))
            if not result and rounds[own].result is Result.BYE:
                assumed.append(game.line)
            points[own] = side.points
            if opponent and game.table:
                boards[own] = game.table
    check_size(len(rounds), 1)
    people = {number: person for number, person in listed.people.items() if number in rounds}
    event = Event(tuple(person.as_player(n, listed.system, (rounds[n],)) for n, person in people.items()))
    if not event.paired_rounds:
        raise ReadError("no-games")
    notes = (*listed.notes, *about("bye-assumed", assumed))
    parsed = ParsedEvent(event, listed.layout, people, listed.system, notes=notes)
    return Pairings(parsed, points, meetings[0].game.round, boards)
