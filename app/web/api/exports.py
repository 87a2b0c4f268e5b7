"""Replies in JSON and CSV."""

import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from fractions import Fraction
from urllib.parse import quote

from flask import Response

from app.calculators.calculator import Cell, Table
from app.display.text import localised
from app.forms.numbers import plain_number
from app.i18n import _
from app.i18n.languages import get_language

# A spreadsheet runs a cell that begins with one of these as a formula.
_FORMULA_STARTS = ("=", "+", "-", "@")
# A spreadsheet may split on any of these, whichever the file uses, and what follows could then be a formula.
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')


def _json_number(value: object) -> int | float:
    if type(value) is not Fraction:
        raise TypeError(f"JSON cannot hold a {type(value).__name__}")
    numerator, denominator = value.as_integer_ratio()
    return numerator if denominator == 1 else numerator / denominator


def json_response(body: Mapping[str, object], status: int = 200) -> Response:
    text = json.dumps(body, default=_json_number, allow_nan=False, check_circular=False, separators=(",", ":"))
    return Response(text, status, mimetype="application/json")


def cell_text(cell: Cell) -> str:
    if cell is None:
        return ""
    return cell if isinstance(cell, str) else localised(plain_number(cell))


def _csv_cell(cell: Cell) -> str:
    """Written here because the csv module quotes only for its own delimiter."""
    if not isinstance(cell, str):
        return cell_text(cell)
    text = f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def attachment(title: str, extension: str) -> str:
    """The Content-Disposition for a file named after a visitor's text, of which only letters and digits are kept."""
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in title)
    name = f"{'-'.join(kept.split())}.{extension}"
    # For a program that does not read the second form (RFC 6266).
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    plain = re.sub("[^A-Za-z0-9.]+", "-", plain).lstrip("-")
    header = f'attachment; filename="{plain}"'
    return header if name.isascii() else f"{header}; filename*=UTF-8''{quote(name)}"


def csv_response(table: Table, name: str, status: int = 200) -> Response:
    # As Excel expects, wherever the comma is the decimal mark.
    delimiter = ";" if get_language().decimal_mark == "," else ","
    text = "".join(delimiter.join(map(_csv_cell, row)) + "\r\n" for row in (table.header, *table.rows))
    # Excel needs the byte-order mark to see UTF-8, but some programs trip over it, so plain ASCII has none.
    response = Response(text if text.isascii() else "\ufeff" + text, status, mimetype="text/csv")
    if status == 200:
        response.headers["Content-Disposition"] = attachment(table.title or f"halfpoint {name}", "csv")
    return response


def csv_errors(errors: Mapping[str, Sequence[str]], status: int = 400) -> Response:
    rows = [(name, message) for name, messages in errors.items() for message in messages]
    return csv_response(Table((_("Parameter"), _("Error")), rows), "errors", status)
