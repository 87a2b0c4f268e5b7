"""What a column of a table can hold."""

from enum import StrEnum


class Role(StrEnum):
    """The values are those of the `columns` parameter, so none may change."""

    IGNORED = "-"
    # About a player. In a list of games these come twice, once for each side.
    NUMBER = "number"
    RANK = "rank"
    NAME = "name"
    FIRST_NAME = "first-name"
    SURNAME = "surname"
    RATING = "rating"
    OTHER_RATING = "other-rating"
    TITLE = "title"
    FEDERATION = "federation"
    CLUB = "club"
    BORN = "born"
    SEX = "sex"
    CATEGORY = "category"
    K = "k"
    ID = "id"
    POINTS = "points"
    TIEBREAK = "tiebreak"
    # In a crosstable it holds a round's opponent and result, and in a list of games the round's number.
    ROUND = "round"
    # In a grid it holds everyone's results against one player.
    AGAINST = "against"
    # About a game, from one player's side.
    OPPONENT = "opponent"
    OPPONENT_RATING = "opponent-rating"
    COLOUR = "colour"
    RESULT = "result"
    # About a game between two named players.
    WHITE = "white"
    BLACK = "black"
    WHITE_RATING = "white-rating"
    BLACK_RATING = "black-rating"
    WHITE_SCORE = "white-score"
    BLACK_SCORE = "black-score"
    WINNER = "winner"
    DATE = "date"
    EVENT = "event"
    SECTION = "section"
    CLOCK = "clock"
    # A heading that is not known here. The column's cells may yet give it a role.
    UNKNOWN = ""
