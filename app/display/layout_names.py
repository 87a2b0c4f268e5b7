"""The layouts that can be read, in words."""

_NAMES = {
    "trf": "a TRF file",
    "pgn": "a PGN",
    "chess-results-crosstable": "a chess-results crosstable",
    "vega-crosstable": "a Vega crosstable",
    "us-chess-crosstable": "a US Chess crosstable",
    "round-robin-grid": "a round-robin grid",
    "chess-results-card": "a chess-results player card",
    "fide-calculations": "FIDE’s individual calculations",
    "spreadsheet": "a spreadsheet of games",
    "typed-list": "a typed list",
}


def layout_name(layout: str) -> str:
    return _NAMES[layout]
