"""The fields in which a visitor settles what a reader could not: `columns`, `means` and `skip`."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from app.calculations.games import Result
from app.display.text import quoted
from app.forms.choices import Choices, Option
from app.forms.fields import Pairs, QueryField
from app.forms.games import ROUND_RESULT
from app.forms.numbers import UnreadableError
from app.i18n import _, lazy_gettext
from app.limits import LONGEST_NAME, MOST_ANSWERS, MOST_COLUMNS, MOST_LINES
from app.readers.answers import code_key
from app.readers.roles import Role

T = TypeVar("T")

MEANING: Choices[Result | None] = Choices(
    *(Option[Result | None](each.token, each.label, each.value, each.aliases) for each in ROUND_RESULT.options),
    Option("unplayed", lazy_gettext("Not played"), None),
)
_ROLES = {role.value: role for role in Role if role is not Role.UNKNOWN}


class _AnswerField(QueryField[T]):
    """The page has a control for each part of the answer, and all of them send this one parameter."""

    separator: str

    def process_formdata(self, valuelist: list[str]) -> None:
        super().process_formdata([self.separator.join(filter(None, valuelist))])

    def pairs(self) -> Pairs:
        """What sends the answer again. It belongs to the text, so a link that has no text leaves it out."""
        return [(self.name, self.write(self.data))] if self.data else []


def _check_count(found: int, most: int) -> None:
    if found > most:
        raise UnreadableError(_("there are {found} entries, and the limit is {most}.", found=found, most=most))


class RolesField(_AnswerField[tuple[Role, ...]]):
    separator = ","
    advice = lazy_gettext("Say what each column holds, with commas between, such as white,black,result,-.")

    def read(self, text: str) -> tuple[Role, ...]:
        names = [name.strip().lower() for name in text.split(",")]
        _check_count(len(names), MOST_COLUMNS)
        for name in names:
            if name not in _ROLES:
                raise UnreadableError(_("{text} is not a kind of column that we know.", text=quoted(name)))
        return tuple(_ROLES[name] for name in names)

    def write(self, value: Sequence[Role]) -> str:
        return ",".join(role or Role.IGNORED for role in value)


class MeaningsField(_AnswerField[Mapping[str, Result | None]]):
    separator = "\n"
    advice = lazy_gettext("Enter a code and its meaning on each line, such as “abs = zero-bye” or “pp = unplayed”.")

    def read(self, text: str) -> Mapping[str, Result | None]:
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        _check_count(len(lines), MOST_ANSWERS)
        meanings: dict[str, Result | None] = {}
        by_key: dict[str, Result | None] = {}
        for code, meaning in map(self._read_line, lines):
            if by_key.setdefault(code_key(code), meaning) is not meaning:
                raise UnreadableError(_("{text} is given two meanings.", text=quoted(code)))
            meanings[code] = meaning
        return meanings

    @staticmethod
    def _read_line(line: str) -> tuple[str, Result | None]:
        # A code may have an equals sign in it, and one alone means a draw.
        match = re.fullmatch(rf"(.{{1,{LONGEST_NAME}}}) *= *([^=]+|=)", line)
        if not match or match[2].strip() not in MEANING:
            raise UnreadableError(_("{text} is not a code and a meaning.", text=quoted(line)))
        return match[1].strip(), MEANING.read(match[2].strip())

    def write(self, value: Mapping[str, Result | None]) -> str:
        return "\n".join(f"{code} = {MEANING.write(meaning)}" for code, meaning in value.items())


class SkippedLine(NamedTuple):
    number: int
    # With this, it is the line that reads so, wherever editing the text has moved it.
    fingerprint: str = ""

    def __str__(self) -> str:
        return f"{self.number}:{self.fingerprint}" if self.fingerprint else str(self.number)


def digest(text: str) -> str:
    """A short stand-in for a text, which is the same after a trip through a text box."""
    letters = text.encode(errors="replace").translate(None, b" \t\r\n")
    return hashlib.sha256(letters).hexdigest()[:16]


class SkipField(_AnswerField[tuple[SkippedLine, ...]]):
    separator = " "
    advice = lazy_gettext("Enter the numbers of the lines to leave out, with spaces between, such as 4 17.")

    def read(self, text: str) -> tuple[SkippedLine, ...]:
        entries = text.replace(",", " ").split()
        _check_count(len(entries), MOST_ANSWERS)
        return tuple(self._read_entries(entries))

    @staticmethod
    def _read_entries(entries: Sequence[str]) -> Iterator[SkippedLine]:
        for entry in entries:
            match = re.fullmatch(r"([1-9][0-9]{0,6})(?::([0-9a-f]{16}))?", entry)
            if not match:
                raise UnreadableError(_("{text} is not the number of a line.", text=quoted(entry)))
            yield SkippedLine(int(match[1]), match[2] or "")

    def write(self, value: Sequence[SkippedLine]) -> str:
        return " ".join(map(str, value))

    def numbers_in(self, text: str) -> frozenset[int]:
        """The numbers of the lines of this text that are to be left out. Of several alike, the nearest is meant."""
        numbers = {each.number for each in self.data or () if not each.fingerprint}
        wanted = [each for each in self.data or () if each.fingerprint]
        alike: dict[str, list[int]] = {each.fingerprint: [] for each in wanted}
        for number, line in enumerate(text.split("\n", MOST_LINES) if wanted else (), 1):
            if (fingerprint := digest(line)) in alike:
                alike[fingerprint].append(number)
        for each in wanted:
            if free := [
                (abs(number - each.number), number) for number in alike[each.fingerprint] if number not in numbers
            ]:
                numbers.add(min(free)[1])
        return frozenset(numbers)

    def remember_by_content(self, text: str) -> None:
        """Lines move in a file that grows, so its link must not name them by number alone."""
        if self.data:
            lines = dict(enumerate(text.split("\n", max(each.number for each in self.data)), 1))
            self.data = tuple(
                each if each.fingerprint else SkippedLine(each.number, digest(lines.get(each.number, "")))
                for each in self.data
            )
