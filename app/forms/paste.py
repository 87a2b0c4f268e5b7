"""Pasted text or an uploaded file."""

import hashlib
from collections.abc import Callable, Sequence
from html import escape
from typing import Any, TypeVar

from werkzeug.datastructures import MultiDict

from app.display.reader_words import say
from app.forms.fields import Unshared
from app.forms.form import QueryForm
from app.forms.kinds import named_choice
from app.limits import LONGEST_OVERSIZED_TEXT, LONGEST_WRONG_TEXT
from app.readers.model import Pool
from app.readers.notes import Note, ReadError
from app.readers.text.decoding import CODE_PAGES, decode
from app.readers.text.rating_columns import WantedRatings
from app.readers.text.rows import plain
from app.words import Phrase, _, phrase, phrase_in

_ALPHABETS = (
    phrase("Central European (Windows-1250)"),
    phrase("Cyrillic (Windows-1251)"),
    phrase("Western European (Windows-1252)"),
    phrase("Greek (Windows-1253)"),
    phrase("Turkish (Windows-1254)"),
    phrase("Hebrew (Windows-1255)"),
    phrase("Arabic (Windows-1256)"),
    phrase("Baltic (Windows-1257)"),
)
ENCODING = named_choice({"auto": phrase_in("verb", "Guess"), **dict(zip(CODE_PAGES, _ALPHABETS, strict=True))})

T = TypeVar("T")


class AnyText:
    inputmode = "text"
    advice = phrase("Enter some text.")

    def read(self, text: str) -> str:
        return text

    def write(self, value: str) -> str:
        return value


class Content(Unshared[str]):
    """Text or a file, kept exactly as sent."""

    def __init__(self, label: Phrase, **options: Any) -> None:
        super().__init__(label, AnyText(), **options)
        self.parts: Sequence[str | bytes] = ()

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.is_sent = bool(valuelist)
        self.parts = [part for part in valuelist if part.strip()]
        self.typed = "\n".join(part for part in self.parts if isinstance(part, str))

    def refuse(self, message: str, *, is_oversized: bool = False) -> None:
        """Very long text is not sent back. A part of it could pass for the whole, so none is."""
        longest = LONGEST_OVERSIZED_TEXT if is_oversized else LONGEST_WRONG_TEXT
        if len(self.typed) > longest or len(escape(self.typed)) > longest:
            self.typed = ""
            message += " " + _("The text is too long to be shown here again.")
        self.errors.append(self._named(message))

    def refuse_unread(self, fault: ReadError) -> None:
        self.refuse(say(fault.note), is_oversized="most" in fault.note.values)


def digest(text: str) -> str:
    """The same after a trip through a text box."""
    return hashlib.sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:16]


class PasteForm(QueryForm):
    text = Content(phrase("Pasted text"))
    file = Content(phrase_in("on a computer", "File"))
    # It only says how to read a file, so no link needs it.
    encoding = Unshared(phrase("Alphabet of the file"), ENCODING, hint=phrase("Only for a file that is not Unicode."))
    # The text or the file as it was read.
    decoded = ""

    def __init__(self, formdata: MultiDict[str, Any] | None) -> None:
        super().__init__(formdata)
        # The page's own buttons send the heading of the column that the visitor says has the ratings.
        self.rating_column: str | None = formdata.get("rating_column") if formdata else None

    @property
    def content(self) -> Content:
        return self.file if self.file.parts else self.text

    @property
    def has_content(self) -> bool:
        return bool(self.text.parts or self.file.parts)

    def read_content(
        self, read: Callable[[str, Sequence[Note], WantedRatings], T], pool: Pool | None = None
    ) -> T | None:
        """What `read` makes of the text or the file, with `pool`'s ratings if it has several. A fault stays here."""
        parts = [*self.text.parts, *self.file.parts]
        if not parts:
            self.text.is_missing = True
            self.text.refuse(_("paste some text, or choose a file that is not empty."))
        elif len(parts) > 1:
            self.refuse_content(
                _("there is more than one thing to read. Paste some text or choose one file, not both.")
            )
        else:
            try:
                code_page = self.encoding.data if self.encoding.data in CODE_PAGES else None
                text, notes = (parts[0], []) if isinstance(parts[0], str) else decode(parts[0], code_page)
                self.decoded = plain(text)
                return read(self.decoded, notes, WantedRatings(self.rating_column or "", pool))
            except ReadError as fault:
                self.content.refuse_unread(fault)
        return None

    def refuse_content(self, message: str) -> None:
        self.content.refuse(message)
