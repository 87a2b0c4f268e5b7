"""What column headings mean. Readers go by structure first, and use these to settle what structure cannot."""

import re
from collections.abc import Sequence

NATIONAL, UNSPECIFIED, INTERNATIONAL = 1, 2, 3

_RATING = r"(?:rtg|rtng|rating|elo|ratg|rat|рейт\w*|wertung|classement|ranking elo|ukd|pre ?rating)"
_INTERNATIONAL = r"(?:i|int\w*|fide|м|межд\w*)"
_NATIONAL = r"(?:n|nat\w*|nac\w*|н|нац\w*|local)"
_IDS_AND_YEARS = r"\w{0,5}id|ident\w*|zip|date|year|born|birth\w*|b ?day|yob|dob|jg|geb\w*|год\w*"
_DERIVED_RATINGS = r"rp|tpr|perf\w*|r[ac]|aro|post\w*|new|after|change"


def _words(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading[:60].lower()))


def rating_rank(heading: str) -> int:
    """0 if it is not a rating's heading, and otherwise higher the surer it is to be FIDE's."""
    words = _words(heading)
    if re.fullmatch(rf"{_RATING} ?{_INTERNATIONAL}|{_INTERNATIONAL} ?{_RATING}|fide", words):
        return INTERNATIONAL
    if re.fullmatch(rf"{_RATING} ?{_NATIONAL}|{_NATIONAL} ?{_RATING}|dwz|nwz|ecf|uscf", words):
        return NATIONAL
    return UNSPECIFIED if re.fullmatch(_RATING, words) and "+" not in heading else 0


def is_not_rating(heading: str) -> bool:
    """A column of numbers that look like ratings and are not."""
    return bool(re.search(rf"\b({_IDS_AND_YEARS}|{_DERIVED_RATINGS})\b", _words(heading)))


def could_be_years(numbers: Sequence[int | None]) -> bool:
    """Whether a column with no telling heading might hold years of birth."""
    return all(1920 <= number <= 2030 for number in numbers if number)


def is_points(heading: str) -> bool:
    return bool(re.fullmatch(r"pts|points?|total|tot|score|pkte?|punkte|ptos|punt\w*|очки", _words(heading)))


def is_team(heading: str) -> bool:
    return _words(heading) in ("team", "mannschaft", "equipo", "équipe", "equipe", "squadra", "команда")
