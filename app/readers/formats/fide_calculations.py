"""The table of individual calculations on a FIDE profile: for each event a summary, then a row for each game."""

import re
from dataclasses import dataclass, field

from app.calculations.fide_rating import Speed
from app.calculations.games import PLAYED_RESULTS
from app.model.cards import Card, CardGame, Remark
from app.model.layouts import Layout
from app.model.names import tidy_name
from app.model.notes import ReadError, about, note_if
from app.model.people import Person, RatingSystem, rated
from app.readers.cards import halves_scored
from app.readers.text import values
from app.readers.text.rows import Text

# Score, number of games, change before K, K, and change.
_FIGURES = (
    r"([0-9]{1,3}(?:[.,][05]0?)?) ([0-9]{1,3}) [-+]?[0-9]+(?:[.,][0-9]+)? ([0-9]{1,3}) [-+]?[0-9]+(?:[.,][0-9]+)?"
)
_GAME = re.compile(rf"(?:^| )([0-9]{{3,4}}) ?(\*)? ([A-Za-z]{{3}}) {_FIGURES}$")
_SUMMARY = re.compile(rf"[0-9]{{3,4}} ([0-9]{{3,4}}) {_FIGURES}")
# A chess-results card with rating changes ends in the same figures, but begins with a round and a board.
_CARD_ROW = re.compile(r"[0-9]{1,2} (?:[0-9]{1,4}|-) ")
_LOWEST_USUAL_K = 10
_LIST = re.compile(r"(standard|rapid|blitz) ratings", re.IGNORECASE)


@dataclass
class _Event:
    own: int | None = None
    # Half points and games, as its summary gives them.
    stated: tuple[int, int] | None = None
    games: list[CardGame] = field(default_factory=list)


def _halves(text: str) -> int:
    return (values.read_points(text) or 0) // 50


def _spaced(text: str) -> str:
    separator = "," if text.count(",") > 4 and not re.search("[\t;]", text) else ""
    return " ".join(re.sub(f'[;|"{separator}]', " ", text).split())


def _opponent(start: str, line_above: str, match: re.Match[str]) -> Person:
    """The name stands before the figures, or on the line above them."""
    words = start.split()
    titles = [word for word in words[-2:] if values.read_title(word)]
    name = " ".join(word for word in words if word not in titles) or line_above
    title = values.read_title(titles[-1]) if titles else None
    return Person(tidy_name(name), rated(RatingSystem.FIDE, int(match[1])), title, match[3].upper())


def read_fide_calculations(whole: Text) -> Card | None:
    events, ks, speeds, above = [_Event()], [], set(), ""
    for line, raw in whole.lines:
        text = _spaced(raw)
        if match := _LIST.match(text):
            speeds.add(Speed(match[1].lower()))
        elif match := _SUMMARY.fullmatch(text):
            events.append(_Event(values.read_rating(match[1]), (_halves(match[2]), int(match[3]))))
        elif (match := _GAME.search(text)) and match[5] == "1" and not _CARD_ROW.match(text):
            if _halves(match[4]) > 2 or not values.read_rating(match[1]):
                raise ReadError("bad-fide-row", line=line)
            ks.append(match[6])
            number = max(1, len(events) - (not events[0].games))
            against, remark = _opponent(text[: match.start()], above, match), Remark.STARRED if match[2] else None
            result = PLAYED_RESULTS[_halves(match[4])]
            events[-1].games.append(CardGame(int(match[1]), result, against, events[-1].own, number, remark=remark))
        above = "" if match else text
    # A team's line-up also has five figures after a federation, but they are a few rounds' scores and their sum.
    if not ks or (not events[1:] and max(map(int, ks)) < _LOWEST_USUAL_K):
        return None
    if len(speeds) > 1:
        raise ReadError("several-lists")
    events = [event for event in events if event.games or event.stated]
    played = [tuple((game.opponent, game.result) for game in event.games) for event in events if len(event.games) > 1]
    if len(set(played)) < len(played):
        raise ReadError("event-twice")
    owns = [event.own for event in events if event.own]
    wrong = [
        n for n, each in enumerate(events, 1) if each.stated not in (None, (halves_scored(each.games), len(each.games)))
    ]
    return Card(
        Layout.FIDE_CALCULATIONS,
        tuple(game for event in events for game in event.games),
        Person(ratings=rated(RatingSystem.FIDE, owns[-1] if owns else None), k=values.read_k(ks[-1])),
        speed=speeds.pop() if speeds else None,
        notes=(*about("summary-differs", wrong), *note_if(len(set(owns)) > 1, "own-varies")),
    )
