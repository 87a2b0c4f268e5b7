"""An earlier list, what is to be done to it, and its settings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, TypeVar

from werkzeug.datastructures import MultiDict

from app.calculations.club_list import DEFAULT_INITIAL, ClubList
from app.calculations.elo import DEFAULT_K
from app.calculators.club_ratings.fields import (
    DATE_ORDER,
    WHITES_RESULT,
    ListTokenField,
    MemberNameField,
    MergesField,
)
from app.calculators.club_ratings.result import ClubUpdate, Renaming
from app.display.reader_words import format_note
from app.forms.choices import ChoiceField
from app.forms.event_token import EventTokenField
from app.forms.fields import Pairs, QueryField
from app.forms.number_fields import DecimalNumberField, WholeNumberField
from app.forms.paste import ContentField, PasteForm
from app.forms.validators import ELO_K_RANGE, RATING_RANGE
from app.i18n import _, lazy_gettext, lazy_pgettext
from app.model.names import member_key
from app.model.notes import Note, ReadError
from app.readers.club_games import Batch, BatchGame, NamedPlayer, as_batch, read_for_club
from app.readers.reading import Reading
from app.readers.start_list import read_starts
from app.tokens import club_lists as tokens

T = TypeVar("T")

_STILL_NEEDED = {
    "white": lazy_gettext("choose who had White, or empty the rest of this game."),
    "black": lazy_gettext("choose who had Black, or empty the rest of this game."),
    "result": lazy_gettext("choose how the game ended, or empty its two names."),
    "rename": lazy_gettext("choose whose name to change, or empty the new name."),
    "new_name": lazy_gettext("enter the member’s new name."),
}


class ClubForm(PasteForm):
    list = ListTokenField(lazy_gettext("Link to the list"))
    event = EventTokenField(
        lazy_gettext("Event"), description=lazy_gettext("The token of a standings link, whose games are rated.")
    )
    white = MemberNameField(lazy_gettext("White"))
    black = MemberNameField(lazy_gettext("Black"))
    result = ChoiceField(lazy_gettext("Result"), choices=WHITES_RESULT)
    start = ContentField(
        lazy_gettext("Starting ratings"),
        description=lazy_gettext(
            "A name and a rating on each line, or a list’s CSV, of which the names and ratings are taken. "
            "This also corrects a member’s rating."
        ),
    )
    heading = MemberNameField(
        lazy_pgettext("title of a club list", "Heading"),
        description=lazy_gettext("Such as the club’s name and the season."),
    )
    initial = WholeNumberField(lazy_gettext("Newcomers start at"), [RATING_RANGE], default=DEFAULT_INITIAL)
    k = DecimalNumberField(lazy_gettext("K-factor"), [ELO_K_RANGE], default=DEFAULT_K)
    dates = ChoiceField(lazy_gettext("Dates such as 03/04/26"), choices=DATE_ORDER)
    rename = MemberNameField(lazy_pgettext("verb", "Rename"))
    new_name = MemberNameField(
        lazy_gettext("New name"), description=lazy_gettext("Another member’s name merges the two.")
    )
    remove = MemberNameField(lazy_pgettext("verb", "Remove"), description=lazy_gettext("Nobody else’s rating changes."))
    merge = MergesField(lazy_pgettext("verb", "Merge"))

    def __init__(self, formdata: MultiDict[str, Any] | None = None, **options: Any) -> None:
        super().__init__(formdata, **options)
        # Validation reads these: the list in the link, and what is to be done to it.
        self.club: ClubList | None = None
        self.update = ClubUpdate()

    @cached_property
    def _member_keys(self) -> set[str]:
        return {member_key(member.name) for member in self.club.members} if self.club else set()

    def member_choices(self, field: QueryField[str]) -> Sequence[tuple[str, str, bool]]:
        """A name that was sent and is nobody's becomes a choice too, so that it is kept."""
        names = sorted((member.name for member in self.club.members), key=str.casefold) if self.club else []
        unknown = [field.raw_text] if field.raw_text and field.raw_text not in names else []
        return [("", _("Choose"), False), *((name, name, name == field.raw_text) for name in (*unknown, *names))]

    @property
    def pairs_to_send_again(self) -> Pairs:
        """This request, for the buttons that rate its games in another way. Empty if it is too large to hold."""
        if self.has_content and not (self.is_text_at_hand or self.carried):
            return []
        return [
            ("text", self.decoded) if self.is_text_at_hand else ("carried", self.carried),
            *(self.answer_pairs if self.is_text_at_hand else []),
            *self.pairs_beside_text,
        ]

    @property
    def pairs_beside_text(self) -> Pairs:
        return [("start", self.start.raw_text), *self.draft_pairs()]

    @property
    def club_with_settings(self) -> ClubList:
        """The earlier list, or an empty one, with the settings that the update is to be rated by."""
        return replace(
            self.club or ClubList(),
            k=float(self.k.value),
            initial=float(self.initial.value),
            heading=self.heading.data or "",
            date_order=self.dates.data or "",
        )

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if token := self.list.data:
            self.club = self._attempt(self.list, partial(tokens.unpack, token))
        self._take_settings_from(self.club or ClubList())
        if self.list.errors:
            # Sent back beside the mended link, the usual values would override the club's own.
            self.k.object_data = self.initial.object_data = None
        self._check_choices()
        self.update = self._read_update()
        return not self.errors

    def _attempt(self, field: QueryField[Any], read: Callable[[], T]) -> T | None:
        try:
            return read()
        except ReadError as fault:
            field.add_error(format_note(fault.note))
            return None

    def _take_settings_from(self, club: ClubList) -> None:
        """Make the list's settings the defaults, which a value that was sent overrides."""
        fields: tuple[QueryField[Any], ...] = (self.k, self.initial, self.heading, self.dates)
        for field, value in zip(fields, (club.k, club.initial, club.heading, club.date_order), strict=True):
            field.object_data = value or None
            if not field.raw_text:
                field.imply(value or None)

    def _check_choices(self) -> None:
        for together in ((self.white, self.black, self.result), (self.rename, self.new_name)):
            is_begun = any(field.raw_text for field in together)
            for field in together:
                if is_begun and not field.raw_text:
                    field.add_error(str(_STILL_NEEDED[field.name]))
        if self.white.data and member_key(self.white.data) == member_key(self.black.data or ""):
            self.black.add_error(_("a member cannot play themselves. Choose two different names."))
        for field in (self.white, self.black, self.rename, self.remove):
            if field.data and member_key(field.data) not in self._member_keys and not self.list.errors:
                field.add_error(format_note(Note("not-a-member", text=field.data)))

    def _read_batch(self) -> Batch:
        reading = None
        if self.event.data and self.has_content:
            self.content.add_error(_("the link already holds an event. Send only one."))
        elif self.event.data:
            reading = (parsed := self.event.unpacked()) and Reading(parsed)
        elif self.has_content or not (self.list.raw_text or self.start.raw_text):
            reading = self.read_content(read_for_club)
        if reading:
            with self.reporting_faults():
                return as_batch(reading, self.dates.data)
        return Batch()

    def _read_update(self) -> ClubUpdate:
        batch = self._read_batch()
        if self.white.data and self.black.data and self.result.data:
            game = BatchGame((NamedPlayer(self.white.data), NamedPlayer(self.black.data)), self.result.data)
            batch = replace(batch, entries=[*batch.entries, game])
        started = self._attempt(self.start, partial(read_starts, self.start.raw_text)) if self.start.raw_text else None
        starts, notes = started or ([], [])
        renamings = [*(self.merge.data or ())]
        if renamings and not self.errors_by_parameter:
            names = {side.name for entry in batch.entries for side in entry.sides} | {each.name for each in starts}
            keys = self._member_keys | set(map(member_key, names))
            if unknown := next((name for pair in renamings for name in pair if member_key(name) not in keys), None):
                self.merge.add_error(format_note(Note("merge-unknown", text=unknown)))
        if self.rename.data and self.new_name.data:
            renamings.append(Renaming(self.rename.data, self.new_name.data))
        return ClubUpdate(batch, starts, notes, renamings, self.remove.data or "")

    def field_at_fault(self, code: str) -> QueryField[Any]:
        """The field to blame for a fault that came to light while the update was applied."""
        if code == "last-member":
            return self.remove
        if code == "merged-opponents":
            return self.merge if self.merge.data else self.new_name
        return self.content if self.has_content else self.start

    def share_pairs(self) -> Pairs:
        if self.club:
            return [("list", self.list.value)]
        return [pair for field in (self.heading, self.initial, self.k, self.dates) for pair in field.share_pairs()]
