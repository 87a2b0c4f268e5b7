"""Words for the rows of a rating calculation: how a round ended, and why it does not count."""

from fractions import Fraction

from app.calculations.games import LeftOut, Result
from app.i18n import _, lazy_pgettext, ngettext

_UNPLAYED = {
    Result.FORFEIT_WIN: lazy_pgettext("result in a spreadsheet", "forfeit-win"),
    Result.FORFEIT_LOSS: lazy_pgettext("result in a spreadsheet", "forfeit-loss"),
    Result.BYE: lazy_pgettext("result in a spreadsheet: a full-point bye", "bye"),
    Result.HALF_BYE: lazy_pgettext("result in a spreadsheet", "half-bye"),
    Result.ZERO_BYE: lazy_pgettext("result in a spreadsheet", "zero-bye"),
}
_REASONS = {
    LeftOut.BYE: lazy_pgettext("why a game is not counted", "bye"),
    LeftOut.FORFEIT: lazy_pgettext("why a game is not counted", "forfeit"),
    LeftOut.UNRATED: lazy_pgettext("why a game is not counted", "unrated opponent"),
    LeftOut.WIDE_GAP: lazy_pgettext("why a game is not counted", "ratings 600 or more apart"),
    LeftOut.POINTLESS_FIRST_EVENT: lazy_pgettext("why a game is not counted", "first event with no points"),
}


def result_cell(result: Result | None) -> Fraction | str:
    if result is None:
        return _("to play")
    return result.points if result.is_played else str(_UNPLAYED[result])


def reason_cell(reason: LeftOut | None) -> str | None:
    return None if reason is None else str(_REASONS[reason])


def with_games_to_play(headline: str, games: int) -> str:
    """So that a title or a link's preview does not pass for the final figure."""
    if not games:
        return headline
    return ngettext(
        "{headline}. There is still {count} game to play",
        "{headline}. There are still {count} games to play",
        games,
        headline=headline,
    )
