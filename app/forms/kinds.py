"""The kinds of value that a parameter can hold: how each is read, written into a link and asked for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Protocol, TypeVar

from app.calculations.scores import DRAW, LOSS, WIN
from app.display.text import alternatives, localised, points, quoted
from app.forms.numbers import UnreadableError, read_number, tidy, write_number
from app.i18n import LazyString, _, lazy_gettext
from app.limits import HIGHEST_RATING, LONGEST_RUN, LOWEST_RATING, MOST_GAMES
from app.readers.text import letters
from app.readers.text.results import cell_result
from app.readers.text.vocabulary import Vocabulary, any_of

T = TypeVar("T")
TextT = TypeVar("TextT", bound=str)

_UNRATED = re.compile(rf"ohne|nc|{any_of(lambda each: each.unrated)}", re.IGNORECASE)


class Kind(Protocol[T]):
    @property
    def advice(self) -> str | LazyString:
        """A sentence that says what to enter."""

    def read(self, text: str) -> T: ...

    def write(self, value: T) -> str: ...


@dataclass(frozen=True)
class _Range:
    lowest: float
    highest: float

    def admits(self, value: Fraction | float) -> bool:
        return self.lowest <= value <= self.highest

    @property
    def bounds(self) -> dict[str, str]:
        return {"lowest": localised(str(self.lowest)), "highest": localised(str(self.highest))}

    def _read_in_range(self, text: str) -> Fraction | int:
        value = read_number(text)
        if value < self.lowest:
            raise UnreadableError(_("{text} is too low.", text=quoted(text)))
        if value > self.highest:
            raise UnreadableError(_("{text} is too high.", text=quoted(text)))
        return value

    def write(self, value: Fraction | float) -> str:
        return str(value) if type(value) is int else write_number(value)


class Whole(_Range):
    inputmode = "numeric"
    step = 1

    @property
    def advice(self) -> str:
        return _("Enter a whole number from {lowest} to {highest}.", **self.bounds)

    def read(self, text: str) -> int:
        value = self._read_in_range(text)
        if value.denominator != 1:
            raise UnreadableError(_("{text} is not a whole number.", text=quoted(text)))
        return int(value)


class Real(_Range):
    inputmode = "decimal"

    @property
    def advice(self) -> str:
        return _("Enter a number from {lowest} to {highest}.", **self.bounds)

    def read(self, text: str) -> float:
        return float(self._read_in_range(text))


class Points(_Range):
    inputmode = "decimal"
    step = 0.5
    advice = lazy_gettext("Enter the points in steps of ½, such as 3 or 3.5.")

    def read(self, text: str) -> Fraction:
        value = self._read_in_range(text)
        if value.denominator > 2:
            raise UnreadableError(_("{text} is not a chess score.", text=quoted(text)))
        return Fraction(value)


@dataclass(frozen=True)
class Option(Generic[T]):
    token: str
    # Plain text only for what is the same in every language, such as a title or a number.
    label: LazyString | str
    value: T
    aliases: Sequence[str] = ()


class Choice(Generic[T]):
    """One of a few options, named in any letter case."""

    def __init__(self, *options: Option[T], advice: LazyString | None = None) -> None:
        self.options = options
        self._advice = advice
        self._by_text: Mapping[str, T] = {
            text.lower(): option.value for option in options for text in (option.token, *option.aliases)
        }
        self._tokens = {option.value: option.token for option in options}

    @property
    def advice(self) -> str | LazyString:
        return self._advice or _("Enter {choices}.", choices=alternatives([option.token for option in self.options]))

    def __contains__(self, text: str) -> bool:
        return text.lower() in self._by_text

    def read(self, text: str) -> T:
        try:
            return self._by_text[text.lower()]
        except KeyError:
            raise UnreadableError(_("{text} is not one of the choices.", text=quoted(text))) from None

    def write(self, value: T) -> str:
        return self._tokens[value]

    def offer(self, chosen: str, no_choice: str = "", *, blank_first: bool = False) -> list[tuple[str, str, bool]]:
        """The options to show. Text that is none of them becomes one, so that what was sent is kept."""
        labels = {option.token: str(option.label) for option in self.options}
        if no_choice:
            labels = {"": no_choice, **labels} if blank_first else {**labels, "": no_choice}
        if tidy(chosen):
            labels.setdefault(chosen, quoted(chosen))
        return [(token, label, token == chosen) for token, label in labels.items()]


def named_choice(labels: Mapping[TextT, LazyString | str]) -> Choice[TextT]:
    """A choice whose values are its own tokens."""
    return Choice(*(Option(str(token), label, token) for token, label in labels.items()))


RATING = Whole(LOWEST_RATING, HIGHEST_RATING)
DECIMAL_RATING = Real(LOWEST_RATING, HIGHEST_RATING)
FIDE_K = Whole(1, 100)
ELO_K = Real(1, 200)
YES_OR_NO = Choice(Option("no", lazy_gettext("No"), False), Option("yes", lazy_gettext("Yes"), True))
FIDE_RULES = named_choice({"fide-2026": lazy_gettext("FIDE Handbook, October 2026")})
RESULT = Choice(
    Option("1", lazy_gettext("Win"), WIN, ("win", "w", "1.0", "1,0")),
    Option("0.5", lazy_gettext("Draw"), DRAW, ("draw", "d", "=", "½", "1/2", "0,5", ".5", ",5", "0.50", "0,50")),
    Option("0", lazy_gettext("Loss"), LOSS, ("loss", "l", "0.0", "0,0")),
    advice=lazy_gettext("Enter 1 for a win, ½ for a draw or 0 for a loss."),
)


@dataclass(frozen=True)
class Opponent(Generic[T]):
    """A rating, or `None` for an unrated opponent."""

    rating: Kind[T]
    inputmode: str = "numeric"

    @property
    def advice(self) -> str:
        return _("Enter a rating from {lowest} to {highest}, or 0 for an unrated opponent.", **RATING.bounds)

    def read(self, text: str) -> T | None:
        is_unrated = text == "0" or (text[:1].isalpha() and _UNRATED.fullmatch(text))
        return None if is_unrated else self.rating.read(text)

    def write(self, value: T | None) -> str:
        return "0" if value is None else self.rating.write(value)


class OwnRating:
    """0 stands for none."""

    inputmode = "numeric"
    advice = lazy_gettext(
        "Enter a whole number from {lowest} to {highest}, or 0 if you have no rating.", **RATING.bounds
    )

    def read(self, text: str) -> int:
        return Opponent(RATING).read(text) or 0

    def write(self, value: int) -> str:
        return str(value)


class RatingList:
    """Ratings separated by spaces, commas, semicolons or line breaks."""

    advice = lazy_gettext("Enter whole ratings from {lowest} to {highest} with spaces between them.", **RATING.bounds)

    _OPPONENT = Opponent(RATING)
    _ENTRY = re.compile(r"[^\s,;]+")
    _GROUP = re.compile(r"[^\s;]+")
    _COMMA_INSIDE_A_NUMBER = re.compile(r"([1-4],\d{3}|\d{3,4},\d{1,2}),?")

    def read(self, text: str) -> tuple[int | None, ...]:
        entries = self._ENTRY.findall(text)
        if not entries:
            raise UnreadableError(_("{text} holds no rating.", text=quoted(text)))
        if len(entries) > MOST_GAMES:
            raise UnreadableError(
                _("there are {found} ratings, and {most} is the most.", found=len(entries), most=MOST_GAMES)
            )
        self._refuse_doubtful_commas(text)
        ratings = []
        for place, entry in enumerate(entries, 1):
            try:
                ratings.append(self._OPPONENT.read(entry))
            except UnreadableError as fault:
                raise UnreadableError(_("for opponent {number}, {fault}", number=place, fault=fault)) from None
        return tuple(ratings)

    def _refuse_doubtful_commas(self, text: str) -> None:
        # In "1850,0 1920,0" the zeros are more likely a spreadsheet's decimals than unrated opponents.
        groups = self._GROUP.findall(text)
        for group in groups if len(groups) > 1 else ():
            if match := self._COMMA_INSIDE_A_NUMBER.fullmatch(group):
                raise UnreadableError(_("{text} could be one number or two.", text=quoted(match[1])))

    def write(self, value: tuple[int | None, ...]) -> str:
        return " ".join(str(rating or "unrated") for rating in value)


@dataclass(frozen=True)
class ResultRun:
    """Results in order: `WWDL`, a list such as `1 1 ½ 0`, words in any language, or one language's own letters."""

    # The language of the letters, where the form or the link names it.
    language: Vocabulary | None = None

    advice = lazy_gettext("Enter W, D or L for each game, such as WWDL, or a list such as 1 1 ½ 0.")
    most = LONGEST_RUN

    def read(self, text: str) -> tuple[Fraction, ...]:
        entries = [entry for group in re.split(r"[\s;]+", text) for entry in self._entries(group.strip(","))]
        if len(entries) > self.most:
            raise UnreadableError(
                _("there are {found} results, and {most} is the most.", found=len(entries), most=self.most)
            )
        found = {entry.lower() for entry in entries} & letters.RESULT_LETTERS
        meanings = letters.run_meanings(found, letters.languages_in(" ".join(entries).lower()), self.language)
        scores = []
        for place, entry in enumerate(entries, 1):
            if entry.lower() in meanings:
                scores.append(meanings[entry.lower()].points)
            elif entry.lower() in found:
                raise UnreadableError(
                    _("for game {number}, it is not clear which result {text} is.", number=place, text=quoted(entry))
                )
            elif (score := self._score(entry)) is not None:
                scores.append(score)
            else:
                raise UnreadableError(_("for game {number}, {text} is not a result.", number=place, text=quoted(entry)))
        return tuple(scores)

    def _score(self, entry: str) -> Fraction | None:
        if entry in RESULT:
            return RESULT.read(entry)
        result = cell_result(entry) if entry.isalpha() else None
        return result.points if result and result.is_played else None

    def _entries(self, group: str) -> list[str]:
        if group in ("1,0", "0,0"):
            raise UnreadableError(_("{text} could be one result or two.", text=quoted(group)))
        if group in RESULT:
            return [group]
        entries: list[str] = []
        for piece in filter(None, group.split(",")):
            is_own_run = set(piece.lower()) <= {*letters.letters_of(self.language or letters.page_language()), *"wdl-"}
            is_run = self._score(piece) is None and piece[0] != "-" and (is_own_run or piece[0] in "wdlWDL")
            entries += piece.replace("-", "") if is_run else [piece]
        return entries

    def write(self, value: tuple[Fraction, ...]) -> str:
        """In numbers, which mean the same in every language."""
        return " ".join(map(points, value))
