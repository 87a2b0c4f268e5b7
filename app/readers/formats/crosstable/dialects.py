"""How each kind of crosstable writes one round. W, B, F and U mean different things in each."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.calculations.events import ABSENT, Round
from app.calculations.games import Result
from app.model.cards import as_bye
from app.model.layouts import Layout
from app.model.people import RatingSystem
from app.readers.formats.crosstable import gathering, second_lines
from app.readers.text.results import HALF, SIGNS, cell_result, game_result
from app.readers.text.rows import Row

_US_RESULTS = dict(zip("WDLXFBHU", Result, strict=True))
_LETTERS = {"W": "1", "D": "½", "L": "0", "1F": "+", "1K": "+", "X": "+", "0F": "-", "0K": "-", "F": "-"}


def _chess_results(cell: str) -> Round | None:
    """The colour is left as its letter, which depends on the page's language. Our own CSV has ? for none."""
    if match := re.fullmatch(rf"([0-9]{{1,4}}) ?([WBSNZCČPБЧ?]) ?([10+-]|{HALF}|\*?)", cell):
        return Round(game_result(match[3].strip("*")), int(match[1]), match[2].lower().strip("?"))
    if match := re.fullmatch(rf"- ?([10](?:[.,]0+)?|{HALF})", cell):
        return Round(as_bye(game_result(match[1]) or Result.LOSS))
    return None


def _signed_bye(cell: str) -> Round | None:
    if match := re.fullmatch(r"([-+=]) ?(?:BYE|[FHZ]PB|PAB|0|)", cell):
        return Round(as_bye(SIGNS[match[1]]))
    return ABSENT if cell == "--" else None


def _signed_forfeit(cell: str) -> Round | None:
    match = re.fullmatch(r"([-+]) ?(?:F ?([0-9]{1,4})|([0-9]{1,4}) ?F)", cell)
    return Round(game_result(match[1]), int(match[2] or match[3])) if match else None


def _vega(cell: str) -> Round | None:
    if match := re.fullmatch(r"([-+=]) ?([WB]) ?([0-9]{1,4})", cell):
        return Round(SIGNS[match[1]], int(match[3]), match[2].lower())
    return _signed_forfeit(cell) or (_signed_bye(cell) if len(cell) > 1 else None)


def _signs(cell: str) -> Round | None:
    if match := re.fullmatch(r"([-+=]) ?([1-9][0-9]{0,3})", cell):
        return Round(SIGNS[match[1]], int(match[2]))
    return _signed_forfeit(cell) or _signed_bye(cell)


def _sign_last(cell: str) -> Round | None:
    """Where no game has a 1 or a 0, a sign is a result and not a forfeit."""
    if match := re.fullmatch(r"([WB]?)([1-9][0-9]{0,2}) ?([WB]?) ?([-+=])", cell):
        return Round(SIGNS[match[4]], int(match[2]), (match[1] or match[3]).lower())
    return _signed_bye(cell) if len(cell) > 1 else None


def _papi(cell: str) -> Round | None:
    """> and < are forfeits. The colour is B for blancs and N for noirs, or in English W and B."""
    if match := re.fullmatch(r"([-+=<>]) *([0-9]{1,4}) ?([BNW])", cell):
        result = SIGNS.get(match[1]) or game_result("+" if match[1] == ">" else "-")
        return Round(result, int(match[2]), match[3].lower())
    byes = {"EXE": Result.BYE, ">": Result.BYE, "<": Result.ZERO_BYE}
    return Round(byes[cell]) if cell in byes else _signed_bye(cell)


def _us_chess(cell: str) -> Round | None:
    if match := re.fullmatch(r"([WDLXF]) *([0-9]{1,4})(?: ?\(([WB])\))?", cell):
        return Round(_US_RESULTS[match[1]], int(match[2]), (match[3] or "").lower())
    if match := re.fullmatch(r"-?([XFBHU])(?: *0|-*)", cell):
        return Round(_US_RESULTS[match[1]])
    return ABSENT if cell == "---" else None


def _wall_chart(cell: str) -> Round | None:
    """A colour and an opponent. The result is in the running score on the line below."""
    if match := re.fullmatch(r"([WB]) *([1-9][0-9]{0,3})", cell):
        return Round(None, int(match[2]), match[1].lower())
    return ABSENT if re.fullmatch(r"BYE|HALF|FULL|ZERO|UNPL\w*|-{2,}", cell) else None


def _opponent_and_result(cell: str) -> Round | None:
    """With a colon between them. Opponent 0 is a bye."""
    match = re.fullmatch(rf"([0-9]{{1,4}}|BYE|-*) ?([WB]?) ?: ?([10](?:[.,]0+|[FK])?|{HALF}|[-+WDLXF]?)", cell)
    if not match:
        return None
    result = game_result(_LETTERS.get(match[3], match[3]))
    if match[1].isdecimal() and int(match[1]):
        return Round(result, int(match[1]), match[2].lower())
    return Round(as_bye(result)) if result else Round(Result.BYE) if match[1] == "BYE" else ABSENT


@dataclass(frozen=True)
class Dialect:
    layout: Layout
    # Takes a cell in capitals.
    read: Callable[[str], Round | None]
    example: str
    # Makes one cell of each round, or gives `None` if the rows are not laid out that way.
    gather: Callable[[Sequence[Row]], Sequence[Row] | None] = lambda rows: rows
    # Adds what the line under a player's row says.
    second_line: second_lines.Reader | None = None
    # The spaces within a round's cell, which must not split it where only spaces separate the columns.
    inner_spaces: str = ""
    system: RatingSystem = RatingSystem.FIDE

    def read_cell(self, cell: str) -> Round | None:
        """A bye may be written in words in any dialect."""
        if len(cell) < 12 and (played := self.read(cell.upper())):
            return played
        result = cell_result(cell) if len(cell) < 20 and re.search(r"[^\W\d]{2}", cell) else None
        return Round(result) if result and result.is_bye else None


# The one that reads the most games is used, and of equals the first.
DIALECTS = (
    Dialect(Layout.CROSSTABLE, _opponent_and_result, "12 | 1, 7 | ½, 0 | 1", gather=gathering.column_pairs),
    Dialect(Layout.VEGA, _opponent_and_result, "1 12, ½ 7, 1 BYE", gather=gathering.stacked_lines),
    Dialect(Layout.CROSSTABLE, _sign_last, "12+, 7=, 3-, bye"),
    Dialect(Layout.CHESS_RESULTS, _chess_results, "12w1, 7b½, -1"),
    Dialect(Layout.VEGA, _vega, "+W5, =B2, +BYE"),
    Dialect(
        Layout.US_CHESS,
        _us_chess,
        "W12, D7, H",
        second_line=second_lines.us_chess,
        inner_spaces=r"(?<=\b[WDLXF]) +(?=[0-9]{1,3}\b(?![.,]))|(?<=\b[BHU]) +(?=0\b(?![.,]))",
        system=RatingSystem.US_CHESS,
    ),
    Dialect(
        Layout.WALL_CHART,
        _wall_chart,
        "W 12, B 7, bye",
        second_line=second_lines.wall_chart,
        inner_spaces=r"(?<=\b[WB]) +(?=[0-9]{1,3}\b(?![.,]))",
        system=RatingSystem.US_CHESS,
    ),
    Dialect(Layout.PAPI, _papi, "+ 12B, = 7N, EXE", inner_spaces=r"(?<=[-+=<>]) +(?=[0-9]{1,4}[BNW]\b)"),
    Dialect(Layout.SWISS_PERFECT, _opponent_and_result, "12:W, 7:D, 0:W"),
    Dialect(Layout.CROSSTABLE, _signs, "+12, =7, -3, +BYE"),
)
