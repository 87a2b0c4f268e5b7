"""Tables that give each player a second line."""

import re
from dataclasses import replace

from app.calculations.events import POINT, Round
from app.calculations.games import PLAYED_RESULTS
from app.model.cards import as_bye, as_forfeit
from app.model.notes import ReadError
from app.model.people import Person, RatingSystem, rated
from app.readers.text import values
from app.readers.text.rows import Row

Rounds = tuple[Round, ...]

_US_RATING = re.compile(r"R: *(?:([0-9]{3,4}) *(?:P *([0-9]+))?|Unr\w*)", re.IGNORECASE)
_WALL_RATING = re.compile(r"(?<![\w.])([0-9]{3,4})(?: ?[P/]([0-9]{1,2}))?(?![\w.])", re.IGNORECASE)
_RUNNING_SCORE = re.compile(r"([XFBHU]?) ?([0-9]{1,2}(?:[.,][05]0?)?|[0-9]{0,2}½)", re.IGNORECASE)


def _with_rating(person: Person, match: re.Match[str]) -> Person:
    games = int(match[2][:3]) if match[2] else None
    return replace(person, ratings=rated(RatingSystem.US_CHESS, values.read_rating(match[1] or "")), career_games=games)


def us_chess(line: int, second: Row | None, person: Person, rounds: Rounds) -> tuple[Person, Rounds]:
    """It has the rating before the arrow, and a colour under each game."""
    if second is None or not (match := _US_RATING.search(second.text)):
        return person, rounds
    colours = [cell.lower() for cell in second.cells[2:] if cell.upper() in ("W", "B")]
    if len(colours) == sum(played.is_played for played in rounds):
        rounds = tuple(played._replace(colour=colours.pop(0)) if played.is_played else played for played in rounds)
    return replace(_with_rating(person, match), federation=None), rounds


def wall_chart(line: int, second: Row | None, person: Person, rounds: Rounds) -> tuple[Person, Rounds]:
    """It has the rating, and under each round the score so far, with X or F for a forfeit."""
    scores = [match for cell in (second.cells if second else ()) if (match := _RUNNING_SCORE.fullmatch(cell))]
    # Only the last round that was paired can be without a score.
    paired = max((number for number, played in enumerate(rounds, 1) if played.opponent), default=0)
    if second is None or len(scores) < paired - 1 or any(re.fullmatch("[WB] *[0-9]+", c) for c in second.cells):
        raise ReadError("no-running-scores", line=line, name=person.name)
    read, before = list(rounds), 0
    for index, (played, score) in enumerate(zip(rounds, scores, strict=False)):
        total = values.read_points(score[2]) or 0
        if total - before not in (0, POINT // 2, POINT):
            raise ReadError("running-score", line=second.line, name=person.name, round=index + 1, text=score[0])
        result, before = PLAYED_RESULTS[2 * (total - before) // POINT], total
        is_forfeit = score[1].upper() in ("X", "F")
        read[index] = played._replace(
            result=as_forfeit(result) if is_forfeit else result if played.opponent else as_bye(result)
        )
    match = _WALL_RATING.search(second.text.partition("ID")[0])
    return _with_rating(person, match) if match else person, tuple(read)
