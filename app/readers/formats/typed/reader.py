"""A list as people type it: on each line a rating and a result, in either order, among whatever else."""

import re
from collections.abc import Sequence

from app.calculations.games import Result
from app.calculations.titles import TITLES
from app.model.cards import Card, CardGame
from app.model.layouts import Layout
from app.model.notes import about
from app.model.people import Person, RatingSystem
from app.readers.cards import total_notes
from app.readers.formats.typed.facts import take_facts, without_indexes
from app.readers.formats.typed.lettering import settle_letters
from app.readers.formats.typed.line import TypedLine, read_line
from app.readers.formats.typed.noise import INDEX
from app.readers.text import values
from app.readers.text.letters import RESULT_LETTERS, languages_in, letters_of, page_language
from app.readers.text.results import BYE, FORFEIT_SIGNS, LETTERS, NUMBERS, SIGNS, cell_result
from app.readers.text.rows import Lines, Text
from app.readers.text.vocabulary import OTHERS, any_of

_COLOURS = {"w": "w", "white": "w", "b": "b", "black": "b"}
_RESULT_WORD = any_of(lambda each: f"{each.win}|{each.draw}|{each.loss}", OTHERS)


def _result(line: TypedLine, *, has_colours: bool, has_signs: bool, has_numbers: bool) -> Result | None:
    """Whatever on the line could be the result must agree."""
    words = list(line.words)
    if has_colours and (colour := next((each for each in ("b", "w") if each in words), None)):
        words.remove(colour)
    found = [*line.phrases, *(LETTERS[word] for word in words if word in LETTERS)]
    if has_signs and line.sign:
        found.append(SIGNS[line.sign])
    numbers = [NUMBERS.get(number) for number in line.numbers]
    if len(numbers) == 1 and numbers[0]:
        found.append(numbers[0])
    elif numbers and not line.phrases:
        raise line.refuse("typed-number")
    if line.sided and not line.phrases and not line.is_unclear:
        colours = {_COLOURS[word] for word in line.words if word in _COLOURS}
        if len(colours) != 1:
            raise line.refuse("typed-colour")
        return Result.WIN if (line.sided[0] == "1") == (colours == {"w"}) else Result.LOSS
    if len(set(line.phrases)) > 1 or line.is_unclear or len({each.halves for each in found}) > 1:
        raise line.refuse("typed-unclear")
    if not found and has_numbers and line.text.endswith(tuple(FORFEIT_SIGNS)) and line.sign in FORFEIT_SIGNS:
        return FORFEIT_SIGNS[line.sign]
    has_symbols = line.sign or re.search(r"[^\w\s.,:()'-]", line.text)
    if not found and (not line.is_pairing or not line.ratings[0].isalnum() or (has_symbols and not line.words)):
        raise line.refuse("typed-no-result")
    return found[0] if found else None


def _rating(line: TypedLine, text: str) -> int | None:
    rating = values.read_rating(text.split("p")[0])
    if rating is None and not text.isalpha():
        raise line.refuse("typed-no-rating")
    return rating


def _one_game_each(lines: Lines) -> Lines:
    """Several games may share a line, as in "1850 W, 1920 D", and one may take two, with the result below."""
    own = "".join(letters_of(page_language()))
    # In "1700 v 1850 W", the v is no result.
    letter = rf"(?!(?-i:v) [0-9])[WDL{own}]"
    result, rating = rf"(?:{_RESULT_WORD}|win|draw|loss|{letter}|1/2|0[.,]5|[10½=])", "[0-9]{3,4}(?![0-9])"
    # Two bare numbers on one line of several are more likely both players' ratings than two games.
    shapes = [
        rf"{rating}[ :]*{result}(?![\w/])",
        rf"{result}[ :]+{rating}",
        f"[-+=]{rating}",
        *[rating] * (len(lines) == 1),
    ]
    split: Lines = []
    for number, text in lines:
        below = cell_result(text)
        is_result = (below and not below.is_bye) or text.lower() in RESULT_LETTERS
        if is_result and split and re.fullmatch(rating, split[-1][1]):
            split[-1] = (split[-1][0], f"{split[-1][1]} {text}")
            continue
        shape = next((each for each in shapes if re.fullmatch(rf"(?:(?:{each}|{BYE})[ ,;]*+)++", text, re.I)), None)
        split += [(number, part) for part in (re.findall(f"{shape}|{BYE}", text, re.I) if shape else [text])]
    return split


def _own_column(games: Sequence[TypedLine]) -> int | None:
    """Of two ratings on every line, one that never changes is the player's own."""
    paired = [line for line in games if line.ratings]
    if len(paired) < 2 or any(len(line.ratings) != 2 for line in paired):
        return None
    constant = [place for place in (0, 1) if len({line.ratings[place] for line in paired}) == 1]
    if len(constant) != 1 or re.fullmatch("20[23][0-9]", paired[0].ratings[constant[0]]):
        return None
    own = [line.ratings.pop(constant[0]) for line in paired]
    return _rating(paired[0], own[0])


def _is_indexed(lines: Lines) -> bool:
    """Leading numbers are the rounds' if they count up. Otherwise they are results."""
    found = [match for _, text in lines if (match := INDEX.match(text))]
    numbers = [int(match[1]) for match in found]
    is_marked = len(found) > 1 or any(match[0] != match[1] for match in found)
    return (
        is_marked and numbers[0] > 0 and numbers == sorted(set(numbers)) and numbers[-1] - numbers[0] < 2 * len(found)
    )


def _check_skipped(lines: Sequence[TypedLine]) -> None:
    """A title or a footer may be left out. Anything that might be a game may not."""
    places = [place for place, line in enumerate(lines) if line.is_game]
    for place, line in enumerate(lines):
        is_among = places[0] < place < places[-1]
        has_result = line.phrases or line.sided or (line.numbers and not line.words)
        has_rating = line.ratings and (is_among or not (line.is_dated or len(line.words) > 3))
        is_beside = places[0] - 1 <= place <= places[-1] + 1
        if not line.is_game and (line.has_round or (has_result and is_among) or (has_rating and is_beside)):
            raise line.refuse("typed-incomplete")


def _check_names(games: Sequence[TypedLine]) -> None:
    """Under "Smith 1850 1", "Gagné 1900" may be a game still to play."""
    others = [line for line in games if line.ratings and not line.may_be_name]
    doubtful = next((line for line in games if line.may_be_name), None)
    if doubtful and others and not any(line.is_bare for line in others):
        used = languages_in(" ".join(line.text for line in others))
        if used.isdisjoint(OTHERS):
            raise doubtful.refuse("typed-unclear")


def read_typed_list(whole: Text) -> Card | None:
    facts, others = take_facts(whole.lines)
    others = _one_game_each(without_indexes(others, whole.whole, are_dwzs=whole.answers.system is RatingSystem.DWZ))
    is_indexed = _is_indexed(others)
    lines = [read_line(number, text, is_indexed=is_indexed) for number, text in others]
    game_lines = [line for line in lines if line.is_game]
    if not game_lines or (len(game_lines) == 1 and game_lines[0].text.isdecimal()):
        return None
    _check_skipped(lines)
    left_out = [line.number for line in lines if not line.is_game]
    if game_lines[0].text.isdecimal() and not all(line.text.isdecimal() for line in game_lines):
        raise game_lines[0].refuse("typed-lone-number")
    settle_letters(game_lines)
    _check_names(game_lines)
    own_rating = _own_column(game_lines)
    rated = [line for line in game_lines if line.ratings]
    has_colours = any("b" in line.words for line in rated) and all({"w", "b"} & set(line.words) for line in rated)
    # A dash is a loss only among pluses and equals signs. Elsewhere it is punctuation.
    has_numbers = any(NUMBERS.get(each) in (Result.WIN, Result.LOSS) for line in rated for each in line.numbers)
    has_signs = any(line.sign in ("+", "=") for line in rated) and all(line.sign for line in rated[:-1])
    has_signs = has_signs and not has_numbers
    games = []
    for line in game_lines:
        if len(line.ratings) > 1:
            raise line.refuse("typed-two-ratings")
        is_by_letter = line.is_lettered or not (line.phrases or line.numbers or has_colours)
        has_name = not line.is_bare and len(line.words) + line.is_lettered > 1
        if line.has_early_letter and is_by_letter and has_name and not all(each.has_early_letter for each in rated):
            raise line.refuse("typed-initial")
        result = _result(line, has_colours=has_colours, has_signs=has_signs, has_numbers=has_numbers)
        title = next((word.upper() for word in line.words if len(word) > 1 and word.upper() in TITLES), None)
        games.append(CardGame(_rating(line, line.ratings[0]) if line.ratings else None, result, Person(title=title)))
    notes = about("lines-left-out", left_out) + total_notes(facts.total, games)
    return facts.card(Layout.LIST, games, notes, own_rating, whole.whole)
