"""A player's page on chess-results, in any language: some facts, then a row for each round."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from app.calculations.events import POINT
from app.calculations.fide_rating import Speed
from app.calculations.games import Result
from app.limits import MOST_ROUNDS
from app.model.cards import Card, CardGame, Remark, Tally, as_bye, as_forfeit
from app.model.layouts import Layout
from app.model.names import tidy_name
from app.model.notes import Note, ReadError, about, note_if
from app.model.people import Person, RatingSystem
from app.readers.cards import halves_scored, in_their_rounds
from app.readers.formats.player_card.facts import CardFacts, read_facts
from app.readers.formats.player_card.rounds import (
    NUMERIC,
    RESULT,
    RoundRow,
    find_rounds,
    heading_above,
    is_continued,
    rating_headings,
)
from app.readers.text import headings, values
from app.readers.text.results import game_result
from app.readers.text.rows import Row, Text, rejoined


def _result_column(games: Sequence[RoundRow], titles: Sequence[str], after: int) -> int:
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
        if columns[n] and all(NUMERIC.fullmatch(c) or RESULT.fullmatch(c) for c in columns[n])
    ]
    marked = [n for n in figures if any(RESULT.fullmatch(cell) and not NUMERIC.fullmatch(cell) for cell in columns[n])]
    if marked or figures[1:]:
        return (marked or figures[1:])[0]
    if figures and "½" in columns[figures[0]] and all(map(RESULT.fullmatch, columns[figures[0]])):
        return figures[0]
    raise ReadError("unclear-result", line=games[0].line)


def _result(each: RoundRow, cell: str) -> Result | None:
    if not cell or (len(cell) == 1 and cell.isalpha()):  # paired, with at most the colour
        return None
    match = RESULT.fullmatch(cell)
    if not match:
        raise ReadError("bad-card-result", line=each.line, text=cell, round=each.number)
    result = game_result(match[2])
    if each.is_bye and result:
        return as_bye(result)
    is_forfeit = match[3] or match[1] == "-"
    return as_forfeit(result) if is_forfeit else result


def _bye(each: RoundRow) -> CardGame:
    scores = [cell for cell in each.cells if RESULT.fullmatch(cell) and cell != "-"]
    marked = [cell for cell in scores if cell[0] == "-"]
    if not scores:
        raise ReadError("bye-without-score", line=each.line, round=each.number)
    return CardGame(None, _result(each, (marked or scores)[-1]))


def _titles(heading: Row | None, games: Sequence[RoundRow], *, is_spaced: bool) -> list[str]:
    """The headings of the cells after the name."""
    if heading is None:
        return []
    if is_spaced:
        figures = dropwhile(lambda word: not headings.is_points(word), heading.cells)
        return [*[*(rating_headings(heading) or ()), "", ""][:2], "", *figures]
    width = Counter(len(each.cells) for each in games).most_common(1)[0][0]
    named = next((place + 1 for place, cell in enumerate(heading.cells) if headings.is_name(cell)), None)
    return heading.cells[-width:] if named is None else heading.cells[named:]


def _rating_columns(games: Sequence[RoundRow], titles: Sequence[str]) -> list[int]:
    """The best first. Without headings, the ratings are what stands just before the federation."""
    if named := [place for place, title in enumerate(titles) if headings.rating_rank(title)]:
        return sorted(named, key=lambda place: -headings.rating_rank(titles[place]))
    columns = list(zip(*(each.cells for each in games), strict=False))

    def holds_ratings(place: int) -> bool:
        is_excluded = any(map(headings.is_not_rating, titles[place : place + 1]))
        return not is_excluded and all(values.is_rating_or_zero(cell) or not cell for cell in columns[place])

    coded = (place for place, column in enumerate(columns) if all(map(values.read_federation, column)))
    end = next(coded, len(list(takewhile(holds_ratings, range(len(columns))))))
    before = list(takewhile(holds_ratings, range(end - 1, -1, -1)))[::-1]
    found = [place for place in before if any(map(values.read_rating, columns[place]))]
    if found[2:] or (found[1:] and headings.could_be_years(list(map(values.read_rating, columns[found[0]])))):
        raise ReadError("unclear-rating", line=games[0].line)
    return found


def _check_rows(rounds: Sequence[RoundRow], titles: Sequence[str], separator: str) -> None:
    for earlier, later in pairwise(rounds):
        if later.number <= earlier.number:
            raise ReadError("several-cards", line=later.line)
    for each in rounds if separator == "," else ():
        figures = sum(bool(re.fullmatch("[0-9]{1,2}", cell)) for cell in each.cells[1:])
        if not each.is_bye and (
            any(each.cells[len(titles) :]) if titles else figures > 2 - (each.wrapped_at is not None)
        ):
            raise ReadError("commas-in-cells", line=each.line)


def _read(split: Sequence[Row], separator: str) -> Card | None:
    """`None` if, split this way, the text holds no such card."""
    rows, is_spaced = rejoined(split, is_continued), separator == " "
    first, rounds = find_rounds(rows, is_spaced=is_spaced)
    games = [each for each in rounds if not each.is_bye]
    heading = heading_above(rows, first)
    # In a typed list such as "1 1850 win against Jo", no rating or federation follows the words.
    has_details = (
        any(values.is_rating_or_zero(cell) or re.fullmatch("[A-Z]{3}", cell) for cell in each.cells) for each in games
    )
    if not games or not (all(has_details) or (heading and any(map(headings.is_points, heading.cells)))):
        return None
    titles = _titles(heading, games, is_spaced=is_spaced)
    _check_rows(rounds, titles, separator)
    rated = _rating_columns(games, titles)
    is_wrapped = any(each.wrapped_at is not None for each in games)
    column = 0 if is_wrapped else _result_column(games, titles, max(rated, default=-1) + 1)
    lengths = {len(each.cells) for each in games[:-1]} if is_spaced and not is_wrapped else set()
    if len(lengths) > 1 and max(lengths) - min(lengths) == 1:
        raise ReadError("columns-unclear", line=games[0].line)

    def game(each: RoundRow) -> CardGame:
        place = (each.wrapped_at or len(each.cells)) if is_wrapped else column
        cells = [*each.cells, *[""] * (max([place, *rated]) + 1)]
        rating = cells[rated[0]] if rated else ""
        if not values.read_rating(rating) and not values.means_no_rating(rating):
            raise ReadError("bad-rating", line=each.line, text=rating)
        score = values.read_points(next(filter(None, cells[:place][::-1]), ""))
        ratings = {
            system: n for system, at in zip(systems, rated, strict=False) if (n := values.read_rating(cells[at]))
        }
        federation = next(filter(None, map(values.read_federation, cells[:8])), None)
        return CardGame(
            values.read_rating(rating),
            _result(each, cells[place]),
            Person(tidy_name(each.name), ratings, each.title, federation),
            tally=Tally(2 * score // POINT) if score is not None and score <= MOST_ROUNDS * POINT else None,
            remark=Remark.NATIONAL_ONLY if ratings and systems[0] not in ratings else None,
        )

    named = [titles[place] if titles[place:] else "" for place in rated]
    systems = [
        headings.system_of(title, RatingSystem.NATIONAL if n else RatingSystem.FIDE) for n, title in enumerate(named)
    ] or [RatingSystem.FIDE]
    by_round = {each.number: _bye(each) if each.is_bye else game(each) for each in rounds}
    # A league player's card skips the rounds that they sat out. Without its heading, the copy may have lost some.
    read = in_their_rounds(by_round, Remark.SAT_OUT if heading else Remark.GAP)
    k_cells = [cell for each in rounds for title, cell in zip(titles, each.cells, strict=False) if title.upper() == "K"]
    card = _card(read, read_facts(rows[:first]), named, systems, next(filter(None, map(values.read_k, k_cells)), None))
    missing = sorted(set(range(1, rounds[-1].number)) - {each.number for each in rounds})
    return replace(card, notes=(*about("rounds-missing", [] if card.gaps else missing), *card.notes))


def _card(
    games: tuple[CardGame, ...], facts: CardFacts, titles: list[str], systems: list[RatingSystem], k: int | None
) -> Card:
    """`titles` and `pools` are those of the columns of ratings, the best first."""
    rank = headings.rating_rank(titles[0]) if titles else 0
    is_fides = rank == headings.INTERNATIONAL or (len(titles) > 1 and not rank)
    named = facts.international if is_fides else facts.national if rank == headings.NATIONAL else ""
    own = named or next((each for each in (facts.used, facts.international) if values.read_rating(each)), None)
    own = own or facts.used or facts.international
    notes = []
    if facts.possible_points and halves_scored(games) * POINT // 2 not in facts.possible_points:
        notes += about("total-differs", (2 * facts.possible_points[0] // POINT, halves_scored(games)))
    if rank == headings.NATIONAL or (not is_fides and facts.international not in ("", own)):
        notes.append(Note("national"))
    notes += note_if(len(titles) > 1 and not rank, "two-rating-columns")
    notes += note_if(facts.speed not in (None, Speed.STANDARD), "speed")
    national = next((system for system in systems if system is not RatingSystem.FIDE), RatingSystem.NATIONAL)
    given = {RatingSystem.FIDE: facts.international, national: facts.national, systems[0]: own}
    ratings = {system: rating for system, text in given.items() if (rating := values.read_rating(text))}
    player = Person(facts.name, ratings, federation=facts.federation, born=facts.born, k=k)
    return Card(
        Layout.PLAYER_CARD,
        games,
        player,
        own == "0",
        systems[0],
        facts.speed,
        rules=facts.rules,
        announced_rounds=facts.rounds,
        notes=tuple(notes),
    )


def read_player_card(text: Text) -> Card | None:
    return next(filter(None, (_read(text.rows(separator), separator) for separator in text.separators)), None)
