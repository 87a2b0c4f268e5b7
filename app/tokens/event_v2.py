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
from app.limits import HIGHEST_RATING, LOWEST_RATING
from app.readers.checks import check_event
from app.readers.model import Layout, Person, Pool, Source
from app.readers.notes import Note, Value, check_size
from app.readers.text.values import read_federation, tidy_name
from app.tokens.envelope import flag, typed, whole
from app.tokens.event_v1 import read_scoring
from app.tokens.games_v2 import read_games, write_games
from app.tokens.packing import read_column, read_numbers, write_column, write_numbers

VERSION = "2"
_MOST_NOTES, _LONGEST_NOTE_TEXT = 200, 300
# Ratings mostly fall down the list, so each is kept as its distance below the one before, round this circle.
_RATING_CIRCLE = 4096

T = TypeVar("T")


def without_birth_years(source: Source) -> Source:
    """As a token gives it back: each year of birth is the one that stands for its whole age group."""
    if not any(person.born for person in source.people.values()):
        return source
    year = source.year or date.today().year
    people = {
        number: replace(person, born=year - AGE_GROUPS[age_group(year - person.born)]) if person.born else person
        for number, person in source.people.items()
    }
    return replace(source, people=people, year=year)


def _written_value(value: Value) -> object:
    if isinstance(value, tuple):
        return [_written_note(each) if isinstance(each, Note) else each for each in value[:_MOST_NOTES]]
    return value[:_LONGEST_NOTE_TEXT] if isinstance(value, str) else value


def _written_note(note: Note) -> list[object]:
    return [note.code, {name: _written_value(value) for name, value in note.values.items()}]


def _falls(ratings: Sequence[int]) -> list[int]:
    return [(before - rating) % _RATING_CIRCLE for before, rating in pairwise([0, *ratings])]


def write(source: Source) -> dict[str, object]:
    event, scoring = source.event, source.event.scoring
    people = [source.people[player.number] for player in event.players]
    year = source.year or (date.today().year if any(person.born for person in people) else None)
    numbers = [player.number for player in event.players]
    ratings = {
        pool: write_numbers(_falls([person.ratings.get(pool, 0) for person in people]))
        for pool in Pool
        if any(pool in person.ratings for person in people)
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
        "name": source.name,
        "format": source.format,
        "speed": source.speed,
        "year": year,
        "order": source.order,
        "unrated": source.unrated,
        "announced": event.announced_rounds,
        "unordered": not event.has_round_order,
        "scoring": not is_usual_scoring and [scoring.results, scoring.with_black, scoring.allocated_bye],
        "notes": list(map(_written_note, source.notes[:_MOST_NOTES])),
        "numbers": numbers != list(range(1, len(numbers) + 1)) and [b - a for a, b in pairwise([0, *numbers])],
        **{key: set(values) - {None, ""} and write_column(values) for key, values in columns.items()},
    }
    return {
        "layout": source.layout,
        "pool": source.pool,
        "before2026": source.began_before_march_2026,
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
            return tuple(_note(each, depth - 1) for each in written)
    if isinstance(written, str) and len(written) <= _LONGEST_NOTE_TEXT:
        return written
    if isinstance(written, int | float) and abs(written) < 1e9:
        return written
    raise ValueError(written)


def _note(written: object, depth: int = 1) -> Note:
    code, values = typed(written, list)
    return Note(typed(code, str), **{name: _value(each, depth) for name, each in typed(values, dict).items()})


def _optional(written: Any, read: Callable[[Any], T]) -> T | None:
    return None if written is None else read(written)


def _text(written: object) -> str:
    return tidy_name(typed(written, str))


def _ratings(written: object) -> list[int]:
    ratings = [-fallen % _RATING_CIRCLE for fallen in accumulate(read_numbers(written))]
    return [rating and whole(rating, LOWEST_RATING, HIGHEST_RATING) for rating in ratings]


def _people(content: Mapping[str, Any], names: Sequence[str], year: int | None) -> list[Person]:
    def column(key: str, read: Callable[[Any], T]) -> Sequence[T | None]:
        return read_column(content[key], lambda each: _optional(each, read)) if key in content else [None] * len(names)

    by_pool = {Pool(pool): _ratings(written) for pool, written in typed(content["ratings"], dict).items()}
    rows = zip(
        names,
        column("titles", lambda title: TITLES[TITLES.index(title)]),
        column("federations", lambda code: read_federation(typed(code, str))),
        column("clubs", _text),
        column("sexes", {"": "", "m": "m", "w": "w"}.__getitem__),
        column("ages", lambda group: typed(year, int) - AGE_GROUPS[group]),
        column("ks", lambda k: whole(k, 1, 100)),
        column("categories", _text),
        column("careers", lambda games: whole(games, 0, 100_000)),
        *by_pool.values(),
        strict=True,
    )
    return [
        Person(
            name=tidy_name(name),
            ratings={pool: rating for pool, rating in zip(by_pool, ratings, strict=True) if rating},
            title=title,
            federation=federation,
            club=club or "",
            sex=sex or "",
            born=born,
            k=k,
            category=category or "",
            career_games=career,
        )
        for name, title, federation, club, sex, born, k, category, career, *ratings in rows
    ]


def read(content: Mapping[str, Any]) -> Source:
    names, rounds = typed(content["names"], str).split("\n"), whole(content["rounds"], 1, 999)
    check_size(len(names), rounds)
    steps = typed(content.get("numbers", [1] * len(names)), list)
    numbers = [whole(number, 1, 9999) for number in accumulate(typed(step, int) for step in steps)]
    pool, year = Pool(content["pool"]), _optional(content.get("year"), lambda each: whole(each, 1, 9999))
    people = dict(zip(numbers, _people(content, names, year), strict=True))
    rows = zip(numbers, read_games(content, numbers, rounds), strict=True)
    event = Event(
        tuple(people[number].as_player(number, pool, own) for number, own in rows),
        announced_rounds=whole(content.get("announced", 0), 0, 999),
        has_round_order=not flag(content.get("unordered")),
    )
    if "scoring" in content:
        event = replace(event, scoring=read_scoring(content["scoring"]))
    check_event(event)
    return Source(
        event,
        Layout(content["layout"]),
        people,
        pool,
        name=_text(content.get("name", "")),
        format=_optional(content.get("format"), Format),
        speed=_optional(content.get("speed"), Speed),
        year=year,
        began_before_march_2026=flag(content["before2026"]),
        order=tuple(Tiebreak.parse(typed(code, str)).code for code in typed(content.get("order", []), list)[:150]),
        unrated=_optional(content.get("unrated"), lambda each: whole(each, LOWEST_RATING, HIGHEST_RATING)),
        notes=tuple(map(_note, typed(content.get("notes", []), list)[:_MOST_NOTES])),
    )
