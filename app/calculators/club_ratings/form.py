"""An earlier list, what is to be done to it, and its settings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, TypeVar

from werkzeug.datastructures import MultiDict

from app.calculations.club_list import DEFAULT_INITIAL, ClubList
from app.calculations.elo import DEFAULT_K
from app.calculators.club_ratings import fields
from app.calculators.club_ratings.fields import DATE_ORDER, WHITES_RESULT, MemberNameField
from app.calculators.club_ratings.update import Clash, ClubUpdate, Renaming
from app.display.reader_words import format_note
from app.forms.choices import YES_OR_NO, ChoiceField
from app.forms.column import Column
from app.forms.event_token import EventTokenField
from app.forms.fields import Pairs, QueryField
from app.forms.followed import FollowingForm
from app.forms.number_fields import DecimalNumberField, WholeNumberField
from app.forms.numbers import tidy
from app.forms.paste import ContentField
from app.forms.validators import ELO_K_RANGE, RATING_RANGE
from app.i18n import _, lazy_gettext, lazy_pgettext
from app.limits import MOST_ENTRY_ROWS, MOST_TOKEN_BYTES
from app.model.names import member_key
from app.model.notes import Note, ReadError
from app.readers.club_games import Batch, BatchGame, NamedPlayer, as_batch, read_for_club
from app.readers.reading import Reading
from app.readers.start_list import read_starts
from app.tokens import club_lists as tokens

T = TypeVar("T")

_ENTRY_ROWS_SHOWN = 6
_STILL_NEEDED = {
    "white": lazy_gettext("enter who had White, or empty the rest of this game."),
    "black": lazy_gettext("enter who had Black, or empty the rest of this game."),
    "result": lazy_gettext("choose how the game ended, or empty its two names."),
    "rename": lazy_gettext("choose whose name to change, or empty the new name."),
    "new_name": lazy_gettext("enter the member’s new name."),
}


class ClubForm(FollowingForm):
    list = fields.ListTokenField(lazy_gettext("Link to the list"))
    event = EventTokenField(
        lazy_gettext("Event"), description=lazy_gettext("The token of a standings link, whose games are rated.")
    )
    date = fields.DateField(lazy_gettext("Date of these games"))
    white = Column(MemberNameField(lazy_gettext("White")))
    black = Column(MemberNameField(lazy_gettext("Black")))
    result = Column(ChoiceField(lazy_gettext("Result"), choices=WHITES_RESULT), blank=lazy_gettext("Result"))
    again = ChoiceField(lazy_gettext("Add games that the list has already"), choices=YES_OR_NO, default=False)
    differing = fields.DifferingField(lazy_gettext("Games that the list has with another result"))
    correct = fields.CorrectionsField(lazy_gettext("Corrected results"))
    delete = fields.DeletionsField(lazy_gettext("Games to delete"))
    start = ContentField(
        lazy_gettext("Starting ratings"),
        description=lazy_gettext(
            "Write a name and a rating on each line, or paste the CSV file of another list. You can also correct a "
            "member’s rating here."
        ),
    )
    heading = MemberNameField(
        lazy_pgettext("title of a club list", "Heading"),
        description=lazy_gettext("For example, enter your club’s name and the season."),
    )
    initial = WholeNumberField(lazy_gettext("Rating for new members"), [RATING_RANGE], default=DEFAULT_INITIAL)
    k = DecimalNumberField(
        lazy_gettext("K-factor"),
        [ELO_K_RANGE],
        default=DEFAULT_K,
        description=lazy_gettext("K sets how fast the ratings move. It is the most that one game can win or lose."),
    )
    dates = ChoiceField(lazy_gettext("How to read dates such as 03/04/26"), choices=DATE_ORDER)
    rename = MemberNameField(lazy_pgettext("verb", "Rename"))
    new_name = MemberNameField(
        lazy_gettext("New name"),
        description=lazy_gettext("If you enter another member’s name, the two become one member."),
    )
    remove = fields.NamesField(
        lazy_pgettext("verb", "Remove"), description=lazy_gettext("Nobody else’s rating changes.")
    )
    merge = fields.MergesField(lazy_pgettext("verb", "Merge"))

    def __init__(self, formdata: MultiDict[str, Any] | None = None, **options: Any) -> None:
        super().__init__(formdata, **options)
        sent = formdata or MultiDict()
        # Validation reads these: the list in the link, and what is to be done to it.
        self.club: ClubList | None = None
        self.update = ClubUpdate()
        # The pasted games that the list has with another result, which only the update can find.
        self.clashes: Sequence[Clash] = ()
        # These only say what the page opens: a member's games, or the whole ledger.
        self.opened_member: str = sent.get("member", "")
        self.shows_all_games = "all_games" in sent
        self._take_list_from_paste()

    def _take_list_from_paste(self) -> None:
        """A downloaded list, or a list's link, may be sent like any games."""
        parts = [*self.text.parts, *self.file.parts]
        if len(parts) == 1 and len(parts[0]) < MOST_TOKEN_BYTES:
            text = parts[0] if isinstance(parts[0], str) else parts[0].decode(errors="replace")
            if token := tokens.token_in(text):
                self.text.parts, self.text.raw_text, self.file.parts = (), "", ()
                for field in (self.k, self.initial, self.heading, self.dates):
                    field.set_text("")
                self.list.set_text(token)

    @property
    def entry_columns(self) -> tuple[Column[Any], ...]:
        return self.white, self.black, self.result

    @property
    def date_text(self) -> str:
        """The entry rows are for today, unless the visitor says otherwise."""
        return self.date.raw_text if self.date.is_sent else date.today().isoformat()

    @property
    def pairs_beside_text(self) -> Pairs:
        return [("start", self.start.raw_text), *self.draft_pairs()]

    @property
    def club_with_settings(self) -> ClubList:
        """The earlier list, or an empty one, with the settings that hold for all its games."""
        club = replace(self.club or ClubList(), initial=float(self.initial.value), heading=self.heading.data or "")
        return replace(club, date_order=self.dates.data or "")

    def validate(self, extra_validators: Any = None) -> bool:
        self._settle_entry_rows()
        super().validate(extra_validators)
        if token := self.list.data:
            self.club = self._attempt(self.list, partial(tokens.unpack, token))
        self._take_settings_from(self.club or ClubList())
        if self.list.errors:
            # Sent back beside the mended link, the usual values would override the club's own.
            self.k.object_data = self.initial.object_data = None
        self.refuse_beside_source(self.correct, self.delete, self.white)
        self._check_numbers()
        self.update = self._read_update()
        self._check_names()
        for column in self.entry_columns:
            column.texts += [""] * (_ENTRY_ROWS_SHOWN - len(column.texts))
        return not self.errors

    def _attempt(self, field: QueryField[Any], read: Callable[[], T]) -> T | None:
        try:
            return read()
        except ReadError as fault:
            field.add_error(format_note(fault.note))
            return None

    def _take_settings_from(self, club: ClubList) -> None:
        """Make the list's settings the defaults, which a value that was sent overrides."""
        settings: tuple[QueryField[Any], ...] = (self.k, self.initial, self.heading, self.dates)
        values: tuple[Any, ...] = (club.k, club.initial, club.heading, club.date_order)
        for field, value in zip(settings, values, strict=True):
            field.object_data = value or None
            if not field.raw_text:
                field.imply(value or None)

    def _settle_entry_rows(self) -> None:
        count = max(len(column.texts) for column in self.entry_columns)
        if count > MOST_ENTRY_ROWS:
            fault = _("Games: there are {found} rows. Enter {most} at most.", found=count, most=MOST_ENTRY_ROWS)
            self.white.process_errors.append(fault)
        count = min(count, MOST_ENTRY_ROWS)
        for column in self.entry_columns if count else ():
            column.set_texts([*column.texts, *[""] * count][:count])
        rows = [row for row in range(count) if any(tidy(column.texts[row]) for column in self.entry_columns)]
        for column in self.entry_columns:
            column.rows_in_use = rows

    def _typed_games(self) -> Sequence[BatchGame]:
        games, cells = [], (column.data for column in self.entry_columns)
        for row, white, black, result in zip(self.white.rows_in_use, *cells, strict=True):
            for column in self.entry_columns:
                if not tidy(column.texts[row]):
                    column.add_row_error(row, str(_STILL_NEEDED[column.name]))
            if white and member_key(white) == member_key(black or ""):
                self.black.add_row_error(row, _("a member cannot play themselves. Choose two different names."))
            elif white and black and result:
                games.append(BatchGame((NamedPlayer(white), NamedPlayer(black)), result, self.date.data or ""))
        return games

    def _check_numbers(self) -> None:
        count = len(self.club.games) if self.club else 0
        for field in (self.correct, self.delete):
            if not (field.errors or self.list.errors) and (wrong := max(field.data or [0])) > count:
                field.add_error(
                    _("the list has no game {number}. Enter a number from its list of games.", number=wrong)
                )

    def _check_names(self) -> None:
        for field in (self.rename, self.new_name):
            if not field.raw_text and (self.rename.raw_text or self.new_name.raw_text):
                field.add_error(str(_STILL_NEEDED[field.name]))
        # A name that a followed file no longer has must not break the link.
        if self.errors or self.is_following:
            return
        update, club = self.update, self.club or ClubList()
        names = {side.name for entry in (*update.batch.entries, *update.typed) for side in entry.sides}
        names |= {*(each.name for each in update.starts), *(each.name for each in club.members), *club.former_names}
        keys = set(map(member_key, names))
        named: tuple[tuple[QueryField[Any], Sequence[str], str], ...] = (
            (self.merge, [name for pair in self.merge.data or () for name in pair], "merge-unknown"),
            (self.rename, [self.rename.data] if self.rename.data else [], "not-a-member"),
            (self.remove, self.remove.data or [], "not-a-member"),
        )
        for named_field, own, code in named:
            if unknown := next((name for name in own if member_key(name) not in keys), None):
                named_field.add_error(format_note(Note(code, text=unknown)))

    def _read_batch(self) -> Batch:
        reading = None
        if self.event.data and self.has_content:
            self.content.add_error(_("the link already holds an event. Send only one."))
        elif self.event.data:
            reading = (parsed := self.event.unpacked()) and Reading(parsed)
        elif self.has_content or not (self.list.raw_text or self.start.raw_text or self.white.rows_in_use):
            reading = self.read_content(read_for_club)
        if reading:
            with self.reporting_faults():
                return as_batch(reading, self.dates.data)
        return Batch()

    @property
    def renamings(self) -> Sequence[Renaming]:
        typed = [Renaming(self.rename.data, self.new_name.data)] if self.rename.data and self.new_name.data else []
        return [*(self.merge.data or ()), *typed]

    def _read_update(self) -> ClubUpdate:
        started = self._attempt(self.start, partial(read_starts, self.start.raw_text)) if self.start.raw_text else None
        starts, start_notes = started or ([], [])
        return ClubUpdate(
            batch=self._read_batch(),
            typed=self._typed_games(),
            starts=starts,
            start_notes=start_notes,
            renamings=self.renamings,
            leavers=self.remove.data or (),
            corrections=self.correct.data or {},
            deletions=[*(self.delete.data or ())],
            k=self.k.data and float(self.k.data),
            adds_again=bool(self.again.data),
            differing=self.differing.data or {},
            is_whole_file=self.is_following,
        )

    def field_at_fault(self, code: str) -> QueryField[Any]:
        """The field to blame for a fault that came to light while the update was applied."""
        if code == "last-member":
            return self.remove
        if code == "merged-opponents" and self.renamings:
            return self.merge if self.merge.data else self.new_name
        return self.content if self.has_content or self.white.rows_in_use else self.start

    def share_pairs(self) -> Pairs:
        own = [("list", self.list.value)] if self.club else []
        if self.club and not self.is_following:
            return own
        settings = [pair for field in (self.heading, self.initial, self.k, self.dates) for pair in field.share_pairs()]
        if not self.is_following:
            return settings
        names = [*(("merge", "\t".join(each)) for each in self.renamings), *self.remove.draft_pairs()]
        start = [("start", self.start.raw_text)] if self.start.raw_text else []
        return [*self.source_pairs, *own, *settings, *start, *names]
