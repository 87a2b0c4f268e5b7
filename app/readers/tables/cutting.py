"""Cutting a text whose cells have a separator between them, whatever its columns hold."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from app.limits import MOST_COLUMNS
from app.model.notes import ReadError, about
from app.readers.roles import Role
from app.readers.tables.table import Occasion, Table, columns_of
from app.readers.text import headings
from app.readers.text.colours import colour_named
from app.readers.text.rows import CELL_SEPARATORS, GAPS, MOST_LINES_ABOVE, SPACE, Row, Text
from app.readers.text.written_dates import DateOrder, month_named, read_date

ROUND_LINE = re.compile(
    rf"\W*(?:(?:{headings.ROUND})\.? ?([0-9]{{1,2}})\b|([0-9]{{1,2}})\. ?(?:{headings.ROUND})\b)(.*)", re.IGNORECASE
)
# As in "Autumn Swiss - Round 2" and "Paarungsliste der 2. Runde".
_TITLE_WITH_ROUND = re.compile(
    rf"\b(?:(?:{headings.ROUND})\.? ?([0-9]{{1,2}})|([0-9]{{1,2}})\. ?(?:{headings.ROUND}))(\W*)$", re.IGNORECASE
)
_SEVERAL_ROUNDS = re.compile(r"\b(?:after|to|until|through|nach|bis|après|tras|después|dopo|после)\b", re.IGNORECASE)
_DATE = re.compile(r"[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}")
_DAY_AND_MONTH = re.compile(r"(?:[^\W\d]{2,10}[.,]? )?[0-9]{1,2}[/.][0-9]{1,2}\.?")
_LONGEST_DATE_LINE = 40


@lru_cache(maxsize=1024)
def is_date(text: str) -> bool:
    has_month = month_named(text[:_LONGEST_DATE_LINE]) or _DATE.search(text) or _DAY_AND_MONTH.fullmatch(text)
    return len(text) <= _LONGEST_DATE_LINE and bool(has_month) and any(read_date(text, each) for each in DateOrder)


def occasion_named(text: str, earlier: Occasion) -> Occasion | None:
    """The occasion of the rows under a line such as "Round 2" or "Tue 6th October". None if it is no such line."""
    title = "" if _SEVERAL_ROUNDS.search(text) else text[:200]
    if match := ROUND_LINE.fullmatch(text) or _TITLE_WITH_ROUND.search(title):
        rest = match[3].strip(" -:,()")
        return Occasion(int(match[1] or match[2]), next(iter(_DATE.findall(rest)), rest if is_date(rest) else ""))
    day = text.strip(" -:*#=")
    return earlier._replace(date=day) if is_date(day) else None


def cut_under(heading: Row | None, rows: Sequence[Row], width: int) -> Table:
    """The table of the rows under a heading. A row with only one cell filled is a remark, or names a round or a day."""
    first_line = heading.line + 1 if heading else next(row.line for row in rows if len(row.cells) == width)
    body: list[Row] = []
    occasions, left_out, occasion = [], [], Occasion()
    for row in rows:
        filled = len(list(filter(None, row.cells)))
        if named := (filled == 1 or (filled == 2 and ROUND_LINE.match(row.text))) and occasion_named(
            row.text, occasion
        ):
            occasion = named
        elif row.line < first_line or (heading and row.cells == heading.cells) or not any(map(str.isalnum, row.text)):
            continue
        elif any(row.cells[width:]):
            raise ReadError("extra-cells", line=row.line, cells=len(row.cells), headings=width)
        elif filled < 2:
            left_out.append(row.line)
        else:
            body.append(row)
            occasions.append(occasion)
    if not body:
        raise ReadError("no-rows", line=first_line - 1)
    return Table(
        columns_of(heading.cells if heading else [""] * width, [row.cells for row in body]),
        [row.line for row in body],
        above=[row for row in rows if row.line < body[0].line],
        below=[row for row in rows if row.line > body[-1].line],
        occasions=occasions,
        notes=about("lines-left-out", left_out),
    )


def _is_heading(row: Row, below: Sequence[Row]) -> bool:
    """A heading has a word above a column of figures, or has no figures and names a column."""

    def has_figure(cell: str) -> bool:
        return bool(re.search("[0-9½]", cell))

    names_a_column = any(map(role_of_heading, row.cells))
    # A log's first game may be its only "draw". Its day or its players then give it away.
    later = {cell for each in below if each.cells != row.cells for cell in each.cells}
    words = [cell for cell in row.cells if any(map(str.isalpha, cell)) and not colour_named(cell)]
    if not names_a_column and (any(map(is_date, row.cells)) or later.intersection(words)):
        return False
    for place, cell in enumerate(row.cells):
        cells = [each.cells[place] for each in below if each.cells[place]]
        if cells and all(map(has_figure, cells)) and re.fullmatch(r"[^0-9½]*[^\W\d½]{2}[^0-9½]*[12]?", cell):
            return True
    return not has_figure(row.text) and names_a_column


def role_of_heading(title: str) -> Role:
    """What a heading says by itself, whatever kind of table it stands in."""
    if headings.named_rounds([title]) or re.fullmatch(headings.ROUND, headings.words(title)):
        return Role.ROUND
    return Role.RESULT if headings.result_rank(title) == headings.SURELY_RESULT else headings.role(title)


def plain_table(text: Text, width: int | None = None) -> Table | None:
    """The text cut at its likeliest separator, or at the one that gives so many columns, with its headings' roles."""
    for separator in (*text.separators[:-1], GAPS, SPACE):
        rows = text.rows(separator)
        widths = Counter(len(row.cells) for row in rows if 1 < len(row.cells) <= MOST_COLUMNS)
        usual = widths.most_common(1)[0][0] if widths else 0
        wanted = width or usual
        # Any sentence splits at its spaces, so those count only where most lines then have as many cells.
        is_even = separator != SPACE or 2 * widths[wanted] > len(rows)
        if wanted not in widths and separator in CELL_SEPARATORS and 2 * widths[usual] > len(rows):
            # The text plainly has another number of columns, and cutting its names in two would not mend that.
            return None
        if wanted not in widths or not is_even or (wanted != usual and 2 * widths[wanted] < widths[usual]):
            continue
        first, *others = [row for row in rows if len(row.cells) == wanted][:MOST_LINES_ABOVE]
        heading = first if others and _is_heading(first, others) else None
        try:
            table = cut_under(heading, rows, wanted)
        except ReadError:
            if width:
                raise
            continue
        return table.with_roles(list(map(role_of_heading, table.titles)))
    return None
