"""Games typed with no headings, such as "Ann Lee - Ben Roe 1-0", perhaps under lines that name the rounds."""

import re
from collections.abc import Sequence

from app.model.layouts import Layout
from app.model.names import spelling, tidy_name
from app.model.notes import Note, ReadError, about
from app.readers.formats.sheet.both_sides import ROUND_LINE
from app.readers.games import GameList, ListedGame, Side, game_list, with_bare_name, with_byes_scored
from app.readers.text import headings, values
from app.readers.text.colours import BLACK, WHITE, colour_named
from app.readers.text.results import (
    BLACK_WINS,
    BYE,
    DRAW,
    FORFEIT,
    PHRASE,
    WHITE_WINS,
    both_results,
    cell_result,
    winner_may_be_name,
)
from app.readers.text.rows import Lines, Text
from app.readers.text.vocabulary import OTHERS, SURNAMES, any_of

_LONGEST_GAME = 250
# A round may list its byes before its games.
_MOST_SPARE_BYES = 50
_SCORE = r"(?:[10]|½|1/2|0[.,]5|[-+])"
_SCORES = rf"{_SCORE} ?[-:/] ?{_SCORE}(?: ?\(?(?i:f|def|inc|{FORFEIT})\.?\)?)?|½|\*"
_RESULT = rf"(?P<result>{_SCORES})"
_WORDED_RESULT = rf"(?P<result>{_SCORES}|(?i:{WHITE_WINS}|{BLACK_WINS}|{DRAW}))"
_AGAINST = any_of(lambda each: each.against, OTHERS)
_DATE = r"(?P<date>[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4})"
_START = rf"(?:{_DATE}[\s;,|]+|[0-9]{{1,3}}[.):]?[\s;,|]+)?"
_BETWEEN = rf"(?: - | vs?\.? | (?P<against>{_AGAINST})\.? | ?[\t;|] ?|,(?! ))"


def _side(name: str) -> str:
    return rf"(?P<{name}>[^\W\d][^0-9\t;|()]*?(?: [0-9]{{1,2}})??)(?: ?\((?P<{name}_rating>[0-9]{{3,4}})\))?"


_GAMES = (
    re.compile(rf"{_START}{_side('white')}{_BETWEEN}{_side('black')}[\s;,|:]+{_WORDED_RESULT}"),
    re.compile(rf"{_START}{_side('white')}[\s;,|]+{_RESULT}[\s;,|]+{_side('black')}"),
)
_PAIRING = re.compile(rf"{_START}{_side('white')}(?: - | (?:vs?|{_AGAINST})\.? ){_side('black')}")
_BYE = (
    rf"(?P<result>(?:(?:half|full|zero|halbes|medio|demi|½|1/2|[01])(?:[- ]?(?:point|pt))?[- ])?{BYE}"
    r"(?:\W{1,3}(?:[01½]|1/2|0[.,]5))?)\)?"
)
_HAS_BYE = any_of(lambda each: each.has_bye)
_NAMES_BYE = re.compile(BYE, re.IGNORECASE)
_BYES = (
    re.compile(rf"{_START}{_side('white')}(?: {_HAS_BYE})?[\s;,|:(-]{{1,5}}{_BYE}", re.I),
    re.compile(rf"{_BYE}[\s:-]{{1,3}}{_side('white')}", re.IGNORECASE),
)
# Such as "Bye: none", "Bye: Ann, Ben" and "Cai requested bye".
_NOT_ONE_NAME = re.compile(
    r"^(?i:none|no|nobody|keiner|niemand|nadie|ninguno|aucun|personne)$"
    r"|[,&]| (?:and|und|y|et|-|vs?\.?) |^[A-Z].* [a-z]+$"
)
_HEADING = re.compile(
    rf"(?:{headings.ROUND})\.?\s+(?:(?:board|bo|bd|table|{any_of(lambda each: each.board)})\.?\s+)?"
    rf"(?:{WHITE}|player 1)\b.*\b(?:{BLACK}|player 2)\b.*",
    re.IGNORECASE,
)
_OWN_COLOUR = re.compile(rf"(?:(?:mit|als|con|avec|l[ae]s) ){{0,2}}(?:{WHITE}|{BLACK}|[wsbn])", re.IGNORECASE)
_ROUND_FIRST = re.compile(r"([0-9]{1,3})\.?[\s;,|]+(.*)")
_BARE_RATING = re.compile(r"(?<=\s)([0-9]{3,4})(?=\s|$)")


def _named(match: re.Match[str], side: str) -> Side:
    return with_bare_name(Side(tidy_name(match[side]), values.read_rating(match[f"{side}_rating"] or "")))


def _is_own_note(start: str, *, is_in_words: bool) -> bool:
    """ "Black v Smith 0-1" and "Gagné contre Roy 1-0" are one player's notes. "Gagné - Roy 1-0" is a game."""
    if is_in_words and (_OWN_COLOUR.fullmatch(start) or any(each[0].islower() for each in PHRASE.finditer(start))):
        return True
    is_result = PHRASE.fullmatch(start) and (is_in_words or not re.fullmatch(SURNAMES, start, re.IGNORECASE))
    return bool(is_result) or start.lower() in ("white", "black", "w", "b")


def _game(line: int, text: str, number: int | None) -> ListedGame | None:
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _GAMES)), None)
    if not match or both_results(match["result"]) is None:
        return None
    white, black = _named(match, "white"), _named(match, "black")
    if _is_own_note(white.name, is_in_words=bool(match.groupdict().get("against"))):
        return None
    if winner_may_be_name(match["result"], white.name, black.name):
        return None
    return ListedGame(line, white, black, match["result"], number, date=match["date"] or "")


def _bye(line: int, text: str, number: int | None) -> ListedGame | None:
    if not _NAMES_BYE.search(text) or PHRASE.fullmatch(text):
        return None
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _BYES)), None)
    if not match or ROUND_LINE.fullmatch(text):
        return None
    day = match.groupdict().get("date") or ""
    return ListedGame(line, _named(match, "white"), Side("bye"), match["result"], number, date=day)


def _under_heading(text: str, number: int | None) -> tuple[str, int | None]:
    """A row as a typed game, and its round."""
    if match := _ROUND_FIRST.fullmatch(text):
        number, text = int(match[1]) or None, match[2]
    return _BARE_RATING.sub(r"(\1)", text), number


def _with_names_parted(lines: Lines) -> Lines:
    """Under "White Black Result" only spaces may part the names. That is safe if all have one word, or all two."""
    start = next(
        (place for place, (_, each) in enumerate(lines[:10]) if _HEADING.fullmatch(each[:_LONGEST_GAME])), None
    )
    titles = [] if start is None else lines[start][1].split()[1:]
    if start is None or list(map(colour_named, titles)) != ["w", "b", ""] or not headings.result_rank(titles[2]):
        return lines
    rows = [(line, each.split()) for line, each in lines[start + 1 :]]
    if {len(words) for _, words in rows} not in ({4}, {6}) or any("-" in words for _, words in rows):
        return lines
    half = len(rows[0][1]) // 2
    return [*lines[: start + 1], *((line, " ".join([*words[:half], "-", *words[half:]])) for line, words in rows)]


def _is_pairing(text: str) -> bool:
    match = _PAIRING.fullmatch(text)
    if not match or PHRASE.search(text):
        return False
    # "Me v Smith 1" and "Smith (1850) - W" have a result.
    return not any(cell_result(word) or word in "+-" for side in ("white", "black") for word in match[side].split())


def _refuse_pairings(lines: Lines) -> None:
    texts = [each.strip()[:_LONGEST_GAME] for _, each in lines]
    rest = [each for each in texts if not _is_pairing(each)]
    has_results = any(PHRASE.search(each) or re.search(rf"{_SCORE}-{_SCORE}|½", each) for each in rest)
    if len(texts) - len(rest) >= max(2, len(rest)) and not has_results:
        raise ReadError("pairing-list")


def _unclear_byes(games: Sequence[ListedGame], byes: Sequence[ListedGame]) -> set[int]:
    """The lines of those whose name is in no game, and does not look like one player's."""
    known = {spelling(side.name) for game in games for side in (game.white, game.black)}
    return {bye.line for bye in byes if _NOT_ONE_NAME.search(bye.white.name) and spelling(bye.white.name) not in known}


def _unclear_winners(games: Sequence[ListedGame]) -> set[int]:
    """The lines such as "Ann - Ben Weiß gewinnt", where another game has a Ben Weiß."""
    known = {spelling(side.name) for game in games for side in (game.white, game.black)}
    worded = (game for game in games if game.result[0].isalpha())
    return {game.line for game in worded if spelling(game.black.name + game.result.split()[0]) in known}


def read_typed_games(text: Text) -> GameList | None:
    games: list[ListedGame] = []
    byes, others, number, is_headed = [], [], None, False
    for line, each in _with_names_parted(text.lines):
        typed = re.sub("  +", " ", each.strip(" \t;,|")).replace("—", "-") if len(each) <= _LONGEST_GAME else ""
        if is_headed:
            typed, number = _under_heading(typed, number)
        if game := _game(line, typed, number):
            games.append(game)
        elif bye := _bye(line, typed, number):
            byes.append(bye)
        elif _HEADING.fullmatch(typed):
            is_headed = True
        elif (match := ROUND_LINE.fullmatch(each[:_LONGEST_GAME])) and not re.search(" - |[10]-[10]", match[3]):
            number = int(match[1] or match[2])
        else:
            others.append((line, each))
        if len(others) > len(games) + 10:
            break
        if len(byes) > len(games) + _MOST_SPARE_BYES:
            return None
    if not games:
        _refuse_pairings(others)
    # A word for a draw is as likely to end a line of one player's own list.
    if len(others) > len(games) or all(re.fullmatch(DRAW, game.result, re.IGNORECASE) for game in games):
        return None
    # So are "Round 1 - Smith (1850) ½" and "Smith,John (1850) ½".
    if not is_headed and all(game.black.rating and not game.white.rating for game in games):
        return None
    unclear = _unclear_byes(games, byes) | _unclear_winners(games)
    for line, each in text.lines if unclear else ():
        if line in unclear:
            raise ReadError("bad-typed-game", line=line, text=each)
    for line, each in others:
        if games[0].line < line < games[-1].line or re.search(rf"{_SCORE}-{_SCORE}\s*$", each):
            raise ReadError("bad-typed-game", line=line, text=each)
    games, on_byes = with_byes_scored(sorted(games + byes, key=lambda game: game.line))
    notes = [*about("lines-left-out", [line for line, _ in others]), Note("first-is-white"), *on_byes]
    return game_list(Layout.LIST, games, notes)
