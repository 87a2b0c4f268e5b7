"""Replies in JSON and CSV."""

import io
import re
import unicodedata
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from flask import Response, send_file
from flask.json.provider import DefaultJSONProvider

from app.calculators.calculator import Cell, ResultTable
from app.display.text import localised
from app.forms.numbers import plain_number
from app.i18n import _
from app.i18n.languages import get_language

# A spreadsheet runs a cell that begins with one of these as a formula.
_FORMULA_STARTS = ("=", "+", "-", "@")
# A spreadsheet may split on any of these, whichever the file uses, and what follows could then be a formula.
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')


class ResultJSONProvider(DefaultJSONProvider):
    """Results hold exact fractions, and their keys are in an order that reads well."""

    sort_keys = False

    @staticmethod
    def default(value: Any) -> Any:
        if isinstance(value, Fraction):
            return int(value) if value.denominator == 1 else float(value)
        return DefaultJSONProvider.default(value)


def cell_text(cell: Cell) -> str:
    if cell is None:
        return ""
    return cell if isinstance(cell, str) else localised(plain_number(cell))


def _csv_cell(cell: Cell) -> str:
    """A cell is quoted here, because the csv module quotes only for its own delimiter."""
    if not isinstance(cell, str):
        return cell_text(cell)
    text = f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def download(text: str, mimetype: str, title: str, extension: str) -> Response:
    """A file to save. Its title may be a visitor's text, so only the letters and digits of that are kept."""
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in title)
    name = f"{'-'.join(kept.split())}.{extension}"
    return send_file(io.BytesIO(text.encode()), mimetype, as_attachment=True, download_name=name, conditional=False)


def _csv_text(table: ResultTable) -> str:
    # Excel expects semicolons wherever the comma is the decimal mark.
    delimiter = ";" if get_language().decimal_mark == "," else ","
    rounded = [heading in table.shown_whole for heading in table.header]
    rows = (
        [round(cell, 2) if isinstance(cell, float) and rounded[place] else cell for place, cell in enumerate(row)]
        for row in table.rows
    )
    text = "".join(delimiter.join(map(_csv_cell, row)) + "\r\n" for row in (table.header, *rows))
    # Excel needs the byte-order mark to see UTF-8, but some programs trip over it, so plain ASCII has none.
    return text if text.isascii() else "\ufeff" + text


def csv_download(table: ResultTable, name: str) -> Response:
    return download(_csv_text(table), "text/csv", table.title or f"halfpoint {name}", "csv")


def csv_errors(errors: Mapping[str, Sequence[str]], status: int = 400) -> Response:
    rows = [(name, message) for name, messages in errors.items() for message in messages]
    return Response(_csv_text(ResultTable((_("Parameter"), _("Error")), rows)), status, mimetype="text/csv")
