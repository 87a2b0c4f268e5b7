"""Numbers that people write with a count of games attached: a score of `4/5`, `1532P12`, `1887-44`."""

import re
from fractions import Fraction
from typing import TypeVar

from app.forms.number_fields import DecimalNumberField, NumberField, OwnRatingField, PointsField

T = TypeVar("T")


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
    # Whatever ends in 1/2 stays a half, or is refused as one.
    pattern = re.compile(r"(?!.*1\s*[/⁄]\s*2$)(?P<number>.{1,12}?)\s*/\s*(?P<games>[0-9]{1,3})")

    @property
    def could_be_one_of_two(self) -> bool:
        return self.raw_text.strip() == "1/2"

    def disagrees_with(self, games: int | None) -> bool:
        return None not in (self.data, self.games, games) and self.games != games


class UsRatingField(_WithGames[float], DecimalNumberField):
    pattern = re.compile(r"(?P<number>[0-9.,]{1,12})\s*(?:/|\(?P)\s*(?P<games>[0-9]{1,5})\)?", re.IGNORECASE)


class DwzField(_WithGames[int], OwnRatingField):
    """Its index stands in `games`."""

    pattern = re.compile(r"(?P<number>[0-9]{3,4})\s*[-–/]\s*(?P<games>[0-9]{1,3})")
