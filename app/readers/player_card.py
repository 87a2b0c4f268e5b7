"""A player's page on chess-results, in any language: some facts, then a row for each round."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from app.calculations.events import POINT
from app.calculations.games import Result
from app.readers import headings, values
from app.readers.cards import Card, CardGame, as_bye, halves_scored
from app.readers.dialects import HALF, game_result
from app.readers.notes import Note, about
from app.readers.rows import Row
from app.readers.source import MOST_ROUNDS, Layout, ReadError, shown

# A colour, or a dash for none; the score; and K for a forfeit.
_RESULT = re.compile(rf"(?:(-|[^\W\d_]) ?)?([10]|{HALF}|[-+])( ?[KК])?", re.IGNORECASE)  # noqa: RUF001
_NUMERIC = re.compile(r"[-+]?[0-9]{1,3}(?:[.,][0-9]+)?|[0-9]?½|-")
_BYE = re.compile(r"bye|not paired|spielfrei|nicht ausgelost|libre|exempt", re.IGNORECASE)
_FACT = re.compile(r"([^0-9]+?) ?([-+]?[0-9]+(?:[.,][0-9]+)?|[0-9]*½)")
_JUNIOR_AGE = 18


@dataclass
class _Round:
    line: int
    number: int
    is_bye: bool
    title: str | None
    # From the cell after the name.
    cells: list[str]
    # Where a result that fell onto the next line went.
    wrapped_at: int | None = None


def _is_rating(cell: str) -> bool:
    return bool(values.read_rating(cell)) or cell == "0"


def _start_of_round(row: Row, *, is_spaced: bool) -> _Round | None:
    """A round's number, one or two more for the board and the opponent, perhaps a title, and a name."""
    cells = row.cells
    name = next((n for n, cell in enumerate(cells) if any(map(str.isalpha, cell)) and not values.is_title(cell)), 0)
    numbers = [cell for cell in cells[:name] if cell and not values.is_title(cell)]
    if not 2 <= len(numbers) <= 3 or not all(re.fullmatch(r"-?[0-9]{0,4}", cell) for cell in numbers):
        return None
    if not numbers[0].isdecimal() or not 1 <= int(numbers[0]) <= MOST_ROUNDS or len(cells[name]) < 2:
        return None
    later = cells[name + 1 :]
    has_no_opponent = not numbers[-1].isdecimal() or numbers[-1] == "0"
    is_bye = has_no_opponent or bool(_BYE.match(" ".join(cells[name:])) and not any(map(values.read_rating, later)))
    title = next(filter(None, map(values.read_title, cells[:name])), None)
    return _Round(row.line, int(numbers[0]), is_bye, title, _regrouped(later) if is_spaced else later)


def _regrouped(words: list[str]) -> list[str]:
    """With only spaces to go by: two cells of ratings, one for the federation, then the figures at the end."""
    text = re.sub(r"(?<!\S)([-wsb]) ((?:[10½])[kK]?)(?!\S)", r"\1\2", " ".join(words))
    words = text.split()
    first = next((n for n, word in enumerate(words) if _is_rating(word) or re.fullmatch("[A-Z]{3}", word)), len(words))
    ratings = (
        [word for word in words[first : first + 2] if _is_rating(word)]
        if words[first:] and _is_rating(words[first])
        else []
    )
    rest = words[first + len(ratings) :] if first < len(words) else words
    code = rest.pop(0) if rest and values.read_federation(rest[0]) else ""
    figures: list[str] = []
    while rest and (_NUMERIC.fullmatch(rest[-1]) or _RESULT.fullmatch(rest[-1]) or rest[-1].upper() == "PGN"):
        figures.insert(0, rest.pop())
    # A number at the end of a club's name is too large for a score, or else it is caught as a shifted row.
    while figures and (values.read_points(figures[0]) or 0) > MOST_ROUNDS * POINT:
        figures.pop(0)
    return [*(ratings + [""] * 2)[:2], code, *figures]


def _rounds(rows: Sequence[Row], *, is_spaced: bool) -> tuple[int, list[_Round]]:
    rounds: list[_Round] = []
    first, previous = 0, -2
    for place, row in enumerate(rows):
        filled = list(filter(None, row.cells))
        if found := _start_of_round(row, is_spaced=is_spaced):
            first = first if rounds else place
            rounds.append(found)
        elif place == previous + 1 and rounds[-1].wrapped_at is None and _RESULT.fullmatch(row.text):
            cells = rounds[-1].cells
            cells[len(cells) - (cells[-1:] == [""] and not is_spaced) :] = [row.text]
            rounds[-1].wrapped_at = len(cells) - 1
        elif place == previous + 1 and all(_NUMERIC.fullmatch(cell) or _RESULT.fullmatch(cell) for cell in filled):
            rounds[-1].cells += filled
        else:
            continue
        previous = place
    return first, rounds


def _result_column(games: Sequence[_Round], titles: Sequence[str], after: int) -> int:
    """The opponent's total comes first and the result after it, so a lone number is not taken for a result."""
    if named := [place for place, title in enumerate(titles) if headings.result_rank(title) == headings.SURELY_RESULT]:
        return named[0]
    width = max(len(each.cells) for each in games)
    columns = [
        [each.cells[place] for each in games if each.cells[place:] and each.cells[place]] for place in range(width)
    ]
    figures = [
        n
        for n in range(after, width)
        if columns[n] and all(_NUMERIC.fullmatch(c) or _RESULT.fullmatch(c) for c in columns[n])
    ]
    marked = [
        n for n in figures if any(_RESULT.fullmatch(cell) and not _NUMERIC.fullmatch(cell) for cell in columns[n])
    ]
    if marked or figures[1:]:
        return (marked or figures[1:])[0]
    if figures and "½" in columns[figures[0]] and all(map(_RESULT.fullmatch, columns[figures[0]])):
        return figures[0]
    raise ReadError(
        f"line {games[0].line}: it is not clear which number is the result and which the opponent's score. "
        "Copy the whole table, with its heading row"
    )


def _result(each: _Round, cell: str) -> Result | None:
    if not cell or (len(cell) == 1 and cell.isalpha()):  # paired, with at most the colour
        return None
    match = _RESULT.fullmatch(cell)
    if not match:
        raise ReadError(f"line {each.line}: {shown(cell)} in round {each.number} is not a result such as 1, ½, 0 or 1K")
    result = game_result(match[2])
    if each.is_bye and result:
        return as_bye(result)
    is_forfeit = match[3] or match[1] == "-"
    return (
        {Result.WIN: Result.FORFEIT_WIN, Result.LOSS: Result.FORFEIT_LOSS}.get(result, result)
        if is_forfeit and result
        else result
    )


def _bye(each: _Round) -> CardGame:
    scores = [cell for cell in each.cells if _RESULT.fullmatch(cell) and cell != "-"]
    marked = [cell for cell in scores if cell[0] == "-"]
    if not scores:
        raise ReadError(f"line {each.line}: round {each.number} has no opponent and no score. Add 1, ½ or 0 at its end")
    return CardGame(None, _result(each, (marked or scores)[-1]))


@dataclass(frozen=True)
class _Facts:
    used: str = ""
    national: str = ""
    international: str = ""
    possible_points: tuple[int, ...] = ()
    federation: str | None = None
    is_junior: bool = False


def _facts(rows: Sequence[Row]) -> _Facts:
    """In every language the rating used, the national one and the international one stand in that order."""
    facts = [(match[1], match[2]) for row in rows[-40:] if (match := _FACT.fullmatch(row.text))]
    by_rank = {headings.rating_rank(label): value for label, value in facts[::-1] if _is_rating(value)}
    ratings = [by_rank.get(rank, "") for rank in (headings.UNSPECIFIED, headings.NATIONAL, headings.INTERNATIONAL)]
    stated = [value for label, value in facts if headings.is_points(label)][:1]
    for place in range(len(facts) - 2) if not all(ratings) else ():
        three = [value for _, value in facts[place : place + 3]]
        if all(map(_is_rating, three)) and three[0] in three[1:]:
            ratings = three
            stated = stated or [value for _, value in facts[place + 3 : place + 7] if not values.read_rating(value)]
            break
    codes = (match[1] for row in rows[-12:] if (match := re.fullmatch(r"\D+ ([A-Z]{3})", row.text)))
    years = [
        int(value)
        for label, value in facts[-2:]
        if value.isdecimal() and len(value) == 4 and headings.is_birth_year(label)
    ]
    return _Facts(
        *(ratings[0], ratings[1], ratings[2]),
        tuple(points for value in stated if (points := values.read_points(value)) is not None),
        next((code for code in codes if not values.is_title(code)), None),
        any(date.today().year - year <= _JUNIOR_AGE for year in years),
    )


def _titles(heading: Row | None, games: Sequence[_Round], *, is_spaced: bool) -> list[str]:
    """The headings of the cells after the name. With only spaces, those of the ratings alone can be placed."""
    if heading is None or len(heading.cells) < 5 or any(cell.isdecimal() for cell in heading.cells):
        return []
    if is_spaced:
        return [word for word in heading.cells if headings.rating_rank(word) or headings.is_birth_year(word)][:2]
    width = Counter(len(each.cells) for each in games).most_common(1)[0][0]
    named = next((place + 1 for place, cell in enumerate(heading.cells) if headings.is_name(cell)), None)
    return heading.cells[-width:] if named is None else heading.cells[named:]


def read_player_card(rows: Sequence[Row], *, is_spaced: bool) -> Card | None:
    """`None` if, split this way, the text holds no such card."""
    first, rounds = _rounds(rows, is_spaced=is_spaced)
    games = [each for each in rounds if not each.is_bye]
    # In a typed list such as "1 1850 win against Jo", no rating or federation follows the words.
    if not games or not all(
        any(_is_rating(c) or re.fullmatch("[A-Z]{3}", c) for c in each.cells[:4]) or each.cells[4:] for each in games
    ):
        return None
    for earlier, later in zip(rounds, rounds[1:], strict=False):  # noqa: RUF007
        if later.number <= earlier.number:
            raise ReadError(
                f"line {later.line}: round {later.number} follows round {earlier.number}. Enter one card at a time"
            )
    titles = _titles(rows[first - 1] if first else None, games, is_spaced=is_spaced)
    padded_titles = [*titles, *[""] * 4]
    rated = [
        place
        for place in range(3)
        if not headings.is_not_rating(padded_titles[place])
        and any(values.read_rating(cell) for each in games for cell in each.cells[place : place + 1])
        and (
            headings.rating_rank(padded_titles[place])
            or all(_is_rating(c) or not c for each in games for c in each.cells[: place + 1])
        )
    ]
    # A column of FIDE ratings counts even when everyone in it is unrated.
    rated += [
        n for n in range(3) if headings.rating_rank(padded_titles[n]) == headings.INTERNATIONAL and n not in rated
    ]
    rated.sort(key=lambda place: -headings.rating_rank(padded_titles[place]))
    is_wrapped = any(each.wrapped_at is not None for each in games)
    column = 0 if is_wrapped else _result_column(games, [] if is_spaced else titles, max(rated, default=-1) + 1)
    lengths = {len(each.cells) for each in games[:-1]} if is_spaced and not is_wrapped else set()
    if len(lengths) > 1 and max(lengths) - min(lengths) == 1:
        raise ReadError("without its tabs, the card's columns cannot be told apart. Copy it from the web page again")

    def game(each: _Round) -> CardGame:
        place = (each.wrapped_at or len(each.cells)) if is_wrapped else column
        cells = [*each.cells, *[""] * (place + 3)]
        rating = cells[rated[0]] if rated else ""
        if not values.read_rating(rating) and not values.means_no_rating(rating):
            raise ReadError(
                f"line {each.line}: {shown(rating)} in round {each.number} is not a rating such as 1850, or 0"
            )
        score = values.read_points(next(filter(None, cells[:place][::-1]), ""))
        return CardGame(
            values.read_rating(rating),
            _result(each, cells[place]),
            each.title,
            next(filter(None, map(values.read_federation, cells[:4])), None),
            opponent_halves=2 * score // POINT if score is not None and score <= MOST_ROUNDS * POINT else None,
        )

    read = tuple(_bye(each) if each.is_bye else game(each) for each in rounds)
    return _card(read, rounds, _facts(rows[:first]), rated, titles)


def _card(
    games: tuple[CardGame, ...], rounds: Sequence[_Round], facts: _Facts, rated: list[int], titles: list[str]
) -> Card:
    rank = headings.rating_rank(titles[rated[0]]) if rated and titles[rated[0] :] else 0
    is_fides = rank == headings.INTERNATIONAL or (len(rated) > 1 and not rank)
    own = (
        (facts.international if is_fides else facts.national if rank == headings.NATIONAL else "")
        or facts.used
        or facts.international
    )
    notes = about("rounds-missing", sorted(set(range(1, rounds[-1].number)) - {each.number for each in rounds}))
    if facts.possible_points and halves_scored(games) * POINT // 2 not in facts.possible_points:
        notes.append(Note("total-differs", (2 * facts.possible_points[0] // POINT, halves_scored(games))))
    if rank == headings.NATIONAL or (not is_fides and facts.international not in ("", own)):
        notes.append(Note("national"))
    if len(rated) > 1:
        others = [each.cells[rated[1] :][:1] for each in rounds]
        pairs = enumerate(zip(games, others, strict=True), 1)
        notes += about(
            "national-only",
            [n for n, (game, other) in pairs if not game.opponent and any(map(values.read_rating, other))],
        )
        notes += [] if rank else [Note("two-rating-columns")]
    k_cells = [cell for each in rounds for title, cell in zip(titles, each.cells, strict=False) if title.upper() == "K"]
    k = next((int(cell) for cell in k_cells if cell.isdecimal() and 0 < int(cell[:4]) <= 100), None)
    if facts.is_junior and not k and values.read_rating(own):
        notes.append(Note("junior"))
    return Card(
        Layout.PLAYER_CARD,
        games,
        values.read_rating(own),
        own == "0",
        k=k,
        federation=facts.federation,
        notes=tuple(notes),
    )
