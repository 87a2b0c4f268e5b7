"""A run of results, as typed on /streak."""

import re
from dataclasses import dataclass
from fractions import Fraction

from app.display.text import points, quoted
from app.forms.choices import RESULT
from app.forms.fields import Pairs, QueryField
from app.forms.numbers import UnreadableError
from app.i18n import _, lazy_gettext
from app.limits import LONGEST_RUN
from app.readers.text import letters
from app.readers.text.results import SIGNS, cell_result
from app.readers.text.vocabulary import Vocabulary


@dataclass(frozen=True)
class RunNotation:
    """Results in order: `WWDL`, a list such as `1 1 ½ 0`, words in any language, or one language's own letters."""

    # The language of the letters, where the form or the link names it.
    language: Vocabulary | None = None

    def read(self, text: str) -> tuple[Fraction, ...]:
        entries = [entry for group in re.split(r"[\s;]+", text) for entry in self._entries(group.strip(","))]
        if len(entries) > LONGEST_RUN:
            raise UnreadableError(
                _("there are {found} results, and the limit is {most}.", found=len(entries), most=LONGEST_RUN)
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
        result = cell_result(entry) if entry.isalpha() else SIGNS.get(entry)
        return result.points if result and result.is_played else None

    def _entries(self, group: str) -> list[str]:
        if group in ("1,0", "0,0"):
            raise UnreadableError(_("{text} could be one result or two.", text=quoted(group)))
        if group in RESULT:
            return [group]
        # A run of figures or of signs needs no spaces. "1-0" is left alone, since it may be one game.
        if re.fullmatch("[10½=]+|[-+=]+", group := group.replace("−", "-")):
            return list(group)
        entries: list[str] = []
        for piece in filter(None, group.split(",")):
            is_own_run = set(piece.lower()) <= {*letters.letters_of(self.language or letters.page_language()), *"wdl-"}
            is_run = self._score(piece) is None and piece[0] != "-" and (is_own_run or piece[0] in "wdlWDL")
            entries += piece.replace("-", "") if is_run else [piece]
        return entries

    def write(self, value: tuple[Fraction, ...]) -> str:
        """The run as numbers, which mean the same in every language."""
        return " ".join(map(points, value))


class ResultRunField(QueryField[tuple[Fraction, ...]]):
    advice = lazy_gettext("Enter W, D or L for each game, such as WWDL, or a list such as 1 1 ½ 0.")
    most = LONGEST_RUN
    notation = RunNotation()

    def read(self, text: str) -> tuple[Fraction, ...]:
        return self.notation.read(text)

    def write(self, value: tuple[Fraction, ...]) -> str:
        return self.notation.write(value)

    def press(self, action: str) -> None:
        """Add a result to the run, or `undo` its last one."""
        if not self.process_errors:
            run = self.data or ()
            self.set_text(self.write(run[:-1]) if action == "undo" else f"{self.write(run)} {action}")

    @property
    def text(self) -> str:
        return self.raw_text if self.data is None else self.write(self.data)

    def draft_pairs(self) -> Pairs:
        """Letters mean one thing only in the page's own language, so a run that could be read goes as numbers."""
        return self.share_pairs() if self.data else super().draft_pairs()
