"""A form whose table may come from a file on the web, in place of a paste."""

from dataclasses import replace
from functools import partial
from typing import Any

from werkzeug.datastructures import MultiDict

from app.display.text import moment
from app.forms.fields import Pairs, QueryField
from app.forms.paste import ContentField, PasteForm
from app.i18n import _, lazy_gettext
from app.model.notes import Note, ReadError
from app.model.people import RatingSystem
from app.readers.leniently import Reader, read_leniently
from app.readers.reading import Reading
from app.sources.copies import Copy, Fetched


class FollowingForm(PasteForm):
    source = ContentField(
        lazy_gettext("Address of the file"),
        description=lazy_gettext(
            "Enter the address of a published Google Sheet, a Swiss or a broadcast on Lichess, or a file on GitHub."
        ),
    )
    # When the copy that was read was fetched, in words.
    fetched_at = ""

    def __init__(self, formdata: MultiDict[str, Any] | None = None, **options: Any) -> None:
        super().__init__(formdata, **options)
        fetched = formdata.get("fetched") if formdata else None
        self._fetched = fetched if isinstance(fetched, Fetched) else Fetched(fault=Note("source-not-allowed"))

    @property
    def is_following(self) -> bool:
        return bool(self.source.parts)

    @property
    def content(self) -> ContentField:
        return self.source if self.is_following else super().content

    @property
    def has_content(self) -> bool:
        return self.is_following or super().has_content

    @property
    def source_pairs(self) -> Pairs:
        """The address, with all that the visitor has said about how to read its file."""
        if not self.is_following:
            return []
        encoding = [("encoding", self.encoding.data)] if self.encoding.data else []
        return [("source", self.source.raw_text.strip()), *encoding, *self.answer_pairs]

    def refuse_beside_source(self, *fields: QueryField[Any]) -> None:
        for field in fields:
            if self.is_following and (field.raw_text or field.is_changed):
                field.add_error(
                    _("this table is read from your file, so make the change in that file. Leave this field empty.")
                )

    def read_content(self, read: Reader, system: RatingSystem | None = None) -> Reading | None:
        if not self.is_following:
            return super().read_content(read, system)
        if super().has_content or len(set(self.source.parts)) > 1:
            self.source.add_error(_("there is more than one thing to read. Send one address, and no text or file."))
        else:
            with self.reporting_faults():
                self.reading = self._read_latest_or_last_good(read)
            self.skip.remember_by_content(self.decoded)
        return self.reading

    def _read_copy(self, read: Reader, copy: Copy) -> Reading:
        reading = self.read_part(partial(read_leniently, read), copy.data)
        if reading.unknown_codes and self._fetched.earlier and copy is self._fetched.latest:
            reading.event()
        copy.is_good |= not reading.unknown_codes
        self.fetched_at = moment(copy.fetched_at)
        return reading

    def _read_latest_or_last_good(self, read: Reader) -> Reading:
        latest, fault, earlier = self._fetched.latest, self._fetched.fault, self._fetched.earlier
        try:
            if latest:
                return self._read_copy(read, latest)
            assert fault
            raise ReadError(fault.code, **fault.values)
        except ReadError as error:
            if earlier is None:
                raise
            reading = self._read_copy(read, earlier)
            stale = Note("source-stale", time=self.fetched_at, items=(error.note,))
            return replace(reading, notes=(stale, *reading.notes))
