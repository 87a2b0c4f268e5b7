"""What people write above or below their games: their own rating, K and the total."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from app.model.cards import Card, CardGame
from app.model.layouts import Layout
from app.model.notes import Note, ReadError, note_if
from app.model.people import Person, RatingSystem, rated
from app.readers.text import clocks, values
from app.readers.text.results import PHRASE
from app.readers.text.rows import Lines
from app.readers.text.vocabulary import any_of, whole_words

_UNRATED = any_of(lambda each: each.unrated)
_OWN_RATING = re.compile(
    rf"{any_of(lambda each: each.own_rating)}\W{{0,4}}(?:(?P<rating>[0-9]{{3,4}}|[1-3]\.[0-9]{{3}})"
    rf"(?:P(?P<games>[0-9]{{1,2}})|(?P<index> ?- ?[0-9]{{1,3}}))?(?: (?:de |d['’])?(?:elo|dwz|fide))?"
    rf"|{_UNRATED}|keine|nc)\W*",
    re.IGNORECASE,
)
_K = re.compile(
    r"\b(?:(?:mein|mi|mon) )?(?:(?:fa[ck]tor|facteur|coef\w{0,8})\.? )?k(?:.?fa[ck]tor|.wert)?\W{0,3}([1-9][0-9]?)\b",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    rf"{any_of(lambda each: each.total)}\W{{0,4}}([0-9]{{1,2}}(?:[.,][05]|½)?|½)(?: (?:punkte?|puntos?|points?))?"
    r"(?: ?(?:/|of|out of|aus|von|de|sur) ?[0-9]+)?\W*",
    re.IGNORECASE,
)
_DWZ, _ELO, _NO_RATING = whole_words("dwz"), whole_words("[eé]lo|fide"), whole_words(_UNRATED)
_DWZ_FIGURE = re.compile(r"dwz[ :]{0,2}[0-9]{3}|[0-9]{3} ?dwz", re.IGNORECASE)
_INDEXED = re.compile(r"\b([0-9]{3,4})-([1-9][0-9]{0,2})(?![\w/.,:-])")
_POOLS = {RatingSystem.US_CHESS: r"\buscf\b|\bus ?chess\b", RatingSystem.ONLINE: r"lichess|chess\.com"}


@dataclass
class Facts:
    rating: str = ""
    # Whether the rating was called FIDE's, or an Elo.
    is_elo: bool = False
    is_dwz: bool = False
    career_games: int | None = None
    dwz_index: int | None = None
    k: int | None = None
    # In hundredths.
    total: int | None = None
    rounds: int = 0

    def card(
        self,
        layout: Layout,
        games: Sequence[CardGame],
        notes: Sequence[Note],
        rating: int | None,
        text: str,
        system: RatingSystem | None = None,
    ) -> Card:
        """`rating` is the player's own as the games themselves give it. The whole `text` may name a pool or a speed."""
        named = (each for each, pattern in _POOLS.items() if re.search(pattern, text, re.IGNORECASE))
        said = _NO_RATING.sub("", text)
        # An Elo that is only the player's own does not make "DWZ 1850" one.
        may_have_elos = len(_ELO.findall(said)) > (self.is_elo and bool(_DWZ_FIGURE.search(said)))
        has_only_dwzs = (self.is_dwz or layout is Layout.LIST) and _DWZ.search(said) and not may_have_elos
        system = system or next(named, RatingSystem.DWZ if has_only_dwzs else RatingSystem.FIDE)
        speed = clocks.speed_named(text) if system is RatingSystem.FIDE else None
        is_assumed = system is RatingSystem.FIDE and "fide" not in text.lower()
        own_pool = (
            RatingSystem.DWZ
            if self.is_dwz
            else RatingSystem.FIDE
            if system is RatingSystem.DWZ and self.is_elo
            else system
        )
        stated = rated(own_pool, values.read_rating(self.rating))
        ratings = rated(system, rating) | stated
        return Card(
            layout,
            tuple(games),
            Person(ratings=ratings, k=self.k, career_games=self.career_games, dwz_index=self.dwz_index),
            is_unrated=self.rating.isalpha(),
            system=system,
            speed=speed,
            announced_rounds=self.rounds,
            notes=(*notes, *note_if(bool(speed), "speed"), *note_if(is_assumed, "assumed-fide")),
        )


def without_indexes(lines: Lines, whole: str, *, are_dwzs: bool) -> Lines:
    """Among DWZs, the 44 of "1850-44" is an index. With no result beside it, the 1 of "1850-1" could be either."""
    if not (are_dwzs or _DWZ.search(whole)):
        return lines
    for number, text in lines:
        if (match := _INDEXED.search(text)) and match[2] == "1" and not PHRASE.search(text):
            raise ReadError("typed-unclear", line=number, text=text)
    return [(number, _INDEXED.sub(r"\1", text)) for number, text in lines]


def take_facts(lines: Sequence[tuple[int, str]]) -> tuple[Facts, Lines]:
    """The facts, and the other lines with spaces for their separators."""
    facts, others = Facts(), []
    for number, raw in lines:
        text = " ".join(re.sub('["\t;|]', " ", raw).split()).strip(", ")
        if (match := _K.search(text)) and not PHRASE.search(text):
            rest = (text[: match.start()] + text[match.end() :]).strip(" ,")
            if not rest or _OWN_RATING.fullmatch(rest):
                facts.k, text = int(match[1]), rest
        match = _OWN_RATING.fullmatch(text)
        # Only a DWZ has an index. "Elo 1850-1" is a game.
        if match and not facts.rating and (not match["index"] or re.match("(?i)(meine|eigene).*dwz", text)):
            facts.rating = match["rating"] or "unrated"
            facts.career_games = int(match["games"]) if match["games"] else None
            facts.dwz_index = int(match["index"].strip(" -")) or None if match["index"] else None
            facts.is_elo, facts.is_dwz = bool(re.search("fide|[eé]lo", text, re.IGNORECASE)), bool(_DWZ.search(text))
        elif match := _TOTAL.fullmatch(text):
            facts.total = values.read_points(match[1])
        elif rounds := values.rounds_stated([text]):
            facts.rounds = rounds
        elif text:
            others.append((number, text))
    return facts, others
