"""The parameters that shape an event's report: its view, whose rows it shows, each player's K, and corrections."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from app.calculations.events import POINT
from app.calculations.games import Result
from app.display.text import quoted
from app.forms.choices import named_choices
from app.forms.fields import QueryField
from app.forms.games import ROUND_RESULT
from app.forms.numbers import UnreadableError, read_number
from app.forms.validators import FIDE_K_RANGE
from app.i18n import _, lazy_gettext, lazy_pgettext
from app.limits import LONGEST_CHOICE_OF_PLAYERS, LONGEST_NAME, MOST_CORRECTIONS, MOST_PLAYERS, MOST_POINTS_FOR_A_GAME


class View(StrEnum):
    STANDINGS = "standings"
    CROSSTABLE = "crosstable"
    RATINGS = "ratings"
    PRIZES = "prizes"


VIEW_NAMES = {
    View.STANDINGS: lazy_gettext("Standings"),
    View.CROSSTABLE: lazy_gettext("Crosstable"),
    View.RATINGS: lazy_pgettext("view of an event's rating changes", "Ratings"),
    View.PRIZES: lazy_gettext("Prizes"),
}
VIEW = named_choices(VIEW_NAMES)


class NameListField(QueryField[str]):
    advice = lazy_gettext("Enter names or clubs, each on its own line or with semicolons between them.")

    def read(self, text: str) -> str:
        if len(text) > LONGEST_CHOICE_OF_PLAYERS:
            raise UnreadableError(
                _(
                    "there are {found} characters, and the limit is {most}.",
                    found=len(text),
                    most=LONGEST_CHOICE_OF_PLAYERS,
                )
            )
        return "\n".join(text.splitlines())


class KListField(QueryField[Mapping[int, int]]):
    advice = lazy_gettext(
        "Enter each player’s number, a colon and a K from {lowest} to {highest}, such as 12:40 31:10.",
        lowest=FIDE_K_RANGE.min,
        highest=FIDE_K_RANGE.max,
    )

    def read(self, text: str) -> Mapping[int, int]:
        entries = re.findall(r"[^\s,;]+", ":".join(part.strip() for part in text.split(":")))
        if len(entries) > MOST_PLAYERS:
            raise UnreadableError(
                _("there are {found} players, and the limit is {most}.", found=len(entries), most=MOST_PLAYERS)
            )
        ks: dict[int, int] = {}
        for entry in entries or [text]:
            match = re.fullmatch(r"([0-9]{1,4}):([0-9]{1,3})", entry)
            if not match or not FIDE_K_RANGE.admits(int(match[2])):
                raise UnreadableError(_("{text} is not a number and a K.", text=quoted(entry)))
            if ks.setdefault(int(match[1]), int(match[2])) != int(match[2]):
                raise UnreadableError(_("player {number} is given two values of K.", number=int(match[1])))
        return ks

    def write(self, value: Mapping[int, int]) -> str:
        return " ".join(f"{number}:{k}" for number, k in value.items())


class Correction(NamedTuple):
    round: int
    player: int
    result: Result


class CorrectionListField(QueryField[tuple[Correction, ...]]):
    advice = lazy_gettext(
        "Enter a round, a player’s number and that player’s result, such as 3:12:0.5 or 4:7:half-bye."
    )

    def read(self, text: str) -> tuple[Correction, ...]:
        entries = text.split()
        if len(entries) > MOST_CORRECTIONS:
            raise UnreadableError(
                _("there are {found} results, and the limit is {most}.", found=len(entries), most=MOST_CORRECTIONS)
            )
        corrections = []
        for entry in entries:
            match = re.fullmatch(r"([1-9][0-9]?):([0-9]{1,4}):(.+)", entry)
            if not match or match[3] not in ROUND_RESULT:
                raise UnreadableError(_("{text} is not a round, a player and a result.", text=quoted(entry)))
            corrections.append(Correction(int(match[1]), int(match[2]), ROUND_RESULT.read(match[3])))
        return tuple(corrections)

    def write(self, value: Sequence[Correction]) -> str:
        return " ".join(":".join(map(str, each)) for each in value)


class PairOfPlayersField(QueryField[tuple[int, int]]):
    advice = lazy_gettext("Enter the number of the misspelt name and that of the right one, such as 9:4.")

    def read(self, text: str) -> tuple[int, int]:
        match = re.fullmatch(r"([0-9]{1,4}):([0-9]{1,4})", text)
        if not match or int(match[1]) == int(match[2]):
            raise UnreadableError(_("{text} is not two players’ numbers.", text=quoted(text)))
        return int(match[1]), int(match[2])

    def write(self, value: tuple[int, int]) -> str:
        return ":".join(map(str, value))


class ComparedPlayersField(QueryField[tuple[int, ...]]):
    """A link sends one text, and the page sends a number from each of its two menus."""

    advice = lazy_gettext("Enter the numbers of one or two players, such as 4 9.")

    def process_formdata(self, valuelist: list[str]) -> None:
        super().process_formdata([" ".join(valuelist)])

    def read(self, text: str) -> tuple[int, ...]:
        match = re.fullmatch(r"([0-9]{1,4})(?:[ ,:]+([0-9]{1,4}))?", text)
        if not match:
            raise UnreadableError(_("{text} is not two players’ numbers.", text=quoted(text)))
        return tuple(dict.fromkeys(int(number) for number in match.groups() if number))

    def write(self, value: tuple[int, ...]) -> str:
        return " ".join(map(str, value))


class Points(NamedTuple):
    """What each result of a game scores, in hundredths of a point."""

    win: int
    draw: int
    loss: int


class ScoringField(QueryField[Points]):
    advice = lazy_gettext("Enter the points for a win, a draw and a loss, such as 3 1 0.")

    def read(self, text: str) -> Points:
        parts = re.split(r"\s*[-–;:]\s*|,?\s+", text[:LONGEST_NAME])
        if len(parts) == 1:
            parts = re.split("[,/]", text)
        if len(parts) != len(Points._fields):
            raise UnreadableError(_("{text} is not three numbers.", text=quoted(text)))
        hundredths = [read_number(part) * POINT for part in parts]
        if any(each % 1 or not 0 <= each <= MOST_POINTS_FOR_A_GAME * POINT for each in hundredths):
            raise UnreadableError(
                _("a game can score from 0 to {most} points, with up to two decimals.", most=MOST_POINTS_FOR_A_GAME)
            )
        points = Points(*map(int, hundredths))
        if not points.win > points.draw >= points.loss:
            raise UnreadableError(_("a win must score more than a draw, and a draw at least as much as a loss."))
        return points

    def write(self, value: Points) -> str:
        return " ".join(f"{each / POINT:g}" for each in value)
