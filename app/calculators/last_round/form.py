"""The round, from text, a file, a link or typed rows, and what the player hopes for in it."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any

from werkzeug.datastructures import MultiDict

from app.calculations.events import Player
from app.calculations.games import Result
from app.calculators.last_round.fields import EVERYONE, AmongField, SupposedResultsField
from app.calculators.last_round.typed_boards import BoardsForm
from app.calculators.standings.age_lists import with_age_lists
from app.calculators.standings.corrections import rescored
from app.calculators.standings.form import StandingsForm
from app.calculators.standings.groups import Groups
from app.display.reader_words import can_be_formatted, format_note, player_name
from app.display.text import quoted
from app.forms.event_token import EventTokenField
from app.forms.fields import Pairs, QueryField, same_as
from app.forms.number_fields import WholeNumberField
from app.forms.text_fields import NameField
from app.forms.tiebreaks import TiebreakListField
from app.forms.validators import InRange
from app.i18n import _, lazy_gettext
from app.limits import LONGEST_TOKEN, MOST_PLACES
from app.model.names import without_accents
from app.model.notes import ReadError
from app.model.pairings import Pairings
from app.model.people import Candidate, matching
from app.readers import read_for_pairings
from app.readers.checks import opposite
from app.tokens import events, pairings_v1


class LastRoundForm(BoardsForm):
    event = EventTokenField(lazy_gettext("Event"))
    player = NameField(lazy_gettext("Which player are you?"))
    places = WholeNumberField(
        lazy_gettext("Finish in the top"),
        [InRange(1, MOST_PLACES)],
        default=1,
        description=lazy_gettext("Enter 1 for first place, or 3 for the top three."),
    )
    among = AmongField(
        lazy_gettext("Among which players?"),
        default=EVERYONE,
        description=lazy_gettext("Leave this empty for everyone, or enter a group such as U1800."),
    )
    prizes = same_as(StandingsForm.prizes)
    suppose = SupposedResultsField(lazy_gettext("Results to try out"))
    scoring = same_as(StandingsForm.scoring)
    # These only decide how the tiebreaks are shown.
    rules = same_as(StandingsForm.rules)
    format = same_as(StandingsForm.format)
    order = TiebreakListField(
        lazy_gettext("Tiebreaks"), description=lazy_gettext("Enter their codes in order, such as BH/C1, BH, SB.")
    )
    unrated = same_as(StandingsForm.unrated)

    def __init__(self, formdata: MultiDict[str, Any] | None = None, **options: Any) -> None:
        super().__init__(formdata, **options)
        # Validation finds these. `token` is empty for typed boards, which a link holds as they are.
        self.pairings: Pairings | None = None
        self.token = ""
        self.chosen: Player | None = None
        self.members: frozenset[int] = frozenset()

    @property
    def tiebreak_fields(self) -> tuple[QueryField[Any], ...]:
        return self.scoring, self.rules, self.format, self.order, self.unrated

    def validate(self, extra_validators: Any = None) -> bool:
        self.settle_rows()
        super().validate(extra_validators)
        if (pairings := self._read_round()) is None:
            return False
        if self.scoring.data:
            pairings = replace(pairings, parsed=rescored(pairings.parsed, self.scoring.data))
        self.pairings = pairings
        self._choose_player(pairings)
        self._find_members(pairings)
        self._check_supposed(pairings)
        return not self.errors

    def _read_round(self) -> Pairings | None:
        ways = [bool(self.event.raw_text), self.has_content, self.has_typed_boards]
        if sum(ways) > 1:
            (self.event if self.event.raw_text else self.content).add_error(
                _("there is more than one thing to read. Paste the pairings or type them, not both.")
            )
            return None
        with self.reporting_faults():
            if self.has_typed_boards:
                return self.typed_pairings()
            if self.event.raw_text:
                return self._unpacked()
            if reading := self.read_content(read_for_pairings):
                return self._as_its_link_holds(_unfinished(reading.pairings()))
        return None

    def _unpacked(self) -> Pairings | None:
        self.token = self.event.data or ""
        try:
            if not pairings_v1.is_pairings(self.token):
                parsed = self.event.unpacked() if self.token else None
                return _unfinished(Pairings(parsed)) if parsed else None
            pairings = pairings_v1.unpack(self.token)
            if not all(map(can_be_formatted, pairings.parsed.notes)):
                raise ReadError("damaged-token")
            return _unfinished(pairings)
        except ReadError as fault:
            self.event.add_error(format_note(fault.note))
            return None

    def _as_its_link_holds(self, pairings: Pairings) -> Pairings:
        """An event that is too large for a link may still fit as a list of pairings, with no tiebreaks."""
        parsed = events.without_birth_years(with_age_lists(pairings.parsed, self.prizes.data, self.among.data or ""))
        pairings = replace(pairings, parsed=parsed)
        self.token = events.pack(parsed) if pairings.is_whole_event else pairings_v1.pack(pairings)
        if len(self.token) > LONGEST_TOKEN and not self.is_following:
            shorter = pairings.as_list()
            if len(token := pairings_v1.pack(shorter)) <= LONGEST_TOKEN:
                self.token = token
                return shorter
        return pairings

    def _choose_player(self, pairings: Pairings) -> None:
        if not (wanted := self.player.data):
            return
        event = pairings.parsed.event
        found = matching([Candidate(each.number, each.name, each.rating) for each in event.players], wanted)
        if len(found) == 1:
            self.chosen = event.by_number[found[0].number]
        elif found:
            self.player.add_error(_("{name} fits more than one player. Choose your name.", name=quoted(wanted)))
        else:
            self.player.add_error(_("{name} is not in this round. Choose your name.", name=quoted(wanted)))

    def _find_members(self, pairings: Pairings) -> None:
        if self.among.errors:
            return
        label = self.among.value
        if (members := Groups(pairings.parsed).members(label)) is None:
            self.among.add_error(
                _(
                    "your list does not show who is in {group}. Enter a group that it does show, such as U1800 if "
                    "it has ratings. For an age group, upload the event’s TRF file.",
                    group=quoted(label),
                )
            )
        elif self.chosen and self.chosen.number not in members:
            fault = _(
                "{name} is not in {group}. Enter a group that they are in, or leave this empty for everyone.",
                name=player_name(self.chosen.name),
                group=quoted(label),
            )
            self.among.add_error(fault)
        self.members = members or frozenset()

    def _fault_in_supposed(self, pairings: Pairings, number: int, result: Result) -> str | None:
        if (player := pairings.parsed.event.by_number.get(number)) is None:
            return _("nobody has the number {number}. Enter one from the table, or nothing.", number=number)
        played, name = player.rounds[pairings.index], player_name(player.name)
        # A followed file moves on, and its real result then takes the supposed one's place.
        if played.result:
            is_in_order = played.result is result or self.is_following
            return None if is_in_order else _("{name} has a result already. Take this one out.", name=name)
        if self.chosen and self.chosen.number in (number, played.opponent):
            return _(
                "the game of {name} is your own, and we already show a win, a draw and a loss for it. Take it out.",
                name=name,
            )
        if self.suppose.value.get(played.opponent, opposite(result)) is not opposite(result):
            return _("the game of {name} is given two results. Take one out.", name=name)
        return None

    def _check_supposed(self, pairings: Pairings) -> None:
        faults = (self._fault_in_supposed(pairings, *each) for each in (self.suppose.data or {}).items())
        if fault := next(filter(None, faults), None):
            self.suppose.add_error(fault)

    @cached_property
    def player_choices(self) -> list[tuple[str, Player]]:
        """What a link calls each player, by name. A followed file may number them anew, so there a name is safer."""
        players = self.pairings.parsed.event.players if self.pairings else ()
        counts = Counter(each.name for each in players if self.is_following and not each.name.isdecimal())
        in_order = sorted(players, key=lambda each: without_accents(each.name).casefold())
        return [(each.name if counts[each.name] == 1 else str(each.number), each) for each in in_order]

    @property
    def goal_pairs(self) -> Pairs:
        """All that holds for another text too."""
        fields: tuple[QueryField[Any], ...] = (self.places, self.among, self.prizes, *self.tiebreak_fields)
        return [pair for field in fields for pair in field.share_pairs()]

    def draft_pairs(self) -> Pairs:
        return [*self.source_pairs, *super().draft_pairs()]

    def share_pairs(self) -> Pairs:
        event = self.source_pairs or ([("event", self.token)] if self.pairings and self.token else [])
        rows = zip(*(pairs for column in self.board_columns if (pairs := column.share_pairs())), strict=False)
        chosen = [("player", value) for value, each in self.player_choices if each is self.chosen]
        player = chosen or self.player.share_pairs()
        return [*event, *chain(*rows), *player, *self.goal_pairs, *self.suppose.share_pairs()]


def _unfinished(pairings: Pairings) -> Pairings:
    if pairings.is_over:
        raise ReadError("round-over")
    if not pairings.parsed.event.has_round_order:
        raise ReadError("pairings-without-points")
    return pairings
