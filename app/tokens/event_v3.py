"""Version 3 of the token that carries an event: version 2, with the table's own answer, close names and age lists."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from app.calculations.tiebreaks import Tiebreak
from app.model.events import ParsedEvent, Published
from app.tokens import event_v2
from app.tokens.checks import typed, whole
from app.tokens.packing import read_column, seal_in_blocks, write_column

VERSION = "3"
_MOST_LOOKALIKES, _MOST_TIEBREAKS, _MOST_AGE_LISTS = 30, 24, 40
_HIGHEST_RANK, _HIGHEST_VALUE = 9999, 10_000_000


def write(parsed: ParsedEvent) -> dict[str, object]:
    def column(by_number: Mapping[int, int]) -> list[object]:
        return write_column([by_number.get(player.number) for player in parsed.event.players])

    published = parsed.published
    optional = {
        "ranks": published.ranks and column(published.ranks),
        "printed": {code: column(values) for code, values in list(published.values.items())[:_MOST_TIEBREAKS]},
        "lookalikes": parsed.lookalikes,
        "age_lists": [[*ages, sorted(numbers)] for ages, numbers in parsed.age_lists.items()],
    }
    return event_v2.write(parsed) | {key: value for key, value in optional.items() if value}


def pack(parsed: ParsedEvent) -> str:
    return seal_in_blocks(VERSION, write(parsed))


def _by_number(written: object, numbers: Sequence[int], highest: int) -> dict[int, int]:
    values = read_column(written, lambda each: None if each is None else whole(each, 0, highest))
    return {number: value for number, value in zip(numbers, values, strict=True) if value is not None}


def read(content: Mapping[str, Any]) -> ParsedEvent:
    parsed = event_v2.read(content)
    numbers = list(parsed.event.by_number)
    ranks = _by_number(content["ranks"], numbers, _HIGHEST_RANK) if "ranks" in content else {}
    if len(ranks) not in (0, len(numbers)):
        raise ValueError("a rank is missing")
    printed = list(typed(content.get("printed", {}), dict).items())[:_MOST_TIEBREAKS]
    values = {Tiebreak.parse(code).code: _by_number(written, numbers, _HIGHEST_VALUE) for code, written in printed}
    pairs = typed(content.get("lookalikes", []), list)[:_MOST_LOOKALIKES]
    players = parsed.event.by_number
    lookalikes = tuple((players[one].number, players[other].number) for one, other in pairs)
    age_lists = {
        (whole(lowest, 0, 9999), whole(highest, 0, 9999)): frozenset(players[each].number for each in members)
        for lowest, highest, members in typed(content.get("age_lists", []), list)[:_MOST_AGE_LISTS]
    }
    return replace(parsed, published=Published(ranks, values), lookalikes=lookalikes, age_lists=age_lists)
