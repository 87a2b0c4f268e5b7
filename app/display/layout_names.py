"""The layouts that can be read, as labels that can follow a colon or stand in brackets."""

from app.words import phrase_in

_NAMES = {
    "trf": phrase_in("kind of pasted text", "TRF file"),
    "pgn": phrase_in("kind of pasted text", "PGN"),
    "chess-results-crosstable": phrase_in("kind of pasted text", "chess-results crosstable"),
    "vega-crosstable": phrase_in("kind of pasted text", "Vega crosstable"),
    "us-chess-crosstable": phrase_in("kind of pasted text", "crosstable with W, D and L"),
    "wall-chart": phrase_in("kind of pasted text", "wall chart"),
    "papi-crosstable": phrase_in("kind of pasted text", "Papi crosstable"),
    "swiss-perfect-crosstable": phrase_in("kind of pasted text", "Swiss Perfect crosstable"),
    "crosstable": phrase_in("kind of pasted text", "crosstable"),
    "round-robin-grid": phrase_in("kind of pasted text", "round-robin grid"),
    "swiss-grid": phrase_in("kind of pasted text", "grid of a Swiss"),
    "vega-card": phrase_in("kind of pasted text", "Vega player card"),
    "chess-results-card": phrase_in("kind of pasted text", "chess-results player card"),
    "fide-calculations": phrase_in("kind of pasted text", "FIDE’s individual calculations"),
    "spreadsheet": phrase_in("kind of pasted text", "spreadsheet of games"),
    "typed-list": phrase_in("kind of pasted text", "typed list"),
}


def layout_name(layout: str) -> str:
    return str(_NAMES[layout])
