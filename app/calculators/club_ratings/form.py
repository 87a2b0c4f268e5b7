"""An earlier list, what is to be done to it, and its settings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlencode

from werkzeug.datastructures import MultiDict

from app.calculations.club_list import DEFAULT_INITIAL, ClubList
from app.calculations.elo import DEFAULT_K
from app.calculators.club_ratings.fields import DATE_ORDER, MOST_MERGES, WHITES_RESULT, ListToken, Merges, PrintableName
from app.calculators.club_ratings.result import ClubResult, ClubUpdate, Renaming, apply_update
from app.display.reader_words import format_note
from app.forms.fields import Pairs, Parameter
from app.forms.kinds import ELO_K, RATING
from app.forms.paste import Content, PasteForm
from app.i18n import _, lazy_gettext, lazy_pgettext
from app.model.names import member_key
from app.model.notes import Note, ReadError
from app.readers.club_games import Batch, BatchGame, NamedPlayer, read_batch
from app.readers.start_list import read_starts
from app.tokens import club_lists as tokens

T = TypeVar("T")

_NAME = PrintableName()
_STILL_NEEDED = {
    "white": lazy_gettext("choose who had White, or empty the rest of this game."),
    "black": lazy_gettext("choose who had Black, or empty the rest of this game."),
    "result": lazy_gettext("choose how the game ended, or empty its two names."),
    "rename": lazy_gettext("choose whose name to change, or empty the new name."),
    "new_name": lazy_gettext("enter the member’s new name."),
}


def _as_sent_again(formdata: MultiDict[str, Any]) -> MultiDict[str, Any]:
    """A list holds no games, so a button that rates the last ones another way carries their whole request."""
    again: MultiDict[str, Any] = MultiDict(parse_qsl("&".join(formdata["again"].split("&")[: 2 * MOST_MERGES])))
    again.setlistdefault("merge").extend(formdata.getlist("merge"))
    return again


class ClubForm(PasteForm):
    list = Parameter(lazy_gettext("Link to the list"), ListToken())
    white = Parameter(lazy_gettext("White"), _NAME)
    black = Parameter(lazy_gettext("Black"), _NAME)
    result = Parameter(lazy_gettext("Result"), WHITES_RESULT)
    start = Content(
        lazy_gettext("Starting ratings"),
        hint=lazy_gettext(
            "A name and a rating on each line, or a list’s CSV, of which the names and ratings are taken. "
            "This also corrects a member’s rating."
        ),
    )
    heading = Parameter(
        lazy_pgettext("title of a club list", "Heading"),
        _NAME,
        hint=lazy_gettext("Such as the club’s name and the season."),
    )
    initial = Parameter(lazy_gettext("Newcomers start at"), RATING, default=DEFAULT_INITIAL)
    k = Parameter(lazy_gettext("K-factor"), ELO_K, default=DEFAULT_K)
    dates = Parameter(lazy_gettext("Dates such as 03/04/26"), DATE_ORDER)
    rename = Parameter(lazy_pgettext("verb", "Rename"), _NAME)
    new_name = Parameter(lazy_gettext("New name"), _NAME, hint=lazy_gettext("Another member’s name merges the two."))
    remove = Parameter(lazy_pgettext("verb", "Remove"), _NAME, hint=lazy_gettext("Nobody else’s rating changes."))
    merge = Merges(lazy_pgettext("verb", "Merge"))

    def __init__(self, formdata: MultiDict[str, Any] | None) -> None:
        super().__init__(_as_sent_again(formdata) if formdata and formdata.get("again") else formdata)
        self.earlier: ClubList | None = None
        self.outcome: ClubResult | None = None
        self._request: Pairs = []

    @property
    def club(self) -> ClubList | None:
        """The list that the form's next games will be added to."""
        return self.outcome.club if self.outcome else self.earlier

    @cached_property
    def token(self) -> str:
        return (self.list.data or "") if self.club is None or self.club == self.earlier else tokens.pack(self.club)

    @cached_property
    def _member_keys(self) -> set[str]:
        return {member_key(member.name) for member in self.earlier.members} if self.earlier else set()

    def member_choices(self, field: Parameter[str]) -> Sequence[tuple[str, str, bool]]:
        """A name that was sent and is nobody's becomes a choice too, so that it is kept."""
        names = sorted((member.name for member in self.club.members), key=str.casefold) if self.club else []
        unknown = [field.typed] if field.typed and field.typed not in names else []
        return [("", _("Choose"), False), *((name, name, name == field.typed) for name in (*unknown, *names))]

    def again(self, **changes: str) -> str:
        """The value of a button that sends this request once more, with some parameters changed."""
        return urlencode([*(pair for pair in self._request if pair[0] not in changes), *changes.items()])

    def check_together(self) -> None:
        if token := self.list.data:
            self.earlier = self._attempt(self.list, partial(tokens.unpack, token))
        self._take_settings_from(self.earlier or ClubList())
        if self.list.errors:
            # Sent back beside the mended link, the usual values would override the club's own.
            self.k.object_data = self.initial.object_data = None
        self._check_choices()
        sent = self._read_sent()
        if self.errors_by_parameter:
            return
        settings = replace(
            self.earlier or ClubList(),
            k=float(self.k.value),
            initial=float(self.initial.value),
            heading=self.heading.data or "",
            date_order=self.dates.data or "",
        )
        try:
            self.outcome = apply_update(settings, sent)
        except ReadError as fault:
            self._field_at_fault(fault.note.code).refuse(format_note(fault.note))
        else:
            self._make_ready_for_more(self.outcome.club)

    def _attempt(self, field: Parameter[Any], read: Callable[[], T]) -> T | None:
        try:
            return read()
        except ReadError as fault:
            field.refuse(format_note(fault.note))
            return None

    def _take_settings_from(self, club: ClubList) -> None:
        """As defaults, which a value that was sent overrides."""
        fields: tuple[Parameter[Any], ...] = (self.k, self.initial, self.heading, self.dates)
        for field, value in zip(fields, (club.k, club.initial, club.heading, club.date_order), strict=True):
            field.object_data = value or None
            if not field.typed:
                field.imply(value or None)

    def _check_choices(self) -> None:
        for together in ((self.white, self.black, self.result), (self.rename, self.new_name)):
            for field in together if any(each.typed for each in together) else ():
                if not field.typed:
                    field.refuse(str(_STILL_NEEDED[field.name]))
        if self.white.data and member_key(self.white.data) == member_key(self.black.data or ""):
            self.black.refuse(_("a member cannot play themselves. Choose two different names."))
        for field in (self.white, self.black, self.rename, self.remove):
            if field.data and member_key(field.data) not in self._member_keys and not self.list.errors:
                field.refuse(format_note(Note("not-a-member", text=field.data)))

    def _read_sent(self) -> ClubUpdate:
        batch = Batch()
        if self.has_content or not (self.list.typed or self.start.typed):
            batch = self.read_content(partial(read_batch, date_order=self.dates.data)) or batch
        if self.white.data and self.black.data and self.result.data:
            game = BatchGame((NamedPlayer(self.white.data), NamedPlayer(self.black.data)), self.result.data)
            batch = replace(batch, entries=[*batch.entries, game])
        started = self._attempt(self.start, partial(read_starts, self.start.typed)) if self.start.typed else None
        starts, notes = started or ([], [])
        renamings = [*(self.merge.data or ())]
        if renamings and not self.errors_by_parameter:
            names = {side.name for entry in batch.entries for side in entry.sides} | {each.name for each in starts}
            keys = self._member_keys | set(map(member_key, names))
            if unknown := next((name for pair in renamings for name in pair if member_key(name) not in keys), None):
                self.merge.refuse(format_note(Note("merge-unknown", text=unknown)))
        if self.rename.data and self.new_name.data:
            renamings.append(Renaming(self.rename.data, self.new_name.data))
        return ClubUpdate(batch, starts, notes, renamings, self.remove.data or "")

    def _field_at_fault(self, code: str) -> Parameter[Any]:
        if code == "last-member":
            return self.remove
        if code == "merged-opponents":
            return self.merge if self.merge.data else self.new_name
        return self.file if self.file.parts else self.text if self.text.parts else self.start

    def _make_ready_for_more(self, club: ClubList) -> None:
        """What was sent is in the list now. Left in the form, it would be counted again with the next games."""
        self._request = [("text", self.decoded), ("start", self.start.typed), *self.draft_pairs()]
        if self.rating_column:
            self._request.append(("rating_column", self.rating_column))
        self.merge.values = []
        for field in self.parameters():
            if field.name not in ("list", "encoding"):
                field.typed, field.data = "", None
        self._take_settings_from(club)

    def share_pairs(self) -> Pairs:
        if self.club:
            return [("list", self.token)]
        return [pair for field in (self.heading, self.initial, self.k, self.dates) for pair in field.share_pairs()]
