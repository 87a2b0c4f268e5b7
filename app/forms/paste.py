"""Pasted text or an uploaded file."""

import hashlib
from collections.abc import Callable, Sequence
from html import escape
from typing import Any, TypeVar

from werkzeug.datastructures import MultiDict

from app.display.reader_words import format_note
from app.forms.fields import Unshared
from app.forms.form import QueryForm
from app.forms.kinds import named_choice
from app.i18n import LazyString, _, lazy_gettext, lazy_pgettext
from app.limits import LONGEST_OVERSIZED_TEXT, LONGEST_WRONG_TEXT
from app.model.notes import Note, ReadError
from app.model.people import RatingSystem
from app.readers.text.decoding import CODE_PAGES, decode
from app.readers.text.rating_columns import WantedRatings
from app.readers.text.rows import plain

_ALPHABETS = (
    lazy_gettext("Central European (Windows-1250)"),
    lazy_gettext("Cyrillic (Windows-1251)"),
    lazy_gettext("Western European (Windows-1252)"),
    lazy_gettext("Greek (Windows-1253)"),
    lazy_gettext("Turkish (Windows-1254)"),
    lazy_gettext("Hebrew (Windows-1255)"),
    lazy_gettext("Arabic (Windows-1256)"),
    lazy_gettext("Baltic (Windows-1257)"),
)
ENCODING = named_choice({"auto": lazy_pgettext("verb", "Guess"), **dict(zip(CODE_PAGES, _ALPHABETS, strict=True))})

T = TypeVar("T")


class AnyText:
    inputmode = "text"
    advice = lazy_gettext("Enter some text.")

    def read(self, text: str) -> str:
        return text

    def write(self, value: str) -> str:
        return value


class Content(Unshared[str]):
    """Text or a file, kept exactly as sent."""

    def __init__(self, label: LazyString, **options: Any) -> None:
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
        self.refuse(format_note(fault.note), is_oversized="most" in fault.note.values)


def digest(text: str) -> str:
    """The same after a trip through a text box."""
    return hashlib.sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:16]


class PasteForm(QueryForm):
    text = Content(lazy_gettext("Pasted text"))
    file = Content(lazy_pgettext("on a computer", "File"))
    # It only says how to read a file, so no link needs it.
    encoding = Unshared(
        lazy_gettext("Alphabet of the file"), ENCODING, hint=lazy_gettext("Only for a file that is not Unicode.")
    )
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
        self, read: Callable[[str, Sequence[Note], WantedRatings], T], system: RatingSystem | None = None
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
                return read(self.decoded, notes, WantedRatings(self.rating_column or "", system))
            except ReadError as fault:
                self.content.refuse_unread(fault)
        return None

    def refuse_content(self, message: str) -> None:
        self.content.refuse(message)
