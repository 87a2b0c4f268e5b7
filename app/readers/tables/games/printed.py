"""A game as a pairing program prints it, once a copy from a PDF has left only spaces between its details.

2 SUI Hovis, Ivo (1941) 1 4 1 - 0 6 1 Farnet, Brin (1848) SUI
"""

import re
from collections.abc import Sequence
from itertools import groupby

from app.model.names import tidy_name
from app.readers.games import ListedGame, Side, is_bye
from app.readers.roles import Role
from app.readers.text import headings, values
from app.readers.text.colours import colour_named
from app.readers.text.results import TWO_SCORES, both_results

_RESULT = re.compile(rf"(?<!\S){TWO_SCORES}(?!\S)")
_BYE_AT_THE_END = re.compile(r"(.*?) ([10½]|0[.,]5) ((?:[^\W\d]+ ?){1,2})(?: [-0-9]{1,2})*")
_BOARD = re.compile(r"[0-9]{1,4}[.)]? ")
_LOWEST_LIKELY_RATING = 500


def is_heading_line(text: str) -> bool:
    """Whether a line is a heading such as "Bo. Name Result Name", which may come again under each round."""
    words = text.split()
    sides = [word for word in words if colour_named(word) or headings.role(word) is Role.NAME]
    known = [word for word in words if word in sides or headings.role(word) or headings.result_rank(word)]
    return len(sides) >= 2 and len(known) >= 3 and not re.search("[0-9]{2}", text)


def _side(text: str) -> Side | None:
    """The name is the longest run of words. Of the numbers around it, only a rating is kept."""
    words = re.sub(r"[()\[\]]", " ", text).split()
    runs = groupby(
        words, lambda word: bool(re.fullmatch(r"[^0-9½]*[^\W\d½][^0-9½]*", word)) and not values.is_title(word)
    )
    name = max((" ".join(run) for is_name, run in runs if is_name), key=len, default="")
    if is_bye(name):
        return Side("bye")
    ratings = [rating for word in words if (rating := values.read_rating(word)) and rating >= _LOWEST_LIKELY_RATING]
    title = next(filter(values.is_title, words), "")
    is_name = any(map(str.isupper, name)) and not colour_named(name)
    return Side(tidy_name(name), next(iter(ratings), None), title=values.read_title(title)) if is_name else None


def printed_game(line: int, text: str, number: int | None, *, has_heading: bool) -> ListedGame | None:
    """Without a heading, only a line that begins with its board is taken."""
    if not (has_heading or _BOARD.match(text)):
        return None
    # Where the result ends the line, a total, the dash between the names and a number may look like one too.
    for match in reversed(list(_RESULT.finditer(text))):
        left, right = text[: match.start()], text[match.end() :]
        if not _side(right):
            left, _dash, right = left.partition(" - ")
        elif re.search(r"[^\W\d] - [^\W\d]", left):
            # Both names stand before the result, so what follows it is no player.
            return None
        white, black = _side(left), _side(right)
        if white and black and both_results(match[0]):
            return ListedGame(line, white, black, match[0], number)
    bye = _BYE_AT_THE_END.fullmatch(text)
    player = _side(bye[1]) if bye and is_bye(bye[3].strip()) else None
    return ListedGame(line, player, Side("bye"), bye[2], number) if bye and player else None


def without_federations(games: Sequence[ListedGame]) -> list[ListedGame]:
    """Take three capitals off the names, where nearly all of one side's have them at the same end."""
    games = list(games)
    for side in ("white", "black"):
        for code in (re.compile(r"^[A-Z]{3} "), re.compile(r" [A-Z]{3}$")):
            names = [name for game in games if not is_bye(name := getattr(game, side).name)]
            if len(names) > 1 and 5 * sum(bool(code.search(name)) for name in names) >= 4 * len(names):
                games = [_renamed(game, side, code) for game in games]
    return games


def _renamed(game: ListedGame, side: str, code: re.Pattern[str]) -> ListedGame:
    player = getattr(game, side)
    return game._replace(**{side: player._replace(name=code.sub("", player.name))})
