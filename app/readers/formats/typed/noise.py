"""Numbers in a typed line that are neither ratings nor results: rounds, dates, times, ids and boards."""

import re

from app.readers.text.results import PHRASE
from app.readers.text.vocabulary import OTHERS, any_of

_ROUND = any_of(lambda each: each.round)
_ORDINAL = r"(?:\.?[ªº°]|\.|[eè]re|[eè]me|re|er|e|a|ra|da)"
ROUND = re.compile(
    # "R 950" is a draw against 950.
    r"(?![rg] [0-9]{3}$)"
    rf"{_ROUND}\W{{0,2}}(?:n[º°] ?)?[0-9]{{1,3}}\b|[0-9]{{1,2}}{_ORDINAL} ?{any_of(lambda each: each.round, OTHERS)}\b",
    re.IGNORECASE,
)
_DAY = r"(?:[12][0-9]|3[01]|0?[1-9])(?:st|nd|rd|th)?"
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_OTHER_MONTH = rf"{any_of(lambda each: each.month)}\b\.?"
_YEAR = r"20[1-3][0-9]\b(?=.*(?:[0-9]{3}|unrated))"
_DAY_AND_MONTH = rf"{_DAY}(?:\. ?|(?:er|º)? (?:de )?)(?:{_MONTH}|{_OTHER_MONTH})"
_FULL_DATE = rf"{_DAY_AND_MONTH} (?:del? )?{_YEAR}"
INDEX = re.compile(rf"(?!{_FULL_DATE})([0-9]{{1,3}})(?:[.):](?![0-9])|(?=[ ,]))", re.IGNORECASE)
_BOARD = any_of(lambda each: each.board)
_NOISE = re.compile(
    r"\b[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{1,4}\b|\b[0-9]{1,2}[:h][0-9]{2}\b|\b[0-9]{6,}\b"
    rf"| ?\b(?:{_FULL_DATE}|{_MONTH} {_DAY},? {_YEAR})"
    rf"|^ ?(?:{_DAY} {_MONTH}|{_MONTH} {_DAY}\b)"
    # In "1 Julio 1850" and "1850 Brett 1", the 1 may be a win against someone of that name.
    rf"|(?<![\w.,/:-])(?!1 (?-i:[A-Z]))(?:{_DAY}(?:\. ?|(?:er|º)? (?:de )?){_OTHER_MONTH}|{_DAY}\. ?{_MONTH})"
    rf"|\b{_BOARD}\.? (?:[2-9]|[1-9][0-9]|1(?=.{{0,80}}[0-9]{{3}}\)? \S))\b(?![.,/][0-9])"
    rf"|(?<![\w.,])[0-3]?[0-9]\.[01]?[0-9]\.(?= )|\b{any_of(lambda each: each.aside)}\b"
    r"|(?:\b(?:born|board|bd|table|id|since|age)|(?-i:\bb\.)|#|©)\W{0,2}[0-9]+|\bin [0-9]{1,3}(?: moves)?\b",
    re.IGNORECASE,
)
_FIRST_BOARD = re.compile(rf"\b{_BOARD}\.? 1\b(?![.,/][0-9])", re.IGNORECASE)


def without_noise(text: str) -> str:
    text = _NOISE.sub(" ", text)
    return _FIRST_BOARD.sub(" ", text) if _FIRST_BOARD.search(text) and PHRASE.search(text) else text
