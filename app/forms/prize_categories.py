"""The label before a prize list's colon, as the players who can win it."""

import re
import unicodedata

from app.calculations.age_groups import SENIOR_LIMITS, YOUTH_LIMITS
from app.calculations.prizes import Category, CategoryKind
from app.limits import HIGHEST_RATING, LOWEST_RATING

_NAMED = {
    "": CategoryKind.OPEN,
    "open": CategoryKind.OPEN,
    "unrated": CategoryKind.UNRATED,
    "women": CategoryKind.WOMEN,
}
# In German, Spanish and French, without spaces, hyphens or accents.
_OTHER_NAMES = {
    CategoryKind.OPEN: "offen|gesamt(wertung)?|hauptpreise?"
    "|(clasificacion|classement)?generale?|absolut[oa]|abierto|scratch",
    CategoryKind.UNRATED: "ohne(elo|dwz|wertung|wertungszahl|rating)|(elo|dwz)los|sin(elo|rating)"
    "|no(valorad|ranquead)[oa]s?"
    "|sans(elo|classement)|nonclassee?s?",
    CategoryKind.WOMEN: "(damen|frauen)(preise?|wertung)?|weiblich|femenin[oa]s?|femenil|feminas?|mujer(es)?|damas"
    "|feminin(e?s?)|femmes?|dames",
}
_UNDER = re.compile(r"(?:sub-?|s-?|unter|menosde|moinsde|[-–−<])([0-9]{1,4})")
_FROM_AGE = re.compile(r"(?:ü-?|ue|s-?|\+|ab|senior(?:en|s)?\+?|veteran(?:os|s)?\+?)([0-9]{2})\+?")


def _squeezed(label: str) -> str:
    return re.sub(r"\s", "", label).casefold()


def _under(limit: int) -> Category | None:
    if limit in YOUTH_LIMITS:
        return Category(CategoryKind.AGE, highest=limit)
    return Category(CategoryKind.RATING, highest=limit - 1) if LOWEST_RATING <= limit <= HIGHEST_RATING else None


def read_category(label: str) -> Category:
    """A label that names no rating, age or sex is a group's, and only the event can say who is in that."""
    word = _squeezed(label)
    if word in _NAMED:
        return Category(_NAMED[word])
    if (match := re.fullmatch(r"u-?([0-9]{1,4})", word)) and (under := _under(int(match[1]))):
        return under
    if word in [f"{age}+" for age in SENIOR_LIMITS]:
        return Category(CategoryKind.AGE, lowest=int(word[:-1]))
    if match := re.fullmatch(r"([0-9]{1,4})[-–]([0-9]{3,4})", word):
        return Category(CategoryKind.RATING, int(match[1]), int(match[2]))
    return Category(CategoryKind.GROUP, groups=frozenset({word}))


def other_meaning(label: str) -> Category | None:
    """What a group's label, such as Damen, Sub-14 or Ü50, means in an event that has no group of that name."""
    word = unicodedata.normalize("NFC", _squeezed(label))
    plain = "".join(each for each in unicodedata.normalize("NFD", word) if not unicodedata.combining(each))
    for kind, names in _OTHER_NAMES.items():
        if re.fullmatch(names, plain.replace("-", "")):
            return Category(kind)
    # Ü50 is over 50, where U50 would be under it.
    if (match := _FROM_AGE.fullmatch(word) or _FROM_AGE.fullmatch(plain)) and int(match[1]) in SENIOR_LIMITS:
        return Category(CategoryKind.AGE, lowest=int(match[1]))
    return _under(int(match[1])) if (match := _UNDER.fullmatch(plain)) else None
