"""What the page calls each role that a table's column can have."""

from app.i18n import LazyString, lazy_gettext, lazy_pgettext
from app.readers.roles import Role

IGNORED_NAME = lazy_gettext("Not used")

# The roles in the groups in which a menu offers them.
ROLE_GROUPS: tuple[tuple[LazyString, dict[Role, LazyString]], ...] = (
    (
        lazy_gettext("About a player"),
        {
            Role.NUMBER: lazy_gettext("Player’s number"),
            Role.RANK: lazy_pgettext("club list heading", "Place"),
            Role.NAME: lazy_pgettext("club list heading", "Name"),
            Role.FIRST_NAME: lazy_gettext("First name"),
            Role.SURNAME: lazy_gettext("Surname"),
            Role.RATING: lazy_gettext("Rating"),
            Role.OTHER_RATING: lazy_gettext("A second rating"),
            Role.TITLE: lazy_gettext("Title"),
            Role.FEDERATION: lazy_gettext("Federation"),
            Role.CLUB: lazy_gettext("Club"),
            Role.BORN: lazy_gettext("Year of birth"),
            Role.SEX: lazy_gettext("Sex"),
            Role.CATEGORY: lazy_gettext("Category"),
            Role.K: lazy_gettext("K-factor"),
            Role.ID: lazy_gettext("Membership number"),
            Role.POINTS: lazy_gettext("Points"),
            Role.TIEBREAK: lazy_gettext("Tiebreak"),
        },
    ),
    (
        lazy_gettext("About a game"),
        {
            Role.ROUND: lazy_gettext("Round"),
            Role.RESULT: lazy_gettext("Result"),
            Role.AGAINST: lazy_gettext("Results against one player"),
            Role.WHITE: lazy_gettext("White’s name"),
            Role.BLACK: lazy_gettext("Black’s name"),
            Role.WHITE_RATING: lazy_gettext("White’s rating"),
            Role.BLACK_RATING: lazy_gettext("Black’s rating"),
            Role.WHITE_SCORE: lazy_gettext("White’s score"),
            Role.BLACK_SCORE: lazy_gettext("Black’s score"),
            Role.WINNER: lazy_gettext("Winner"),
            Role.OPPONENT: lazy_gettext("Opponent"),
            Role.OPPONENT_RATING: lazy_gettext("Opponent’s rating"),
            Role.COLOUR: lazy_gettext("Colour"),
            Role.DATE: lazy_gettext("Date"),
            Role.EVENT: lazy_gettext("Event"),
            Role.SECTION: lazy_gettext("Section"),
            Role.CLOCK: lazy_gettext("Time control"),
        },
    ),
)
