"""An event's report: four views of one ranking. Each part is worked out only when a view asks for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, islice
from operator import attrgetter

from app.calculations.events import Player
from app.calculations.norms import Norm
from app.calculations.prizes import Settlement, Tie
from app.calculations.tiebreaks import Standing
from app.calculations.tiebreaks.ranking import deciding_tiebreak
from app.calculators.calculator import Related
from app.calculators.standings.cards import Cards
from app.calculators.standings.corrections import rescored
from app.calculators.standings.crosstable import Crosstable
from app.calculators.standings.form import StandingsForm
from app.calculators.standings.groups import Groups
from app.calculators.standings.norms import NormChances, NormSheet
from app.calculators.standings.player_links import player_links
from app.calculators.standings.prizes import PrizeSheet, UndecidedError, prize_sheet
from app.calculators.standings.ranking import Ranking, rank_event
from app.calculators.standings.ratings import RatingSheet
from app.calculators.standings.selection import Selection, select
from app.display.reader_words import player_name
from app.forms.form import InputError
from app.forms.report import VIEW_NAMES, View
from app.i18n import lazy_gettext

# Rounds × figures that a page spells out. Beyond it, one player's working is opened at a time.
_MOST_WORKING = 22_000
# The games that a page's links to its players may hold between them.
_MOST_LINKED_GAMES = 5000
_MOST_GAPS_ASKED = 6
OLD_LINK = lazy_gettext(
    "This link was made before links held titles, federations, clubs, sex, ages, K and the rating list. So K and "
    "prizes can only go by rating, and we cannot look for norms. Upload the file again to get all of these."
)


@dataclass(frozen=True)
class Report:
    ranking: Ranking
    cards: Cards
    ratings: RatingSheet
    norms: NormSheet
    crosstable: Crosstable
    prizes: PrizeSheet | None
    view: View
    heading: str
    selection: Selection | None
    opened: int | None
    # The numbers of one or two players to set side by side.
    compared_numbers: Sequence[int]
    is_old_link: bool
    # The number of the visitor, whose row is highlighted.
    me: int | None
    wants_changes: bool

    view_names = VIEW_NAMES
    old_link_warning = OLD_LINK

    @cached_property
    def shown(self) -> list[Standing]:
        return [each for each in self.ranking.standings if self.shows(each.player.number)]

    @cached_property
    def group_places(self) -> dict[int, int]:
        """By player's number, where one category is in view."""
        places: dict[int, int] = {}
        if not (self.selection and self.selection.group):
            return {}
        return {each.player.number: places.setdefault(each.rank, n) for n, each in enumerate(self.shown, 1)}

    @cached_property
    def groups(self) -> list[tuple[str, str]]:
        """The label and the name of each group that one tap shows."""
        return [(label, name) for label, name, _members in Groups(self.ranking.parsed).offered()]

    @cached_property
    def level_players(self) -> list[list[Standing]]:
        """Each run of two or more players on the same points."""
        runs = (list(run) for _points, run in groupby(self.ranking.standings, attrgetter("points")))
        return [run for run in runs if run[1:]]

    @cached_property
    def compared(self) -> tuple[Standing, Standing, int | None] | None:
        """The higher, the lower and the place of the tiebreak that parts them. One player gets their neighbour."""
        chosen = [self.ranking.standing(number) for number in self.compared_numbers if number in self.ranking.places]
        if len(chosen) == 1:
            chosen += [other for other, _place in self.ranking.tied_neighbours(chosen[0])][:1]
        if len(chosen) < 2:
            return None
        higher, lower = sorted(chosen, key=attrgetter("rank"))
        return higher, lower, deciding_tiebreak(higher, lower) if higher.points == lower.points else None

    def shows(self, number: int) -> bool:
        return self.selection is None or number in self.selection.numbers

    @cached_property
    def prize_rows(self) -> list[Standing]:
        """The winners, or whoever was asked for."""
        prizes = self.prizes
        if self.selection or not prizes:
            return self.shown
        return [each for each in self.shown if each.player.number in prizes.payout.winners]

    @cached_property
    def norms_in_view(self) -> list[tuple[Player, Norm]]:
        return [(each.player, norm) for each in self.shown for norm in self.norms.found(each.player.number)]

    @cached_property
    def chances_in_view(self) -> NormChances:
        return self.norms.outlook(each.player.number for each in self.shown)

    def ties_in_view(self, settlement: Settlement) -> list[tuple[Tie, list[str]]]:
        """Each tie that has a player in view, with the names of those players."""
        ties = []
        for tie in settlement.ties:
            shown = (self.ranking.standing(award.number) for award in tie.awards if self.shows(award.number))
            if names := [player_name(each.player.name) for each in shown]:
                ties.append((tie, names))
        return ties

    @cached_property
    def gaps_to_ask(self) -> list[tuple[Player, int]]:
        """The missing rounds that the page asks about, from the top of the table. More follow as these are answered."""
        gaps = self.ranking.open_gaps
        missing = ((each.player, number) for each in self.shown for number in gaps.get(each.player.number, ()))
        return list(islice(missing, _MOST_GAPS_ASKED))

    @property
    def rows_with_working(self) -> int:
        return _MOST_WORKING // (self.ranking.rounds * (len(self.ranking.order) + 3))

    @property
    def rows_with_links(self) -> int:
        return _MOST_LINKED_GAMES // self.ranking.rounds

    def links(self, player: Player) -> list[Related]:
        card, event = self.cards.card_with_next_round(player.number), self.cards.parsed.event
        paired = event.paired_rounds if event.has_round_order else len(card.rounds)
        return player_links(card, max(paired, event.announced_rounds), is_exempt=self.norms.is_exempt)

    @property
    def can_show_changes(self) -> bool:
        return self.ranking.parsed.has_ratings and self.cards.can_be_rated

    @property
    def has_notes(self) -> bool:
        """Whether the view has any under its table."""
        ranking = self.ranking
        on_order = self.view in (View.STANDINGS, View.PRIZES) and ranking.order_warning
        return any(
            (ranking.remarks, ranking.names_warning, ranking.gaps_warning, on_order, self.warnings_for(self.view))
        )

    def warnings_for(self, view: View) -> list[str]:
        """Those that one view adds to the ranking's."""
        if view == View.RATINGS:
            return [*self.ratings.warnings, *self.norms.warnings]
        return list(self.prizes.warnings) if self.prizes and view == View.PRIZES else []


def _ranking(form: StandingsForm) -> Ranking:
    assert form.parsed
    return rank_event(
        rescored(form.parsed, form.scoring.data) if form.scoring.data else form.parsed,
        form.order.value,
        rules=form.rules.value,
        is_swiss=form.format.value,
        rounds=form.round.value,
        unrated=form.unrated.data,
        gap_result=form.gaps.data,
        removes_leavers=form.leavers.value == "remove",
        is_order_assumed=not (form.is_order_chosen or form.own_order),
    )


def _prizes(form: StandingsForm, ranking: Ranking) -> PrizeSheet | None:
    if not form.prizes.data:
        return None
    try:
        return prize_sheet(ranking, form.prizes.data, form.sharing.value, form.is_old_link)
    except UndecidedError as fault:
        raise InputError(form.prizes.name, str(fault)) from None


def compute(form: StandingsForm) -> Report:
    ranking = _ranking(form)
    cards = Cards(ranking, form.speed.value, form.k.data, form.ks.data or {}, form.total_rounds.data)
    return Report(
        ranking=ranking,
        cards=cards,
        ratings=RatingSheet(cards),
        norms=NormSheet(cards, form.exempt.value),
        crosstable=Crosstable(ranking),
        prizes=_prizes(form, ranking),
        view=form.view.value,
        heading=form.heading.data or ranking.parsed.name,
        selection=select(ranking.parsed, form.only.data or ""),
        opened=form.player.data,
        compared_numbers=form.compare.data or (),
        is_old_link=form.is_old_link,
        me=form.me.data or form.player.data,
        wants_changes=form.changes.value,
    )
