"""/tiebreaks: one player's tiebreaks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from app.calculations.games import Result
from app.calculations.norms import Format
from app.calculations.tiebreaks import OwnRound, OwnTiebreaks, Rules, Tiebreak, Working, own_tiebreaks
from app.calculators.calculator import Calculator, Cell, Example, Related, ResultTable
from app.calculators.card_links import CardPage
from app.calculators.related_links import to_planner
from app.display import text
from app.display.tiebreak_names import tiebreak_name
from app.forms.choices import ChoiceField
from app.forms.column import Column
from app.forms.fields import Pairs
from app.forms.games import Unknown, result_or_unknown_column
from app.forms.number_fields import PointsField, WholeNumberField
from app.forms.table import TableForm
from app.forms.tiebreaks import IS_SWISS, TIEBREAK_RULES
from app.forms.validators import InRange
from app.i18n import LazyPlural, _, lazy_gettext, lazy_pgettext, ngettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.limits import MOST_GAMES
from app.model.cards import Card, Remark, Tally
from app.model.notes import note_if
from app.model.scorecard import Row, Scorecard, result_in, with_details

_FORFEIT_CAPPED = LazyPlural(
    "The opponent’s score is missing for the forfeit in round {rounds}, so we counted it in the same way as a bye. "
    "Enter the score for an exact figure.",
    "The opponent’s score is missing for the forfeit in rounds {rounds}, so we counted it in the same way as a "
    "bye. Enter the score for an exact figure.",
)
_FORFEIT_ADDS_NOTHING = LazyPlural(
    "The opponent’s score is missing for the forfeit in round {rounds}, so it adds nothing. In a round robin a "
    "forfeit counts as a game.",
    "The opponent’s score is missing for the forfeit in rounds {rounds}, so it adds nothing. In a round robin a "
    "forfeit counts as a game.",
)
_SCORE_FOR_A_BYE = LazyPlural(
    "A bye has no opponent, so the score entered for round {rounds} was not used.",
    "A bye has no opponent, so the score entered for rounds {rounds} was not used.",
)
_SCORE_DOES_NOT_FIT = LazyPlural(
    "The opponent’s score in round {rounds} does not fit the result against them. Check it.",
    "The opponent’s score in rounds {rounds} does not fit the result against them. Check it.",
)
_FREE_WINS_UNUSED = LazyPlural(
    "FIDE counts an opponent’s wins without playing like any other win, so those you entered for round {rounds} "
    "change nothing.",
    "FIDE counts an opponent’s wins without playing like any other win, so those you entered for rounds {rounds} "
    "change nothing.",
)
_MISSED_UNUSED = LazyPlural(
    "In a round robin, an opponent’s score counts as it is. So the missed rounds that you entered for round "
    "{rounds} change nothing.",
    "In a round robin, an opponent’s score counts as it is. So the missed rounds that you entered for rounds "
    "{rounds} change nothing.",
)
_HALF_BYE_TAKEN_OFF = LazyPlural(
    "The Cumulative tiebreak takes off the half-point bye in round {rounds}, as pairing programs do. We could not "
    "confirm that the rules require this.",
    "The Cumulative tiebreak takes off the half-point bye in rounds {rounds}, as pairing programs do. We could not "
    "confirm that the rules require this.",
)


class TiebreaksForm(TableForm):
    blank_rows = 5

    res = result_or_unknown_column(blank=lazy_pgettext("empty choice of a menu", "Choose"))
    pts = Column(
        PointsField(lazy_gettext("Opponent’s final score"), [InRange(0, MOST_GAMES)]),
        heading=lazy_gettext("Their score"),
        is_required=True,
    )
    missed = Column(
        WholeNumberField(lazy_gettext("Rounds they missed"), [InRange(0, MOST_GAMES)]),
        heading=lazy_pgettext("rounds that an opponent missed", "Missed"),
        group="missed",
    )
    free_wins = Column(
        WholeNumberField(lazy_gettext("Their wins without playing"), [InRange(0, MOST_GAMES)]),
        heading=lazy_gettext("Free wins"),
        group="missed",
    )
    rules = ChoiceField(lazy_gettext("Rules"), choices=TIEBREAK_RULES, default=Rules.FIDE_2026)
    format = ChoiceField(lazy_gettext("Format"), choices=IS_SWISS, default=True)

    @property
    def assumes_nobody_left(self) -> bool:
        """Whether the figures take it that no opponent missed a round, and nobody has said so."""
        is_adjusted = self.format.data or self.rules.data == Rules.US_CHESS
        return bool(is_adjusted) and all(missed is None for missed in self.missed.data)

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        rounds = len(self.filled_rows)
        columns = (self.res.data, self.pts.data, self.missed.data, self.free_wins.data)
        for row, result, score, missed, free_wins in zip(self.filled_rows, *columns, strict=True):
            if result is None and self.res.is_sent:
                self.res.add_row_error(row, _("choose how the round ended. Tiebreaks need finished rounds."))
            elif result is Unknown.ROUND:
                self.res.add_row_error(
                    row, _("your text has no game in this round. Choose the bye or forfeit that it was.")
                )
            if score is None:
                if result and result.is_played and self.pts.is_sent:
                    self.pts.add_row_error(row, _("enter the points that this opponent has, such as 3 or 3.5."))
            elif score > rounds:
                self.pts.add_row_error(
                    row,
                    ngettext(
                        "nobody can score {points_with_unit} in {count} round. Enter a row for every round, "
                        "including byes.",
                        "nobody can score {points_with_unit} in {count} rounds. Enter a row for every round, "
                        "including byes.",
                        rounds,
                        points_with_unit=text.points_with_unit(score),
                    ),
                    may_mend_itself=True,
                )
            elif missed and score + missed > rounds:
                message = _(
                    "with a score of {score} out of {games}, they cannot have missed more than {most}.",
                    score=text.points(score),
                    games=rounds,
                    most=int(rounds - score),
                )
                self.missed.add_row_error(row, message, may_mend_itself=True)
            elif free_wins and free_wins > score:
                self.free_wins.add_row_error(
                    row, _("that is more than their score. Enter {most} at most.", most=int(score))
                )
        return not self.errors


@dataclass(frozen=True)
class TiebreaksResult:
    rounds: tuple[OwnRound, ...]
    rules: Rules
    is_swiss: bool
    own: OwnTiebreaks

    @property
    def defined(self) -> list[tuple[Tiebreak, Working]]:
        """The first is the headline."""
        return [(each, working) for each, working in self.own.workings.items() if working.value is not None]

    @property
    def opponents_working(self) -> Working:
        """The working whose stand-ins hold for all that add up opponents' scores."""
        return self.defined[0][1]

    def notes(self, row_numbers: Sequence[int]) -> list[str]:
        is_us, rounds = self.rules == Rules.US_CHESS, len(self.rounds)
        is_capped = self.rules == Rules.FIDE_2026 and self.is_swiss
        checks: dict[LazyPlural, Callable[[OwnRound], object]] = {
            _FORFEIT_CAPPED: lambda each: is_capped and each.result.is_forfeit and each.opponent_score is None,
            _FORFEIT_ADDS_NOTHING: lambda each: (
                not (is_us or self.is_swiss) and each.result.is_forfeit and each.opponent_score is None
            ),
            _SCORE_FOR_A_BYE: lambda each: each.result.is_bye and each.opponent_score is not None,
            _SCORE_DOES_NOT_FIT: lambda each: (
                each.result.is_played
                and each.opponent_score is not None
                and not 1 - each.result.points <= each.opponent_score <= rounds - each.result.points
            ),
            _FREE_WINS_UNUSED: lambda each: not is_us and each.free_wins,
            _MISSED_UNUSED: lambda each: not (is_us or self.is_swiss) and each.missed,
            _HALF_BYE_TAKEN_OFF: lambda each: is_us and each.result is Result.HALF_BYE,
        }
        found = {
            note: [n for n, each in zip(row_numbers, self.rounds, strict=True) if applies(each)]
            for note, applies in checks.items()
        }
        return [note.format(len(numbers), rounds=text.listed(numbers)) for note, numbers in found.items() if numbers]


def work_out(rounds: tuple[OwnRound, ...], rules: Rules, *, is_swiss: bool = True) -> TiebreaksResult:
    return TiebreaksResult(rounds, rules, is_swiss, own_tiebreaks(rounds, rules=rules, is_swiss=is_swiss))


def compute(form: TiebreaksForm) -> TiebreaksResult:
    rows = zip(form.res.data, form.pts.data, form.missed.data, form.free_wins.data, strict=True)
    rounds = tuple(
        OwnRound(result, score, missed or 0, wins or 0)
        for result, score, missed, wins in rows
        if isinstance(result, Result)
    )
    return work_out(rounds, form.rules.value, is_swiss=form.format.value)


def headline(result: TiebreaksResult) -> str:
    tiebreak, working = result.defined[0]
    return _(
        "With {score} out of {games}, the {tiebreak} tiebreak is {value}",
        tiebreak=tiebreak_name(tiebreak),
        value=text.trimmed(working.value or 0),
        score=text.points(result.own.score),
        games=len(result.rounds),
    )


def json(result: TiebreaksResult) -> dict[str, object]:
    values = {tiebreak.code: working.value for tiebreak, working in result.own.workings.items()}
    return {"score": result.own.score, "values": values, "warnings": result.notes(range(1, len(result.rounds) + 1))}


def table(result: TiebreaksResult) -> ResultTable:
    indexes = range(len(result.rounds))
    rows: list[list[Cell]] = [
        [
            *(tiebreak_name(tiebreak), tiebreak.code, working.value, *map(working.term, indexes)),
            " ".join(str(index + 1) for index in sorted(working.cuts)) or None,
        ]
        for tiebreak, working in result.defined
    ]
    rounds, cut = [_("Round {number}", number=index + 1) for index in indexes], _("Rounds cut")
    legend = (
        (_("Round {number}", number=1), _("What each round adds to the value")),
        (cut, _("The rounds that the tiebreak leaves out")),
    )
    return ResultTable((_("Tiebreak"), _("Code"), _("Value"), *rounds, cut), rows, legend)


def related(result: TiebreaksResult) -> list[Related]:
    whole_event = Related("standings", _("Rank the whole event from its crosstable"), [("rules", result.rules)])
    return [whole_event, *to_planner(len(result.rounds), float(result.own.score))]


def prose_figures() -> dict[str, object]:
    def values(rules: Rules, *rounds: tuple[Result, float | None]) -> dict[str, Fraction | int | None]:
        own = own_tiebreaks([OwnRound(*each) for each in rounds], rules=rules)
        return {tiebreak.code: working.value for tiebreak, working in own.workings.items()}

    win, loss = Result.WIN, Result.LOSS
    with_bye = ((Result.BYE, None), (win, 2), (win, 2.5), (win, 3), (loss, 3))
    return {
        "bye_2026": values(Rules.FIDE_2026, *with_bye),
        "bye_2024": values(Rules.FIDE_2024, *with_bye),
        "one": values(Rules.US_CHESS, (win, 0), (win, 3), (win, 3), (win, 4), (loss, 5)),
        "other": values(Rules.US_CHESS, (win, 2), (win, 3), (win, 3), (win, 3), (loss, 5)),
    }


def fill_from(card: Scorecard) -> Pairs:
    """Without the opponents' scores, the page asks for them."""
    columns = [name for name in ("res", "pts", "missed") if any(row.get(name) for row in card.rows)]
    return [(name, row.get(name, "")) for row in card.rows if result_in(row) for name in columns]


def card_rows(_values: Row, rows: Sequence[Row], carried: Scorecard) -> Sequence[Row]:
    """This page has only the rounds that are over."""
    over = [row for row in carried.rows if result_in(row)]
    return [*with_details(rows, over), *(row for row in carried.rows[len(rows) :] if not result_in(row))]


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    """Which of an opponent's rounds count as draws depends on the rules: those chosen on the page, else the event's."""
    chosen = next((each for each in Rules if each == page.get("rules") and each != Rules.FIDE_2026), None)
    rules = chosen or card.rules
    is_us = rules is Rules.US_CHESS
    rounds = [game for game in card.rounds[: card.ranked_rounds] if game.result]
    pairs = [("res", str(Unknown.ROUND if game.remark is Remark.GAP else game.result)) for game in rounds]
    is_whole_event = card.ranked_rounds is not None
    if all(game.tally for game in rounds if game.result and game.result.is_played):
        tallies = [game.tally or Tally(0) for game in rounds]
        pairs += [("pts", f"{game.tally.halves / 2:g}" if game.tally else "") for game in rounds]
        missed = [each.missed_for_us_chess if is_us else each.missed_for_fide for each in tallies]
        # A 0 says that an opponent is known to have stayed, which only the whole event can show.
        pairs += [
            ("missed", str(n) if is_whole_event and game.tally else "") for game, n in zip(rounds, missed, strict=True)
        ]
        pairs += [("free_wins", str(each.free_wins or "")) for each in tallies if is_us]
    kind = card.format and ("swiss" if card.format is Format.SWISS else "round-robin")
    return Prefill([*pairs, *prefill.known(rules=rules, format=kind)], note_if(not is_whole_event, "opponents-scores"))


CALCULATOR = Calculator(
    slug="tiebreaks",
    name=lazy_gettext("Tiebreaks"),
    title=lazy_gettext("Tiebreak calculator"),
    question=lazy_gettext("What are my tiebreaks, and what did my bye do to them?"),
    definition=lazy_gettext(
        "Tiebreaks decide the order of players with the same score, mostly by how well their opponents did."
    ),
    summary=lazy_gettext(
        "Work out your Buchholz, Sonneborn-Berger and other tiebreaks, by FIDE’s or US Chess’s rules."
    ),
    form=TiebreaksForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    card_page=CardPage({}, fill=fill_from, rows=card_rows),
    prose_figures=prose_figures,
    examples=(
        Example(
            lazy_gettext("3½ out of 5, with no byes"),
            "res=1&pts=1.5&res=1&pts=2.5&res=0&pts=4.5&res=0.5&pts=3&res=1&pts=2",
            lazy_gettext("A player scores 3½ out of 5. The five opponents finish with 1½, 2½, 4½, 3 and 2 points."),
        ),
        Example(
            lazy_gettext("4 out of 5, with a full-point bye"),
            "res=bye&pts=&res=1&pts=2&res=1&pts=2.5&res=1&pts=3&res=0&pts=3",
        ),
        Example(
            lazy_gettext("4 out of 5, by US Chess rules"),
            "rules=us-chess&res=1&pts=0&res=1&pts=3&res=1&pts=3&res=1&pts=4&res=0&pts=5",
        ),
        Example(
            lazy_gettext("A half-point bye, and an opponent who withdrew"),
            "res=1&pts=1&missed=2&res=half-bye&pts=&missed=&res=1&pts=2&missed=&res=0.5&pts=4&missed="
            "&res=0&pts=4&missed=",
        ),
    ),
)
