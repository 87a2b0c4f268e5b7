"""An event's games as a table: round by round, or as a grid with a column for each opponent."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from app.calculations.events import GAP, Player, Round
from app.calculations.games import Result
from app.calculators.calculator import Cell
from app.calculators.standings.ranking import Ranking
from app.display.notation import colour_letter

_MARKS: dict[Result | None, str] = {
    **{Result.WIN: "1", Result.DRAW: "½", Result.LOSS: "0", Result.FORFEIT_WIN: "+", Result.FORFEIT_LOSS: "-"},
    **{Result.BYE: "1", Result.HALF_BYE: "½", Result.ZERO_BYE: "0", None: "*"},
}
# A round robin within the limit on rounds has at most 41 players. A larger grid is one of a Swiss, and nearly empty.
_GRID_SIZES = range(3, 61)
_MOST_GAMES_IN_A_CELL = 2


def page_cell(played: Round) -> str:
    mark = _MARKS[played.result].replace("-", "−")
    if played.opponent:
        return f"{played.opponent}{colour_letter(played.colour) or '·'}{mark}"
    return "–" if played.result is Result.ZERO_BYE else mark


def csv_cell(played: Round) -> Cell:
    """As chess-results has it. A bye is a number, since a spreadsheet runs any text that begins with a minus."""
    if played.result and played.result.is_bye:
        return -played.result.points
    return f"{played.opponent}{colour_letter(played.colour) or '?'}{_MARKS[played.result]}"


@dataclass(frozen=True)
class Crosstable:
    ranking: Ranking

    def rounds(self, player: Player) -> tuple[Round, ...]:
        return player.rounds[: self.ranking.rounds]

    @cached_property
    def is_grid(self) -> bool:
        event = self.ranking.event
        if len(event.players) not in _GRID_SIZES or (self.ranking.is_swiss and event.has_round_order):
            return False
        meetings = (Counter(each.opponent for each in self.rounds(player) if each.opponent) for player in event.players)
        return all(count <= _MOST_GAMES_IN_A_CELL for met in meetings for count in met.values())

    def against(self, player: Player) -> dict[int, str]:
        """By opponent's number, the results of the finished games."""
        marks: dict[int, list[str]] = {}
        for played in self.rounds(player):
            if played.opponent and played.result:
                marks.setdefault(played.opponent, []).append(_MARKS[played.result])
        return {opponent: " ".join(each) for opponent, each in marks.items()}

    def page_cells(self, player: Player) -> list[str]:
        is_in_doubt = player.number in self.ranking.open_gaps
        return ["?" if is_in_doubt and played == GAP else page_cell(played) for played in self.rounds(player)]
