"""The event, from text, a file or a token, and the options that rank it and shape its report."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from werkzeug.datastructures import MultiDict

from app.calculations.fide_rating import Speed
from app.calculations.games import Result
from app.calculations.prizes import Sharing
from app.calculations.tiebreaks import Rules, Tiebreak, usual_order
from app.calculators.standings.corrections import CorrectionError, corrected, merged
from app.calculators.standings.prizes import PrizeSheet, UndecidedError, prize_sheet
from app.calculators.standings.ranking import Ranking, rank_event
from app.display.reader_words import format_note
from app.display.text import quoted, some_of
from app.display.tiebreak_names import tiebreak_name
from app.forms.embed_options import Name
from app.forms.fields import Pairs, Parameter
from app.forms.kinds import FIDE_K, RATING, YES_OR_NO, Whole, named_choice
from app.forms.numbers import UnreadableError
from app.forms.paste import AnyText, PasteForm
from app.forms.prizes import SHARING, PrizeText
from app.forms.report import VIEW, CorrectionList, KList, NameList, PairOfPlayers, View
from app.forms.tiebreaks import IS_SWISS, TIEBREAK_RULES, Order, TiebreakList
from app.i18n import _, lazy_gettext, lazy_pgettext
from app.limits import MOST_ROUNDS, MOST_TIEBREAK_TERMS, MOST_TIEBREAKS
from app.model.events import ParsedEvent
from app.model.notes import Note, ReadError
from app.readers import read_event
from app.readers.text import rating_columns
from app.tokens import events as token

# What belongs to one round's file, and would be wrong for the next.
_NOT_CARRIED_OVER = ("event", "round", "player", "set", "merge", "usual")
_LONGEST_TEXT_SENT_BACK = 500_000


class StandingsForm(PasteForm):
    """Beside its parameters it takes what only the page's own controls send: see `__init__`."""

    event = Parameter(lazy_gettext("Event"), AnyText())
    rules = Parameter(lazy_gettext("Rules"), TIEBREAK_RULES)
    format = Parameter(lazy_gettext("Format"), IS_SWISS)
    order = Order(lazy_gettext("Tiebreaks"))
    usual = Parameter(
        lazy_gettext("Tiebreaks that nobody chose"),
        TiebreakList(),
        hint=lazy_gettext(
            "Links repeat `order` here when it was assumed. It then follows a change of rules or format."
        ),
    )
    round = Parameter(
        lazy_gettext("After round"),
        Whole(1, MOST_ROUNDS),
        hint=lazy_gettext("If empty, the last one that is at least half played."),
    )
    unrated = Parameter(
        lazy_gettext("Unrated players count as"), RATING, hint=lazy_gettext("For tiebreaks that use ratings.")
    )
    leavers = Parameter(
        lazy_gettext("Round-robin players who left before half-way"),
        named_choice(
            {
                "keep": lazy_pgettext("players in the table", "Keep"),
                "remove": lazy_pgettext("players in the table", "Remove"),
            }
        ),
        default="keep",
    )
    gaps = Parameter(
        lazy_gettext("Rounds missing from a list of games score"),
        named_choice({Result.ZERO_BYE: "0", Result.HALF_BYE: "½", Result.BYE: "1"}),
    )
    set = Parameter(lazy_gettext("Corrected results"), CorrectionList())
    merge = Parameter(lazy_gettext("Two names for one player"), PairOfPlayers())
    player = Parameter(lazy_gettext("Open the working for player number"), Whole(1, 9999))
    view = Parameter(lazy_pgettext("noun", "View"), VIEW, default=View.STANDINGS)
    heading = Parameter(lazy_gettext("Heading"), Name(), hint=lazy_gettext("If empty, the event’s name in the file."))
    only = Parameter(
        lazy_gettext("Show only"), NameList(), hint=lazy_gettext("Names or clubs, one a line. No figure changes.")
    )
    speed = Parameter(
        lazy_gettext("Rating list"),
        named_choice(
            {
                Speed.STANDARD: lazy_gettext("Standard"),
                Speed.RAPID: lazy_gettext("Rapid"),
                Speed.BLITZ: lazy_gettext("Blitz"),
            }
        ),
    )
    k = Parameter(lazy_gettext("K for everyone"), FIDE_K, hint=lazy_gettext("If empty, it is found for each player."))
    ks = Parameter(lazy_gettext("K for some players"), KList(), hint=lazy_gettext("By number, such as 12:40 31:10."))
    total_rounds = Parameter(
        lazy_gettext("Rounds in the whole event"),
        Whole(1, MOST_ROUNDS),
        hint=lazy_gettext("To see who needs what for a norm in the last one."),
    )
    exempt = Parameter(
        lazy_gettext("Exempt from a norm’s federation rules?"),
        YES_OR_NO,
        default=False,
        hint=lazy_gettext("Some national championships, zonals and large international Swisses are."),
    )
    prizes = Parameter(
        lazy_gettext("Prizes"),
        PrizeText(),
        hint=lazy_gettext("One list a line, such as “100 60 40”, “U1600: 30 20”, “U14: 20”, “50+: 20” or “women: 25”."),
    )
    sharing = Parameter(lazy_gettext("Players level on points"), SHARING, default=Sharing.EQUAL)

    def __init__(self, formdata: MultiDict[str, Any] | None) -> None:
        super().__init__(formdata)
        sent = formdata or MultiDict()
        self.parsed: ParsedEvent | None = None
        self.prize_sheet: PrizeSheet | None = None
        self.is_order_chosen = True
        self._is_event_changed = False
        # Whom `ks` meant in the last round's file, which may number its players differently.
        self.ks_names: str = sent.get("ks_names", "")
        if named_order := sent.get("named_order"):
            self.order.press(named_order)
            self.usual.set_aside()
        if "keep_order" in sent:
            self.usual.set_aside()
        if view := sent.get("open_view"):
            self.view.press(view)
        if correction := sent.get("correct_k"):
            self._correct_k(correction)

    def _correct_k(self, correction: str) -> None:
        """One player's K, from a button in the table. Whatever cannot be read is kept, and refused as if typed."""
        text = f"{self.ks.typed} {correction}"
        if not self.ks.process_errors:
            with suppress(UnreadableError):
                text = self.ks.kind.write({**(self.ks.data or {}), **self.ks.kind.read(correction)})
        self.ks.press(text)

    @cached_property
    def token(self) -> str:
        if self.parsed is None:
            return ""
        return self.event.data if self.event.data and not self._is_event_changed else token.pack(self.parsed)

    @property
    def rating_columns(self) -> list[str]:
        """The headings of the columns that could be read as the ratings instead, while the text is still at hand."""
        is_at_hand = 0 < len(self.decoded) <= _LONGEST_TEXT_SENT_BACK
        return rating_columns.offered(self.parsed.notes) if self.parsed and is_at_hand else []

    @property
    def is_old_link(self) -> bool:
        return token.is_version_1(self.event.data or "") and not self._is_event_changed

    @property
    def own_order(self) -> tuple[Tiebreak, ...]:
        return tuple(map(Tiebreak.parse, self.parsed.order[:MOST_TIEBREAKS])) if self.parsed else ()

    @property
    def usual_order(self) -> tuple[Tiebreak, ...]:
        return self.own_order or usual_order(self.rules.data or Rules.FIDE_2026, is_swiss=self.format.data is not False)

    @cached_property
    def ranking(self) -> Ranking:
        assert self.parsed
        return rank_event(
            self.parsed,
            self.order.value,
            rules=self.rules.value,
            is_swiss=self.format.value,
            rounds=self.round.value,
            unrated=self.unrated.data,
            gap_result=self.gaps.data,
            removes_leavers=self.leavers.value == "remove",
            is_order_assumed=not (self.is_order_chosen or self.own_order),
        )

    def _as_the_source_says(self, parsed: ParsedEvent) -> list[tuple[Parameter[Any], object]]:
        return [
            (self.rules, Rules.FIDE_2024 if parsed.began_before_march_2026 else Rules.FIDE_2026),
            (self.format, parsed.is_swiss is not False),
            (self.unrated, parsed.unrated if parsed.has_ratings else None),
            (self.speed, parsed.speed or Speed.STANDARD),
        ]

    def check_together(self) -> None:
        if (parsed := self._read_source()) is None:
            return
        self.parsed = parsed = self._with_changes(parsed)
        for field, value in self._as_the_source_says(parsed):
            if not field.typed:
                field.imply(value)
        is_untouched = self.order.data is not None and self.order.data == self.usual.data
        self.is_order_chosen = bool(self.order.typed) and not is_untouched
        if not self.is_order_chosen:
            self.order.imply(self.usual_order)
        self._check_order()
        self._check_rounds(parsed)
        self._check_work(parsed)
        self._check_ks(parsed)
        if self.player.data and self.player.data not in parsed.event.by_number:
            self.player.refuse(
                _("nobody has the number {number}. Enter one from the table, or nothing.", number=self.player.data)
            )
        if self.prizes.data and not self.errors_by_parameter:
            try:
                self.prize_sheet = prize_sheet(self.ranking, self.prizes.data, self.sharing.value, self.is_old_link)
            except UndecidedError as fault:
                self.prizes.refuse(str(fault))

    def _with_changes(self, parsed: ParsedEvent) -> ParsedEvent:
        changed = parsed
        try:
            changed = corrected(changed, self.set.data) if self.set.data else changed
        except CorrectionError as fault:
            self.set.refuse(str(fault))
        try:
            changed = merged(changed, *self.merge.data) if self.merge.data else changed
        except CorrectionError as fault:
            self.merge.refuse(str(fault))
        self._is_event_changed = changed is not parsed
        if self.merge.data:
            # A form repeats what was found for the event as it stood, and one player fewer may make it a round robin.
            for field, value in [*self._as_the_source_says(parsed), (self.round, parsed.event.last_half_played_round)]:
                if field.data == value:
                    field.typed, field.data = "", None
        return changed

    def _read_source(self) -> ParsedEvent | None:
        if self.event.errors:
            return None
        if self.event.data is None:
            # So that nothing on the page can rest on what its link will not hold.
            return self.read_content(lambda *sent: token.without_birth_years(read_event(*sent)))
        if self.has_content:
            self.refuse_content(_("the link already holds an event. Send only one."))
            return None
        try:
            parsed = token.unpack(self.event.data)
        except ReadError as fault:
            self.event.refuse(format_note(fault.note))
            return None
        if not all(map(_can_be_said, parsed.notes)):
            self.event.refuse(format_note(Note("damaged-token")))
            return None
        return parsed

    def _check_order(self) -> None:
        forbidden = [each for each in self.order.data or () if each.is_for_swiss_only]
        is_chosen = self.order.data != self.usual_order
        if forbidden and is_chosen and self.format.data is False and self.rules.data == Rules.FIDE_2026:
            self.order.refuse(
                _(
                    "{tiebreak} may not be used in a round robin (C.07, article 8). "
                    "Choose another, such as Sonneborn-Berger.",
                    tiebreak=tiebreak_name(forbidden[0]),
                )
            )

    def _check_work(self, parsed: ParsedEvent) -> None:
        most = MOST_TIEBREAK_TERMS // (len(parsed.event.players) * (self.round.data or 1))
        if self.order.data and len(self.order.data) > most:
            self.order.refuse(_("an event of this size can have {most} at a time. Take out the last ones.", most=most))

    def _check_rounds(self, parsed: ParsedEvent) -> None:
        paired = parsed.event.paired_rounds
        if not self.round.typed:
            self.round.imply(parsed.event.last_half_played_round)
        elif self.round.data and self.round.data > paired:
            self.round.refuse(_("the event has been paired up to round {round}. Enter {round} or less.", round=paired))
        elif self.round.data not in (None, paired) and not parsed.event.has_round_order:
            self.round.refuse(_("the source does not say in which round each game was played. Leave this empty."))
        if self.total_rounds.data and self.total_rounds.data < paired:
            self.total_rounds.refuse(
                _("the event has been paired up to round {round}. Enter {round} or more.", round=paired)
            )

    def _check_ks(self, parsed: ParsedEvent) -> None:
        if self.ks.data and self.ks_names and self.has_content:
            self._renumber_ks(parsed)
        for number in [number for number in self.ks.data or () if number not in parsed.event.by_number][:1]:
            self.ks.refuse(_("nobody has the number {number}. Enter one from the table’s column “No.”.", number=number))

    def _renumber_ks(self, parsed: ParsedEvent) -> None:
        numbers: dict[str, list[int]] = {}
        for player in parsed.event.players:
            numbers.setdefault(player.name, []).append(player.number)
        names = {number: name for number, _colon, name in (line.partition(":") for line in self.ks_names.splitlines())}
        ks, lost = {}, []
        for number, k in self.ks.value.items():
            name = names.get(str(number))
            found = [number] if name is None or number in numbers.get(name, ()) else numbers.get(name, [])
            if len(found) == 1:
                ks[found[0]] = k
            else:
                lost.append(_("{name}, K {k}", name=quoted(name or ""), k=k))
        self.ks.typed, self.ks.data, self.ks_names = self.ks.kind.write(ks), ks or None, ""
        if lost:
            self.ks.refuse(
                _(
                    "these players of the last file are not in this one, or not just once: {players}. "
                    "Add them by their new numbers, or send the form again to go on without them.",
                    players=some_of(lost),
                )
            )

    def share_pairs(self) -> Pairs:
        is_idle = {
            "event": True,
            # The token has these in it.
            "set": True,
            "merge": True,
            "usual": True,
            "exempt": not self.exempt.data,
            # An old link stays as it was, and so within the longest.
            "view": self.is_old_link and not self.view.is_changed,
            "speed": self.is_old_link and self.speed.data is Speed.STANDARD,
            "sharing": self.is_old_link and not self.sharing.is_changed,
        }
        options = [pair for pair in super().share_pairs() if not is_idle.get(pair[0])]
        if self.parsed is None:
            return options
        if self.order.data and not (self.is_order_chosen or self.own_order):
            options.append(("usual", self.order.kind.write(self.order.data)))
        return [("event", self.token), *options]

    def pairs_for(self, view: View) -> Pairs:
        return list((dict(self.share_pairs()) | {"view": view}).items())

    @property
    def chosen_pairs(self) -> Pairs:
        """All that the visitor chose, and nothing that this file said."""
        assert self.parsed
        unchosen = dict(self._as_the_source_says(self.parsed))
        if not self.is_order_chosen or self.own_order:
            unchosen[self.order] = self.usual_order
        chosen = [
            field
            for field in self.parameters()
            if field.name not in _NOT_CARRIED_OVER and field.data != unchosen.get(field, field.object_data)
        ]
        return [pair for field in chosen for pair in field.share_pairs()]

    @property
    def next_round_pairs(self) -> Pairs:
        """The form for the next round's file."""
        assert self.parsed
        pairs = self.chosen_pairs
        players = self.parsed.event.by_number
        names = "\n".join(f"{number}:{players[number].name}" for number in self.ks.data or () if number in players)
        return [("blank", "1"), *pairs, *[("ks_names", names)] * bool(names)]


def _can_be_said(note: Note) -> bool:
    try:
        return bool(format_note(note))
    except (LookupError, ValueError, TypeError, AttributeError):
        return False
