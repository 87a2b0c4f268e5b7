"""Version 1 of a club list's token. It is frozen: docs/stored-formats.md defines it."""

from collections.abc import Mapping
from itertools import accumulate
from operator import sub
from typing import Any

from app.calculations.club_list import ClubList, Member, highest_first
from app.tokens.checks import (
    HIGHEST_RATING,
    LOWEST_RATING,
    MOST_PLAYERS,
    check_distinct,
    typed,
    whole,
)
from app.tokens.club_columns import (
    DATE_ORDERS,
    FURTHEST_RATING,
    MOST_GAMES,
    RECORD,
    number_within,
    read_column,
    short_text,
)

VERSION = "1"
_MOST_DECIMALS = 7


def read(content: Mapping[str, Any]) -> ClubList:
    real_letters = str.maketrans(typed(content["stand_ins"], str), typed(content["letters"], str))
    names = typed(content["names"], str).translate(real_letters).split("\t", MOST_PLAYERS)
    if len(names) > MOST_PLAYERS or not all(map(short_text, names)):
        raise ValueError("names")
    check_distinct(names)
    scale = 10 ** whole(content["decimals"], 0, _MOST_DECIMALS)
    furthest = FURTHEST_RATING * scale
    ratings = accumulate(read_column(content["gaps"], len(names) - 1), sub, initial=typed(content["top"], int))
    changes = read_column(content["changes"], len(names))
    columns = (
        *((whole(each, -furthest, furthest) / scale for each in column) for column in (ratings, changes)),
        *([whole(each, 0, MOST_GAMES) for each in read_column(content[column], len(names))] for column in RECORD),
    )
    return ClubList(
        highest_first(map(Member._make, zip(names, *columns, strict=True))),
        opening_k=number_within(content["k"], 1, 200),
        initial=number_within(content["initial"], LOWEST_RATING, HIGHEST_RATING),
        heading=short_text(content["heading"]),
        date_order=DATE_ORDERS[DATE_ORDERS.index(content["dates"])],
        last_batch=short_text(content["batch"]),
    )
