"""Taking a crosstable's cell apart into an opponent's number and the marks around it.

`12w1`, `1 (12w)`, `w12:1`, `12/z/0,5` and `+ B12` differ only in the order of their parts. What the marks mean is
settled later, for the whole table at once.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from app.calculations.games import Result
from app.readers.text.results import BYE, cell_result

# The opponent, the colour and the result can stand in any order. Of two that fit equally, the first is meant.
ORDERS = ("OCR", "RCO", "ROC", "COR", "ORC", "CRO")

_GAP = r"[ :/;,._|()\[\]{}-]{0,3}?"
_HALF = r"1/2|0?[.,]50?|½"
_RESULT = rf"{_HALF}|[0-3](?:[.,]0+)?|[=+<>*-]|[WDLXFGRVSNTEPU]"
_FORFEIT_FLAG = r"(?:\(?(?:FF|KL|[FK])\)?)?"
_FIGURE = re.compile(r"[0-9]*(?:[.,][0-9]+|½)?|1/2")
_FIGURES = re.compile("[0-9½ ]+")
# These look like games: an age group, a round's heading, an ordinal, a running score and US Chess's mark of a norm.
_NO_GAME = re.compile(
    r"U ?[0-9]+|[0-9]+\. ?R\w*\.?|R[DN][. _]*[0-9]+|(?-i:[0-9]+(?:st|nd|rd|th))|[XFBH] ?[0-9]+[.,][05]0?|N:[0-9]",
    re.IGNORECASE,
)
# A total, and a bye, are never a part of a cell.
_WHOLE_CELL = re.compile(r"(?:[2-9]|[0-9]{2})[.,][0-9]+|1[.,]50?|-[-10½]")
_LONGEST_CELL = 20

# What stands beside a mark in a round without an opponent, as in `-1`, `+BYE`, `0:W` and `H---`.
_FILLER = rf"(?:{BYE}|PAB|[FHZ]PB|0++(?![.,]5)|[- :/()])*+"
_WITHOUT_OPPONENT = re.compile(rf"{_FILLER}({_HALF}|1(?:[.,]0+|[FK])?|[=+<>WDLXFBHUZ])?{_FILLER}", re.IGNORECASE)
_BYE_MARKS = {
    **dict.fromkeys(("1", "1F", "1K", "+", ">", "W", "B"), Result.BYE),
    **dict.fromkeys(("½", "=", "D", "H"), Result.HALF_BYE),
    **dict.fromkeys(("<", "L", "U", "Z"), Result.ZERO_BYE),
    # US Chess often leaves a forfeit's opponent out.
    "X": Result.FORFEIT_WIN,
    "F": Result.FORFEIT_LOSS,
}
_BYE_WORDS = {
    **dict.fromkeys(("EXE", "FULL", "PAB", "FPB"), Result.BYE),
    **dict.fromkeys(("HALF", "HPB"), Result.HALF_BYE),
    **dict.fromkeys(("ZERO", "ZPB", "UNPL", "UNPLAYED", "UNPAIRED", "ABS", "WD", "0F", "0K"), Result.ZERO_BYE),
}


class Parts(NamedTuple):
    # It is 0 in a round without an opponent.
    opponent: int = 0
    colour: str = ""
    mark: str = ""
    is_forfeit: bool = False


def _plain_mark(mark: str) -> str:
    return "½" if re.fullmatch(_HALF, mark) else re.sub(r"[.,]0+$", "", mark)


def without_opponent(cell: str) -> Result | None:
    """The bye or the forfeit that a cell stands for by the usual conventions, if there are any for it."""
    if len(cell) > 2 * _LONGEST_CELL:
        return None
    if result := _BYE_WORDS.get(cell.upper()) or (re.search(r"[^\W\d]{3}", cell) and cell_result(cell)):
        return result if not result.is_played else None
    match = _WITHOUT_OPPONENT.fullmatch(cell)
    return match and _BYE_MARKS.get(_plain_mark((match[1] or "").upper()), Result.ZERO_BYE)


def _source(order: str, *, is_strict: bool = False) -> str:
    """The pattern of a cell. A strict one has no gaps and no groups, and needs its result."""
    if is_strict:
        parts = {"O": "[0-9]{1,4}", "C": "[A-ZČБЧ]?", "R": "(?:0[.,]5|[10½=+<>WDL-])"}
        return "".join(parts[each] for each in order)
    parts = {
        "O": r"(?<![0-9])(?P<opponent>[0-9]{1,4})(?![0-9])",
        "C": r"(?P<colour>[^\W\d_½]|\?)",
        "R": rf"(?P<mark>{_RESULT})(?P<flag>{_FORFEIT_FLAG})",
    }
    before, _, after = order.partition("O")
    return "".join(
        [
            r"[(\[]?",
            *(f"(?:{parts[each]}{_GAP})?" for each in before),
            parts["O"],
            *(f"(?:{_GAP}{parts[each]})?" for each in after),
            r"[)\]:]?",
        ]
    )


class Notation:
    """One order of a cell's parts."""

    def __init__(self, order: str, highest_number: int = 9999) -> None:
        self.order, self._highest_number = order, highest_number
        self._cell = re.compile(_source(order), re.IGNORECASE)
        self._touching_cell = re.compile(rf"{_source(order, is_strict=True)}|-[10½]", re.IGNORECASE)
        self.take_apart = cache(self._take_apart)
        self._is_one_cell = cache(self._are_one_cell)

    def _take_apart(self, cell: str) -> Parts | None:
        """The parts of a cell that names an opponent. A bare figure does not: it may be points or a rating."""
        is_possible = len(cell) <= _LONGEST_CELL and not _FIGURE.fullmatch(cell) and not _NO_GAME.fullmatch(cell)
        match = self._cell.fullmatch(cell) if is_possible else None
        if not match or int(match["opponent"]) > self._highest_number:
            return None
        colour, mark = (match["colour"] or "").lower(), _plain_mark((match["mark"] or "").upper())
        is_forfeit = bool(match["flag"]) or (bool(mark) and colour in ("f", "k"))
        return Parts(int(match["opponent"]), "" if colour in ("f", "k", "?") and mark else colour, mark, is_forfeit)

    def fit(self, cells: Counter[str]) -> tuple[int, int, int]:
        """How many of these cells it reads as games, as games with a result, and with one of two colours as well."""
        games = [(parts, count) for cell, count in cells.items() if (parts := self.take_apart(cell)) and parts.opponent]
        colours: Counter[str] = Counter()
        for parts, count in games:
            if parts.colour and parts.mark:
                colours[parts.colour] += count
        odd = {colour for colour, _count in colours.most_common()[2:]}
        games = [(parts, count) for parts, count in games if parts.colour not in odd]
        coloured = sum(count for _colour, count in colours.most_common(2))
        total = sum(count for _, count in games)
        # A table that has colours has them in nearly every game.
        return total, sum(count for parts, count in games if parts.mark), coloured if 4 * coloured > 3 * total else 0

    def commonest_mark(self, cells: Iterable[str]) -> str:
        marks = Counter(parts.mark for parts in map(self.take_apart, cells) if parts and parts.opponent)
        return marks.most_common(1)[0][0] if marks else ""

    def _are_one_cell(self, words: tuple[str, ...], size: int) -> bool:
        cell = " ".join(words)
        if (
            words[0][0].isalpha()
            and len(words) == 2
            and re.fullmatch(rf"[BHUXF] 0|\S{{4,}} {BYE}", cell, re.IGNORECASE)
        ):
            return bool(without_opponent(cell)) and (words[1] == "0" or bool(cell_result(cell)))
        parts = self.take_apart(cell) if len(words) <= size and not any(map(_WHOLE_CELL.fullmatch, words)) else None
        if not parts or not parts.opponent:
            return False
        # A cell has fewer words than the others if its game is unfinished, or a forfeit without a colour.
        return parts.colour in ("w", "b") or (bool(parts.mark) and (len(words) == size or parts.mark in "+-"))

    def cells_among(self, words: list[str], size: int) -> list[str]:
        """A line's cells, where only spaces part the columns and a round's cell has `size` words."""
        cells, start = [], 0
        while start < len(words):
            # A bye in words may be longer than a game.
            length = min(max(size, 1 + words[start][0].isalpha()), len(words) - start)
            while length > 1 and not self._is_one_cell(tuple(words[start : start + length]), size):
                length -= 1
            end = start + length
            # The 0 of "H 0" may begin the next round's cell instead.
            if words[start + 1 : end] == ["0"] and self._is_one_cell(tuple(words[start + 1 : start + 1 + size]), size):
                end = start + 1
            cells.append(" ".join(words[start:end]))
            start = end
        # Beside cells that have a colour, two bare figures are a total and a tiebreak.
        if size > 1 and any(each and each.colour and each.mark for each in map(self.take_apart, cells)):
            return [part for cell in cells for part in (cell.split() if _FIGURES.fullmatch(cell) else [cell])]
        return cells

    def parted(self, word: str) -> Sequence[str]:
        """The cells of a word in which several touch, as they may when copied from a PDF: `19w110s1`."""
        if len(word) < 6 or self.take_apart(word) or not re.search("[^-0-9.,]", word):
            return [word]
        cells = self._touching_cell.findall(word)
        return cells if "".join(cells) == word and not any(map(str.isdecimal, cells)) else [word]


def likeliest_notation(cells: Iterable[str], highest_number: int = 9999) -> Notation:
    counted = Counter(cells)
    return max((Notation(order, highest_number) for order in ORDERS), key=lambda each: sum(each.fit(counted)))
