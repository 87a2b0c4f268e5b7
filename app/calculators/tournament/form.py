"""One player's event: its rounds, the next step, and the settings of the calculators that it is made of."""

import re
from typing import Any

from app.calculations.tiebreaks import Rules
from app.calculators import fide
from app.calculators.fide import FideForm
from app.calculators.norm import NormForm
from app.display.text import quoted
from app.forms.choices import ChoiceField, Choices
from app.forms.column import Column
from app.forms.fields import Pairs, QueryField, same_as
from app.forms.games import ROUND_RESULT, TITLE, FederationField, GamesForm, opponent_column, result_or_unknown_column
from app.forms.number_fields import OpponentField, OwnRatingField, PointsField, WholeNumberField
from app.forms.numbers import UnreadableError, tidy
from app.forms.starred import StarredField
from app.forms.text_fields import NameField
from app.forms.tiebreaks import TIEBREAK_RULES
from app.forms.validators import RATING_RANGE, InRange, Required
from app.i18n import _, lazy_gettext, lazy_pgettext, ngettext
from app.limits import MOST_TOURNAMENT_ROUNDS

_FIRST_IN_A_LINK = ("heading", "rating", "rounds")
_FIDE_TIEBREAK_RULES = Choices(*(each for each in TIEBREAK_RULES.options if each.value is not Rules.US_CHESS))


class RoundNumbersField(QueryField[tuple[int, ...]]):
    advice = lazy_gettext("Enter the rounds’ numbers with spaces between, such as 3 7.")

    def read(self, text: str) -> tuple[int, ...]:
        if not re.fullmatch(r"[1-9][0-9]?(?:[ ,;]+[1-9][0-9]?){0,29}", text):
            raise UnreadableError(_("{text} is not a list of rounds.", text=quoted(text)))
        return tuple(sorted(set(map(int, re.findall("[0-9]+", text)))))

    def write(self, value: tuple[int, ...]) -> str:
        return " ".join(map(str, value))


class TournamentForm(GamesForm):
    most_rows = MOST_TOURNAMENT_ROUNDS
    blank_rows = 1
    may_be_empty = True
    unplayed_choices = tuple((each.token, each.label) for each in ROUND_RESULT.options if not each.value.is_played)

    heading = NameField(
        lazy_gettext("Name of the event"),
        description=lazy_gettext("Enter it to see your rating change too, or leave this empty."),
    )
    rating = OwnRatingField(
        lazy_gettext("Your rating"),
        [Required(), RATING_RANGE],
        description=lazy_gettext("Enter 0 if you have no rating."),
    )
    rounds = WholeNumberField(
        lazy_gettext("Rounds"),
        [Required(), InRange(1, MOST_TOURNAMENT_ROUNDS)],
        description=lazy_gettext("Count all the rounds of the event."),
    )
    target_score = PointsField(lazy_gettext("Target score"), [InRange(0, 10_000)])
    target_rating = WholeNumberField(lazy_gettext("Target rating"), [RATING_RANGE])
    field = WholeNumberField(
        lazy_gettext("Rating to assume for later opponents"),
        [RATING_RANGE],
        description=lazy_gettext("Leave this empty to use the average of the opponents that you have entered."),
    )
    # The opponent of the first round that is not listed. It becomes a row.
    next_opp = OpponentField(lazy_gettext("Opponent’s rating"), [RATING_RANGE])
    norm_without = RoundNumbersField(
        lazy_gettext("Rounds left out of a norm"),
        description=lazy_gettext(
            "This is only for a round robin. Enter any round in which you met an unrated player who scored nothing "
            "against the rated players."
        ),
    )
    opp = opponent_column()
    res = result_or_unknown_column()
    name = Column(NameField(lazy_gettext("Opponent’s name")), heading=lazy_gettext("Name"), group="name")
    title = Column(
        ChoiceField(lazy_pgettext("chess title", "Title"), choices=TITLE),
        blank=lazy_pgettext("no title", "None"),
        group="title",
    )
    opp_fed = Column(FederationField(lazy_gettext("Federation")), group="title")
    pts = Column(
        PointsField(lazy_gettext("Opponent’s score"), [InRange(0, MOST_TOURNAMENT_ROUNDS)]),
        heading=lazy_gettext("Their score"),
        group="pts",
    )
    missed = Column(
        WholeNumberField(lazy_gettext("Rounds they missed"), [InRange(0, MOST_TOURNAMENT_ROUNDS)]),
        heading=lazy_pgettext("rounds that an opponent missed", "Missed"),
        group="pts",
    )

    k = same_as(FideForm.k)
    speed = same_as(FideForm.speed)
    junior = same_as(FideForm.junior)
    born = same_as(FideForm.born)
    career_games = same_as(FideForm.career_games)
    peak = same_as(FideForm.peak)
    year = same_as(FideForm.year)
    other_games = same_as(FideForm.other_games)
    rules = same_as(FideForm.rules)
    starred = StarredField()
    tiebreak_rules = ChoiceField(lazy_gettext("Tiebreak rules"), choices=_FIDE_TIEBREAK_RULES, default=Rules.FIDE_2026)
    fed = same_as(NormForm.fed)
    aim = same_as(NormForm.aim)
    format = same_as(NormForm.format)
    exempt = same_as(NormForm.exempt)
    min_games = same_as(NormForm.min_games)

    _step = ""
    # The row that has just been given its result by a tap.
    stepped_row: int | None = None
    # A result was pressed with no opponent to go with it. Nothing is entered, and nothing is wrong with the rest.
    lacks_opponent = False
    # One of the table's own buttons was pressed.
    is_being_corrected = False

    def press(self, button: str) -> None:
        """Also `round:<result>` for the next round, `round:undo[:<row>]`, and `missed:none` for no withdrawals."""
        name, _colon, action = button.partition(":")
        if name == "round":
            self._step = action
        elif button == "missed:none":
            rows = zip(self.missed.texts or [""] * len(self.pts.texts), self.pts.texts, strict=False)
            self.missed.set_texts([missed or ("0" if tidy(score) else "") for missed, score in rows])
        else:
            self.is_being_corrected = True
            super().press(button)

    def validate(self, extra_validators: Any = None) -> bool:
        lengths = {len(column.texts) for column in self.game_columns if column.is_sent}
        # A link whose columns are uneven is refused as it stands.
        is_even = len(lengths) < 2 and self.opp.is_sent == self.res.is_sent == bool(lengths)
        self.lacks_opponent = is_even and not self._take_step()
        super().validate(extra_validators)
        fide.settle_junior(self)
        self.starred.keep_only(self.opp.data)
        self._check_rounds()
        return not self.errors

    def _listed_rows(self) -> list[int]:
        sent = [column.texts for column in self.game_columns if column.is_sent and not column.is_off]
        return [row for row, texts in enumerate(zip(*sent, strict=True)) if tidy("".join(texts))]

    def _append(self, opponent: str) -> int:
        """Put an opponent in the first empty row after the listed ones, and return that row."""
        row = max(self._listed_rows(), default=-1) + 1
        if not self.opp.is_sent:
            self.opp.set_texts([""])
            self.res.set_texts([""])
        for column in self.game_columns:
            if column.is_sent and row == len(column.texts):
                column.texts.append("")
        self.opp.texts[row] = opponent
        return row

    def _take_step(self) -> bool:
        """Move the next opponent and the pressed result into the table. False if a game lacks its opponent."""
        if not self.next_opp.validate(self):
            return True
        if self.next_opp.raw_text:
            self._append(self.next_opp.raw_text)
            self.next_opp.set_text("")
        rows = self._listed_rows()
        finished = [row for row in rows if tidy(self.res.texts[row])]
        if self._step.startswith("undo") and finished:
            named = [row for row in finished if self._step == f"undo:{row + 1}"]
            self.res.texts[(named or [self._last_game(rows)])[0]] = ""
        elif self._step in ROUND_RESULT:
            result, waiting = ROUND_RESULT.read(self._step), [row for row in rows if row not in finished]
            if result.is_played and not waiting:
                return False
            self.stepped_row = waiting[0] if waiting else self._append("")
            self.res.texts[self.stepped_row] = result
        return True

    def _last_game(self, rows: list[int]) -> int:
        """The last row with a result and an opponent. A bye after it may have been entered in advance."""
        finished = [row for row in rows if tidy(self.res.texts[row])]
        games = [row for row in finished if not self.res.texts[row].endswith("bye")]
        return (games or finished)[-1]

    def _check_rounds(self) -> None:
        rounds, rows = self.rounds.data, len(self.filled_rows)
        if rounds and rounds < rows <= self.most_rows:
            self.rounds.add_error(
                ngettext(
                    "there is {count} round in the table. Enter {count} or more, or remove a row.",
                    "there are {count} rounds in the table. Enter {count} or more, or remove a row.",
                    rows,
                )
            )
        for row, score in zip(self.filled_rows, self.pts.data, strict=True):
            if rounds and score and score > rounds:
                self.pts.add_row_error(
                    row, _("nobody can score that many points in this event. Enter {most} at most.", most=rounds)
                )
        if self.norm_without.data and self.norm_without.data[-1] > rows:
            self.norm_without.add_error(
                _("round {number} is not in the table. Take it out.", number=self.norm_without.data[-1])
            )

    @property
    def is_started(self) -> bool:
        return self.rating.data is not None and self.rounds.data is not None

    @property
    def next_row(self) -> int | None:
        """The first that is listed and has no result, counted among the listed ones."""
        return next((place for place, result in enumerate(self.res.data) if result is None), None)

    def share_pairs(self) -> Pairs:
        # An empty form on a club's site must move on with the calendar.
        keeps_year = self.is_started or self.year.is_changed
        pairs = [pair for pair in super().share_pairs() if keeps_year or pair[0] != "year"]
        return sorted(pairs, key=lambda pair: pair[0] not in _FIRST_IN_A_LINK)
