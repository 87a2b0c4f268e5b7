"""A result as people write it, in a cell or among other words."""

import re

from app.calculations.games import Result
from app.readers.text.colours import BLACK, WHITE, colour_named
from app.readers.text.letters import letters_of, page_language
from app.readers.text.vocabulary import COLOUR_NAMES, ENGLISH, OTHERS, any_of, whole_words

_WIN = rf"{any_of(lambda each: each.win)}|vittoria|победа"
DRAW = rf"{any_of(lambda each: each.draw)}|patta|ничья"
_LOSS = rf"{any_of(lambda each: each.loss)}|sconfitta|поражение"
FORFEIT = rf"forfeit|default|walkover|ff|w/o|regl(?:ementaire?)?|{any_of(lambda each: each.by_forfeit)}"
_BY_FORFEIT = rf"(?:{{0}})\W?\W?(?:by |on )?(?:{FORFEIT})|(?:{FORFEIT})\W?\W?(?:{{0}})"
BYE = any_of(lambda each: each.bye)
_HALF_POINT = any_of(lambda each: each.half_point)
_HALF = rf"{_HALF_POINT}|half|halbes|medio|demi|½|1/2|0?[.,]5"
_ZERO = rf"{any_of(lambda each: each.no_point)}|zero|0"
_POINT = r"(?:[- ]?(?:point|pt|punkte?|puntos?))?"
_WORTH = r"\W{0,3}(?:(?:mit|de|con|[aà]|avec) )?(?:(?:d['’])?un |einem )?"
_BEATEN = any_of(lambda each: each.beaten)
# The first to match at any place wins, so the longer phrases come first.
_PHRASES = {
    Result.HALF_BYE: rf"(?:{_HALF}){_POINT}[- ]?{BYE}|{BYE}{_WORTH}(?:{_HALF}){_POINT}\)?",
    Result.ZERO_BYE: rf"(?:{_ZERO}){_POINT}[- ]?{BYE}|{BYE}{_WORTH}(?:{_ZERO}){_POINT}\)?"
    rf"|{any_of(lambda each: each.absent)}",
    Result.BYE: rf"(?:(?:full|1){_POINT}[- ]?)?{BYE}(?:{_WORTH}1{_POINT}\)?)?",
    Result.FORFEIT_WIN: _BY_FORFEIT.format(rf"{_WIN}|1") + "|1[fk]",
    Result.FORFEIT_LOSS: _BY_FORFEIT.format(rf"{_LOSS}|0") + "|0[fk]",
    Result.LOSS: rf"{_LOSS}|{_BEATEN}",
    Result.WIN: rf"{_WIN}|{any_of(lambda each: each.beat)}",
    Result.DRAW: rf"{DRAW}|{_HALF_POINT}|(?:½|1/2|0[.,]5)[-:](?:½|1/2|0[.,]5)",
}
PHRASE = re.compile(
    r"(?<![\w.,])(?:"
    + "|".join(f"(?P<{result.name}>{pattern})" for result, pattern in _PHRASES.items())
    + r")(?![\w]|[.,][0-9])",
    re.IGNORECASE,
)
BEATEN = whole_words(any_of(lambda each: each.beaten, OTHERS))
UNSETTLED_FORFEIT = whole_words(rf"{FORFEIT}|forfeited|defaulted|no.?show|{any_of(lambda each: each.no_show)}")
NUMBERS = {
    **dict.fromkeys(("1", "1.0", "1,0", "1.00", "1,00"), Result.WIN),
    **dict.fromkeys(("½", "1/2", "0.5", "0,5", ".5", ",5", "0.50", "0,50", "="), Result.DRAW),
    **dict.fromkeys(("0", "0.0", "0,0", "0.00", "0,00"), Result.LOSS),
}
SIGNS = {"+": Result.WIN, "=": Result.DRAW, "-": Result.LOSS}
FORFEIT_SIGNS = {"+": Result.FORFEIT_WIN, "-": Result.FORFEIT_LOSS}
_FORFEITS: dict[Result | None, Result] = {Result.WIN: Result.FORFEIT_WIN, Result.LOSS: Result.FORFEIT_LOSS}
LETTERS = letters_of(ENGLISH)


HALF = r"½|=|1/2|0?[.,]50?"
_GAME_RESULTS = {"1": Result.WIN, "0": Result.LOSS, **FORFEIT_SIGNS, "": None}
_SCORE = rf"[10](?:[.,]0+)?|{HALF}|[-+]"
_BOTH_SCORES = re.compile(
    rf"({_SCORE})(f|k)?[-:/]({_SCORE})\(?(f|k|ff|kl|def|inc|{FORFEIT.replace(' ', '')})?\.?\)?", re.I
)
_FIGURE = r"(?:[10][FK]?|½|1/2|0?[.,]5)"
# A game's two scores among other words. A figure and a sign are never a pair: in "1 - - +" the 1 is a total.
TWO_SCORES = rf"(?:{_FIGURE} ?[-:/] ?{_FIGURE}|[-+] ?[-:/] ?[-+]|X ?- ?X|1 ?- ?F|F ?- ?1)"
_WITH_REMARK = re.compile(rf"({TWO_SCORES})[ ,(-]+([^\W\d].*)")
# An abbreviation may stand for a forfeit, "to Ben" may turn the score round, and the others put it in doubt.
_TELLING_REMARK = re.compile(
    rf"^(?:\w{{1,3}}|\w+\.)\W*$|^(?:to|for|für|para|pour|voor)\b|{TWO_SCORES}|\?"
    r"|\b(?:(?:not?|nicht|non|niet)\b|unrated|void|annul|cancel|adjourn)",
    re.IGNORECASE,
)
_USUAL = {
    "1-0": (Result.WIN, Result.LOSS),
    "0-1": (Result.LOSS, Result.WIN),
    **dict.fromkeys(("1/2-1/2", "x-x"), (Result.DRAW, Result.DRAW)),
    "1-f": (Result.FORFEIT_WIN, Result.FORFEIT_LOSS),
    "f-1": (Result.FORFEIT_LOSS, Result.FORFEIT_WIN),
}
_UNFINISHED = ("*", "?", "-", ":", "tbd", "tbc", "toplay", "pending", "adj", "adjourned", "postponed")
TO_PLAY = re.compile(any_of(lambda each: each.to_play), re.IGNORECASE)
WHITE_WINS, BLACK_WINS = (any_of(lambda each: each.side_wins).format(side) for side in (WHITE, BLACK))
_SIDE_WINS = re.compile(rf"({WHITE_WINS})|{BLACK_WINS}", re.IGNORECASE)
_DRAWN = re.compile(rf"{HALF}|{DRAW}|rem\.?", re.IGNORECASE)
_LONGEST_RESULT = 120


def game_result(text: str) -> Result | None:
    """`1`, `0`, `+`, `-`, any way of writing a half, or nothing for a game in progress."""
    return _GAME_RESULTS.get(re.sub(r"(?<=[10])[.,]0+$", "", text) if len(text) > 1 else text, Result.DRAW)


def _is_letter_for_draw(text: str) -> bool:
    """N is left out, as it may say that Noirs won."""
    return text != "n" and letters_of(page_language()).get(text, LETTERS.get(text)) is Result.DRAW


def _winner(text: str) -> str:
    match = _SIDE_WINS.fullmatch(text)
    return colour_named(text) if not match else "w" if match[1] else "b"


def winner_may_be_name(written: str, white: str, black: str) -> bool:
    """Whether "Schwarz gewinnt" could be about the player with the white pieces, or the other way round."""
    winner = _winner(written[:_LONGEST_RESULT])
    loser = re.findall(r"\w+", (black if winner == "w" else white).lower()) if winner else []
    names = (word for word in loser if re.fullmatch(COLOUR_NAMES, word))
    return any(colour_named(word) == winner and word in written.lower() for word in names)


def _before_remark(written: str) -> tuple[Result | None, Result | None] | None:
    """The results in "0-1 (on time)" or "1-0, won by default"."""
    match = _WITH_REMARK.fullmatch(written)
    if match and UNSETTLED_FORFEIT.search(match[2]):
        return both_results(f"{match[1]} ff")
    return both_results(match[1]) if match and not _TELLING_REMARK.search(match[2]) else None


def both_results(written: str, *, is_bye: bool = False) -> tuple[Result | None, Result | None] | None:
    """White's and Black's, from `1-0`, `½ - ½`, `+/-` and the like. `None` if it cannot be read.

    A lone score does not say whose it is, except in a bye.
    """
    if written in _USUAL:
        return _USUAL[written]
    written = written[:_LONGEST_RESULT]
    text = written.replace(" ", "").replace("—", "-").lower()
    if text in _USUAL:
        return _USUAL[text]
    if text in _UNFINISHED or TO_PLAY.fullmatch(written):
        return None, None
    if _DRAWN.fullmatch(text) or _DRAWN.fullmatch(written) or _is_letter_for_draw(text):
        return Result.DRAW, Result.DRAW
    if is_bye and re.fullmatch(_SCORE, text):
        return game_result(text), game_result(text)
    if is_bye and (worded := cell_result(written)):
        return worded, worded
    if winner := _winner(written):
        return _USUAL["1-0" if winner == "w" else "0-1"]
    match = _BOTH_SCORES.fullmatch(text)
    if not match:
        return _before_remark(written)
    white, black = game_result(match[1]), game_result(match[3])
    if match[2] or match[4] or {match[1], match[3]} & {"+", "-"}:
        white, black = (_FORFEITS.get(each, each) for each in (white, black))
    return (white, black) if white and black and white.halves + black.halves <= 2 else None


def phrase_result(match: re.Match[str]) -> Result:
    return Result[match.lastgroup or ""]


def cell_result(cell: str) -> Result | None:
    """A cell that holds a result and nothing else. A letter is taken for English: see `letters`."""
    match = PHRASE.fullmatch(cell)
    return NUMBERS.get(cell) or LETTERS.get(cell.lower()) or (phrase_result(match) if match else None)
