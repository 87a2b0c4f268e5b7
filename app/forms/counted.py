"""Numbers that people write with a count of games attached: a score of `4/5`, `1532P12`, `1887-44`."""

import re
from fractions import Fraction
from typing import Any, TypeVar

from app.forms.number_fields import (
    DecimalNumberField,
    DecimalOpponentField,
    NumberField,
    OwnRatingField,
    PointsField,
    WholeNumberField,
    means_unrated,
)
from app.forms.numbers import tidy
from app.i18n import _

T = TypeVar("T")

_MINUS = str.maketrans("–−", "--")


class _WithGames(NumberField[T]):
    """It takes the count off the text, and leaves the number to the field that it is mixed into."""

    pattern: re.Pattern[str]
    games: int | None = None

    def process_formdata(self, valuelist: list[str]) -> None:
        self.games = None
        super().process_formdata(valuelist)

    def read(self, text: str) -> T:
        match = self.pattern.fullmatch(text)
        if match is None:
            return super().read(text)
        value = super().read(match["number"])
        self.games = int(match["games"])
        return value


class ScoreField(_WithGames[Fraction], PointsField):
    """It also reads `6.5 out of 9` and `+5 =3 -1`."""

    # Whatever ends in 1/2 stays a half, or is refused as one.
    pattern = re.compile(
        r"(?!.*1\s*[/⁄]\s*2$)(?P<number>.{1,12}?)\s*(?:/|out of|of|from|aus|von|de|sur)\s*(?P<games>[0-9]{1,3})", re.I
    )
    _COUNT = re.compile(r"([-+=–−]) ?([0-9]{1,3})[ ,;/]*")

    def read(self, text: str) -> Fraction:
        counts = {sign.translate(_MINUS): int(count) for sign, count in self._COUNT.findall(text)}
        is_record = len(counts) == len(self._COUNT.findall(text)) > 1 and not self._COUNT.sub("", text)
        if not is_record:
            return super().read(text)
        self.games = sum(counts.values())
        return counts.get("+", 0) + Fraction(counts.get("=", 0), 2)

    def fill_in(self, games: WholeNumberField) -> None:
        """Let the score's own number of games stand in a field that is empty, and is otherwise required."""
        if games.raw_text or self.data is None or self.games is None:
            games.require()
        elif (games.flags.min or 0) <= self.games <= (games.flags.max or self.games):
            games.imply(self.games)
        else:
            self.add_error(
                _("it is out of {games}. Enter a score out of {most} at most.", games=self.games, most=games.flags.max)
            )

    def move_count_to(self, games: WholeNumberField) -> None:
        """Write `3.5/5` as 3.5 here and 5 there, unless the other field says something else."""
        if self.data is not None and self.games is not None and (not games.raw_text or games.data == self.games):
            games.set_text(str(self.games))
            self.set_text(self.write(self.data))

    @property
    def could_be_one_of_two(self) -> bool:
        return self.raw_text.strip() == "1/2"

    def disagrees_with(self, games: int | None) -> bool:
        return None not in (self.data, self.games, games) and self.games != games


_PROVISIONAL = re.compile(r"(?P<number>[0-9.,]{1,12})\s*(?:/|\(?P)\s*(?P<games>[0-9]{1,5})\)?", re.IGNORECASE)


class UsRatingField(_WithGames[float], DecimalNumberField):
    """`0` and `unrated` say what an empty box does."""

    pattern = _PROVISIONAL

    def process_formdata(self, valuelist: list[str]) -> None:
        super().process_formdata(["" if means_unrated(tidy(text)) else text for text in valuelist])


class UsOpponentField(_WithGames[Any], DecimalOpponentField):
    pattern = _PROVISIONAL


class DwzField(_WithGames[int], OwnRatingField):
    """Its index stands in `games`."""

    pattern = re.compile(r"(?P<number>[0-9]{3,4})\s*[-–/]\s*(?P<games>[0-9]{1,3})")
