"""Version 2 of the token that carries an event. Once released, what it means here it must mean for ever."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import accumulate, pairwise
from typing import Any, TypeVar

from app.calculations.age_groups import AGE_GROUPS, age_group
from app.calculations.events import Event
from app.calculations.fide_rating import Speed
from app.calculations.norms import Format
from app.calculations.tiebreaks import Tiebreak
from app.calculations.titles import TITLES
from app.model.events import ParsedEvent
from app.model.layouts import Layout
from app.model.notes import Note, Value
from app.model.people import Person, RatingSystem
from app.tokens.checks import (
    HIGHEST_RATING,
    LOWEST_RATING,
    check_event,
    check_size,
    federation,
    flag,
    printable,
    typed,
    whole,
)
from app.tokens.event_v1 import read_scoring
from app.tokens.games_v2 import read_games, write_games
from app.tokens.packing import read_column, read_numbers, write_column, write_numbers

VERSION = "2"
_MOST_NOTES, _LONGEST_NOTE_TEXT = 200, 300
# Ratings mostly fall down the list, so each is kept as its distance below the one before, round this circle.
_RATING_CIRCLE = 4096

T = TypeVar("T")


def without_birth_years(parsed: ParsedEvent) -> ParsedEvent:
    """As a token gives it back: each year of birth is the one that stands for its whole age group."""
    if not any(person.born for person in parsed.people.values()):
        return parsed
    year = parsed.year or date.today().year
    people = {
        number: replace(person, born=year - AGE_GROUPS[age_group(year - person.born)]) if person.born else person
        for number, person in parsed.people.items()
    }
    return replace(parsed, people=people, year=year)


def _written_value(value: Value) -> object:
    if isinstance(value, tuple):
        return [write_note(each) if isinstance(each, Note) else each for each in value[:_MOST_NOTES]]
    return value[:_LONGEST_NOTE_TEXT] if isinstance(value, str) else value


def write_note(note: Note) -> list[object]:
    return [note.code, {name: _written_value(value) for name, value in note.values.items()}]


def _falls(ratings: Sequence[int]) -> list[int]:
    return [(before - rating) % _RATING_CIRCLE for before, rating in pairwise([0, *ratings])]


def write(parsed: ParsedEvent) -> dict[str, object]:
    event, scoring = parsed.event, parsed.event.scoring
    people = [parsed.people[player.number] for player in event.players]
    year = parsed.year or (date.today().year if any(person.born for person in people) else None)
    numbers = [player.number for player in event.players]
    ratings = {
        system: write_numbers(_falls([person.ratings.get(system, 0) for person in people]))
        for system in RatingSystem
        if any(system in person.ratings for person in people)
    }
    columns: dict[str, Sequence[Any]] = {
        "titles": [person.title for person in people],
        "federations": [person.federation for person in people],
        "sexes": [person.sex for person in people],
        "ages": [person.born and year and age_group(year - person.born) for person in people],
        "ks": [person.k for person in people],
        "careers": [person.career_games for person in people],
        "categories": [person.category for person in people],
        "clubs": [person.club for person in people],
    }
    is_usual_scoring = scoring == type(scoring)()
    optional = {
        "name": parsed.name,
        "format": parsed.format,
        "speed": parsed.speed,
        "year": year,
        "order": parsed.order,
        "unrated": parsed.unrated,
        "announced": event.announced_rounds,
        "unordered": not event.has_round_order,
        "scoring": not is_usual_scoring and [scoring.results, scoring.with_black, scoring.allocated_bye],
        "notes": list(map(write_note, parsed.notes[:_MOST_NOTES])),
        "numbers": numbers != list(range(1, len(numbers) + 1)) and [b - a for a, b in pairwise([0, *numbers])],
        **{key: set(values) - {None, ""} and write_column(values) for key, values in columns.items()},
    }
    return {
        "layout": parsed.layout,
        "pool": parsed.system,
        "before2026": parsed.began_before_march_2026,
        **{key: value for key, value in optional.items() if value},
        "names": "\n".join(person.name for person in people),
        "ratings": ratings,
        **write_games(event.players),
    }


def _value(written: object, depth: int) -> Value:
    if isinstance(written, list) and len(written) <= _MOST_NOTES:
        if all(type(each) is int for each in written):
            return tuple(written)
        if depth:
            return tuple(read_note(each, depth - 1) for each in written)
    if isinstance(written, str) and len(written) <= _LONGEST_NOTE_TEXT:
        return written
    if isinstance(written, int | float) and abs(written) < 1e9:
        return written
    raise ValueError(written)


def read_note(written: object, depth: int = 1) -> Note:
    code, values = typed(written, list)
    return Note(typed(code, str), **{name: _value(each, depth) for name, each in typed(values, dict).items()})


def _optional(written: Any, read: Callable[[Any], T]) -> T | None:
    return None if written is None else read(written)


def _ratings(written: object) -> list[int]:
    ratings = [-fallen % _RATING_CIRCLE for fallen in accumulate(read_numbers(written))]
    return [rating and whole(rating, LOWEST_RATING, HIGHEST_RATING) for rating in ratings]


def _people(content: Mapping[str, Any], names: Sequence[str], year: int | None) -> list[Person]:
    def column(key: str, read: Callable[[Any], T]) -> Sequence[T | None]:
        return read_column(content[key], lambda each: _optional(each, read)) if key in content else [None] * len(names)

    by_system = {RatingSystem(system): _ratings(written) for system, written in typed(content["ratings"], dict).items()}
    rows = zip(
        names,
        column("titles", lambda title: TITLES[TITLES.index(title)]),
        column("federations", federation),
        column("clubs", printable),
        column("sexes", {"": "", "m": "m", "w": "w"}.__getitem__),
        column("ages", lambda group: typed(year, int) - AGE_GROUPS[group]),
        column("ks", lambda k: whole(k, 1, 100)),
        column("categories", printable),
        column("careers", lambda games: whole(games, 0, 100_000)),
        *by_system.values(),
        strict=True,
    )
    return [
        Person(
            name=printable(name),
            ratings={system: rating for system, rating in zip(by_system, ratings, strict=True) if rating},
            title=title,
            federation=code,
            club=club or "",
            sex=sex or "",
            born=born,
            k=k,
            category=category or "",
            career_games=career,
        )
        for name, title, code, club, sex, born, k, category, career, *ratings in rows
    ]


def read(content: Mapping[str, Any]) -> ParsedEvent:
    names, rounds = typed(content["names"], str).split("\n"), whole(content["rounds"], 1, 999)
    check_size(len(names), rounds)
    steps = typed(content.get("numbers", [1] * len(names)), list)
    numbers = [whole(number, 1, 9999) for number in accumulate(typed(step, int) for step in steps)]
    system, year = RatingSystem(content["pool"]), _optional(content.get("year"), lambda each: whole(each, 1, 9999))
    people = dict(zip(numbers, _people(content, names, year), strict=True))
    rows = zip(numbers, read_games(content, numbers, rounds), strict=True)
    event = Event(
        tuple(people[number].as_player(number, system, own) for number, own in rows),
        announced_rounds=whole(content.get("announced", 0), 0, 999),
        has_round_order=not flag(content.get("unordered")),
    )
    if "scoring" in content:
        event = replace(event, scoring=read_scoring(content["scoring"]))
    check_event(event)
    return ParsedEvent(
        event,
        Layout(content["layout"]),
        people,
        system,
        name=printable(content.get("name", "")),
        format=_optional(content.get("format"), Format),
        speed=_optional(content.get("speed"), Speed),
        year=year,
        began_before_march_2026=flag(content["before2026"]),
        order=tuple(Tiebreak.parse(typed(code, str)).code for code in typed(content.get("order", []), list)[:150]),
        unrated=_optional(content.get("unrated"), lambda each: whole(each, LOWEST_RATING, HIGHEST_RATING)),
        notes=tuple(map(read_note, typed(content.get("notes", []), list)[:_MOST_NOTES])),
    )
