"""Version 1 of the token that carries an event. It is released, so what it means here it must mean for ever."""

import re
from collections.abc import Mapping
from typing import Any

from app.calculations.events import Event, Mark, Player, Round, Scoring
from app.calculations.games import Result
from app.calculations.norms import Format
from app.calculations.tiebreaks import Tiebreak
from app.model.events import ParsedEvent
from app.model.layouts import Layout
from app.model.notes import Note
from app.model.people import Person, RatingSystem, rated
from app.tokens.checks import HIGHEST_RATING, LOWEST_RATING, check_event, check_size, flag, printable, typed, whole

VERSION = "1"
_MOST_WARNINGS, _LONGEST_WARNING = 200, 3000
LETTERS: dict[str, tuple[Result | None, Mark]] = {
    **{"1": (Result.WIN, Mark.NONE), "=": (Result.DRAW, Mark.NONE), "0": (Result.LOSS, Mark.NONE)},
    "W": (Result.WIN, Mark.UNRATED_GAME),
    "D": (Result.DRAW, Mark.UNRATED_GAME),
    "L": (Result.LOSS, Mark.UNRATED_GAME),
    **{"+": (Result.FORFEIT_WIN, Mark.NONE), "-": (Result.FORFEIT_LOSS, Mark.NONE), "*": (None, Mark.NONE)},
    **{"U": (Result.BYE, Mark.ALLOCATED_BYE), "F": (Result.BYE, Mark.NONE), "H": (Result.HALF_BYE, Mark.NONE)},
    **{"Z": (Result.ZERO_BYE, Mark.NONE), "?": (Result.ZERO_BYE, Mark.GAP)},
}
_ROUND = re.compile(r"(.)([wb]?)([0-9]{0,4})")


def _round(text: str) -> Round:
    match = _ROUND.fullmatch(text)
    if not match:
        raise ValueError(text)
    result, mark = LETTERS[match[1]]
    return Round(result, int(match[3] or 0), match[2], mark)


def _worth(points: object) -> dict[Result, int]:
    return {Result(token): whole(amount, 0, 99_999) for token, amount in typed(points, dict).items()}


def read_scoring(written: Any) -> Scoring:
    results, with_black, allocated_bye = written
    return Scoring(_worth(results), _worth(with_black), whole(allocated_bye, 0, 99_999))


def read(content: Mapping[str, Any]) -> ParsedEvent:
    columns = [typed(content[key], list) for key in ("numbers", "names", "ratings", "rounds")]
    check_size(len(columns[0]), max(typed(rounds, str).count(" ") + 1 for rounds in columns[3]))
    players = tuple(
        Player(
            whole(number, 1, 9999),
            printable(name),
            rating if LOWEST_RATING <= whole(rating, 0, 9999) <= HIGHEST_RATING else None,
            tuple(map(_round, rounds.split(" "))),
        )
        for number, name, rating, rounds in zip(*columns, strict=True)
    )
    warnings = tuple(typed(warning, str) for warning in typed(content["warnings"], list))
    is_readable = all(len(each) <= _LONGEST_WARNING and each.isprintable() for each in warnings)
    if len({len(player.rounds) for player in players}) != 1 or len(warnings) > _MOST_WARNINGS or not is_readable:
        raise ValueError("uneven rounds, or overlong warnings")
    scoring = read_scoring(content["scoring"])
    event = Event(players, scoring, whole(content["announced"], 0, 999), typed(content["ordered"], bool))
    check_event(event)
    layout, is_swiss = Layout(content["layout"]), flag(content["swiss"])
    system = RatingSystem.US_CHESS if layout in (Layout.US_CHESS, Layout.WALL_CHART) else RatingSystem.FIDE
    return ParsedEvent(
        event,
        layout,
        {player.number: Person(player.name, rated(system, player.rating)) for player in players},
        system,
        name=printable(content["name"]),
        format=None if is_swiss is None else Format.SWISS if is_swiss else Format.ROUND_ROBIN,
        began_before_march_2026=flag(content["before2026"]),
        order=tuple(Tiebreak.parse(typed(code, str)).code for code in typed(content["order"], list)[:150]),
        notes=tuple(Note("as-written", sentence=warning) for warning in warnings),
    )
