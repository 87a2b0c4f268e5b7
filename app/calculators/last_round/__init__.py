"""/last-round: what a player needs for a place or a prize."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from werkzeug.datastructures import MultiDict

from app.calculations.last_round import WIN_DRAW_LOSS, board_chances
from app.calculations.prizes import TooTangledError
from app.calculators import standings
from app.calculators.calculator import Calculator, Related, ResultTable, evaluate
from app.calculators.last_round.examples import EXAMPLES
from app.calculators.last_round.fields import EVERYONE
from app.calculators.last_round.form import LastRoundForm
from app.calculators.last_round.result import LastRound, Outcome, games_of
from app.calculators.last_round.verdict import hope, verdict
from app.calculators.standings.groups import Groups
from app.calculators.standings.prizes import TOO_TANGLED, UndecidedError, prize_lists
from app.calculators.standings.ranking import Ranking
from app.display.money import Currency
from app.display.reader_words import player_name
from app.forms.fields import Pairs
from app.forms.form import InputError
from app.i18n import _, lazy_gettext
from app.limits import LONGEST_LINK, LONGEST_TOKEN

_MOST_GROUPS_OFFERED = 5


@dataclass(frozen=True)
class Answer(LastRound):
    """The round, with what the page needs from the form."""

    currency: Currency
    prize_warnings: list[str]
    # The parameters of the event's standings. There are none for a list of pairings.
    standings_pairs: Pairs

    hope = staticmethod(hope)
    results = WIN_DRAW_LOSS
    # Each has links that hold the whole round.
    most_games_listed = 10

    def money(self, cents: float) -> str:
        """An average that may come from a sample has no meaningful cents, unless the prizes are tiny."""
        is_small = max(amount for each in self.prizes for amount in each.amounts) < 10 * 100
        return self.currency.write(int(round(cents, 0 if is_small else -2)))

    def final_standings_pairs(self, outcome: Outcome) -> Pairs:
        return [*self.standings_pairs, ("set", self.corrections(outcome))]

    @cached_property
    def tiebreak_numbers(self) -> set[int]:
        """The player, and the rivals whom a tiebreak could put ahead."""
        rivals = (each for _outcome, some in self.tiebreak_rivals for each in some)
        return {each.number for each in (self.player, *rivals) if each}

    @property
    def warnings(self) -> list[str]:
        return [*super().warnings, *self.prize_warnings]

    @property
    def verdict(self) -> list[str]:
        return verdict(self)

    @property
    def has_standings_link(self) -> bool:
        return 0 < sum(len(text) for _name, text in self.standings_pairs) <= LONGEST_TOKEN

    @cached_property
    def ranking_so_far(self) -> Ranking | None:
        """After the round before this one."""
        if not self.standings_pairs or not self.pairings.index:
            return None
        pairs = [pair for pair in self.standings_pairs if pair[0] != "prizes"]
        report = evaluate(standings.CALCULATOR, MultiDict([*pairs, ("round", str(self.pairings.index))])).result
        return report.ranking if report else None

    @property
    def own_groups(self) -> list[tuple[str, str]]:
        """The label and the name of each usual group that the player is in, the smallest first."""
        groups = sorted(Groups(self.pairings.parsed).offered(), key=lambda group: len(group[2]))
        own = [(label, name) for label, name, members in groups if self.player and self.player.number in members]
        return own[:_MOST_GROUPS_OFFERED]


def compute(form: LastRoundForm) -> Answer:
    pairings, prizes = form.pairings, form.prizes.data
    assert pairings
    try:
        lists, warnings = prize_lists(prizes, pairings.parsed) if prizes else ([], [])
    except UndecidedError as fault:
        raise InputError(form.prizes.name, str(fault)) from None
    options = [pair for field in (*form.tiebreak_fields, form.prizes) for pair in field.share_pairs()]
    answer = Answer(
        pairings=pairings,
        games=games_of(pairings, form.suppose.data or {}),
        player=form.chosen,
        places=form.places.value,
        among="" if form.among.value.casefold() == EVERYONE else form.among.value,
        members=form.members,
        prizes=lists,
        currency=prizes.currency if prizes else Currency(),
        prize_warnings=warnings,
        standings_pairs=[("event", form.token), *options] if pairings.is_whole_event else [],
    )
    try:
        # Only working them out shows whether the prizes can be settled.
        answer.outcomes  # noqa: B018
    except TooTangledError:
        raise InputError(form.prizes.name, TOO_TANGLED.format(line=1)) from None
    return answer


def headline(answer: Answer) -> str:
    if answer.player is None:
        return _("Choose your name to see what you need")
    name, sentence = player_name(answer.player.name), answer.verdict[0]
    if answer.among:
        return _("{name}, in the group {group}: {verdict}", name=name, group=answer.among, verdict=sentence)
    return _("{heading}: {summary}", heading=name, summary=sentence)


def _figures(outcome: Outcome) -> dict[str, Fraction | float | None]:
    return {
        "points": outcome.points,
        "best_place": outcome.prospects.best_place,
        "worst_place": outcome.prospects.worst_place,
        "chance": outcome.prospects.ahead.chance,
        "chance_outright": outcome.prospects.level_or_ahead.chance,
        "expected_prize": None if outcome.prize is None else outcome.prize / 100,
    }


def json(answer: Answer) -> dict[str, object]:
    is_chosen = answer.player is not None
    return {
        "warnings": answer.warnings,
        "round": answer.pairings.round,
        "players": None if is_chosen else [each.name for each in answer.pairings.parsed.event.players],
        "player": answer.player and answer.player.name,
        "outcomes": dict(zip(("win", "draw", "loss"), map(_figures, answer.three_outcomes), strict=False)) or None,
    }


def table(answer: Answer) -> ResultTable:
    if answer.player is None:
        rows = [(each.number, each.name, answer.points_before(each)) for each in answer.pairings.parsed.event.players]
        return ResultTable((_("Number"), _("Name"), _("Points")), rows)
    header = (
        _("Result"),
        _("Points"),
        _("Best place"),
        _("Worst place"),
        _("Chance"),
        _("Chance outright"),
        _("Average prize"),
    )
    names = (_("Win"), _("Draw"), _("Loss")) if answer.outcomes[1:] else (_("Finished"),)
    legend = [
        (_("Chance"), _("The chance that you reach your goal, or tie on points for it")),
        (_("Chance outright"), _("The chance that you reach your goal without needing a tiebreak")),
    ]
    return ResultTable(
        header, [(name, *_figures(each).values()) for name, each in zip(names, answer.outcomes, strict=True)], legend
    )


def related(answer: Answer) -> list[Related]:
    links = (
        [Related("standings", _("See the standings so far"), answer.standings_pairs)]
        if answer.has_standings_link and answer.pairings.index
        else []
    )
    player, opponent = answer.player, answer.player and answer.opponent
    if player and opponent and player.rating and opponent.rating:
        ratings = [("rating", str(player.rating)), ("opponent", str(opponent.rating))]
        links.append(Related("elo", _("See what this game is worth in rating points"), ratings))
    return links


def prose_figures() -> dict[str, object]:
    return {"cedar": board_chances(1870, 1790, is_first_white=True), "example": EXAMPLES[1].query}


CALCULATOR = Calculator(
    slug="last-round",
    name=lazy_gettext("Last round"),
    title=lazy_gettext("What do I need in the last round?"),
    question=lazy_gettext("Is a draw enough for a prize?"),
    definition=lazy_gettext("See where a win, a draw or a loss can put you, and which other games matter."),
    summary=lazy_gettext("Paste the last round’s pairings, and see what you need for first place or a prize."),
    form=LastRoundForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    prose_figures=prose_figures,
    examples=EXAMPLES,
    takes_uploads=True,
    longest_link=LONGEST_LINK,
)
