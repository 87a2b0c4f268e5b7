"""The field that holds a whole event in a link."""

from app.display.reader_words import can_be_formatted, format_note
from app.forms.text_fields import TextField
from app.model.events import ParsedEvent
from app.model.notes import Note, ReadError
from app.tokens import events


class EventTokenField(TextField):
    def unpacked(self) -> ParsedEvent | None:
        """The event. If the token is damaged, the field gets an error that says so."""
        try:
            parsed = events.unpack(self.value)
        except ReadError as fault:
            self.add_error(format_note(fault.note))
            return None
        if not all(map(can_be_formatted, parsed.notes)):
            self.add_error(format_note(Note("damaged-token")))
            return None
        return parsed
