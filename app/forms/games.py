"""The games table that most calculators share: each round's opponent and result."""

import re
from collections.abc import Iterable
from enum import StrEnum
from itertools import accumulate
from typing import Any

from app.calculations.games import Game, Result
from app.calculations.odd_ratings import odd_places
from app.calculations.titles import TITLES
from app.display.notation import TITLE_NAMES
from app.display.text import quoted
from app.forms.choices import RESULT, ChoiceField, Choices, Option
from app.forms.column import Column
from app.forms.fields import Pairs, QueryField
from app.forms.number_fields import OpponentField, WholeNumberField
from app.forms.numbers import UnreadableError, tidy
from app.forms.table import TableForm
from app.forms.validators import RATING_RANGE, InRange
from app.i18n import LazyString, _, lazy_gettext, lazy_pgettext
from app.limits import MOST_GAMES

_OPPONENT, _TO_PLAY = lazy_pgettext("narrow column of the form", "Opponent"), lazy_gettext("To play")
_UNPLAYED_LABELS = {
    Result.FORFEIT_WIN: lazy_gettext("Won by forfeit"),
    Result.FORFEIT_LOSS: lazy_gettext("Lost by forfeit"),
    Result.BYE: lazy_gettext("Full-point bye"),
    Result.HALF_BYE: lazy_gettext("Half-point bye"),
    Result.ZERO_BYE: lazy_gettext("Zero-point bye"),
}
ROUND_RESULT = Choices(
    *(Option(each.token, each.label, Result(each.token), each.aliases) for each in RESULT.options),
    *(Option(result.value, label, result) for result, label in _UNPLAYED_LABELS.items()),
)


class Unknown(StrEnum):
    """A round that a pasted text has nothing for. The page asks the visitor what it was."""

    ROUND = "unknown"

    @property
    def is_played(self) -> bool:
        return False


_RESULT_OR_UNKNOWN: Choices[Any] = Choices(
    *ROUND_RESULT.options,
    Option(Unknown.ROUND.value, lazy_pgettext("the points of a round", "Not known"), Unknown.ROUND),
)
TITLE = Choices(*(Option(title, TITLE_NAMES[title], title) for title in TITLES))


class FederationField(QueryField[str]):
    advice = lazy_gettext("Enter the country’s three-letter FIDE code, such as GER or IND.")

    def read(self, text: str) -> str:
        if not re.fullmatch("[A-Za-z]{3}", text):
            raise UnreadableError(_("{text} is not a federation’s code.", text=quoted(text)))
        return text.upper()


def opponent_column(cell: type[OpponentField] = OpponentField) -> Column[Any]:
    return Column(cell(lazy_gettext("Opponent’s rating"), [RATING_RANGE]), heading=_OPPONENT, is_required=True)


def result_column(blank: LazyString = _TO_PLAY) -> Column[Result]:
    return Column(ChoiceField(lazy_gettext("Result"), choices=ROUND_RESULT), blank=blank, is_required=True)


def result_or_unknown_column(blank: LazyString = _TO_PLAY) -> Column[Result | Unknown]:
    return Column(ChoiceField(lazy_gettext("Result"), choices=_RESULT_OR_UNKNOWN), blank=blank, is_required=True)


def event_column() -> Column[int]:
    return Column(WholeNumberField(lazy_gettext("Event number"), [InRange(1, MOST_GAMES)]), group="event")


def event_numbers(column: Column[int]) -> list[int]:
    """An empty cell joins the row above."""
    return list(accumulate(column.data, lambda above, own: own or above, initial=1))[1:]


class GamesForm(TableForm):
    """A table with an opponent and a result in each row."""

    opp: Column[Any]
    res: Column[Any]

    @property
    def odd_ratings(self) -> list[tuple[int, float]]:
        own = self["rating"].data if "rating" in self else None
        return [(self.row_numbers[n - 1], self.opp.data[n - 1] or 0) for n in odd_places(self.opp.data, own)]

    @property
    def rows_without_rating(self) -> list[int]:
        return [
            row + 1
            for row, result in zip(self.filled_rows, self.res.data, strict=True)
            if not tidy(self.opp.texts[row]) and (result is None or result.is_played)
        ]


def games_pairs(games: Iterable[Game]) -> Pairs:
    """Games as the parameters of a link to another calculator."""
    pairs = []
    for game in games:
        no_opponent = "" if game.result and game.result.is_bye else "0"
        pairs += [("opp", str(game.opponent or no_opponent)), ("res", str(game.result or ""))]
    return pairs
