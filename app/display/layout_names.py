"""The layouts that can be read, as labels that can follow a colon or stand in brackets."""

from app.i18n import lazy_pgettext

_NAMES = {
    "trf": lazy_pgettext("kind of pasted text", "TRF file"),
    "pgn": lazy_pgettext("kind of pasted text", "PGN"),
    "chess-results-crosstable": lazy_pgettext("kind of pasted text", "chess-results crosstable"),
    "vega-crosstable": lazy_pgettext("kind of pasted text", "Vega crosstable"),
    "us-chess-crosstable": lazy_pgettext("kind of pasted text", "crosstable with W, D and L"),
    "wall-chart": lazy_pgettext("kind of pasted text", "wall chart"),
    "papi-crosstable": lazy_pgettext("kind of pasted text", "Papi crosstable"),
    "swiss-perfect-crosstable": lazy_pgettext("kind of pasted text", "Swiss Perfect crosstable"),
    "crosstable": lazy_pgettext("kind of pasted text", "crosstable"),
    "round-robin-grid": lazy_pgettext("kind of pasted text", "round-robin grid"),
    "swiss-grid": lazy_pgettext("kind of pasted text", "grid of a Swiss"),
    "vega-card": lazy_pgettext("kind of pasted text", "Vega player card"),
    "chess-results-card": lazy_pgettext("kind of pasted text", "chess-results player card"),
    "fide-calculations": lazy_pgettext("kind of pasted text", "FIDE’s individual calculations"),
    "spreadsheet": lazy_pgettext("kind of pasted text", "spreadsheet of games"),
    "typed-list": lazy_pgettext("kind of pasted text", "typed list"),
}


def layout_name(layout: str) -> str:
    return str(_NAMES[layout])
