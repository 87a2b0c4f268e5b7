"""/club-ratings: a club's own Elo list."""

from app.calculations.elo import expected_score, whole_rating
from app.calculators.calculator import Calculator, Related, Table
from app.calculators.club_ratings.examples import EXAMPLES, WORKED, club_night_sheet
from app.calculators.club_ratings.form import ClubForm
from app.calculators.club_ratings.result import ClubResult
from app.forms.kinds import ELO_K
from app.i18n import _, lazy_gettext, ngettext, pgettext
from app.limits import LONGEST_LINK


def compute(form: ClubForm) -> ClubResult:
    """The form has had to rate the games already, since the link that it shares holds the outcome."""
    assert form.outcome is not None
    return form.outcome


def headline(result: ClubResult) -> str:
    leaders, heading = result.leaders, result.club.heading
    rating = whole_rating(leaders[0].rating)
    if leaders[1:]:
        summary = ngettext(
            "{count} member leads on {rating}", "{count} members lead on {rating}", len(leaders), rating=rating
        )
    else:
        summary = _("{name} leads on {rating}", name=leaders[0].name, rating=rating)
    return _("{heading}: {summary}", heading=heading, summary=summary) if heading else summary


def json(result: ClubResult) -> dict[str, object]:
    club = result.club
    return {
        "heading": club.heading or None,
        "k": club.k,
        "initial": club.initial,
        "warnings": result.warnings,
        "players": [{"rank": rank, **member._asdict(), "games": member.games} for rank, member in result.ranked],
        "newcomers": [member.name for member in result.newcomers],
        "close_names": [{"name": old, "like": new} for old, new in result.close_names],
        "games": [
            {"white": game.white._asdict(), "black": game.black._asdict(), "result": game.result.points}
            for game in result.games
        ],
    }


def table(result: ClubResult) -> Table:
    """With hundredths, so that a list pasted back as starting ratings loses nothing that shows.

    The reader of starting ratings must know these headings in every language.
    """
    change = pgettext("club list heading", "Change")
    return Table(
        (
            pgettext("club list heading", "Place"),
            pgettext("club list heading", "Name"),
            pgettext("club list heading", "Rating"),
            change,
            pgettext("club list heading", "Games"),
            pgettext("club list heading", "Wins"),
            pgettext("club list heading", "Draws"),
            pgettext("club list heading", "Losses"),
        ),
        [
            (rank, each.name, round(each.rating, 2), round(each.change, 2), each.games, *each.record)
            for rank, each in result.ranked
        ],
        [(change, _("The movement from the latest games"))],
        changes=(change,),
    )


def related(result: ClubResult) -> list[Related]:
    return [Related("elo", _("See what one game is worth at this K"), [("k", ELO_K.write(result.club.k))])]


def prose_figures() -> dict[str, object]:
    last = WORKED.games[-1]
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
    definition=lazy_gettext("A club list rates every member by Elo, from the games they play each other."),
    summary=lazy_gettext(
        "Paste each week’s games, and get a table for the club’s site and notice board. No account is needed."
    ),
    form=ClubForm,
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
