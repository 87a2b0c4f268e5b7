"""Tidying and comparing names as people type them."""

import re
import unicodedata

from app.limits import LONGEST_NAME


def tidy_name(text: str) -> str:
    """The name with even spaces and only printable characters, cut to the longest that is allowed."""
    name = " ".join(text[: 4 * LONGEST_NAME].split())
    if not name.isprintable():
        name = "".join(filter(str.isprintable, name))
    return name[:LONGEST_NAME]


def without_accents(name: str) -> str:
    """
    >>> without_accents("Jiří Müller")
    'Jiri Muller'
    """
    # One character can unfold into eighteen, and the work of comparing names grows with their length.
    unfolded = unicodedata.normalize("NFKD", name)[: 2 * LONGEST_NAME]
    return "".join(each for each in unfolded if not unicodedata.combining(each))


def name_words(name: str) -> frozenset[str]:
    """The words of a name or a category, whatever their case, accents and order."""
    return frozenset(re.findall(r"\w+\+?", without_accents(name).casefold()))


# Letters that have no accent to take off, and the two-letter spellings that passports and FIDE's list use.
_ONE_LETTER = str.maketrans("łøđðħ\N{LATIN SMALL LETTER DOTLESS I}", "loddhi") | str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th"}
)
_TWO_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj"})


def typed_forms(name: str) -> set[frozenset[str]]:
    """The words of a name, in each way that it is typed without special letters.

    >>> sorted(map(sorted, typed_forms("Łukasz Müller")))
    [['lukasz', 'mueller'], ['lukasz', 'muller']]
    """
    lower = unicodedata.normalize("NFC", name).casefold()
    return {name_words(each.translate(_ONE_LETTER)) for each in (lower, lower.translate(_TWO_LETTERS))}


def spelling(name: str) -> str:
    """A key that is the same for "Smith, John" and "smith,john"."""
    return "".join(name.casefold().replace(",", " ").split())


def member_key(name: str) -> str:
    """A club member's key: their `spelling`, however an accent in it is encoded."""
    return spelling(unicodedata.normalize("NFC", name))
