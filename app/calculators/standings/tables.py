"""Each view of the report as a CSV's table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from app.calculations.age_groups import age_group
from app.calculations.tiebreaks import Standing
from app.calculators.calculator import Cell, ResultTable
from app.calculators.standings.cards import KOrigin
from app.calculators.standings.crosstable import csv_cell
from app.calculators.standings.report import Report
from app.display.notation import title_name
from app.display.reader_words import player_name
from app.display.tiebreak_names import tiebreak_name
from app.forms.report import View
from app.i18n import _, lazy_pgettext, pgettext
from app.model.people import RatingSystem

# Our own readers must know every "crosstable heading" again.
_RATING = lazy_pgettext("crosstable heading", "Rating")
_RATING_HEADINGS = {
    RatingSystem.US_CHESS: "USCF",
    RatingSystem.DWZ: "DWZ",
    RatingSystem.NATIONAL: lazy_pgettext("crosstable heading", "National rating"),
}
_TITLES = {
    View.STANDINGS: lazy_pgettext("file name", "{event} standings"),
    View.CROSSTABLE: lazy_pgettext("file name", "{event} crosstable"),
    View.RATINGS: lazy_pgettext("file name", "{event} ratings"),
    View.PRIZES: lazy_pgettext("file name", "{event} prizes"),
}


def _number_legend(heading: str) -> tuple[str, str]:
    return heading, _("The player’s number in the event")


def _who_headings() -> tuple[str, ...]:
    return _("Rank"), _("Number"), _("Name"), _("Rating"), _("Points")


def _who(standing: Standing) -> tuple[Cell, ...]:
    player = standing.player
    return standing.rank, player.number, player_name(player.name), player.rating, standing.points


def _standings(report: Report) -> ResultTable:
    ranking = report.ranking
    header = [*_who_headings(), *ranking.keys]
    rows = [
        [*_who(each), *(None if own.value is None else round(float(own.value), 4) for own in each.workings)]
        for each in report.shown
    ]
    if ranking.open_gaps:
        header.append(_("Rounds missing"))
        for row, each in zip(rows, report.shown, strict=True):
            row.append(len(ranking.open_gaps.get(each.player.number, ())))
    return ResultTable(
        header,
        rows,
        [_number_legend(_("Number")), *zip(ranking.keys, map(tiebreak_name, ranking.order), strict=True)],
    )


def _particulars(report: Report, rows: Sequence[Standing]) -> list[tuple[str, Sequence[Cell]]]:
    """Each with its heading, whatever the source says about these players."""
    parsed, numbers = report.ranking.parsed, [each.player.number for each in rows]
    people, ks = [parsed.people[number] for number in numbers], list(map(report.cards.found_k, numbers))
    is_k_evident = all(not each or each.origin in (KOrigin.AGE_UNKNOWN, KOrigin.REACHED_2400) for each in ks)
    ages = [age_group(parsed.year - each.born) if parsed.year and each.born else None for each in people]
    columns: list[tuple[str, Sequence[Cell]]] = [
        (pgettext("crosstable heading", "Title"), [title_name(person.title) or None for person in people]),
        (str(_RATING_HEADINGS.get(parsed.system, _RATING)), [each.player.rating for each in rows]),
        (pgettext("crosstable heading", "Federation"), [person.federation for person in people]),
        (pgettext("crosstable heading", "Club"), [person.club for person in people]),
        (pgettext("crosstable heading", "Sex"), [person.sex for person in people]),
        (pgettext("crosstable heading", "Category"), [person.category for person in people]),
        (pgettext("crosstable heading", "Age group"), ages),
        ("K", [] if is_k_evident else [each and each.k for each in ks]),
    ]
    return [(heading, cells) for heading, cells in columns if any(cells)]


def _rank_heading(report: Report) -> str:
    if not report.ranking.is_swiss:
        return pgettext("crosstable heading", "Round-robin rank")
    if report.crosstable.is_grid:
        return pgettext("crosstable heading", "Swiss rank")
    return pgettext("crosstable heading", "Rank")


def _crosstable(report: Report) -> ResultTable:
    """It reads back as the same event, so its first heading also names any format that its shape does not show."""
    ranking, crosstable, rows = report.ranking, report.crosstable, report.shown
    results: list[Sequence[Cell]]
    if crosstable.is_grid:
        # A grid's rows and columns are read in order, so only this order keeps the players' numbers.
        numbers, rows = sorted(ranking.event.by_number), sorted(rows, key=lambda each: each.player.number)
        headings = [str(place) for place in range(1, len(numbers) + 1)]
        marks = ({**crosstable.against(each.player), each.player.number: "*"} for each in rows)
        results = [list(map(own.get, numbers)) for own in marks]
    else:
        headings = [pgettext("crosstable heading", "R{round}", round=number) for number in range(1, ranking.rounds + 1)]
        results = [list(map(csv_cell, crosstable.rounds(each.player))) for each in rows]
    particulars, number = _particulars(report, rows), pgettext("crosstable heading", "Number")
    legend = [_number_legend(number)]
    if not crosstable.is_grid:
        legend += [
            (first, _("The opponent’s number, the colour and the result. A bye is written with a minus sign"))
            for first in headings[:1]
        ]
    return ResultTable(
        (
            *(_rank_heading(report), number, pgettext("crosstable heading", "Name")),
            *(heading for heading, _cells in particulars),
            *(*headings, pgettext("crosstable heading", "Points")),
        ),
        [
            (*_who(each)[:3], *(cells[row] for _heading, cells in particulars), *results[row], each.points)
            for row, each in enumerate(rows)
        ],
        legend,
    )


def _ratings(report: Report) -> ResultTable:
    def row(standing: Standing) -> tuple[Cell, ...]:
        rated, norms = report.ratings.by_number[standing.player.number], report.norms.made(standing.player.number)
        total, performance = rated.total, rated.performance
        return (
            *_who(standing),
            *(performance.games if performance else 0, total.k if total else None, rated.k_origin or None),
            *((total.change, total.new_rating) if total else (None, None)),
            *(performance.tpr if performance else None, rated.first_rating),
            pgettext("norms", "not checked") if norms is None else " ".join(map(title_name, norms)) or None,
        )

    k_origin = pgettext("where a player’s K came from", "K from")
    header = (
        *(*_who_headings(), _("Rated games"), "K", k_origin, _("Change")),
        *(_("New rating"), _("Performance"), _("First rating"), _("Norms")),
    )
    legend = [
        _number_legend(_("Number")),
        ("K", _("The most that one game can move the rating")),
        (k_origin, _("Why the player has this K")),
    ]
    return ResultTable(header, list(map(row, report.shown)), legend, changes=[_("Change")])


def _prizes(report: Report) -> ResultTable:
    sheet = report.prizes

    def won(number: int) -> tuple[Cell, Cell]:
        return (sheet.amount(number), sheet.places(sheet.payout.prizes_of(number)) or None) if sheet else (None, None)

    rows = [(*_who(each), *won(each.player.number)) for each in report.prize_rows]
    if sheet:
        sums = {_("Total"): sheet.payout.paid, pgettext("prize money", "Left over"): sheet.payout.left_over}
        rows += [(label, None, None, None, None, Fraction(cents, 100), None) for label, cents in sums.items()]
    header = (*_who_headings(), _("Prize"), pgettext("which places a prize is from", "From"))
    return ResultTable(header, rows, [_number_legend(_("Number"))])


_TABLES: dict[View, Callable[[Report], ResultTable]] = {
    View.STANDINGS: _standings,
    View.CROSSTABLE: _crosstable,
    View.RATINGS: _ratings,
    View.PRIZES: _prizes,
}


def table(report: Report) -> ResultTable:
    return replace(_TABLES[report.view](report), title=_TITLES[report.view].format(event=report.heading or "halfpoint"))
