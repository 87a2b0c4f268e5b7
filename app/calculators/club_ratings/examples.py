"""Made-up clubs."""

from app.calculations.club_list import ClubList
from app.calculators.calculator import Example
from app.calculators.club_ratings.result import ClubResult, apply_update
from app.calculators.club_ratings.update import ClubUpdate
from app.calculators.standings import SWISS_EXAMPLE
from app.i18n import LazyString, lazy_gettext, pgettext
from app.readers.club_games import as_batch, read_for_club

_GAMES = """\
Alder,Birch,0-1
Cedar,Hazel,½-½
Birch,Cedar,1-0"""
CLUB_NIGHT = f"White,Black,Result\n{_GAMES}"


def club_night_sheet() -> str:
    """With its headings in the visitor's language."""
    headings = (
        pgettext("games sheet heading", "White"),
        pgettext("games sheet heading", "Black"),
        pgettext("games sheet heading", "Result"),
    )
    return f"{','.join(headings)}\n{_GAMES}"


def _after(games: str, club: ClubList) -> ClubResult:
    return apply_update(club, ClubUpdate(as_batch(read_for_club(games))))


def _example(label: LazyString, result: ClubResult, story: LazyString | None = None) -> Example:
    return Example(label, f"list={result.token}", story)


# A heading is inside its token, so these have to suit every language.
WORKED = _after(CLUB_NIGHT, ClubList(heading="Caissa U12"))
_CHAMPIONSHIP = _after(SWISS_EXAMPLE, ClubList(heading="Caissa"))

EXAMPLES = (
    _example(
        lazy_gettext("A new list, after four club nights"),
        _CHAMPIONSHIP,
        lazy_gettext("Eight members have played four club nights."),
    ),
    _example(lazy_gettext("The same list, a week later"), _after(CLUB_NIGHT, _CHAMPIONSHIP.club)),
    _example(lazy_gettext("A school where everyone starts with the same rating"), WORKED),
)
