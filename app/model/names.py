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


def spelling(name: str) -> str:
    """A key that is the same for "Smith, John" and "smith,john"."""
    return "".join(name.casefold().replace(",", " ").split())


def member_key(name: str) -> str:
    """A club member's key: their `spelling`, however an accent in it is encoded."""
    return spelling(unicodedata.normalize("NFC", name))
