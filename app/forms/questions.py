"""What a page shows of how it read a text, and what it has to ask about it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.calculations.games import Result
from app.display.text import shortened
from app.forms.answers import MEANING, SkippedLine, digest
from app.forms.role_names import IGNORED_NAME, ROLE_GROUPS
from app.limits import LONGEST_NAME, MOST_QUESTIONS
from app.readers.answers import code_key
from app.readers.tables.table import Table

_ROWS_SHOWN, _LONGEST_CELL_SHOWN = 5, 40


class CodeQuestion(NamedTuple):
    code: str
    # The token of the meaning that the visitor has given it, if they have.
    answer: str = ""


class LineQuestion(NamedTuple):
    line: SkippedLine
    text: str
    is_left_out: bool


@dataclass(frozen=True)
class Questions:
    table: Table | None = None
    codes: Sequence[CodeQuestion] = ()
    lines: Sequence[LineQuestion] = ()

    meanings = MEANING.options
    role_groups = ROLE_GROUPS
    ignored_name = IGNORED_NAME

    def __bool__(self) -> bool:
        return bool(self.table or self.codes or self.lines)

    @property
    def first_rows(self) -> list[list[str]]:
        columns = [column.cells[:_ROWS_SHOWN] for column in self.table.columns] if self.table else []
        return [[shortened(cell, _LONGEST_CELL_SHOWN) for cell in row] for row in zip(*columns, strict=True)]

    @property
    def titles(self) -> list[str]:
        return [shortened(title, _LONGEST_CELL_SHOWN) for title in self.table.titles] if self.table else []


def code_questions(answered: Mapping[str, Result | None], unknown: Iterable[str]) -> list[CodeQuestion]:
    """One for each code, however often it comes. Those that have been answered stay, so that they can be changed."""
    keys = set(map(code_key, answered))
    still_open = {code_key(code): code for code in unknown if 0 < len(code) <= LONGEST_NAME}
    return [
        *(CodeQuestion(code, MEANING.write(meaning)) for code, meaning in answered.items()),
        *[CodeQuestion(code) for key, code in still_open.items() if key not in keys][:MOST_QUESTIONS],
    ]


def line_questions(text: str, left_out: Iterable[int], doubtful: Sequence[int]) -> list[LineQuestion]:
    is_left_out = dict.fromkeys(doubtful[:MOST_QUESTIONS], False) | dict.fromkeys(left_out, True)
    lines = dict(enumerate(text.split("\n", max(is_left_out, default=0)), 1))
    return [
        LineQuestion(SkippedLine(number, digest(line)), shortened(line.strip(), LONGEST_NAME), is_left_out[number])
        for number in sorted(is_left_out)
        if (line := lines.get(number, "")).strip()
    ]
