"""What a calculator's page says when its address came from /import."""

from dataclasses import dataclass

from werkzeug.datastructures import MultiDict

from app.calculators import BY_SLUG
from app.display.reader_words import format_note, player_name
from app.display.reader_words.card_notes import CARD_NOTES
from app.model.layouts import Layout
from app.model.names import tidy_name
from app.model.notes import Note
from app.web.embed_origin import Place

_LAYOUTS = frozenset(Layout)
_MOST_NOTES = 16


@dataclass(frozen=True)
class Imported:
    layout: str
    # The player's name, if the source gave one.
    whose: str
    notes: list[str]
    # The calculator that suits the pasted ratings better, with the games filled in.
    better: Place | None
    codes: frozenset[str]

    @property
    def better_name(self) -> str:
        return str(BY_SLUG[self.better.slug].name) if self.better else ""

    @classmethod
    def read(cls, args: MultiDict[str, str]) -> "Imported | None":
        if args.get("from") not in _LAYOUTS:
            return None
        found = map(Note.from_token, args.getlist("note")[:_MOST_NOTES])
        notes = [note for note in found if note and note.code in CARD_NOTES]
        better = Place.read(args.get("better", ""))
        return cls(
            args["from"],
            player_name(tidy_name(args.get("whose", ""))),
            list(map(format_note, notes)),
            better if better and better.slug in BY_SLUG else None,
            frozenset(note.code for note in notes),
        )
