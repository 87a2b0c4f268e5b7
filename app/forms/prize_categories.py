"""The label before a prize list's colon, as the players who can win it."""

import re
import unicodedata
from collections.abc import Container

from app.calculations.age_groups import SENIOR_LIMITS, YOUTH_LIMITS
from app.calculations.prizes import Category, CategoryKind
from app.limits import HIGHEST_RATING, LOWEST_RATING

_NAMED = {
    "": CategoryKind.OPEN,
    "open": CategoryKind.OPEN,
    "unrated": CategoryKind.UNRATED,
    "women": CategoryKind.WOMEN,
}
# As entry forms have them in the site's languages, without spaces, hyphens or accents.
_OTHER_NAMES = {
    CategoryKind.OPEN: "open|overall|main|prizes?|preise|premios|prix|offen|gesamt(wertung)?|hauptpreise?"
    "|(clasificacion|classement)?generale?|absolut[oa]|abierto|scratch",
    CategoryKind.UNRATED: "un(rated|graded|r)|ohne(elo|dwz|wertung|wertungszahl|rating)|(elo|dwz)los|sin(elo|rating)"
    "|no(valorad|ranquead)[oa]s?"
    "|sans(elo|classement)|nonclassee?s?",
    CategoryKind.WOMEN: "(wom[ae]n|lad(y|ies)|female)(['’]?s['’]?)?"
    "|(damen?|frau(en)?)(preise?|wertung)?|weiblich|femenin[oa]s?|femenil|feminas?|mujer(es)?|damas"
    "|feminin(e?s?)|femmes?|dames",
}
_UNDER = re.compile(r"(?:rated)?(?:u-?|under-?|below|sub-?|s-?|unter|menosde|moinsde|[-–−<])([0-9]{1,4})s?")
_FROM_AGE = re.compile(
    r"(?:ü-?|ue|[so]-?|\+|ab|over-?|über|masde|plusde|senior(?:en|s)?\+?|veteran(?:os|s)?\+?)([0-9]{2})[+s]?"
    r"|([0-9]{2})(?:\+|andover)"
)
_JUNIOR = re.compile(r"junior(s|en)?|youth|jeugd|jugend(preis|liche[rn]?)?|juvenil(es)?|jeunes?")
_VETERAN = re.compile(r"veteran(s|en|[oa]s?)?|senior(s|en(preis)?)?")
_JUNIOR_AGE, _VETERAN_AGE = 18, 50
_YOUTH_AGES, _SENIOR_AGES = range(6, 26), range(30, 100)
_PRAISE = re.compile(
    r"^(?:best|top|highest|beste[rs]?|mejor|meilleure?s?|premio|prix)\s+|\s+(?:players?|prizes?|spieler(?:in)?)$",
    re.IGNORECASE,
)
# Before a limit these words add nothing, as in "Grading prize (U1800)" and "Veteran (over 60)".
_KIND_OF_LIMIT = re.compile(
    rf"^(?:(?:grading|rating|elo|dwz)[- ]?(?:prize|preis|prijs)?|{_JUNIOR.pattern}|{_VETERAN.pattern}) (?=.*[0-9])",
    re.IGNORECASE,
)


def without_praise(label: str) -> str:
    """Who is meant by a label such as "Best junior" or "Ladies prize"."""
    return _PRAISE.sub("", label)


def _squeezed(label: str) -> str:
    return re.sub(r"\s", "", label).casefold()


def _under(limit: int, ages: Container[int]) -> Category | None:
    if limit in ages:
        return Category(CategoryKind.AGE, highest=limit)
    return Category(CategoryKind.RATING, highest=limit - 1) if LOWEST_RATING <= limit <= HIGHEST_RATING else None


def read_category(label: str) -> Category:
    """A label that names no rating, age or sex is a group's, and only the event can say who is in that."""
    word = _squeezed(label)
    if word in _NAMED:
        return Category(_NAMED[word])
    if (match := re.fullmatch(r"u-?([0-9]{1,4})", word)) and (under := _under(int(match[1]), YOUTH_LIMITS)):
        return under
    if word in [f"{age}+" for age in SENIOR_LIMITS]:
        return Category(CategoryKind.AGE, lowest=int(word[:-1]))
    if match := re.fullmatch(r"([0-9]{1,4})[-–]([0-9]{3,4})", word):
        return Category(CategoryKind.RATING, int(match[1]), int(match[2]))
    return Category(CategoryKind.GROUP, groups=frozenset({word}))


def other_meaning(label: str) -> Category | None:
    """What a group's label, such as Ladies, U11 or Ü50, means in an event that has no group of that name."""
    word = unicodedata.normalize("NFC", _squeezed(without_praise(label)))
    plain = "".join(each for each in unicodedata.normalize("NFD", word) if not unicodedata.combining(each))
    for kind, names in _OTHER_NAMES.items():
        if re.fullmatch(names, plain.replace("-", "")):
            return Category(kind)
    if _JUNIOR.fullmatch(plain):
        return Category(CategoryKind.AGE, highest=_JUNIOR_AGE)
    if _VETERAN.fullmatch(plain):
        return Category(CategoryKind.AGE, lowest=_VETERAN_AGE)
    # Ü50 is over 50, where U50 would be under it.
    if (match := _FROM_AGE.fullmatch(word) or _FROM_AGE.fullmatch(plain)) and int(match[1] or match[2]) in _SENIOR_AGES:
        return Category(CategoryKind.AGE, lowest=int(match[1] or match[2]))
    if match := _UNDER.fullmatch(plain):
        return _under(int(match[1]), _YOUTH_AGES)
    band = read_category(word)
    if band.kind is CategoryKind.RATING and band.lowest <= band.highest:
        return band
    limit, count = _KIND_OF_LIMIT.subn("", without_praise(label))
    return other_meaning(limit.strip("()")) if count else None
