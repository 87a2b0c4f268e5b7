"""The kinds of value that only the last round asks for."""

import re
from collections.abc import Mapping

from app.calculations.games import Result
from app.display.text import quoted
from app.forms.fields import QueryField
from app.forms.games import ROUND_RESULT
from app.forms.numbers import UnreadableError
from app.forms.text_fields import NameField
from app.i18n import _, lazy_gettext
from app.limits import MOST_PLAYERS

EVERYONE = "open"


class AmongField(NameField):
    advice = lazy_gettext("Enter a group such as U1800, 1600-1799, U14 or women, or nothing for everyone.")

    @property
    def text(self) -> str:
        """The box is empty for everyone, since the link's word for that is English."""
        return "" if self.data == EVERYONE else self.raw_text


class SupposedResultsField(QueryField[Mapping[int, Result]]):
    advice = lazy_gettext("Enter a player’s number, a colon and their result, such as 3:1 or 12:0.5.")

    def process_formdata(self, valuelist: list[str]) -> None:
        super().process_formdata([" ".join(valuelist)])

    def read(self, text: str) -> Mapping[int, Result]:
        results: dict[int, Result] = {}
        for entry in text.split(maxsplit=MOST_PLAYERS):
            match = re.fullmatch("([0-9]{1,4}):(.+)", entry)
            if not match or match[2] not in ROUND_RESULT or (result := ROUND_RESULT.read(match[2])).is_bye:
                raise UnreadableError(_("{text} is not a player and a result.", text=quoted(entry)))
            if results.setdefault(int(match[1]), result) is not result:
                raise UnreadableError(_("player {number} is given two results.", number=int(match[1])))
        return results

    def write(self, value: Mapping[int, Result]) -> str:
        return " ".join(f"{number}:{result}" for number, result in value.items())
