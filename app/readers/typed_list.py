"""A list as people type it: on each line a rating and a result, in either order, among whatever else."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from app.calculations.events import POINT
from app.calculations.games import Result
from app.readers import values
from app.readers.cards import Card, CardGame, halves_scored
from app.readers.notes import Note, about
from app.readers.source import Layout, ReadError, shown
from app.readers.typed_results import LETTERS, NUMBERS, PHRASE, UNSETTLED_FORFEIT, phrase_result

_EXAMPLE = "Write one game on each line, such as “1850 win”, “1920 ½” or “bye”"
_OWN_RATING = re.compile(
    r"(?:(?:my|own|your|initial|start|starting|old|current|pre.?event|fide|uscf|us chess|player'?s?) ){0,3}"
    r"(?:rating|elo|rtg)(?: before| is)?\W{0,4}([0-9]{3,4}|unrated)\W*|i(?:'m| am)(?: rated)? ([0-9]{3,4}|unrated)\W*",
    re.IGNORECASE,
)
_K = re.compile(r"\bk(?:.?factor)?\W{0,3}([1-9][0-9]?)\b", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:total|final score|score|points)\W{0,4}([0-9]{0,2}(?:[.,][05]|½)?)(?: ?(?:/|of|out of) ?[0-9]+)?\W*", re.I
)
_ROUND = re.compile(r"(?:round|runde|ronda|rd|rnd|r|game|g)\W{0,2}[0-9]{1,3}\b|[0-9]{1,3}[.):](?![0-9])", re.IGNORECASE)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
# Numbers that are neither ratings nor results.
_NOISE = re.compile(
    rf"\b[0-9]{{1,4}}[-./][0-9]{{1,2}}[-./][0-9]{{2,4}}\b|\b[0-9]{{4}}[-./][0-9]{{1,2}}[-./][0-9]\b|\b[0-9]{{1,2}}:[0-9]{{2}}\b"
    rf"|\b(?:[0-9]{{1,2}}(?:st|nd|rd|th)? {_MONTH}|{_MONTH} [0-9]{{1,2}}(?:st|nd|rd|th)?,)(?: 20[0-9]{{2}})?(?!\w)"
    r"|\b[0-9]{6,}\b|(?:\b(?:born|b\.|board|bd|table|id|no|since|age)|#|©)\W{0,2}[0-9]+|\bin [0-9]{1,3}(?: moves)?\b",
    re.IGNORECASE,
)
_SIDED = re.compile(r"(?<![0-9])(1 ?[-:] ?0|0 ?[-:] ?1)(?![0-9])")
_TOKEN = re.compile(
    r"(?P<rating>[-+=]?(?<![\w.])(?:[1-3][.,][0-9]{3}(?![0-9])|[0-9]{3,5})(?:P[0-9]{1,2})?(?![0-9])|\bunr(?:ated)?\b)"
    r"|(?P<number>1/2|[0-9]{1,2}[.,][0-9]{1,2}(?![0-9])|[0-9]{0,2}½|\.5|[0-9]+|=)|(?P<word>[^\W\d_]+\.?)",
    re.IGNORECASE,
)
_COLOURS = {"w": "w", "white": "w", "b": "b", "black": "b"}
_SIGNS = {"+": Result.WIN, "=": Result.DRAW, "-": Result.LOSS}
_LINKING_WORDS = {"vs", "v", "against", "to", "play", "next", "with", "as", "tbd", "rated", *_COLOURS}


@dataclass
class _Line:
    number: int
    text: str
    has_round: bool
    ratings: list[str] = field(default_factory=list)
    phrases: list[Result] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    sided: str = ""

    @property
    def is_bare(self) -> bool:
        return all(word.lower().strip(".") in _LINKING_WORDS or values.is_title(word) for word in self.words)

    def refuse(self, reason: str) -> ReadError:
        return ReadError(f"line {self.number}: {shown(self.text, 50)} {reason}. {_EXAMPLE}")


def _line(number: int, text: str, *, is_indexed: bool) -> _Line:
    label = _ROUND.match(text) or (re.match(r"[0-9]{1,3}\b(?![.]?[0-9])", text) if is_indexed else None)
    line = _Line(number, text, bool(label))
    rest = _NOISE.sub(" ", text[label.end() if label else 0 :])
    # A comma beside a rating separates; it is no decimal comma.
    rest = re.sub(r"(?<=[0-9]{3}),|,(?=[0-9]{4})|,(?=[^0-9])|(?<=[^\W\d]),", " ", rest)
    line.phrases = list(map(phrase_result, PHRASE.finditer(rest)))
    rest = PHRASE.sub(" ", rest)
    if UNSETTLED_FORFEIT.search(rest):
        line.phrases += [Result.FORFEIT_WIN, Result.FORFEIT_LOSS]
    if sided := _SIDED.search(rest):
        line.sided, rest = sided[1], _SIDED.sub(" ", rest)
    for token in _TOKEN.finditer(rest):
        {"rating": line.ratings, "number": line.numbers, "word": line.words}[token.lastgroup or ""].append(token[0])
    return line


def _result(line: _Line, *, has_colours: bool, has_signs: bool) -> Result | None:
    """Words are surer than numbers, and numbers than letters, which may be colours or initials."""
    numbers = [NUMBERS.get(number) for number in line.numbers]
    letters = [LETTERS[word.lower()] for word in line.words if word.lower() in LETTERS]
    if has_colours:
        letters = (
            letters[Result.WIN in letters and not any(word in ("b", "B") for word in line.words) :]
            if len(letters) < 2
            else letters[1:]
        )
    if len(set(line.phrases)) > 1:
        raise line.refuse("does not say plainly how the game ended")
    if line.phrases:
        if len(numbers) == 1 and numbers[0] and numbers[0].halves != line.phrases[0].halves:
            raise line.refuse("has two results that disagree")
        return line.phrases[0]
    if line.sided:
        colours = {_COLOURS[word.lower()] for word in line.words if word.lower() in _COLOURS}
        if len(colours) != 1:
            raise line.refuse("does not say which colour you had, so it is not clear who won")
        return Result.WIN if (line.sided[0] == "1") == (colours == {"w"}) else Result.LOSS
    if len(numbers) > 1 or None in numbers:
        raise line.refuse("has a number that may or may not be the result")
    found = {*numbers, *letters}
    if has_signs and line.ratings[0][0] in _SIGNS:
        found.add(_SIGNS[line.ratings[0][0]])
    if len(found) > 1:
        raise line.refuse("has two results that disagree")
    return found.pop() if found else None


def _rating(line: _Line, text: str) -> int | None:
    rating = values.read_rating(text.lstrip("-+=").upper().split("P")[0])
    if rating is None and not text.isalpha():
        raise line.refuse("has no rating from 100 to 4000")
    return rating


def _is_game(line: _Line) -> bool:
    """A title such as "Open 2026" has a number that could be a rating, and nothing else of a game."""
    if not line.ratings:
        return any(not phrase.is_played for phrase in line.phrases) and (line.has_round or len(line.words) < 3)
    has_letter = any(word.lower() in LETTERS for word in line.words)
    return bool(line.phrases or line.sided or has_letter or line.has_round or line.is_bare or _has_plain_score(line))


def _has_plain_score(line: _Line) -> bool:
    is_dated = all(re.fullmatch("20[123][0-9]", rating) for rating in line.ratings)
    is_title = re.search(r"open|champ|cup|club|league|congress|festival|turnier|round|page|copyright", line.text, re.I)
    return any(number in NUMBERS for number in line.numbers) and not (is_dated and is_title)


def _one_game_each(lines: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
    """Several games may share a line: "1850 W, 1920 D" or "+1850 =1920"."""
    result = r"(?:[WDL]|win|draw|loss|1/2|0[.,]5|[10½=])"
    games = [
        rf"[0-9]{{3,4}}(?![0-9])[ :]*{result}(?![\w/])",
        rf"{result}[ :]+[0-9]{{3,4}}(?![0-9])",
        r"[-+=][0-9]{3,4}",
        r"[0-9]{3,4}(?![0-9])",
    ]
    split = []
    for number, text in lines:
        # Two bare numbers on a line are more likely both players' ratings than two games.
        shapes = games if len(lines) == 1 else games[:-1]
        shape = next((each for each in shapes if re.fullmatch(rf"(?:(?:{each}|bye)[ ,;\t]*+)++", text, re.I)), None)
        split += [(number, part) for part in (re.findall(f"{shape}|bye", text, re.I) if shape else [text])]
    return split


def _own_column(games: Sequence[_Line]) -> int | None:
    """Of two ratings on every line, one that never changes is the player's own."""
    paired = [line for line in games if line.ratings]
    if len(paired) < 2 or any(len(line.ratings) != 2 for line in paired):
        return None
    constant = [place for place in (0, 1) if len({line.ratings[place] for line in paired}) == 1]
    if len(constant) != 1 or re.fullmatch("20[23][0-9]", paired[0].ratings[constant[0]]):
        return None
    own = [line.ratings.pop(constant[0]) for line in paired]
    return _rating(paired[0], own[0])


def read_typed_list(numbered: Sequence[tuple[int, str]]) -> Card | None:
    """`None` if no line looks like a game."""
    own, k, total, others = "", None, None, []
    for number, raw in numbered:
        text = " ".join(re.sub('["\t;|]', " ", raw).split()).strip(", ")
        if (match := _K.search(text)) and not PHRASE.search(text):
            k, text = int(match[1]), (text[: match.start()] + text[match.end() :]).strip(" ,")
        if match := _OWN_RATING.fullmatch(text):
            own = own or match[1] or match[2]
        elif (match := _TOTAL.fullmatch(text)) and match[1]:
            total = values.read_points(match[1])
        elif text:
            others.append((number, text))
    others = _one_game_each(others)
    leading = [int(match[0]) for _, text in others if (match := re.match(r"[0-9]{1,2}(?=[ ,])", text))]
    is_indexed = len(leading) > 1 and leading == list(range(leading[0] or 1, (leading[0] or 1) + len(leading)))
    lines = [_line(number, text, is_indexed=is_indexed) for number, text in others]
    places = [place for place, line in enumerate(lines) if _is_game(line)]
    game_lines = [lines[place] for place in places]
    if not places or (
        len(places) == 1
        and game_lines[0].is_bare
        and not (game_lines[0].phrases or game_lines[0].numbers or game_lines[0].words or game_lines[0].sided)
    ):
        return None
    skipped = sorted(set(range(len(lines))) - set(places))
    for place in skipped:
        line = lines[place]
        could_be_game = line.has_round or line.phrases or line.sided or (line.numbers and not line.words)
        if (could_be_game and (line.has_round or places[0] < place < places[-1])) or (
            line.ratings and places[0] < place < places[-1]
        ):
            raise line.refuse("is among the games, but lacks a rating or a result. Write “unrated” for no rating")
    own_rating = _own_column(game_lines)
    has_colours = any(word in ("b", "B") for line in game_lines for word in line.words)
    has_signs = any(line.ratings[0][0] in "+=" for line in game_lines if line.ratings)
    games = []
    for line in game_lines:
        if len(line.ratings) > 1:
            raise line.refuse("has more than one number that could be the opponent's rating")
        result = _result(line, has_colours=has_colours, has_signs=has_signs)
        title = next(
            (word for word in line.words if word.isupper() and len(word) > 1 and values.read_title(word)), None
        )
        games.append(CardGame(_rating(line, line.ratings[0]) if line.ratings else None, result, title))
    notes = about("lines-left-out", [lines[place].number for place in skipped])
    if total not in (None, halves_scored(games) * POINT // 2):
        notes.append(Note("total-differs", (2 * (total or 0) // POINT, halves_scored(games))))
    return Card(
        Layout.LIST, tuple(games), values.read_rating(own) or own_rating, own.isalpha(), k=k, notes=tuple(notes)
    )
