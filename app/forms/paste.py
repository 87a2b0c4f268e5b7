"""Pasted text or an uploaded file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from html import escape
from typing import Any

from werkzeug.datastructures import MultiDict

from app.display.reader_words import format_note
from app.forms.answers import MeaningsField, RolesField, SkipField, digest
from app.forms.carried import pack_reading, unpack_reading
from app.forms.choices import ChoiceField, named_choices
from app.forms.fields import Pairs
from app.forms.form import QueryForm
from app.forms.questions import Questions, code_questions, line_questions
from app.forms.text_fields import TextField
from app.i18n import LazyString, _, lazy_gettext, lazy_pgettext
from app.limits import LONGEST_OVERSIZED_TEXT, LONGEST_TEXT_SENT_BACK, LONGEST_TOKEN, LONGEST_WRONG_TEXT, MOST_COLUMNS
from app.model.notes import ReadError
from app.model.people import RatingSystem
from app.readers.answers import Answers, code_key
from app.readers.leniently import Reader
from app.readers.reading import Reading
from app.readers.tables.table import TableError, lines_to_ask_about
from app.readers.text.decoding import CODE_PAGES, decode
from app.readers.text.rows import plain
from app.tokens import pairings_v1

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
ENCODING = named_choices(
    {"auto": lazy_pgettext("verb", "Detect automatically"), **dict(zip(CODE_PAGES, _ALPHABETS, strict=True))}
)


class ContentField(TextField):
    """Text or a file, kept exactly as it was sent."""

    def __init__(self, label: LazyString, **options: Any) -> None:
        super().__init__(label, is_shared=False, **options)
        self.parts: Sequence[str | bytes] = ()

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.parts = [part for part in valuelist if part and not part.isspace()]
        self.raw_text = "\n".join(part for part in self.parts if isinstance(part, str))

    def add_error(self, message: str, *, is_oversized: bool = False) -> None:
        """Very long text is not sent back. A part of it could pass for the whole, so none is."""
        longest = LONGEST_OVERSIZED_TEXT if is_oversized else LONGEST_WRONG_TEXT
        if len(self.raw_text) > longest or len(escape(self.raw_text)) > longest:
            self.raw_text = ""
            message += " " + _("The text is too long to be shown here again.")
        self.errors.append(self.with_label(message))

    def add_read_error(self, fault: ReadError) -> None:
        self.add_error(format_note(fault.note), is_oversized="most" in fault.note.values)


class PasteForm(QueryForm):
    text = ContentField(lazy_gettext("Pasted text"))
    file = ContentField(lazy_pgettext("on a computer", "File"))
    # It only says how to read a file, so no link needs it.
    encoding = ChoiceField(
        lazy_gettext("Language of the file"),
        choices=ENCODING,
        description=lazy_gettext("Change this only if names from your file show the wrong letters."),
        is_shared=False,
    )
    columns = RolesField(lazy_gettext("Columns"), is_shared=False)
    means = MeaningsField(lazy_gettext("Meanings of codes"), is_shared=False)
    skip = SkipField(lazy_gettext("Lines to leave out"), is_shared=False)
    asked = TextField(
        lazy_gettext("Text asked about"),
        description=lazy_gettext("A page’s own controls send it, so that their answers hold only for that text."),
        is_shared=False,
    )
    # The text or the file as it was decoded, and what was read in it or was wrong with it.
    decoded = ""
    reading: Reading | None = None
    _fault: ReadError | None = None
    _left_out: frozenset[int] = frozenset()

    def __init__(self, formdata: MultiDict[str, Any] | None = None, **options: Any) -> None:
        super().__init__(formdata, **options)
        sent = formdata or MultiDict()
        # A button that names the column of ratings answers for every column.
        if roles := sent.get("all_columns"):
            self.columns.set_text(roles)
        # Menus that were left as they stood are no answer, except that they confirm a guess about the same text.
        if self.columns.raw_text == sent.get("proposed"):
            self.columns.set_text("")
        self._guessed: str = sent.get("guessed", "")
        # The page itself put that text in the box, so a file chosen now takes its place.
        if self.file.parts and digest(self.text.raw_text) == self.asked.data:
            self.text.parts, self.text.raw_text = (), ""
        # A page that asked about a long text sends what was read, in place of that text.
        self._carried: str = "" if self.text.parts or self.file.parts else sent.get("carried", "")

    @property
    def content(self) -> ContentField:
        return self.file if self.file.parts else self.text

    @property
    def has_content(self) -> bool:
        return bool(self.text.parts or self.file.parts or self._carried)

    @property
    def is_text_at_hand(self) -> bool:
        """Whether a page can hold the whole text, and so have it read in another way."""
        return 0 < len(self.decoded) <= LONGEST_TEXT_SENT_BACK

    @cached_property
    def carried(self) -> str:
        """What was read, for a page that cannot hold the text. It is empty if even that is too much."""
        if self.reading is None or self.is_text_at_hand:
            return ""
        return self._carried or pack_reading(self.reading)

    def read_content(self, read: Reader, system: RatingSystem | None = None) -> Reading | None:
        """Read the text or the file, with `system`'s ratings if it has several. A fault becomes the field's error."""
        parts = [*self.text.parts, *self.file.parts]
        if not self.has_content:
            self.text.is_missing = True
            self.text.add_error(_("paste some text, or choose a file that is not empty."))
        elif len(parts) > 1:
            self.content.add_error(
                _("there is more than one thing to read. Paste some text or choose one file, not both.")
            )
        else:
            with self.reporting_faults():
                self.reading = self.read_part(read, parts[0], system) if parts else unpack_reading(self._carried)
        return self.reading

    def read_part(self, read: Reader, part: str | bytes, system: RatingSystem | None = None) -> Reading:
        code_page = self.encoding.data if self.encoding.data in CODE_PAGES else None
        text, notes = (part, []) if isinstance(part, str) else decode(part, code_page)
        self.decoded = plain(text)
        self._left_out = self.skip.numbers_in(self.decoded)
        means = {code_key(code): meaning for code, meaning in (self.means.data or {}).items()}
        answers = Answers((), means, self._left_out, system)
        if self.is_another_text and self.columns.raw_text == self._guessed:
            self.columns.set_text("")
        try:
            return read(self.decoded, notes, replace(answers, columns=self.columns.data or ()))
        except ReadError as fault:
            if not self.is_another_text or fault.note.code not in ("columns-count", "no-columns"):
                raise
        # The roles were chosen for a table that the visitor has since replaced.
        self.columns.set_text("")
        return read(self.decoded, notes, answers)

    @contextmanager
    def reporting_faults(self) -> Iterator[None]:
        """Turn a `ReadError` in the block into an error of the text or the file."""
        try:
            yield
        except ReadError as fault:
            self._fault = fault
            self.content.add_read_error(fault)

    @cached_property
    def pairings_link(self) -> Pairs:
        """The parameters that carry what was read to /last-round, if it is a list of pairings that fits a link."""
        if self.reading and self.reading.is_pairing_list:
            with suppress(ReadError):
                token = pairings_v1.pack(self.reading.pairings())
                return [("event", token)] if len(token) <= LONGEST_TOKEN else []
        return []

    @cached_property
    def digest(self) -> str:
        """What `asked` holds when the page asks about this text."""
        return digest(self.decoded) if self.decoded else self.asked.data or ""

    @property
    def is_another_text(self) -> bool:
        """Whether the text has been edited or replaced since the page asked about it."""
        return self.asked.data not in (None, self.digest)

    @property
    def answer_pairs(self) -> Pairs:
        return [*self.columns.pairs(), *self.means.pairs(), *self.skip.pairs()]

    @cached_property
    def questions(self) -> Questions:
        fault, reading = self._fault, self.reading
        table, codes = (reading.table, reading.unknown_codes) if reading else (None, [])
        if isinstance(fault, TableError):
            table, codes = fault.table, list(fault.codes)
        return Questions(
            table if table and len(table.columns) <= MOST_COLUMNS else None,
            code_questions(self.means.data or {}, codes if fault else ()),
            line_questions(self.decoded, self._left_out, lines_to_ask_about(fault, table) if fault else ()),
        )
