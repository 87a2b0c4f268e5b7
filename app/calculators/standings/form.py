"""The event, from text, a file or a token, and the options that rank it and shape its report."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from werkzeug.datastructures import MultiDict

from app.calculations.fide_rating import Speed
from app.calculations.games import Result
from app.calculations.prizes import Sharing
from app.calculations.tiebreaks import Rules, Tiebreak, usual_order
from app.calculators.standings.age_lists import with_age_lists
from app.calculators.standings.corrections import CorrectionError, corrected, merged, with_ratings
from app.display.text import quoted, some_of
from app.display.tiebreak_names import tiebreak_name
from app.forms.choices import YES_OR_NO, ChoiceField, named_choices
from app.forms.event_token import EventTokenField
from app.forms.fields import Pairs, QueryField
from app.forms.followed import FollowingForm
from app.forms.number_fields import WholeNumberField
from app.forms.numbers import UnreadableError
from app.forms.paste import ContentField
from app.forms.prizes import SHARING, PrizeTextField
from app.forms.report import (
    VIEW,
    ComparedPlayersField,
    CorrectionListField,
    KListField,
    NameListField,
    PairOfPlayersField,
    ScoringField,
    View,
)
from app.forms.text_fields import NameField
from app.forms.tiebreaks import IS_SWISS, TIEBREAK_RULES, OrderField, TiebreakListField
from app.forms.validators import FIDE_K_RANGE, RATING_RANGE, InRange
from app.i18n import _, lazy_gettext, lazy_pgettext
from app.limits import MOST_ROUNDS, MOST_TIEBREAK_TERMS, MOST_TIEBREAKS
from app.model.events import ParsedEvent
from app.model.pairings import Pairings
from app.readers import read_for_event
from app.tokens import events as token

# What belongs to one round's file, and would be wrong for the next.
_NOT_CARRIED_OVER = ("event", "round", "player", "me", "compare", "set", "merge", "usual")


class StandingsForm(FollowingForm):
    """Beside its parameters it takes what only the page's own controls send: see `__init__`."""

    event = EventTokenField(lazy_gettext("Event"))
    rules = ChoiceField(lazy_gettext("Rules"), choices=TIEBREAK_RULES)
    format = ChoiceField(lazy_gettext("Format"), choices=IS_SWISS)
    order = OrderField(lazy_gettext("Tiebreaks"))
    usual = TiebreakListField(
        lazy_gettext("Tiebreaks that nobody chose"),
        description=lazy_gettext(
            "Links repeat `order` here when it was assumed. It then follows a change of rules or format."
        ),
    )
    round = WholeNumberField(
        lazy_gettext("After round"),
        [InRange(1, MOST_ROUNDS)],
        description=lazy_gettext(
            "Leave this empty for the latest round in which at least half the games are finished."
        ),
    )
    unrated = WholeNumberField(
        lazy_gettext("Unrated players count as"),
        [RATING_RANGE],
        description=lazy_gettext(
            "Some tiebreaks need a rating for every player. Enter the one to use for players who have none."
        ),
    )
    leavers = ChoiceField(
        lazy_gettext("Round-robin players who left before half-way"),
        choices=named_choices(
            {
                "keep": lazy_pgettext("players in the table", "Keep"),
                "remove": lazy_pgettext("players in the table", "Remove"),
            }
        ),
        default="keep",
    )
    gaps = ChoiceField(
        lazy_gettext("If a player’s round is missing, count it as"),
        choices=named_choices({Result.ZERO_BYE: "0", Result.HALF_BYE: "½", Result.BYE: "1"}),
    )
    scoring = ScoringField(
        lazy_gettext("Points for a win, a draw and a loss"),
        description=lazy_gettext(
            "For example, enter 3 1 0. Leave this empty to score as your table does. It does not affect ratings."
        ),
    )
    ratings = ContentField(
        lazy_gettext("The players’ ratings"),
        description=lazy_gettext(
            "Write each player’s rating after their name, or paste your own list of names and ratings."
        ),
    )
    set = CorrectionListField(lazy_gettext("Corrected results"))
    merge = PairOfPlayersField(lazy_gettext("Two names for one player"))
    player = WholeNumberField(
        lazy_gettext("Show how the tiebreaks were worked out for player number"), [InRange(1, 9999)]
    )
    me = WholeNumberField(
        lazy_gettext("My player number"), [InRange(1, 9999)], description=lazy_gettext("Your row is then highlighted.")
    )
    changes = ChoiceField(lazy_gettext("Show rating changes in the crosstable"), choices=YES_OR_NO, default=False)
    compare = ComparedPlayersField(lazy_gettext("Players to compare"))
    view = ChoiceField(lazy_pgettext("noun", "View"), choices=VIEW, default=View.STANDINGS)
    heading = NameField(
        lazy_gettext("Heading"), description=lazy_gettext("Leave this empty to use the event’s name from your file.")
    )
    only = NameListField(
        lazy_gettext("Show only"),
        description=lazy_gettext("Enter names, clubs or groups such as U1800, each on its own line."),
    )
    speed = ChoiceField(
        lazy_gettext("Rating list"),
        choices=named_choices(
            {
                Speed.STANDARD: lazy_gettext("Standard"),
                Speed.RAPID: lazy_gettext("Rapid"),
                Speed.BLITZ: lazy_gettext("Blitz"),
            }
        ),
    )
    k = WholeNumberField(
        lazy_gettext("K for everyone"),
        [FIDE_K_RANGE],
        description=lazy_gettext(
            "K sets how fast a rating moves. Leave this empty and we will work it out for each player."
        ),
    )
    ks = KListField(
        lazy_gettext("K for some players"),
        description=lazy_gettext(
            "Enter a player’s number, a colon and their K. For example, 12:40 gives player 12 a K of 40. Put spaces "
            "between players."
        ),
    )
    total_rounds = WholeNumberField(
        lazy_gettext("Rounds in the whole event"),
        [InRange(1, MOST_ROUNDS)],
        description=lazy_gettext("Enter this to see who needs what for a norm in the last round."),
    )
    exempt = ChoiceField(
        lazy_gettext("Is the event excused from the norm rules on foreign opponents?"),
        choices=YES_OR_NO,
        default=False,
        description=lazy_gettext(
            "Some national championships, zonal tournaments and large international Swiss events are excused."
        ),
    )
    prizes = PrizeTextField(
        lazy_gettext("Prizes"),
        description=lazy_gettext(
            "Copy them from the entry form, such as “1st £90, 2nd £55, U1700 £20”. Or put each list on its own line, "
            "such as “100 60 40”, “U14: 20 10” and “Women: 25”."
        ),
    )
    sharing = ChoiceField(lazy_gettext("How tied players share prizes"), choices=SHARING, default=Sharing.EQUAL)

    def __init__(self, formdata: MultiDict[str, Any] | None = None, **options: Any) -> None:
        super().__init__(formdata, **options)
        sent = formdata or MultiDict()
        self.parsed: ParsedEvent | None = None
        self.is_order_chosen = True
        self._is_event_changed = False
        # Whom `ks` meant in the last round's file, which may number its players differently.
        self.ks_names: str = sent.get("ks_names", "")
        # The number of the player whose results the crosstable offers to correct.
        self.correcting: str = sent.get("correcting", "")
        if named_order := sent.get("named_order"):
            self.order.set_text(named_order)
            self.usual.set_text("")
        if pair := sent.get("compare_pair"):
            self.compare.set_text(pair)
        if "keep_order" in sent:
            self.usual.set_text("")
        if view := sent.get("open_view"):
            self.view.set_text(view)
        if correction := sent.get("correct_k"):
            self._correct_k(correction)

    def _correct_k(self, correction: str) -> None:
        """One player's K, from a button in the table. Whatever cannot be read is kept, and refused as if typed."""
        text = f"{self.ks.raw_text} {correction}"
        if not self.ks.process_errors:
            with suppress(UnreadableError):
                text = self.ks.write({**(self.ks.data or {}), **self.ks.read(correction)})
        self.ks.set_text(text)

    @cached_property
    def token(self) -> str:
        if self.parsed is None:
            return ""
        return self.event.data if self.event.data and not self._is_event_changed else token.pack(self.parsed)

    @property
    def is_old_link(self) -> bool:
        return token.is_version_1(self.event.data or "") and not self._is_event_changed

    @property
    def own_order(self) -> tuple[Tiebreak, ...]:
        return tuple(map(Tiebreak.parse, self.parsed.order[:MOST_TIEBREAKS])) if self.parsed else ()

    @property
    def usual_order(self) -> tuple[Tiebreak, ...]:
        return self.own_order or usual_order(self.rules.data or Rules.FIDE_2026, is_swiss=self.format.data is not False)

    def _as_the_table_says(self, parsed: ParsedEvent) -> list[tuple[QueryField[Any], object]]:
        return [
            (self.rules, Rules.FIDE_2024 if parsed.began_before_march_2026 else Rules.FIDE_2026),
            (self.format, parsed.is_swiss is not False),
            (self.unrated, parsed.unrated if parsed.has_ratings else None),
            (self.speed, parsed.speed or Speed.STANDARD),
        ]

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self.refuse_beside_source(self.set)
        if (parsed := self._read_event()) is None:
            return not self.errors
        self.parsed = parsed = self._with_changes(parsed)
        for field, value in self._as_the_table_says(parsed):
            if not field.raw_text:
                field.imply(value)
        is_untouched = self.order.data is not None and self.order.data == self.usual.data
        self.is_order_chosen = bool(self.order.raw_text) and not is_untouched
        if not self.is_order_chosen:
            self.order.imply(self.usual_order)
        self._check_order()
        self._check_rounds(parsed)
        self._check_work(parsed)
        self._check_ks(parsed)
        named: dict[QueryField[Any], Sequence[int | None]] = {
            self.player: [self.player.data],
            self.me: [self.me.data],
            self.compare: self.compare.data or (),
        }
        for field, numbers in named.items():
            if unknown := [number for number in numbers if number is not None and number not in parsed.people]:
                field.add_error(
                    _("nobody has the number {number}. Enter one from the table, or nothing.", number=unknown[0])
                )
        return not self.errors

    def _with_changes(self, parsed: ParsedEvent) -> ParsedEvent:
        changed = parsed
        try:
            changed = corrected(changed, self.set.data) if self.set.data else changed
        except CorrectionError as fault:
            self.set.add_error(str(fault))
        try:
            changed = merged(changed, *self.merge.data) if self.merge.data else changed
        except CorrectionError as fault:
            self.merge.add_error(str(fault))
        try:
            changed = with_ratings(changed, self.ratings.raw_text) if self.ratings.raw_text else changed
        except CorrectionError as fault:
            self.ratings.add_error(str(fault))
        self._is_event_changed = changed is not parsed
        if self.merge.data:
            # A form repeats what was found for the event as it stood, and one player fewer may make it a round robin.
            for field, value in [*self._as_the_table_says(parsed), (self.round, parsed.event.last_half_played_round)]:
                if field.data == value:
                    field.raw_text, field.data = "", None
        return changed

    def _read_event(self) -> ParsedEvent | None:
        if self.event.errors:
            return None
        if self.event.data is None:
            if reading := self.read_content(read_for_event):
                with self.reporting_faults():
                    # Nothing on the page may rest on what its link will not hold.
                    return token.without_birth_years(with_age_lists(reading.event(), self.prizes.data))
            return None
        if self.has_content:
            self.content.add_error(_("the link already holds an event. Send only one."))
            return None
        return self.event.unpacked()

    def _check_order(self) -> None:
        forbidden = [each for each in self.order.data or () if each.is_for_swiss_only]
        is_chosen = self.order.data != self.usual_order
        if forbidden and is_chosen and self.format.data is False and self.rules.data == Rules.FIDE_2026:
            self.order.add_error(
                _(
                    "FIDE does not allow {tiebreak} in a round robin. Choose another tiebreak, such as "
                    "Sonneborn-Berger.",
                    tiebreak=tiebreak_name(forbidden[0]),
                )
            )

    def _check_work(self, parsed: ParsedEvent) -> None:
        most = MOST_TIEBREAK_TERMS // (len(parsed.event.players) * (self.round.data or 1))
        if self.order.data and len(self.order.data) > most:
            self.order.add_error(
                _(
                    "for an event of this size, we can work out only {most} tiebreaks at a time. Take out the last "
                    "ones.",
                    most=most,
                )
            )

    def _check_rounds(self, parsed: ParsedEvent) -> None:
        paired = parsed.event.paired_rounds
        if not self.round.raw_text:
            self.round.imply(parsed.event.last_half_played_round)
        elif self.round.data and self.round.data > paired:
            self.round.add_error(
                _("the event only has pairings up to round {round}. Enter {round} or less.", round=paired)
            )
        elif self.round.data not in (None, paired) and not parsed.event.has_round_order:
            self.round.add_error(_("your table does not say in which round each game was played. Leave this empty."))
        if self.total_rounds.data and self.total_rounds.data < paired:
            self.total_rounds.add_error(
                _("the event already has pairings up to round {round}. Enter {round} or more.", round=paired)
            )

    def _check_ks(self, parsed: ParsedEvent) -> None:
        if self.ks.data and self.ks_names and self.has_content:
            self._renumber_ks(parsed)
        number = next((each for each in self.ks.data or () if each not in parsed.event.by_number), None)
        if number is not None:
            self.ks.add_error(
                _("nobody has the number {number}. Enter one from the table’s column “No.”.", number=number)
            )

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
        self.ks.raw_text, self.ks.data, self.ks_names = self.ks.write(ks), ks or None, ""
        if lost:
            self.ks.add_error(
                _(
                    "we could not match these players from your last file to this one: {players}. Add them by "
                    "their new numbers, or send the form again to go on without them.",
                    players=some_of(lost),
                )
            )

    def _pairs_for_a_file(self) -> Pairs:
        """Only what the visitor chose. Whatever was worked out from the file must follow it as it changes."""
        if self.parsed is None:
            return [*self.source_pairs, *self.draft_pairs()]
        typed = [
            pair
            for field in (self.round, self.merge, self.player, self.me, self.compare)
            if field.raw_text
            for pair in field.share_pairs()
        ]
        ratings = [("ratings", self.ratings.raw_text)] if self.ratings.raw_text else []
        return [*self.source_pairs, *self.chosen_pairs, *typed, *ratings]

    def share_pairs(self) -> Pairs:
        if self.is_following:
            return self._pairs_for_a_file()
        is_idle = {
            "event": True,
            # The token has these in it.
            "set": True,
            "merge": True,
            "usual": True,
            "exempt": not self.exempt.data,
            "changes": not self.changes.data,
            # An old link stays as it was, and so within the longest.
            "view": self.is_old_link and not self.view.is_changed,
            "speed": self.is_old_link and self.speed.data is Speed.STANDARD,
            "sharing": self.is_old_link and not self.sharing.is_changed,
        }
        options = [pair for pair in super().share_pairs() if not is_idle.get(pair[0])]
        if self.parsed is None:
            return options
        if self.order.data and not (self.is_order_chosen or self.own_order):
            options.append(("usual", self.order.write(self.order.data)))
        return [("event", self.token), *options]

    @property
    def last_round_pairs(self) -> Pairs:
        """What /last-round needs, if the latest round is paired and has games still to play."""
        if not self.parsed or not self.parsed.event.has_round_order or Pairings(self.parsed).is_over:
            return []
        wanted = ("rules", "format", "order", "unrated", "scoring", "prizes")
        return [
            *(self.source_pairs or [("event", self.token)]),
            *(pair for pair in self.chosen_pairs if pair[0] in wanted),
        ]

    def pairs_for(self, view: View) -> Pairs:
        return list((dict(self.share_pairs()) | {"view": view}).items())

    @property
    def chosen_pairs(self) -> Pairs:
        """All that the visitor chose, and nothing that this file said."""
        assert self.parsed
        unchosen = dict(self._as_the_table_says(self.parsed))
        if not self.is_order_chosen or self.own_order:
            unchosen[self.order] = self.usual_order
        chosen = [
            field
            for field in self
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
        return [("blank", "1"), *pairs, ("ks_names", names)] if names else [("blank", "1"), *pairs]
