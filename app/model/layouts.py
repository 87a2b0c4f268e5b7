"""The kinds of text that can be read."""

from enum import StrEnum


class Layout(StrEnum):
    """The values are stored in tokens and links, so none may change."""

    TRF = "trf"
    PGN = "pgn"
    CHESS_RESULTS = "chess-results-crosstable"
    VEGA = "vega-crosstable"
    US_CHESS = "us-chess-crosstable"
    WALL_CHART = "wall-chart"
    PAPI = "papi-crosstable"
    SWISS_PERFECT = "swiss-perfect-crosstable"
    CROSSTABLE = "crosstable"
    GRID = "round-robin-grid"
    SWISS_GRID = "swiss-grid"
    PLAYER_CARD = "chess-results-card"
    VEGA_CARD = "vega-card"
    FIDE_CALCULATIONS = "fide-calculations"
    SPREADSHEET = "spreadsheet"
    LIST = "typed-list"

    @property
    def is_typed(self) -> bool:
        """Whether a person wrote the text, so that it may hold any games and any ratings."""
        return self in (Layout.SPREADSHEET, Layout.LIST)
