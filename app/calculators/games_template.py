"""A sheet for a club secretary to fill in, with made-up games that show every kind of result."""

from app.calculators.calculator import ResultTable
from app.i18n import pgettext


def games_template() -> ResultTable:
    """Each side's score has a column of its own, since a spreadsheet takes 1-0 for a date.

    The sheet's reader must know these words in every language.
    """
    bye = pgettext("games sheet cell", "bye")
    return ResultTable(
        (
            pgettext("games sheet heading", "Date"),
            pgettext("games sheet heading", "Round"),
            pgettext("games sheet heading", "White"),
            pgettext("games sheet heading", "White rating"),
            pgettext("games sheet heading", "White score"),
            pgettext("games sheet heading", "Black score"),
            pgettext("games sheet heading", "Black"),
            pgettext("games sheet heading", "Black rating"),
        ),
        (
            ("2026-09-01", 1, "Alder", 1980, 1, 0, "Cedar", 1870),
            ("2026-09-01", 1, "Hazel", 1790, 0.5, 0.5, "Birch", 1925),
            ("2026-09-01", 1, "Larch", None, 1, None, bye, None),
            ("2026-09-08", 2, "Larch", None, 0, 1, "Alder", 1980),
            ("2026-09-08", 2, "Birch", 1925, "1F", "0F", "Cedar", 1870),
            ("2026-09-08", 2, "Hazel", 1790, 1, None, bye, None),
        ),
        title=pgettext("file name", "halfpoint games template"),
    )
