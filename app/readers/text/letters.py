"""What single letters mean. D is a draw in English and a defeat in French, so the page and the whole text decide.

This is the one place where the readers ask for the page's language.
"""

import re
from collections.abc import Collection, Set

from app.calculations.games import Result
from app.i18n.languages import get_language
from app.readers.text.vocabulary import (
    BY_CODE,
    ENGLISH,
    FIRST_NAMES,
    SURNAMES,
    Vocabulary,
    spelt_loosely,
    whole_words,
)

_RESULTS = {
    language: {
        letter: result
        for letters, result in zip(language.result_letters, (Result.WIN, Result.DRAW, Result.LOSS), strict=True)
        for letter in letters
    }
    for language in BY_CODE.values()
}
RESULT_LETTERS = frozenset(letter for letters in _RESULTS.values() for letter in letters)
KNOWN_LETTERS = RESULT_LETTERS | {"b"}
_TELLING = {
    each: whole_words(spelt_loosely("|".join([each.win, each.draw, each.loss, each.against, each.beat, each.telling])))
    for each in BY_CODE.values()
}
_NAME = re.compile(rf"\b(?=[A-Z][a-z])(?i:{FIRST_NAMES}|{SURNAMES}|gain|sieg)\b")


def page_language() -> Vocabulary:
    """A language with no vocabulary has no letters of its own."""
    return BY_CODE.get(get_language().code, ENGLISH)


def letters_of(language: Vocabulary) -> dict[str, Result]:
    return _RESULTS[language]


def languages_in(text: str) -> set[Vocabulary]:
    """Those whose words for results, or headings, the text uses."""
    text = _NAME.sub(" ", text)
    return {language for language, pattern in _TELLING.items() if pattern.search(text)}


def language_of(letters: Set[str], used: Collection[Vocabulary]) -> Vocabulary:
    """The page's, unless the text is plainly English. `used` are the languages of its words."""
    own = page_language()
    english, native = ({*_RESULTS[each], *each.colour_letters} for each in (ENGLISH, own))
    is_english = letters & (english - native) or (ENGLISH in used and own not in used and letters <= english)
    return ENGLISH if is_english else own


def result_meanings(letters: Set[str], language: Vocabulary, used: Collection[Vocabulary]) -> dict[str, Result]:
    """For those of a text's result letters that are certain, if it is read in this language."""
    known = {letter: result for letter, result in _RESULTS[language].items() if letter in letters}
    # V and N are both losses in German. Side by side, they are more likely French.
    meanings = list(known.values())
    rivals = [] if language in used else [_RESULTS[each] for each in used if letters <= _RESULTS[each].keys()]
    return {
        letter: result
        for letter, result in known.items()
        if meanings.count(result) == 1 and all(rival[letter] is result for rival in rivals)
    }


def run_meanings(letters: Set[str], used: Collection[Vocabulary], named: Vocabulary | None) -> dict[str, Result]:
    """For a run of results. A link that names no language wrote W, D and L on every page, so its D is a draw."""
    if named and letters <= _RESULTS[named].keys():
        language = named
    else:
        language = ENGLISH if letters <= _RESULTS[ENGLISH].keys() else named or page_language()
    meanings = result_meanings(letters, language, used)
    is_mixed = language is not ENGLISH and letters & {"w", "l"}
    return {} if is_mixed else meanings


def colour_meanings(letters: Set[str], used: Collection[Vocabulary]) -> dict[str, str]:
    """As "w" or "b". B is Black beside a W and White beside an N; alone, it is left out if the text disputes it."""
    certain, own = {"w": "w", "s": "b", "n": "b"}, page_language()
    languages = [each for each in BY_CODE.values() if "b" in each.colour_letters]
    shown = [each for each in languages if (letters - {"b"}) & set(each.colour_letters)]
    if not shown:
        shown = [own] if own in used and own in languages else [each for each in languages if each in (*used, own)]
    meanings = {"wb"[each.colour_letters.index("b")] for each in shown or [ENGLISH]}
    return {**certain, "b": meanings.pop()} if len(meanings) == 1 else certain
