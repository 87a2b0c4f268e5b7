"""What a calculator's page says when its address came from /import."""

from dataclasses import dataclass
from itertools import count

from werkzeug.datastructures import MultiDict

from app.calculations.games import Result
from app.display.reader_words import format_note, player_name
from app.display.reader_words.card_notes import CARD_NOTES
from app.forms.fields import Pairs
from app.model.cards import Remark
from app.model.layouts import Layout
from app.model.names import tidy_name
from app.model.notes import Note

_LAYOUTS = frozenset(Layout)
_FOR_A_NORM = ("fed", "format", "opp", "res", "title", "opp_fed", "starred")
_MOST_NOTES = 16


def _for_a_norm(args: MultiDict[str, str], notes: list[Note]) -> Pairs:
    left_out = {row for note in notes if note.code == Remark.SCORELESS for row in note.numbers}
    rows = count(1)
    return [
        (name, Result.ZERO_BYE if name == "res" and next(rows) in left_out else text)
        for name, text in args.items(multi=True)
        if name in _FOR_A_NORM
    ]


@dataclass(frozen=True)
class Imported:
    layout: str
    # The player's name, if the source gave one.
    whose: str
    notes: list[str]
    # Empty unless the source gave titles.
    norm_pairs: Pairs
    codes: frozenset[str]

    @classmethod
    def read(cls, args: MultiDict[str, str]) -> "Imported | None":
        if args.get("from") not in _LAYOUTS:
            return None
        found = map(Note.from_token, args.getlist("note")[:_MOST_NOTES])
        notes = [note for note in found if note and note.code in CARD_NOTES]
        pairs = _for_a_norm(args, notes) if "title" in args else []
        return cls(
            args["from"],
            player_name(tidy_name(args.get("whose", ""))),
            list(map(format_note, notes)),
            pairs,
            frozenset(note.code for note in notes),
        )
