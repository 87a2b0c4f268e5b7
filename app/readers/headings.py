"""What column headings mean. Readers go by structure first, and use these to settle what structure cannot."""

import re
from collections.abc import Sequence

NATIONAL, UNSPECIFIED, INTERNATIONAL = 1, 2, 3
SURELY_RESULT = 2

_RATING = r"(?:rtg|rtng|rating|elo|ratg|rat|рейт\w*|wertung|classement|ranking elo|ukd|pre ?rating)"
_INTERNATIONAL = r"(?:i|int\w*|fide|м|межд\w*)"
_NATIONAL = r"(?:n|nat\w*|nac\w*|н|нац\w*|local)"
_BIRTH = r"year|born|birth\w*|b ?day|yob|dob|jg|geb\w*|год\w*|nacimiento|naissance|nascita|urodzenia"
_IDS_AND_YEARS = rf"\w{{0,5}}id|ident\w*|zip|date|{_BIRTH}"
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


def is_name(heading: str) -> bool:
    return _words(heading) in (
        "name",
        "nombre",
        "nom",
        "nome",
        "naam",
        "navn",
        "namn",
        "имя",
        "nazwisko",
        "jméno",
        "isim",
    )


def is_birth_year(heading: str) -> bool:
    return bool(re.search(rf"\b({_BIRTH})\b", _words(heading)))


def result_rank(heading: str) -> int:
    """0 if it is not a result's heading. "Points" may be one, unless a surer heading stands beside it."""
    words = _words(heading)
    if re.fullmatch(
        r"(?:my |game )?(?:res|r[ée]sult\w*|outcome|erg|ergebnis|ris\w*|wynik|рез\w*|w ?[ld] ?[ld])", words
    ):
        return SURELY_RESULT
    return int(words in ("score", "my score", "points", "pts", "punkte"))


def role_in_game_list(heading: str) -> str:
    """What a column holds, in a table with a row for each game; "" if nothing of use."""
    words = _words(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading[:60]))
    is_opponents = re.search(r"\b(opp\w*|gegner\w*|their|rival\w*|adversaire|vs)\b", words)
    if (
        re.search(rf"\b({_RATING}|gegner(elo|dwz)|dwz)\b", words)
        and not is_not_rating(words)
        and not re.search("[+±]|diff", heading, re.I)
    ):
        is_own = re.search(r"\b(my|own|your|player\w*|eigene\w*|old|before|start\w*)\b", words)
        return "opponent rating" if is_opponents else "own rating" if is_own else "rating"
    roles = {
        "k": r"k( factor)?",
        "title": r"(opp\w* )?title",
        "federation": r"(opp\w* )?fed(eration)?",
        "colour": r"colou?r|side",
    }
    return next(
        (
            role
            for role, pattern in {**roles, "opponent": r"opp|opponent|gegner|vs"}.items()
            if re.fullmatch(pattern, words)
        ),
        "",
    )
