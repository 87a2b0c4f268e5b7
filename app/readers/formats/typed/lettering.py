"""Settling the single letters of a typed list: each is a result, a colour or an initial, or its line is refused."""

from collections.abc import Collection, Sequence

from app.readers.formats.typed.line import Letter, TypedLine
from app.readers.text import letters
from app.readers.text.results import LETTERS
from app.readers.text.vocabulary import ENGLISH, Vocabulary

# A colour, a result, a v and some initials.
_MOST_LETTERS = 10
_COLOUR_WORDS = {"w": "white", "b": "black"}


def _telling(line: TypedLine) -> list[Letter]:
    """Without initials, and without a v for "versus"."""
    states_result = line.states_result
    has_other = states_result or any(each.key in LETTERS for each in line.letters)

    def is_versus(letter: Letter) -> bool:
        return (has_other and letter.key == "v" and not letter.is_last) or (letter.is_versus and letter.is_beside_name)

    def is_initial(letter: Letter) -> bool:
        return letter.is_beside_name and letter.is_before_rating and states_result

    return [each for each in line.letters if not is_versus(each) and not is_initial(each)]


def _check_english(lines: Sequence[TypedLine], used: Collection[Vocabulary]) -> None:
    """Refuse whatever shows that W, D, L and B may not have their English meanings."""
    found = [(line, each) for line in lines for each in _telling(line)]
    english = {each.key for line, each in found if each.key in LETTERS and not line.states_result}
    certain = letters.result_meanings(english, ENGLISH, used)
    colours = letters.colour_meanings(
        {each.key for _, each in found if not each.is_beside_name or each.key == "w"}, used
    )
    is_foreign = bool(set(used) - {ENGLISH}) or letters.page_language() is not ENGLISH
    for line, letter in found:
        if line.sided and not line.phrases and letter.key == "b" and colours.get("b") != "b":
            raise line.refuse("typed-colour")
        if line.states_result or letter.key == "b" or letter.key in certain:
            continue
        is_versus = letter.key == "v" and not letter.is_last and (letter.written == "v" or english != {"d"})
        if letter.key in LETTERS or not (is_versus or (letter.is_beside_name and not is_foreign)):
            raise line.refuse("unclear-letter")
        if is_versus and letter.written == "V" and is_foreign:
            raise line.refuse("unclear-letter")


def _parted(line: TypedLine, language: Vocabulary) -> tuple[Letter | None, list[Letter]]:
    """The colour, and the other letters. A letter that may be a result is one, if nothing else on the line is."""
    found = _telling(line)
    possible = [each for each in found if each.key in language.colour_letters]
    possible.sort(key=lambda each: each.key in letters.letters_of(language))
    if possible and (line.states_result or found[1:] or possible[0].key not in letters.RESULT_LETTERS):
        found.remove(possible[0])
        return possible[0], found
    return None, found


def _translate(lines: Sequence[TypedLine], language: Vocabulary, used: Collection[Vocabulary]) -> None:
    parts = [_parted(line, language) for line in lines]
    as_colours = {colour.key for colour, _ in parts if colour}
    as_results = {each.key for _, others in parts for each in others}
    colours = letters.colour_meanings(as_colours, used)
    results = letters.result_meanings(as_results, language, used)
    for line, (colour, others) in zip(lines, parts, strict=True):
        for letter in others:
            # Among lines with colours, a lone N may be Black in a game still to play. A lone v may be "versus".
            may_be_colour = not colour and as_colours and letter.key in language.colour_letters
            may_be_versus = letter.is_versus and as_results == {"v"}
            if letter.key not in results or may_be_colour or may_be_versus:
                raise line.refuse("unclear-letter")
        # "S 1-0" is a win as Sieg, and a loss as Schwarz.
        is_disputed = colour and colour.key == "s" and line.sided.startswith("1") and "w" not in as_colours
        if colour and line.sided and not (line.phrases or others) and (is_disputed or colour.key not in colours):
            raise line.refuse("unclear-letter")
        line.is_lettered = bool(others) and not line.states_result
        line.has_early_letter = any(each.is_before_rating for each in others)
        line.phrases += [results[each.key] for each in others if not line.phrases or line.phrases[0].is_played]
        line.words = [word for word in line.words if word not in letters.KNOWN_LETTERS]
        line.words += [_COLOUR_WORDS[colours[colour.key]]] if colour and colour.key in colours else []


def settle_letters(lines: Sequence[TypedLine]) -> None:
    """Afterwards, any letter among the lines' words has its English meaning."""
    for line in lines:
        if len(line.letters) > _MOST_LETTERS:
            raise line.refuse("typed-unclear")
    used = letters.languages_in("\n".join(line.text for line in lines))
    found = {each.key for line in lines for each in _telling(line) if not each.is_versus}
    language = letters.language_of(found, used)
    if language is ENGLISH:
        _check_english(lines, used)
    else:
        _translate(lines, language, used)
