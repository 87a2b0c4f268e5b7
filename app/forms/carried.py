"""What was read in a long text, packed small enough for a page to hold while it asks a question.

This is no stored format: it never goes into a link, and may change with any release.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from app.calculations.fide_rating import Speed
from app.display.reader_words import can_be_formatted
from app.limits import MOST_CARRIED_BYTES, MOST_PGN_GAMES
from app.model.events import ParsedEvent
from app.model.layouts import Layout
from app.model.names import tidy_name
from app.model.notes import ReadError
from app.model.people import Person, RatingSystem, rated
from app.readers.games import GameList, ListedGame, Meeting, Setting, Side
from app.readers.reading import Reading
from app.readers.text.values import read_federation, read_rating, read_title
from app.tokens import events
from app.tokens.checks import typed, whole
from app.tokens.envelope import seal, unseal
from app.tokens.event_v2 import read_note, write_note

_VERSION = "0"
_HIGHEST_NUMBER = 10**8


def pack_reading(reading: Reading) -> str:
    """The packed reading, or nothing if it would be too large to unpack."""
    content = reading.content
    packed: dict[str, object] = {"file_notes": list(map(write_note, reading.notes))}
    if isinstance(content, ParsedEvent):
        packed["event"] = events.pack(content)
    elif isinstance(content, GameList):
        packed |= _write_games(content)
    else:
        return ""
    is_small = len(json.dumps(packed, ensure_ascii=False, separators=(",", ":")).encode()) < MOST_CARRIED_BYTES
    return seal(_VERSION, packed) if is_small else ""


def unpack_reading(token: str) -> Reading:
    try:
        return unseal(token, {_VERSION: _read}, MOST_CARRIED_BYTES)
    except ReadError:
        raise ReadError("damaged-reading") from None


def _write_games(listed: GameList) -> dict[str, object]:
    """Sides and settings come again and again, so each is written once and then named by its place."""
    sides: dict[Side, int] = {}
    settings: dict[Setting, int] = {}

    def row(meeting: Meeting) -> list[object]:
        line, white, black, *details, setting, _table = meeting.game
        places = [sides.setdefault(white, len(sides)), sides.setdefault(black, len(sides))]
        return [meeting.white, meeting.black, line, *places, *details, settings.setdefault(setting, len(settings))]

    return {
        "meetings": list(map(row, listed.meetings)),
        "repeats": list(map(row, listed.repeats)),
        "sides": [side[:6] for side in sides],
        "settings": list(settings),
        "people": [
            [number, each.name, each.ratings.get(listed.system), "", each.title, each.federation, each.club]
            for number, each in listed.people.items()
        ],
        "layout": listed.layout,
        "system": listed.system,
        "has_fide_ids": listed.has_fide_ids,
        "notes": list(map(write_note, listed.notes)),
    }


def _text(written: object) -> str:
    return tidy_name(typed(written, str))


def _side(written: Any) -> Side:
    name, rating, own_id, title, federation, club = written
    details = read_title(_text(title or "")), read_federation(_text(federation or "")), _text(club)
    return Side(_text(name), read_rating(str(rating)), _text(own_id), *details)


def _setting(written: Any) -> Setting:
    event, site, system, speed, online_list, section, rounds = written
    where = _text(event), _text(site), RatingSystem(system)
    return Setting(*where, Speed(speed) if speed else None, _text(online_list), _text(section), whole(rounds, 0, 99))


def _meeting(written: Any, people: Mapping[int, Person], sides: Sequence[Side], settings: Sequence[Setting]) -> Meeting:
    white, black, line, white_side, black_side, result, round_number, board, date, time, is_forfeit, setting = written
    if white == black or not all(typed(number, int) == 0 or number in people for number in (white, black)):
        raise ValueError("a game's players")
    game = ListedGame(
        whole(line, 0, _HIGHEST_NUMBER),
        sides[white_side],
        sides[black_side],
        _text(result),
        None if round_number is None else whole(round_number, 1, 9999),
        _text(board),
        _text(date),
        _text(time),
        typed(is_forfeit, bool),
        settings[setting],
    )
    return Meeting(white, black, game)


def _read_games(packed: Mapping[str, Any]) -> GameList:
    if not 0 < len(packed["meetings"]) <= MOST_PGN_GAMES - len(packed["repeats"]):
        raise ValueError("the number of games")
    system, people = RatingSystem(packed["system"]), {}
    for number, *written in packed["people"]:
        side = _side(written)
        person = Person(side.name, rated(system, side.rating), side.title, side.federation, side.club)
        people[whole(number, 1, _HIGHEST_NUMBER)] = person
    sides, settings = list(map(_side, packed["sides"])), list(map(_setting, packed["settings"]))
    return GameList(
        Layout(packed["layout"]),
        [_meeting(each, people, sides, settings) for each in packed["meetings"]],
        people,
        system,
        tuple(map(read_note, packed["notes"])),
        typed(packed["has_fide_ids"], bool),
        [_meeting(each, people, sides, settings) for each in packed["repeats"]],
    )


def _read(packed: Mapping[str, Any]) -> Reading:
    content = events.unpack(typed(packed["event"], str)) if "event" in packed else _read_games(packed)
    reading = Reading(content, tuple(map(read_note, packed["file_notes"])))
    if not all(map(can_be_formatted, (*reading.notes, *content.notes))):
        raise ValueError("a note")
    return reading
