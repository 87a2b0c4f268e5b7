"""The games table that most calculators share: each round's opponent and result."""

import re
from collections.abc import Iterable

from app.calculations.games import Game, Result
from app.calculations.titles import TITLES
from app.forms.fields import Pairs
from app.forms.kinds import DECIMAL_RATING, RATING, RESULT, Choice, Opponent, Option
from app.forms.numbers import UnreadableError
from app.forms.table import Column
from app.readers.source import quoted

_UNPLAYED_LABELS = {
    Result.FORFEIT_WIN: "+ Forfeit win",
    Result.FORFEIT_LOSS: "− Forfeit loss",
    Result.BYE: "Bye: 1",
    Result.HALF_BYE: "Bye: ½",
    Result.ZERO_BYE: "Bye: 0",
}
ROUND_RESULT = Choice(
    *(Option(each.token, each.label, Result(each.token), each.aliases) for each in RESULT.options),
    *(Option(result.value, label, result) for result, label in _UNPLAYED_LABELS.items()),
    wanted="1, 0.5, 0, forfeit-win, forfeit-loss, bye, half-bye or zero-bye",
)
TITLE = Choice(*(Option(title, title, title) for title in TITLES))


class Federation:
    inputmode = "text"
    wanted = "FIDE’s three letters for it, such as GER or IND"

    def read(self, text: str) -> str:
        if not re.fullmatch("[A-Za-z]{3}", text):
            raise UnreadableError(f"{quoted(text)} is not a federation’s code")
        return text.upper()

    def write(self, value: str) -> str:
        return value


def opponent_column(heading: str = "Opponent") -> Column[int | None]:
    return Column("Opponent’s rating", Opponent(RATING), heading=heading, required=True)


def decimal_opponent_column(heading: str = "Opponent") -> Column[float | None]:
    return Column("Opponent’s rating", Opponent(DECIMAL_RATING, "decimal"), heading=heading, required=True)


def result_column(blank: str = "To play") -> Column[Result]:
    return Column("Result", ROUND_RESULT, blank=blank, required=True)


def games_pairs(games: Iterable[Game]) -> Pairs:
    """Games as the parameters of a link to another calculator."""
    pairs = []
    for game in games:
        no_opponent = "" if game.result and game.result.is_bye else "0"
        pairs += [("opp", str(game.opponent or no_opponent)), ("res", str(game.result or ""))]
    return pairs
