"""/club-ratings: a club's own Elo list."""

from collections.abc import Sequence

from app.calculations import club_edits
from app.calculations.elo import expected_score, whole_rating
from app.calculators.calculator import Calculator, Related, ResultTable
from app.calculators.club_ratings.examples import EXAMPLES, WORKED, club_night_sheet
from app.calculators.club_ratings.form import ClubForm
from app.calculators.club_ratings.result import ClubResult, apply_update
from app.calculators.club_ratings.update import Clash, ClashError, days_in
from app.display.reader_words import format_note
from app.display.text import some_of
from app.forms.fields import Pairs
from app.forms.form import InputError
from app.forms.numbers import write_number
from app.i18n import _, lazy_gettext, ngettext, pgettext
from app.limits import LONGEST_LINK
from app.model.notes import ReadError


def compute(form: ClubForm) -> ClubResult:
    club = form.club_with_settings
    if form.club and club.date_order != form.club.date_order and (days := days_in(club)).are_comparable:
        club = club_edits.in_order_of(club, days.by_text)
    try:
        return apply_update(club, form.update, token=form.list.data or "", opened=form.club)
    except ReadError as fault:
        raise InputError(form.field_at_fault(fault.note.code).name, format_note(fault.note)) from None
    except ClashError as fault:
        form.clashes = fault.clashes
        raise InputError(form.content.name, _about_clashes(fault.clashes)) from None


def _about_clashes(clashes: Sequence[Clash]) -> str:
    games = [
        _("game {number}, {name} against {opponent}", number=each.number, name=each.white, opponent=each.black)
        for each in clashes
    ]
    return _(
        "your list already has these games, with a different result: {games}. Nothing has been changed yet. Choose "
        "whether to correct them, add them or leave them out.",
        games=some_of(games),
    )


def next_pairs(form: ClubForm, result: ClubResult) -> Pairs | None:
    """What was sent is in the list now. Left in the form, it would be counted again with the next games."""
    if form.is_following:
        return None
    return [
        ("list", result.token),
        ("encoding", form.encoding.raw_text),
        *([("date", form.date.raw_text)] if form.update.typed else []),
    ]


def headline(result: ClubResult) -> str:
    leaders, heading = result.leaders, result.club.heading
    rating = whole_rating(leaders[0].rating)
    if leaders[1:]:
        summary = ngettext(
            "{count} member leads with a rating of {rating}",
            "{count} members share the lead with a rating of {rating}",
            len(leaders),
            rating=rating,
        )
    else:
        summary = _("{name} leads with a rating of {rating}", name=leaders[0].name, rating=rating)
    return _("{heading}: {summary}", heading=heading, summary=summary) if heading else summary


def json(result: ClubResult) -> dict[str, object]:
    club = result.club
    return {
        "heading": club.heading or None,
        "k": club.k,
        "initial": club.initial,
        "warnings": result.warnings,
        "players": [{"rank": rank, **member._asdict(), "games": member.games} for rank, member, _climb in result.rows],
        "newcomers": [member.name for member in result.newcomers],
        "close_names": [{"name": old, "like": new} for old, new in result.close_names],
        "games": [
            {"white": white._asdict(), "black": black._asdict(), "result": game.result.points}
            for _number, game, white, black in result.games_just_sent
        ],
        "ledger": [
            {
                "number": number,
                "date": result.iso_date(game.date),
                "white": white.name,
                "black": black.name,
                "result": game.result.points,
            }
            for number, game, white, black in result.ledger
        ],
    }


def table(result: ClubResult) -> ResultTable:
    """The reader of starting ratings must know these headings in every language."""
    rating, change = pgettext("club list heading", "Rating"), pgettext("club list heading", "Change")
    return ResultTable(
        (
            pgettext("club list heading", "Place"),
            pgettext("club list heading", "Name"),
            rating,
            change,
            pgettext("club list heading", "Games"),
            pgettext("club list heading", "Wins"),
            pgettext("club list heading", "Draws"),
            pgettext("club list heading", "Losses"),
        ),
        [(rank, each.name, each.rating, each.change, each.games, *each.record) for rank, each, _climb in result.rows],
        [(change, _("How much the latest games changed the rating"))],
        changes=(change,),
        shown_whole=(rating, change),
    )


def related(result: ClubResult) -> list[Related]:
    return [Related("elo", _("See how many rating points one game is worth"), [("k", write_number(result.club.k))])]


def prose_figures() -> dict[str, object]:
    last = WORKED.ledger[-1]
    return {
        "sheet": club_night_sheet(),
        "worked": WORKED,
        "expected": expected_score(last.white.before, last.black.before),
    }


CALCULATOR = Calculator(
    slug="club-ratings",
    name=lazy_gettext("Club ratings"),
    title=lazy_gettext("A club’s own Elo rating list"),
    question=lazy_gettext("How do we keep a rating list for our club?"),
    definition=lazy_gettext(
        "A club rating list gives every member an Elo rating, from the games they play against each other."
    ),
    summary=lazy_gettext(
        "Paste each week’s games, and get a table for the club’s site and notice board. No account is needed."
    ),
    form=ClubForm,
    compute=compute,
    next_pairs=next_pairs,
    headline=headline,
    json=json,
    table=table,
    related=related,
    prose_figures=prose_figures,
    examples=EXAMPLES,
    takes_uploads=True,
    longest_link=LONGEST_LINK,
)
