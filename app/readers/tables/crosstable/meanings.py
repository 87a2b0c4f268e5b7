"""What the marks in a crosstable's cells mean.

A crosstable checks itself. If row 3 names 7 in a round, then row 7 names 3 with the opposite result, and each row adds
up to its total. Of the known conventions, the one that agrees best with that is taken. The rest is asked.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from app.calculations.events import ABSENT, POINT, Round
from app.calculations.games import Result
from app.model.cards import as_bye, as_forfeit
from app.model.notes import Note
from app.readers.answers import Answers
from app.readers.checks import opposite
from app.readers.tables.crosstable.notation import Notation, Parts, without_opponent
from app.readers.tables.players.totals import OTHER_SCALES, Totals
from app.readers.text import letters
from app.readers.text.results import BYE, FORFEIT_SIGNS, SIGNS
from app.readers.text.vocabulary import BY_CODE

Marks = Mapping[str, Result]

_PLAYED = (Result.WIN, Result.DRAW, Result.LOSS)
_CERTAIN = {
    **{"=": Result.DRAW, "½": Result.DRAW},
    **{">": Result.FORFEIT_WIN, "X": Result.FORFEIT_WIN, "<": Result.FORFEIT_LOSS, "F": Result.FORFEIT_LOSS},
}
_SCALES = [dict(zip(map(str, scale), _PLAYED, strict=True)) for scale in ((1, "½", 0), *OTHER_SCALES)]
# Italian's and Dutch's letters, beside those of the site's own languages.
_OTHER_LETTERS = [dict(zip(each, _PLAYED, strict=True)) for each in ("VPS", "WRV")]
# The first of these that a table has is White's: b is for black beside a w, but for blancs beside an n.
_WHITE_LETTERS = "wbбvh"  # noqa: RUF001
_MOST_CODES_WORKED_OUT = 4
_ROUNDS_COMPARED = 6


class Meanings:
    def __init__(
        self,
        rows: Sequence[Sequence[str]],
        notation: Notation,
        numberings: Sequence[list[int]],
        totals: Totals,
        answers: Answers,
    ) -> None:
        self._rows, self._totals, self._answers = rows, totals, answers
        self._parts = [list(map(notation.take_apart, row)) for row in rows]
        self.numbers = self._likeliest_numbers(numberings)
        self._row_of = dict(zip(self.numbers, self._parts, strict=True))
        self._pairs = Counter((own.mark, reply.mark) for own, reply in self._answered_games())
        colours = Counter(parts.colour for row in self._parts for parts in row if parts and parts.colour)
        self._colours = _colours([letter for letter, _count in colours.most_common(2)])
        self._scale = self._best(_SCALES)
        self._marks = self._result_marks()
        self._has_signed_results = self._marks["+"] is Result.WIN
        self._worked_out: dict[str, Result] = {}
        self._known: dict[tuple[str, bool], Round | None] = {}

    def _likeliest_numbers(self, numberings: Sequence[list[int]]) -> list[int]:
        """Opponents are named by a column of numbers or by a row's position: whichever makes the rows agree."""

        def agreement(numbers: list[int]) -> tuple[int, bool]:
            row_of = dict(zip(numbers, self._parts, strict=True))
            turns = ((n, index) for n, row in row_of.items() for index in range(min(len(row), _ROUNDS_COMPARED)))
            return sum(bool(_reply(row_of, *turn)) for turn in turns), len(row_of) == len(numbers)

        distinct = list({tuple(each): each for each in (*numberings, list(range(1, len(self._rows) + 1)))}.values())
        return distinct[0] if len(distinct) == 1 else max(distinct, key=agreement)

    def _answered_games(self) -> Iterator[tuple[Parts, Parts]]:
        for number, row in self._row_of.items():
            for index, parts in enumerate(row):
                if parts and parts.opponent > number and (reply := _reply(self._row_of, number, index)):
                    yield parts, reply

    def _agreement(self, marks: Marks) -> int:
        """The number of games whose two sides these meanings make opposites."""
        return sum(
            count
            for (own, reply), count in self._pairs.items()
            if own in marks and marks.get(reply) is opposite(marks[own])
        )

    def _best(self, conventions: Sequence[Marks]) -> Marks:
        return max(conventions, key=self._agreement)

    def _letters(self) -> Marks:
        """The letters for results. Any on which two conventions that fit equally differ are left to be asked."""
        known = [{k.upper(): v for k, v in letters.letters_of(each).items()} for each in BY_CODE.values()]
        best = max(map(self._agreement, [*known, *_OTHER_LETTERS]))
        fitting = [each for each in (*known, *_OTHER_LETTERS) if self._agreement(each) == best]
        if not best:
            return known[0]
        return {
            mark: result
            for mark, result in fitting[0].items()
            if all(each.get(mark, result) is result for each in fitting)
        }

    def _result_marks(self) -> Marks:
        marks = {**self._letters(), **self._scale, **_CERTAIN}
        # Signs are forfeits beside another way to write a win. They cannot be if every decisive game would be one.
        has_other_wins = any(marks.get(mark) in (Result.WIN, Result.LOSS) for pair in self._pairs for mark in pair)
        return {**marks, **(FORFEIT_SIGNS if has_other_wins else SIGNS)}

    @property
    def scale(self) -> tuple[int, ...] | None:
        """The points for a win, a draw and a loss, if the cells are written in others than 1, ½ and 0."""
        return None if self._scale is _SCALES[0] else tuple(map(int, self._scale))

    def code(self, row: int, index: int) -> str:
        """What the visitor is asked about, for a cell that is not understood."""
        cell, parts = self._rows[row][index], self._parts[row][index]
        if parts and parts.opponent and (parts.colour in self._colours or not parts.mark):
            return parts.mark or parts.colour.upper() or cell
        return cell

    def _game(self, cell: str, parts: Parts) -> Round | None:
        colour, mark = parts.colour, parts.mark
        if colour not in self._colours and not mark:
            colour, mark = "", colour.upper()
        if code := next((each for each in (cell, mark) if each and self._answers.explains(each)), None):
            result = self._answers.meaning(code)
        elif colour in self._colours and (mark in self._marks or mark in ("", "*")):
            result = as_forfeit(self._marks.get(mark)) if parts.is_forfeit else self._marks.get(mark)
        else:
            return None
        if result and (result.is_bye or not parts.opponent):
            return Round(as_bye(result))
        return Round(result, parts.opponent, self._colours.get(colour, "")) if parts.opponent else ABSENT

    def _without_game(self, cell: str) -> Round | None:
        if self._answers.explains(cell):
            result = self._answers.meaning(cell) or Result.ZERO_BYE
            return Round(as_bye(result) if result.is_played else result)
        if self.scale and cell.strip("-") in self._scale and self._scale[cell.strip("-")] is not Result.LOSS:
            return Round(as_bye(self._scale[cell.strip("-")]))
        found = self._worked_out.get(cell.casefold()) or without_opponent(cell)
        return Round(found) if found else None

    def _round(self, row: int, index: int) -> Round | None:
        cell, parts = self._rows[row][index], self._parts[row][index]
        # `-1` is a bye, unless signs are results or player 1 names this row in return.
        may_be_bye = parts is not None and parts.opponent <= 1 and not (parts.opponent and self._has_signed_results)
        is_bye = may_be_bye and not _reply(self._row_of, self.numbers[row], index) and bool(without_opponent(cell))
        if (cell, is_bye) not in self._known:
            self._known[cell, is_bye] = self._game(cell, parts) if parts and not is_bye else self._without_game(cell)
        return self._known[cell, is_bye]

    def rounds(self) -> list[list[Round | None]]:
        """Each player's rounds, with None for a cell that is not understood."""
        return [[self._round(row, index) for index in range(len(cells))] for row, cells in enumerate(self._rows)]

    def work_out_from_totals(self, rounds: Sequence[Sequence[Round | None]]) -> list[Note]:
        """Find what the unknown words for a missed round, and a bare "bye", must score for the totals to be right."""
        doubtful = {
            cell.casefold(): played
            for (cell, _is_bye), played in self._known.items()
            if not re.search("[0-9]", cell)
            and not self._answers.explains(cell)
            and (played is None or re.fullmatch(BYE, cell, re.IGNORECASE))
        }
        rows = [
            row for row, cells in enumerate(self._rows) if doubtful and doubtful.keys() & set(map(str.casefold, cells))
        ]
        if (
            self.scale
            or len(doubtful) > _MOST_CODES_WORKED_OUT
            or not rows
            or any(self._totals[row] is None for row in rows)
        ):
            return []

        def fits(meant: Marks) -> bool:
            for row in rows:
                cells = zip(self._rows[row], rounds[row], strict=True)
                results = [meant.get(cell.casefold()) or (played and played.result) for cell, played in cells]
                if sum(result.halves for result in results if result) * POINT != 2 * (self._totals[row] or 0):
                    return False
            return True

        byes = (Result.BYE, Result.HALF_BYE, Result.ZERO_BYE)
        found = list(
            filter(fits, (dict(zip(doubtful, each, strict=True)) for each in product(byes, repeat=len(doubtful))))
        )
        if len(found) != 1:
            return []
        self._worked_out, self._known = found[0], {}
        changed = {code: result for code, result in found[0].items() if doubtful[code] != Round(result)}
        return [Note("code-from-totals", text=code, made=result.halves / 2) for code, result in changed.items()]


def _reply(row_of: Mapping[int, Sequence[Parts | None]], number: int, index: int) -> Parts | None:
    """The opponent's cell in the same round, if it names this player in return."""
    own = row_of[number][index]
    other = row_of.get(own.opponent) if own and own.opponent != number else None
    reply = other[index] if other else None
    return reply if reply and reply.opponent == number else None


def _colours(found: Sequence[str]) -> dict[str, str]:
    """What the two commonest letters in the colour's place stand for. Letters that are not known say nothing."""
    if set(found) <= {"w", "b"}:
        return {"": "", "w": "w", "b": "b"}
    white = next((letter for letter in _WHITE_LETTERS if letter in found), None)
    return {"": "", **{letter: "" if white is None else "w" if letter == white else "b" for letter in found}}
