"""What goes into the HTML that other sites paste in. `templates/macros/snippets.html` writes that HTML."""

from dataclasses import dataclass
from typing import NamedTuple

from flask import url_for
from markupsafe import Markup

from app.calculators.calculator import Cell, ResultTable
from app.display.text import MINUS, fixed, quoted
from app.i18n import _
from app.i18n.languages import ENGLISH, Language, get_language
from app.web.calculator_page import CalculatorPage
from app.web.embed_options import EmbedOptions
from app.web.exports import cell_text


class ReadableTable(NamedTuple):
    """The CSV's figures, laid out for reading: what is the same in every row is said once."""

    # The first row has the headings.
    grid: list[list[str]]
    facts: list[list[str]]
    legend: list[Markup]
    # For each column of the grid, whether it holds figures, which line up on the right.
    are_figures: list[bool]


@dataclass(frozen=True)
class Snippets:
    """They are written at once, since their language may not be that of the page that shows them."""

    language: Language
    title: str
    # The frame's address, without the host and with it.
    path: str
    address: str
    height: int
    page_address: str
    # The script fits the frames that stand below its own address, so the English one serves every language.
    script_address: str
    table: ReadableTable | None
    privacy_notice: str
    follows_a_file: bool

    @classmethod
    def write(cls, page: CalculatorPage, options: EmbedOptions, *, has_table: bool = True) -> "Snippets":
        result = page.evaluation.result
        title = ", ".join(filter(None, [options.who, str(page.calculator.title)]))
        follows_a_file = "source" in dict(page.share_pairs)
        # WordPress stores the title, which would then go on naming last month's leader. And a headline says "you".
        if page.headline and not (follows_a_file or options.who):
            title = _("{title}: {headline}", title=title, headline=page.headline)
        notice = _(
            "This page shows a chess calculator from {address}. To display it, your browser sends that site your IP "
            "address and the figures you enter. The calculator sets no cookies and stores nothing that you enter.",
            address=url_for("site.home", _external=True),
        )
        if follows_a_file:
            notice += " " + _(
                "It fetches the club’s file itself, holds a copy in memory for up to a week, and logs no addresses. "
                "Anyone who can see the table can open that file too."
            )
        return cls(
            language=get_language(),
            title=title,
            path=page.embed_url(options.pairs, is_absolute=False),
            address=page.embed_url(options.pairs),
            height=options.height,
            page_address=page.address,
            script_address=url_for("site.embed_script", lang_code=ENGLISH.code, _external=True),
            table=_readable(page.calculator.table(result)) if has_table and result is not None else None,
            privacy_notice=quoted(notice, len(notice)),
            follows_a_file=follows_a_file,
        )


def _signed(cell: Cell) -> Cell:
    return f"+{cell_text(cell)}" if cell and not isinstance(cell, str) and cell > 0 else cell


def _whole(cell: Cell) -> Cell:
    return cell if cell is None or isinstance(cell, str) else int(fixed(cell).replace(MINUS, "-"))


def _readable(table: ResultTable) -> ReadableTable:
    cells = [column for column in zip(table.header, *table.rows, strict=True) if set(column[1:]) != {None}]
    figures = {column[0] for column in cells if not any(isinstance(cell, str) for cell in column[1:])}
    cells = [tuple(map(_whole, column)) if column[0] in table.shown_whole else column for column in cells]
    columns = [tuple(map(_signed, column)) if column[0] in table.changes else column for column in cells]
    # One game and its total agree by chance.
    shared = [column for column in columns if len(set(column[1:])) == 1 and len(table.rows) != 2]
    grid = zip(*(column for column in columns if column not in shared), strict=True)
    shown = {column[0] for column in columns}
    return ReadableTable(
        [list(map(cell_text, row)) for row in grid],
        [list(map(cell_text, column[:2])) for column in shared],
        [
            Markup(_("<b>{heading}</b>: {meaning}.")).format(heading=heading, meaning=meaning)
            for heading, meaning in table.legend
            if heading in shown
        ],
        [column[0] in figures for column in columns if column not in shared],
    )
