"""One typed line, taken apart into ratings, results and words."""

import re
from dataclasses import dataclass, field

from app.calculations.games import Result
from app.model.cards import as_forfeit
from app.model.notes import ReadError
from app.readers.formats.typed import names, noise
from app.readers.text.letters import KNOWN_LETTERS, RESULT_LETTERS
from app.readers.text.results import BEATEN, LETTERS, NUMBERS, PHRASE, UNSETTLED_FORFEIT, phrase_result
from app.readers.text.vocabulary import OTHERS, any_of, whole_words

_SIDED = re.compile(r"(?<![0-9])(1 ?[-:] ?0|0 ?[-:] ?1)(?![0-9])")
_TOKEN = re.compile(
    r"(?P<rating>(?<![\w.])(?:[1-3][.,][0-9]{3}(?![0-9])|[0-9]{3,5})(?:P[0-9]{1,2})?(?![0-9])|\bunr(?:ated)?\b)"
    r"|(?P<number>1/2|[0-9]{1,2}[.,][0-9]{1,2}(?![0-9])|[0-9]{0,2}½|\.5|[0-9]+|=)|(?P<word>[^\W\d_]+\.?)",
    re.IGNORECASE,
)
_SIGN = re.compile(r"(?<!\S)([-+=]) ?[0-9]{3,4}\b|\b[0-9]{3,4} ?([-+=])$")
_INDIRECT = whole_words(any_of(lambda each: each.indirect))
_ABSENT = whole_words(any_of(lambda each: each.absent))
_OPPONENT = whole_words("opp|opponent|gegner(?:in)?|rival|oponente|contrario|adversaire")
_BY_FORFEIT = whole_words(any_of(lambda each: each.by_forfeit))
_TO_PLAY = whole_words(any_of(lambda each: each.to_play, OTHERS))
_UNRATED = whole_words(any_of(lambda each: each.unrated))
# Only where no rating stands: they are also an American state and a Spanish player's lack of a club.
_NOT_CLASSED, _FREE = whole_words(r"nc|n\.c"), whole_words("libre")
_ELISION = re.compile(r"\b[djlmnst]['’](?=[^\W\d])|(?<=\w)['’]s\b", re.IGNORECASE)
_TITLE_WORDS = re.compile(
    r"open|champ|cup|club|league|congress|festival|turnier|round|page|copyright"
    r"|meisterschaft|pokal|liga\b|saison|torneo|campeonato|abierto|temporada|tournoi|coupe",
    re.IGNORECASE,
)
_AGAINST_ELSEWHERE = whole_words(any_of(lambda each: each.against, OTHERS))
_AGAINST = {"vs", "v", "against"}


@dataclass(frozen=True)
class Letter:
    """One that stands alone, and is a result or a colour in some language."""

    written: str
    is_before_rating: bool
    is_beside_name: bool
    is_last: bool

    @property
    def key(self) -> str:
        return self.written.lower()

    @property
    def is_versus(self) -> bool:
        """Or at least it may be."""
        return self.written == "v" and not self.is_last


@dataclass
class TypedLine:
    number: int
    text: str
    has_round: bool
    ratings: list[str] = field(default_factory=list)
    phrases: list[Result] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    # In lower case, with colours in English.
    words: list[str] = field(default_factory=list)
    letters: list[Letter] = field(default_factory=list)
    # "1-0" or "0-1", and a lone sign beside the rating.
    sided: str = ""
    sign: str = ""
    is_unclear: bool = False
    # Whether a result's letter stands before the rating, where it could be an initial.
    has_early_letter: bool = False
    # Whether `phrases` holds only what a letter of the page's language means.
    is_lettered: bool = False
    # Whether it says "gegen" or the like, and has nothing else but names.
    names_opponent: bool = False
    # Whether its result is a word such as Gagné, which may instead be its only name.
    may_be_name: bool = False

    @property
    def is_bare(self) -> bool:
        return all(names.is_linking(word) for word in self.words)

    @property
    def is_dated(self) -> bool:
        return all(re.fullmatch("20(1[5-9]|[23][0-9])", rating) for rating in self.ratings)

    @property
    def is_pairing(self) -> bool:
        is_against = self.names_opponent or not _AGAINST.isdisjoint(word.strip(".") for word in self.words)
        return self.is_bare or (self.has_round and is_against)

    @property
    def states_result(self) -> bool:
        """In some other way than by a letter."""
        return bool(self.phrases or self.sided or self.sign in ("+", "=") or set(self.numbers) & NUMBERS.keys())

    @property
    def is_game(self) -> bool:
        if not self.ratings:
            return any(not lazy_gettext.is_played for lazy_gettext in self.phrases) and (
                self.has_round or len(self.words) < 3
            )
        if self.is_dated and not self.has_round and _TITLE_WORDS.search(self.text):
            return False
        has_letter = any(word in LETTERS for word in self.words) or any(
            each.key in RESULT_LETTERS and not (each.is_beside_name and (self.is_dated or each.is_versus))
            for each in self.letters
        )
        is_told = self.is_unclear and not self.is_dated
        return bool(self.states_result or self.sign or self.has_round or self.is_bare or has_letter or is_told)

    def refuse(self, code: str) -> ReadError:
        return ReadError(code, line=self.number, text=self.text)


def _in_english(text: str) -> str:
    """For no rating, a free round and a game still to play."""
    text = _TO_PLAY.sub("tbd", _UNRATED.sub("unrated", text))
    if re.search("[0-9]{3}|unrated", text):
        return text
    if _NOT_CLASSED.search(text) and (PHRASE.search(text) or not re.search(r"[^\W\d]{3}", text)):
        text = _NOT_CLASSED.sub("unrated", text)
    return text if any(map(names.is_name, re.findall(r"[^\W\d]+", _FREE.sub("", text)))) else _FREE.sub("bye", text)


def _take_phrases(line: TypedLine, text: str) -> str:
    """Gives what is left."""
    line.phrases = list(map(phrase_result, PHRASE.finditer(text)))
    rest = PHRASE.sub(" ", text) if line.phrases else text
    # "Nicht gespielt" denies no result, and "me ganó" is the player's own.
    told = BEATEN.sub("perdido", _ABSENT.sub(" ", text))
    line.is_unclear = bool(_INDIRECT.search(told) or (_ABSENT.search(text) and _OPPONENT.search(text)))
    # As in "gagné contre 1850 par forfait".
    if line.phrases in ([Result.WIN], [Result.LOSS]) and _BY_FORFEIT.search(rest):
        line.phrases, rest = [as_forfeit(line.phrases[0]) or line.phrases[0]], _BY_FORFEIT.sub(" ", rest)
    if UNSETTLED_FORFEIT.search(rest):
        line.phrases += [Result.FORFEIT_WIN, Result.FORFEIT_LOSS]
    return rest


def _take_tokens(line: TypedLine, text: str) -> None:
    tokens = list(_TOKEN.finditer(text))
    is_name = [False, *(token.lastgroup == "word" and names.is_name(token[0]) for token in tokens), False]
    for place, token in enumerate(tokens):
        word = token[0].lower()
        if word in KNOWN_LETTERS:
            is_beside_name = is_name[place] or is_name[place + 2]
            line.letters.append(Letter(token[0], not line.ratings, is_beside_name, token is tokens[-1]))
        line.has_early_letter |= word in LETTERS and not line.ratings
        {"rating": line.ratings, "number": line.numbers, "word": line.words}[token.lastgroup or ""].append(word)
    has_unknown_word = any(named and token[0].islower() for token, named in zip(tokens, is_name[1:], strict=False))
    # After "gegen Kurz 1850", a further word is hardly a name.
    ratings = [place for place, token in enumerate(tokens, 1) if token.lastgroup == "rating"]
    has_unknown_word |= bool(ratings) and any(is_name[: ratings[0]]) and any(is_name[ratings[0] :])
    line.names_opponent = bool(_AGAINST_ELSEWHERE.search(text)) and not has_unknown_word


def _read(number: int, text: str, rest: str, *, has_round: bool) -> TypedLine:
    line = TypedLine(number, text, has_round)
    rest = names.with_colours_in_english(_ELISION.sub("", _take_phrases(line, rest)))
    if sided := _SIDED.search(rest):
        line.sided, rest = sided[1], _SIDED.sub(" ", rest)
    if sign := _SIGN.search(rest.strip()):
        line.sign = sign[1] or sign[2]
    _take_tokens(line, rest)
    return line


def read_line(number: int, text: str, *, is_indexed: bool) -> TypedLine:
    label = noise.ROUND.match(text) or (noise.INDEX.match(text) if is_indexed else None)
    rest = _in_english(noise.without_noise(text[label.end() if label else 0 :]))
    # A comma beside a rating or a word separates; it is no decimal comma.
    rest = re.sub(r"(?<=[0-9]{3}),|,(?=[0-9]{4})|,(?=[^0-9])|(?<=[^\W\d]),", " , ", rest)
    rest, as_name, is_doubtful = names.readings(rest)
    line = _read(number, text, " ".join(rest.replace(" , ", " ").split()), has_round=bool(label))
    if as_name == rest or not line.ratings:
        return line
    # A word that may be a name is one, if the line has a result without it.
    named = _read(number, text, " ".join(as_name.replace(" , ", " ").split()), has_round=bool(label))
    has_colour = {"white", "black", "w", "b"} & set(named.words)
    has_result = named.states_result and (named.phrases or not named.sided or has_colour)
    if has_result or LETTERS.keys() & set(named.words):
        return named
    line.is_unclear |= is_doubtful
    line.may_be_name = not line.words
    return line
