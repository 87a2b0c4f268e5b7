"""Single values that every layout writes in much the same way."""

import re
from collections.abc import Iterable

from app.calculations.events import POINT
from app.calculations.titles import TITLES
from app.limits import HIGHEST_RATING, LOWEST_RATING, MOST_ROUNDS
from app.readers.text.vocabulary import any_of

_SHORT_TITLES = {"G": "GM", "M": "IM", "F": "FM", "C": "CM"}
_TITLES = {
    **_SHORT_TITLES,
    # Women's titles: "wg" on FIDE's pages, and "gf" from Papi and Sharly Chess.
    **{written: f"W{title}" for short, title in _SHORT_TITLES.items() for written in (f"W{short}", f"{short}F")},
    **{"WI": "WIM", "MI": "IM", "GMI": "GM", "MIF": "WIM", "GMF": "WGM", "MFF": "WFM", "CMF": "WCM"},
    **{each: each for each in TITLES},
}
# A small i is an old way to write IM, and a capital one is the first class.
# MF is a FIDE Master in French and Spanish, and Papi's small mf is a WIM.
_TITLES_BY_CASE = {"i": "IM", "MF": "FM"}
# Titles and classes that a table may show, but that count for nothing here.
_OTHER_TITLES = re.compile(r"A[CFIG]M|W?NM|LM|[KC]?MS|MK|I{1,3}\+{0,2}|IV|V|КМС|МС", re.IGNORECASE)  # noqa: RUF001
_POINTS = re.compile(r"([0-9]{0,3})(?:[.,]([0-9]{1,2})0*|\s?(½|1/2))?")
_RATING = re.compile(r"([0-9]{3,4})(?:[.,](?:0{1,2}|0{4}[0-9]*))?|([1-3])[.,\s']([0-9]{3})")
_NO_RATING = re.compile(
    rf"0+([.,]0+)?|-*|–|\?|unr\.?|ungraded|none|nnnn|n/a|ohne|keine|s/e|n\.?c\.?|{any_of(lambda each: each.unrated)}",
    re.IGNORECASE,
)
_ROUNDS_STATED = re.compile(
    r"(?:(?:number|no\.?|total) (?:of )?rounds|rounds|rundenanzahl|rundenzahl|anzahl (?:der )?runden|runden"
    r"|(?:n[uú]mero de )?rondas|(?:nombre de |aantal )?ronde[sn]|numero (?:di |dei )?turni|количество туров)"
    r"[\s:=,;]{0,4}([0-9]{1,2})[\s,;]*",
    re.IGNORECASE,
)
_MEN = ("m", "male", "man", "männlich", "masculino", "masculin", "hombre", "homme", "boy", "h", "м")
_WOMEN = ("w", "f", "female", "woman", "weiblich", "femenino", "féminin", "mujer", "femme", "girl", "ж")


def read_title(text: str) -> str | None:
    return _TITLES_BY_CASE.get(text.strip()) or _TITLES.get(text.strip().upper())


def is_title(text: str) -> bool:
    """For certain, even in a column with no heading."""
    return text.upper() in TITLES or text in ("gf", "mf", "ff", "cf") or bool(_OTHER_TITLES.fullmatch(text))


def read_federation(text: str) -> str | None:
    return text.upper() if len(text) == 3 and text.isascii() and text.isalpha() else None


def read_points(text: str) -> int | None:
    """In hundredths: `3`, `3.5`, `3,5`, `3½`."""
    match = _POINTS.fullmatch(text) if text else None
    if not match:
        return None
    return int(match[1] or 0) * POINT + (POINT // 2 if match[3] else int((match[2] or "").ljust(2, "0")))


def read_rating(text: str) -> int | None:
    """A rating, also as a spreadsheet may write it: `1850.0`, `1,850`."""
    match = _RATING.fullmatch(text)
    rating = int(match[1] or match[2] + match[3]) if match else 0
    return rating if LOWEST_RATING <= rating <= HIGHEST_RATING else None


def without_index(dwz: str) -> str:
    """
    >>> without_index("1887-44"), without_index("1887")
    ('1887', '1887')
    """
    match = re.fullmatch("([0-9]{3,4}) ?[-–] ?[1-9][0-9]{0,2}", dwz)
    return match[1] if match else dwz


def is_rating_or_zero(text: str) -> bool:
    return text == "0" or bool(read_rating(text))


def means_no_rating(text: str) -> bool:
    return bool(_NO_RATING.fullmatch(text))


def read_sex(text: str) -> str:
    """ "m", "w" or nothing."""
    word = text.lower().rstrip(".")
    return "m" if word in _MEN else "w" if word in _WOMEN else ""


def read_k(text: str) -> int | None:
    return int(text) if re.fullmatch("[1-9][0-9]?|100", text) else None


def read_count_of_rounds(text: str) -> int:
    """0 if it is none."""
    return int(text) if re.fullmatch("[0-9]{1,2}", text) and int(text) <= MOST_ROUNDS else 0


def rounds_stated(lines: Iterable[str]) -> int:
    """From a line such as "Number of rounds 9". 0 if there is none."""
    found = (match[1] for line in lines if (match := _ROUNDS_STATED.fullmatch(line)))
    return read_count_of_rounds(next(found, ""))
