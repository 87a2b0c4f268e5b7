"""Text as lines, and as rows of cells, whatever separates them."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from app.limits import LONGEST_LINE, MOST_CELLS, MOST_COLUMNS, MOST_LINES
from app.model.notes import ReadError
from app.readers.answers import NO_ANSWERS, Answers
from app.readers.text.aligned import aligned_cells

# Each line's number and text.
Lines = list[tuple[int, str]]

SPACE, GAPS = " ", "  "
# Not a character: the columns are told by where they stand.
ALIGNED = "aligned"
CELL_SEPARATORS = "\t;|,"
# A title and a menu may stand above a table's heading.
MOST_LINES_ABOVE = 60

# A comma between digits may be a decimal comma, and one before a space may be part of a name.
_SEPARATORS = {"\t": "\t", ";": ";", "|": r"\|", ",": r"(?<![0-9]),(?! )|,(?![0-9 ])|,(?=[0-9]{3})|,(?=[0-9]+[a-z])"}
# "Lee, Ann" is one name, but no name has a number before its comma.
_COMMA = re.compile(r"(?<=[0-9½]),|,(?! [^\W\d])")
_LOOKALIKES = {
    **dict.fromkeys("\xa0\u2007\u2009\u202f", " "),
    **dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\x1a", ""),
    **dict.fromkeys("−–‑", "-"),  # noqa: RUF001
    # A half, after a trip through a Western code page, or read in the Central European one.
    **dict.fromkeys(("Â½", "˝"), "½"),
}
# A spreadsheet quotes a cell that has a line break in it.
_QUOTED_CELL = re.compile(
    r'"(?:(?<![^\t;,|\n]")|(?<=[;,|] "))(?:[^"\n]|""){0,300}+(?:\n(?:[^"\n]|""){0,300}+){0,3}+" ?(?![^\t;,|\n])'
)
_BREAK_IN_CELL = "\x0b"


def plain(text: str) -> str:
    """With one kind of line end, space and hyphen."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    for lookalike, replacement in _LOOKALIKES.items():
        # Looking for one character is far quicker than replacing.
        if lookalike[0] in text:
            text = text.replace(lookalike, replacement)
    return text


def _without_markup(text: str) -> str:
    """Take off Markdown's bold, which often marks the winner, and the frame of a wiki's table."""
    text = re.sub(r"\*\*(\w[^*|\t\n]{0,100})(?<! )\*\*", r"\1", text)
    if not text.lstrip().startswith("{|"):
        return text
    return re.sub(r"(?m)^(?:\{\|.*|\|[-}].*|[|!]\+?)", "", text).replace("||", "\t").replace("!!", "\t")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


def _cells(text: str, separator: str) -> list[str]:
    if separator == SPACE:
        return text.replace("|", " ").split()
    if separator == GAPS:
        return re.split(r"\s{2,}", text.replace("|", GAPS).strip())
    if separator == "," and '"' not in text and re.search(",[^ ]", text):
        return [cell.strip().removeprefix("'") for cell in _COMMA.split(text)]
    cells = (
        next(csv.reader([text], delimiter=separator, skipinitialspace=True)) if '"' in text else text.split(separator)
    )
    # A spreadsheet guards "+W5" and "=B2" with an apostrophe.
    return [cell.strip().removeprefix("'") for cell in cells]


def split(lines: Sequence[tuple[int, str]], separator: str) -> list[Row]:
    rows, cells = [], 0
    for line, text in lines:
        row = Row(line, _cells(text, separator))
        cells += len(row.cells)
        if cells > MOST_CELLS:
            raise ReadError("too-many-cells", most=MOST_CELLS)
        if any(row.cells):
            rows.append(row)
    return _evened(rows, dict(lines)) if separator == "," and rows[2:] else rows


def at_every_comma(text: str) -> list[str]:
    """Empty if it has quotes, which settle for themselves what a cell is."""
    return [] if '"' in text else [cell.strip().removeprefix("'") for cell in text.split(",")]


def _evened(rows: list[Row], texts: dict[int, str]) -> list[Row]:
    """In "Ann Lee, Harbour" the comma parts two cells, if that is what makes all the table's rows one length."""
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    short = {row.line: at_every_comma(texts[row.line]) for row in rows if width / 2 < len(row.cells) < width}
    if any(len(cells) != width for cells in short.values()):
        return rows
    return [Row(row.line, short[row.line]) if row.line in short else row for row in rows]


class Text:
    """What the formats are offered. Each way of splitting it is worked out once."""

    def __init__(self, whole: str, answers: Answers = NO_ANSWERS) -> None:
        self.whole = _without_markup(plain(whole))
        self.answers = answers
        if answers.skip:
            # The lines are emptied and not removed, so that the others keep their numbers.
            lines = enumerate(self.whole.split("\n", max(answers.skip)), 1)
            self.whole = "\n".join("" if number in answers.skip else line for number, line in lines)
        self._rows: dict[str, list[Row]] = {}

    @cached_property
    def lines(self) -> Lines:
        """Those that hold something."""
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", _BREAK_IN_CELL), self.whole, count=MOST_CELLS)
        lines, line, position = [], 1, 0
        for match in re.finditer(r"^[^\S\n]*+\S.*", text, re.MULTILINE):
            line += sum(text.count(end, position, match.start()) for end in ("\n", _BREAK_IN_CELL))
            position = match.start()
            if len(match[0]) > LONGEST_LINE:
                raise ReadError("long-line", line=line, most=LONGEST_LINE)
            lines.append((line, match[0].replace(_BREAK_IN_CELL, " ")))
            if len(lines) > MOST_LINES:
                raise ReadError("too-many-lines", most=MOST_LINES)
        return lines

    @cached_property
    def separators(self) -> list[str]:
        """Those worth trying, likeliest first. A space always is."""
        sample = [text for _, text in self.lines[:: 1 + len(self.lines) // 300]]
        counts = {
            mark: sum(len(re.findall(pattern, text, re.I)) for text in sample) for mark, pattern in _SEPARATORS.items()
        }
        counts[","] = max(counts[","], sum(text.count(", ") for text in sample if text.count(", ") > 2))
        return [*sorted((mark for mark in counts if counts[mark]), key=lambda mark: -counts[mark]), SPACE]

    def rows(self, separator: str) -> list[Row]:
        if separator == ALIGNED and separator not in self._rows:
            self._rows[separator] = [Row(*each) for each in aligned_cells(self.lines, MOST_LINES_ABOVE)]
        elif separator not in self._rows:
            self._rows[separator] = split(self.lines, separator)
        return self._rows[separator]

    @cached_property
    def possible_headings(self) -> list[tuple[Row, str]]:
        """The first lines, split in each way that gives several cells, with the separator."""
        found: list[tuple[Row, str]] = []
        for number, text in self.lines[:MOST_LINES_ABOVE]:
            # A spreadsheet quotes a heading row that it took for one cell.
            unquoted = text.strip('"') if text.count('"') == 2 and text[0] == text[-1] == '"' else text
            for separator in (*CELL_SEPARATORS, GAPS):
                rows = split([(number, unquoted)], separator) if separator in unquoted else []
                found += [(row, separator) for row in rows if 1 < len(row.cells) <= MOST_COLUMNS]
        return found


def rejoined(rows: Sequence[Row], is_continued: Callable[[Row, Row], bool]) -> list[Row]:
    """A flag in a copied web table breaks each row in two, after its leading numbers."""
    joined: list[Row] = []
    for row in rows:
        if joined and is_continued(joined[-1], row):
            joined[-1] = Row(joined[-1].line, joined[-1].cells + row.cells)
        else:
            joined.append(row)
    return joined
