"""The answer in words. Every sentence has a form for first place and one for a place in the top few."""

from collections.abc import Sequence

from app.calculations.games import Result
from app.calculations.last_round import WIN_DRAW_LOSS, Prospects
from app.calculators.last_round.result import Game, LastRound
from app.display.reader_words import player_name
from app.i18n import _, lazy_gettext

_SENTENCES = {
    "sure": (
        lazy_gettext("You are sure of first place."),
        lazy_gettext("You are sure of a place in the top {places}."),
    ),
    "sure of a share": (
        lazy_gettext("You are sure of at least a share of first place."),
        lazy_gettext("You are sure of at least a share of a place in the top {places}."),
    ),
    "waiting": (
        lazy_gettext("First place now depends on the other boards."),
        lazy_gettext("A place in the top {places} now depends on the other boards."),
    ),
    "draw": (
        lazy_gettext("A draw is enough for first place."),
        lazy_gettext("A draw is enough for a place in the top {places}."),
    ),
    "draw for a share": (
        lazy_gettext("A draw is enough for at least a share of first place."),
        lazy_gettext("A draw is enough for at least a share of a place in the top {places}."),
    ),
    "win": (
        lazy_gettext("A win gives you first place."),
        lazy_gettext("A win gives you a place in the top {places}."),
    ),
    "win for a share": (
        lazy_gettext("A win gives you at least a share of first place."),
        lazy_gettext("A win gives you at least a share of a place in the top {places}."),
    ),
    "help": (
        lazy_gettext("Even with a win, first place depends on the other boards."),
        lazy_gettext("Even with a win, a place in the top {places} depends on the other boards."),
    ),
    "then": (
        lazy_gettext("That is the only way to first place."),
        lazy_gettext("That is the only way into the top {places}."),
    ),
    "then a tie": (
        lazy_gettext("Even then, you can only tie for first place."),
        lazy_gettext("Even then, you can only tie for a place in the top {places}."),
    ),
    "out of reach": (
        lazy_gettext("First place is out of reach."),
        lazy_gettext("A place in the top {places} is out of reach."),
    ),
}
_NEEDS = {
    "not win": lazy_gettext("You need to win, and {name} must not beat {opponent}."),
    "win": lazy_gettext("You need to win, and {name} must beat {opponent}."),
    "draw": lazy_gettext("You need to win, and {name} must draw with {opponent}."),
    "not draw": lazy_gettext("You need to win, and {name} must not draw with {opponent}."),
}
_HOPES = {
    "not win": lazy_gettext("Hope that {name} does not win."),
    "win": lazy_gettext("Hope that {name} beats {opponent}."),
    "draw": lazy_gettext("Hope for a draw."),
    "not draw": lazy_gettext("Hope that it is not a draw."),
}
# By the first player's good results: what is wanted, and whether it is said of the first player.
_WISHES = {
    (Result.WIN,): ("win", True),
    (Result.LOSS,): ("win", False),
    (Result.DRAW,): ("draw", True),
    (Result.DRAW, Result.LOSS): ("not win", True),
    (Result.WIN, Result.DRAW): ("not win", False),
    (Result.WIN, Result.LOSS): ("not draw", True),
}


def _wish(game: Game, good: Sequence[Result]) -> tuple[str, dict[str, str]]:
    assert game.second
    kind, is_about_first = _WISHES[tuple(good)]
    one, other = (game.first, game.second) if is_about_first else (game.second, game.first)
    return kind, {"name": player_name(one.name), "opponent": player_name(other.name)}


def hope(game: Game, good: Sequence[Result]) -> str:
    kind, names = _wish(game, good)
    return _HOPES[kind].format(**names)


def _about_the_goal(key: str, places: int) -> str:
    first_place, top_few = _SENTENCES[key]
    return str(first_place) if places == 1 else top_few.format(places=places)


def _out_of_reach(best: Prospects, *, is_playing: bool) -> list[str]:
    places = {"best": best.best_place, "worst": best.worst_place}
    if best.best_place == best.worst_place:
        place = best.best_place
        where = (
            _("A win would put you in place {place}.", place=place)
            if is_playing
            else _("You are in place {place}.", place=place)
        )
    elif is_playing:
        where = _("A win would put you between places {best} and {worst}.", **places)
    else:
        where = _("You will be between places {best} and {worst}.", **places)
    return [_about_the_goal("out of reach", best.places), where]


def _with_a_win_needed(result: LastRound, win: Prospects) -> list[str]:
    if win.ahead.is_sure:
        key = "win" if win.level_or_ahead.is_sure else "win for a share"
        return [_about_the_goal(key, result.places), _("A draw is not enough.")]
    if deciding := win.deciding_board:
        kind, names = _wish(result.other_games[deciding[0]], [WIN_DRAW_LOSS[ending] for ending in deciding[1]])
        needs = _NEEDS[kind].format(**names)
    else:
        needs = _("You need to win, and you need help from the other boards.")
    return [needs, _about_the_goal("then" if win.level_or_ahead.is_possible else "then a tie", result.places)]


def verdict(result: LastRound) -> list[str]:
    """The answer, and perhaps a second sentence that adds to it."""
    outcomes, places = [each.prospects for each in result.outcomes], result.places
    best, worst, is_playing = outcomes[0], outcomes[-1], len(outcomes) > 1
    if not best.ahead.is_possible:
        return _out_of_reach(best, is_playing=is_playing)
    if worst.ahead.is_sure:
        sure = _about_the_goal("sure" if worst.level_or_ahead.is_sure else "sure of a share", places)
        return [sure, _("That is so even if you lose.")] if is_playing else [sure]
    if not is_playing:
        return [_about_the_goal("waiting", places)]
    draw = outcomes[1]
    if draw.ahead.is_sure:
        return [_about_the_goal("draw" if draw.level_or_ahead.is_sure else "draw for a share", places)]
    if not draw.ahead.is_possible:
        return _with_a_win_needed(result, best)
    key = "help" if not best.ahead.is_sure else "win" if best.level_or_ahead.is_sure else "win for a share"
    return [_about_the_goal(key, places), _("A draw can be enough, if the other boards go your way.")]
