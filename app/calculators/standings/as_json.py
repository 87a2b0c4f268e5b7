"""The report as JSON. `only` hides nobody here."""

from dataclasses import replace

from app.calculations.tiebreaks import Standing
from app.calculators.standings.report import OLD_LINK, Report
from app.forms.report import View
from app.model.events import ParsedEvent
from app.readers.cards import own_rounds

_COLOURS = {"w": "white", "b": "black"}


def _ranked(report: Report, standing: Standing) -> dict[str, object]:
    return {
        "number": standing.player.number,
        "name": standing.player.name,
        "rating": standing.player.rating,
        "rank": standing.rank,
        "points": standing.points,
        "values": {key: working.value for key, working in zip(report.ranking.keys, standing.workings, strict=True)},
    }


def _reported(report: Report, as_ranked: ParsedEvent, number: int) -> dict[str, object]:
    person, rated = as_ranked.people[number], report.ratings.by_number[number]
    return {
        "title": person.title,
        "federation": person.federation,
        "club": person.club or None,
        "games": [
            {"opponent": each.opponent or None, "colour": _COLOURS.get(each.colour), "res": each.result}
            for each in own_rounds(as_ranked, number, report.ranking.rounds)
        ],
        "k": rated.total and rated.total.k,
        "k_origin": rated.found_k and rated.found_k.origin,
        "change": rated.total and rated.total.change,
        "new_rating": rated.total and rated.total.new_rating,
        "tpr": rated.performance and rated.performance.tpr,
        "first_rating": rated.first_rating,
        "norms": report.norms.made(number),
        "prize": report.prizes and report.prizes.amount(number),
    }


def json(report: Report) -> dict[str, object]:
    ranking, warnings = report.ranking, list(report.ranking.warnings)
    players = [_ranked(report, standing) for standing in ranking.standings]
    if ranking.open_gaps:
        for player, standing in zip(players, ranking.standings, strict=True):
            player["missing_rounds"] = ranking.open_gaps.get(standing.player.number, [])
    if report.view is not View.STANDINGS:
        as_ranked = replace(report.cards.parsed, event=ranking.event)
        for player, standing in zip(players, ranking.standings, strict=True):
            player |= _reported(report, as_ranked, standing.player.number)
        if report.is_old_link:
            warnings.append(str(OLD_LINK))
        warnings += report.warnings_for(View.RATINGS)
        warnings += report.warnings_for(View.PRIZES)
    return {
        "layout": ranking.parsed.layout,
        "rounds": ranking.rounds,
        "format": "swiss" if ranking.is_swiss else "round-robin",
        "rules": ranking.rules,
        "order": [tiebreak.code for tiebreak in ranking.order],
        "warnings": warnings,
        "players": players,
    }
