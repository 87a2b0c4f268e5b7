"""/standings: a whole event's ranking, crosstable, ratings and prizes."""

from app.calculators.calculator import Calculator, Related
from app.calculators.standings.as_json import json
from app.calculators.standings.examples import EXAMPLES, SWISS_EXAMPLE
from app.calculators.standings.form import StandingsForm
from app.calculators.standings.report import Report, compute
from app.calculators.standings.tables import table
from app.display import text
from app.display.reader_words import player_name
from app.i18n import _, lazy_gettext, ngettext
from app.limits import LONGEST_LINK

__all__ = ["CALCULATOR", "SWISS_EXAMPLE"]


def headline(report: Report) -> str:
    leaders, rounds = report.ranking.leaders, report.ranking.rounds
    points = text.points_with_unit(leaders[0].points)
    if len(leaders) == 1:
        summary = ngettext(
            "{name} is first with {points} after {count} round",
            "{name} is first with {points} after {count} rounds",
            rounds,
            name=player_name(leaders[0].player.name),
            points=points,
        )
    else:
        summary = ngettext(
            "{several} players share first place with {points} after {count} round",
            "{several} players share first place with {points} after {count} rounds",
            rounds,
            several=len(leaders),
            points=points,
        )
    if report.ranking.open_gaps:
        summary = _("{summary}. Some rounds are missing", summary=summary)
    return _("{event}: {summary}", event=report.heading, summary=summary) if report.heading else summary


def related(report: Report) -> list[Related]:
    return [Related("tiebreaks", _("Try out one player’s tiebreaks"), [("rules", report.ranking.rules)])]


def leads_on(form: StandingsForm) -> Related | None:
    """A list of pairings has no standings yet, but it does say who needs what."""
    pairs = form.pairings_link and (form.source_pairs or form.pairings_link)
    return Related("last-round", "", [*pairs, *form.prizes.share_pairs()]) if pairs else None


CALCULATOR = Calculator(
    slug="standings",
    name=lazy_gettext("Standings"),
    title=lazy_gettext("Standings and tiebreaks for an event"),
    question=lazy_gettext("Why did I come fourth on the same score?"),
    definition=lazy_gettext(
        "The standings put an event’s players in order of points. Tiebreaks decide between players with the same score."
    ),
    summary=lazy_gettext(
        "Paste your tournament’s table or upload its file, and get the standings, rating changes, norms and prizes."
    ),
    form=StandingsForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    examples=EXAMPLES,
    takes_uploads=True,
    leads_on=leads_on,
    longest_link=LONGEST_LINK,
)
