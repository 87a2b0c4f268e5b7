"""A player's card from Vega: a line about the player, then a sheet of their rounds."""

import re
from dataclasses import replace

from app.model.cards import Card
from app.model.layouts import Layout
from app.model.names import tidy_name
from app.model.notes import ReadError
from app.model.people import rated
from app.readers.tables.opponents.cutting import find_opponents_sheet
from app.readers.tables.table import Table
from app.readers.text import values
from app.readers.text.rows import Text

_PLAYER = re.compile(r"\s*[0-9]{1,4}\s+(\S.{0,100}?)\s*,\s*K ?= *([0-9]+)\s*,\s*Elo ?= *([0-9]+)", re.IGNORECASE)
_HEADING = re.compile(r"R C N Cat \w+ Rtg res Pts", re.IGNORECASE)
# The round, colour and number; a title and a name; the rating, the result and the opponent's score.
_ROUND = re.compile(r"([0-9]{1,2}) ([wb]|--?) ([0-9]{1,4}) (.{1,100}) ([0-9]{3,4}|0|--?) (\S+) (\S+)", re.IGNORECASE)


def _cells(line: int, text: str) -> list[str]:
    match = _ROUND.fullmatch(text)
    if not match:
        raise ReadError("columns-unclear", line=line)
    first, _, rest = match[4].partition(" ")
    title, name = (first, rest) if rest and values.is_title(first) else ("", match[4])
    return [*match.groups()[:3], title, name, *match.groups()[4:]]


def _with_tabs(text: Text) -> Text:
    """Vega's columns are fixed, so they can be found again where only spaces separate them."""
    spaced = {line: " ".join(each.split()) for line, each in text.lines}
    heading = next((line for line, each in text.lines if "\t" not in each and _HEADING.fullmatch(spaced[line])), None)
    if heading is None:
        return text
    lines = [spaced.get(line, "") for line in range(1, max(spaced) + 1)]
    for line, each in spaced.items():
        if _HEADING.fullmatch(each):
            lines[line - 1] = each.replace(" ", "\t")
        elif line > heading and each[0].isdecimal():
            lines[line - 1] = "\t".join(_cells(line, each))
    return Text("\n".join(lines), text.answers)


def read_vega_card(text: Text) -> tuple[Card, Table] | None:
    players = [(line, match) for line, each in text.lines if (match := _PLAYER.match(each))]
    if players[1:]:
        raise ReadError("several-cards", line=players[1][0])
    with_tabs = _with_tabs(text)
    found = find_opponents_sheet(with_tabs) if players or with_tabs is not text else None
    if found is None or not players:
        return found
    card, table = found
    name, k, rating = players[0][1].groups()
    ratings = rated(card.system, values.read_rating(rating))
    player = replace(card.player, name=tidy_name(name), k=values.read_k(k), ratings=ratings)
    return replace(card, layout=Layout.VEGA_CARD, player=player, is_unrated=not ratings), table
