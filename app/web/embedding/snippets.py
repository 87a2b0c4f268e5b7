"""The HTML that other sites paste in. Each piece is plain text here, and a template escapes it once more."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from app.calculators.calculator import Cell, Table
from app.display.text import quoted
from app.i18n import _
from app.i18n.languages import ENGLISH, Language, get_language
from app.web.api.exports import cell_text
from app.web.embedding.options import EmbedOptions
from app.web.pages.calculator_page import CalculatorPage


@dataclass(frozen=True)
class Snippets:
    """Written at once, in the language being spoken, which may not be that of the page that shows them."""

    language: Language
    title: str
    path: str
    address: str
    height: int
    script_address: str
    link: str
    tables: tuple[str, ...]
    privacy_notice: str

    @classmethod
    def write(cls, page: CalculatorPage, options: EmbedOptions, *, has_tables: bool = True) -> "Snippets":
        links, path, result = page.links, page.embed_path(options.pairs), page.evaluation.result
        title = ", ".join(filter(None, [options.who, str(page.calculator.title)]))
        if page.headline:
            title = _("{title}: {headline}", title=title, headline=page.headline)
        notice = _(
            "This page shows a chess calculator from {address}. To display it, your browser sends that site your IP "
            "address and the figures you enter. The calculator sets no cookies and stores nothing that you enter.",
            address=links.absolute(""),
        )
        return cls(
            language=get_language(),
            title=title,
            path=links.page(path),
            address=links.absolute(path),
            height=options.height,
            # It fits the frames that stand below its own address, so this one serves every language.
            script_address=links.in_language(ENGLISH).absolute("embed.js"),
            link=f'<a href="{escape(page.address)}">{escape(title)}</a>',
            tables=tuple(_tables(page.calculator.table(result))) if has_tables and result is not None else (),
            privacy_notice=quoted(notice, len(notice)),
        )

    def _frame(self, attributes: str) -> str:
        return f'<iframe src="{escape(self.address)}" title="{escape(self.title)}" {attributes}></iframe>'

    @property
    def frame(self) -> str:
        return self._frame(f'width="100%" height="{self.height}" style="border:0"')

    @property
    def fitted_frame(self) -> str:
        return f'{self.frame}<script src="{escape(self.script_address)}" async></script>'

    @property
    def link_and_table(self) -> str:
        return "\n".join([f"<p>{self.link}</p>", *self.tables])

    def for_oembed(self, width: int, height: int) -> str:
        # WordPress loads its resize script only if a bare blockquote comes first.
        frame = self._frame(f'width="{width}" height="{height}" frameborder="0"')
        return f"<blockquote>{self.link}</blockquote>{frame}"


def _row(cells: Sequence[Cell], tag: str) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell_text(cell))}</{tag}>" for cell in cells) + "</tr>"


def _signed(column: tuple[Cell, ...], table: Table) -> tuple[Cell, ...]:
    is_change = column[0] in table.changes
    return tuple(f"+{cell_text(c)}" if is_change and c and not isinstance(c, str) and c > 0 else c for c in column)


def _tables(table: Table) -> Iterator[str]:
    """The CSV's figures, laid out for reading: what is the same in every row is said once."""
    columns = [
        _signed(column, table) for column in zip(table.header, *table.rows, strict=True) if set(column[1:]) != {None}
    ]
    # One game and its total agree by chance.
    shared = [column for column in columns if len(set(column[1:])) == 1 and len(table.rows) != 2]
    facts = [_row(column[:2], "td") for column in shared]
    grid = list(zip(*(column for column in columns if column not in shared), strict=True))
    for rows in ([_row(cells, "td" if place else "th") for place, cells in enumerate(grid)], facts):
        if rows:
            yield from ("<table>", *rows, "</table>")
    shown = {column[0] for column in columns}
    if legend := [
        _("<b>{heading}</b>: {meaning}.", heading=escape(heading), meaning=escape(meaning))
        for heading, meaning in table.legend
        if heading in shown
    ]:
        yield f"<p><small>{'<br>'.join(legend)}</small></p>"
