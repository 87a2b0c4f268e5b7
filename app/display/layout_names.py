"""The layouts that can be read, in words."""

_NAMES = {
    "trf": "a TRF file",
    "pgn": "a PGN",
    "chess-results-crosstable": "a chess-results crosstable",
    "vega-crosstable": "a Vega crosstable",
    "us-chess-crosstable": "a US Chess crosstable",
    "round-robin-grid": "a round-robin grid",
}


def layout_name(layout: str) -> str:
    return _NAMES[layout]
