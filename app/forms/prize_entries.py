"""Cutting a prize list into its lists, be it written `U1600: 30 20` or as an entry form advertises it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from app.calculations.prizes import CategoryKind
from app.display.text import quoted
from app.forms.numbers import UnreadableError
from app.forms.prize_amounts import FIGURE, is_currency, with_thousands_joined
from app.forms.prize_categories import other_meaning, read_category
from app.i18n import _

_PLACE_WORDS = (
    "first|erster|primero?|premier",
    "second|zweiter|segundo|deuxième",
    "third|dritter|tercero?|troisième",
    "fourth|vierter|cuarto|quatrième",
    "fifth|fünfter|quinto|cinquième",
)
_NOUN = r"(?:place|prize|platz|preis|rang|premio|puesto|clasificado|prix|prijs)\b"
_ENDING = r"(?:st|nd|rd|th|er|re|ère|ème|e|\.?[ºª°]|\.)"
# A range such as "4th-6th" gives each of those places the amount.
_PLACE = (
    rf"(?:(?P<first>[0-9]{{1,2}})(?:{_ENDING}? ?(?:[-–]|to) ?(?P<last>[0-9]{{1,2}}))?{_ENDING}(?![\w-])"
    rf"|(?P<word>{'|'.join(_PLACE_WORDS)})\b)(?: ?{_NOUN})?"
)
# The numbers in these are no amounts.
_LIMIT = (
    r"(?:u|o|ü|under|below|over|unter|über|sub|menos de|más de|moins de|plus de|<) ?-?[0-9]{1,4}s?\b"
    r"|[0-9]{2,4}\+(?![0-9])|\+[0-9]{2}\b|[0-9]{1,4}[-–][0-9]{1,2}99\b|(?<!\S)-[0-9]+"
)
_EXTRAS = (
    r"\$\$|each\b|je\b|chacun\b|(?:\+|&|and|plus|und|y|et|en) ?(?:a |une? )?"
    r"(?:trophy|cup|medal|pokal|medaille|trofeo|copa|medalla|trophée|coupe|médaille|beker)\b"
)
_TOKEN = re.compile(
    rf"(?P<extra>{_EXTRAS})|(?P<limit>{_LIMIT})|(?P<place>{_PLACE})|(?P<amount>{FIGURE})|[^\s0-9,:=/()*•–-]+", re.I
)
_PIECE = re.compile(rf"{FIGURE}|[^\s0-9,]+")


@dataclass
class Entry:
    line: int
    label: str = ""
    # The places that it names, if it does.
    places: range | None = None
    # Its amounts, with any currency signs among them.
    pieces: list[str] = field(default_factory=list)

    @property
    def amounts(self) -> list[str]:
        return [piece for piece in self.pieces if not is_currency(piece)]


def _places(match: re.Match[str]) -> range:
    if word := match["word"]:
        place = next(place for place, words in enumerate(_PLACE_WORDS, 1) if re.fullmatch(words, word, re.IGNORECASE))
        return range(place, place + 1)
    return range(int(match["first"]), int(match["last"] or match["first"]) + 1)


def _advertised(line: int, text: str) -> Iterator[Entry]:
    """A new entry begins wherever a word or a place follows an amount."""
    entry = Entry(line)
    for match in _TOKEN.finditer(with_thousands_joined(text)):
        if match["extra"] or match[0] == ".":
            continue
        if match["amount"] or is_currency(match[0]):
            entry.pieces.append(match[0])
            continue
        if match[0].isalpha() and entry.amounts and match.string[match.start() - 1].isdigit():
            mistyped = quoted(entry.amounts[-1] + match[0])
            raise UnreadableError(_("in line {line}, {text} is not an amount.", line=line, text=mistyped))
        if entry.amounts or (match["place"] and entry.places is not None):
            yield entry
            entry = Entry(line)
        if match["place"]:
            entry.places = _places(match)
        else:
            entry.label = f"{entry.label} {match[0]}".strip()
    yield entry


def _entries(line: int, text: str) -> list[Entry]:
    label, colon, amounts = text.rpartition(":")
    plain = Entry(line, " ".join(label.split()), None, _PIECE.findall(with_thousands_joined(amounts)))
    if not all(re.fullmatch(FIGURE, piece) for piece in plain.amounts) or ":" in label:
        return list(_advertised(line, text))
    found = list(_advertised(line, text)) if colon and re.search(_PLACE, label, re.IGNORECASE) else []
    # A club's name may have a place in it, as in "1. SC Nord: 30".
    is_category = [
        other_meaning(each.label) or read_category(each.label).kind is not CategoryKind.GROUP for each in found
    ]
    return found if found and all(is_category) else [plain]


def _add_place(entry: Entry, places: range, own: Entry) -> None:
    if not places or places[0] != len(own.amounts) + 1:
        raise UnreadableError(
            _(
                "in line {line}, place {place} is not the next in its list. Give each place once, in order.",
                line=entry.line,
                place=places.start,
            )
        )
    own.pieces += entry.pieces * (len(places) if len(entry.amounts) == 1 else 1)


def prize_entries(text: str) -> list[Entry]:
    """One entry for each list. A place with no label of its own goes on with the list that had the last place."""
    lists: list[Entry] = []
    parts = [(line, part) for line, each in enumerate(text.split("\n"), 1) for part in each.split(";") if part.strip()]
    current = None
    for entry in (entry for line, part in parts for entry in _entries(line, part)):
        if entry.places is None:
            lists.append(entry)
            # A label alone is a heading over the places that follow.
            current = current if entry.amounts else entry
            continue
        if not entry.amounts:
            raise UnreadableError(_("in line {line}, a list has no amount.", line=entry.line))
        if entry.label or not current or (entry.places.start == 1 and current.amounts):
            current = next((each for each in lists if each.label.casefold() == entry.label.casefold()), None)
        if current is None:
            lists.append(current := Entry(entry.line, entry.label))
        _add_place(entry, entry.places, current)
    for each in lists:
        if each.label and not each.amounts and not other_meaning(each.label):
            raise UnreadableError(
                _("in line {line}, {text} is not an amount.", line=each.line, text=quoted(each.label))
            )
    return lists
