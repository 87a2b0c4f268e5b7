"""A role for each column of a list of games: by its heading, or where there is none that is known, by its cells."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations

from app.calculations.events import POINT
from app.model.people import RatingSystem
from app.readers.games import is_bye
from app.readers.roles import Role
from app.readers.tables.cutting import is_date
from app.readers.tables.table import Alternative, Table, TableColumn
from app.readers.text import headings, rating_columns, values
from app.readers.text.colours import colour_named
from app.readers.text.results import NUMBERS, both_results, cell_result

_OF_THE = "(?:(?:des|les|de las|de|las) )?"
_COLOURS = (
    rf"\b{_OF_THE}(?:white|wei(?:ß|ss)(?:spieler)?|blancs?|blancas|bianco|brancas|wit|белые|białe)(?: s)?\b",
    rf"\b{_OF_THE}(?:black|schwarz(?:spieler)?|noirs?|negras|nero|pretas|zwart|ч[её]рные|czarne)(?: s)?\b",
)
_PLAYER = "(?:player|spieler|jugador|joueur|speler|name|p)"
# These tell the two players apart, but do not say who had White.
_SIDES = (
    rf"{_COLOURS[0]}|\b(?:home|heim|thuis|domicile|{_PLAYER} ?(?:1|a|one))\b|^local$|(?<=[a-z]{{3}}) ?1$",
    rf"{_COLOURS[1]}|\b(?:away|gast|uit|extérieur|visitante|visitor|{_PLAYER} ?(?:2|b|two))\b|(?<=[a-z]{{3}}) ?2$",
)
_WHOLE_GAME = {
    Role.ROUND: rf"(?:{headings.ROUND}|spieltag|jornada)(?: no| nr| n)?",
    Role.DATE: "date|datum|fecha|data|day|played(?: on)?|дата",
    Role.EVENT: "event|tournament|veranstaltung|evento|turnier|torneo|tournoi",
    Role.SECTION: "section|division|group|gruppe|grupo|groupe",
    Role.CLOCK: "time ?control|bedenkzeit|cadence|ritmo(?: de juego)?",
    Role.WINNER: "winner|won by|sieger|gewinner|ganador|vainqueur|gagnant|vincitore|winnaar|победитель",
    Role.ID: "fide ?id|id",
    Role.RESULT: "score",
}
NAMES, RATINGS = (Role.WHITE, Role.BLACK), (Role.WHITE_RATING, Role.BLACK_RATING)
SCORES = (Role.WHITE_SCORE, Role.BLACK_SCORE)
# Each side may have a column of these.
DETAILS = (Role.NUMBER, Role.ID, Role.TITLE, Role.FEDERATION, Role.CLUB, Role.CATEGORY, Role.SEX)
_ROWS_SAMPLED = 200


def side_named(title: str) -> tuple[int | None, str]:
    """The side that a heading names, as 0 or 1, and the rest of its words."""
    text = "no" if title == "#" else headings.words(title)
    side = next((side for side, pattern in enumerate(_SIDES) if re.search(pattern, text)), None)
    return side, text if side is None else " ".join(re.sub(_SIDES[side], " ", text).split())


def names_a_colour(title: str) -> bool:
    return any(re.search(pattern, headings.words(title)) for pattern in _COLOURS)


def _by_heading(title: str) -> Role:
    """A rating is not yet given to a side."""
    side, rest = side_named(title)
    role = next((role for role, pattern in _WHOLE_GAME.items() if re.fullmatch(pattern, rest)), None)
    role = role or (Role.RESULT if headings.result_rank(rest) == headings.SURELY_RESULT else headings.role(rest))
    if side is None:
        return Role.IGNORED if "+" in title else role
    return NAMES[side] if not rest or role is Role.NAME else SCORES[side] if role is Role.RESULT else role


def roles_by_heading(titles: Sequence[str]) -> list[Role] | None:
    """The roles that a heading row gives, if it is that of a list of games."""
    roles = list(map(_by_heading, titles))
    names = [place for place, role in enumerate(roles) if role is Role.NAME]
    if not any(side_named(title)[0] is not None for title in titles) and len(names) == 2 and Role.RESULT in roles:
        between = slice(names[0], names[1])
        if Role.RESULT in roles[between] or "-" in titles[between]:
            roles[names[0]], roles[names[1]] = NAMES
    return roles if all(name in roles for name in NAMES) and not headings.named_rounds(titles) else None


def by_side(table: Table, places: Sequence[int]) -> list[list[int]]:
    """Each side's own among some columns. Of two that name no side, the first is of the player who is named first."""
    names = [table.roles.index(role) for role in NAMES]
    sides = {place: side_named(table.columns[place].title)[0] for place in places}
    plain = [place for place in places if sides[place] is None]
    if len(plain) == 2:
        sides |= dict(zip(plain, sorted((0, 1), key=names.__getitem__), strict=True))
    else:
        sides |= {place: min((0, 1), key=lambda side: abs(names[side] - place - 0.5)) for place in plain}
    return [[place for place in places if sides[place] == side] for side in (0, 1)]


def _share(column: TableColumn, test: Callable[[str], object]) -> float:
    cells = column.filled[:_ROWS_SAMPLED]
    return sum(bool(test(cell)) for cell in cells) / len(cells) if cells else 0


def _is_two_scores(cell: str) -> bool:
    return len(cell) > 2 and cell not in NUMBERS and bool(re.search("[-:/+½]", cell)) and any(both_results(cell) or ())


def _are_scores(first: TableColumn, second: TableColumn) -> bool:
    """Whether two columns of points are each game's, and not the totals that a list of pairings shows."""
    pairs = zip(map(values.read_points, first.cells), map(values.read_points, second.cells), strict=True)
    scores = [(white, black) for white, black in pairs if white is not None and black is not None]
    whole = [(white, black) for white, black in scores if white + black == POINT]
    return 2 * len(whole) > len(scores) and any(white != black for white, black in whole)


def _settle_result(table: Table, roles: list[Role]) -> None:
    """One source of results is used. The column between two names often has no heading, or only a dash."""
    for used in (SCORES, (Role.RESULT,), SCORES[:1], (Role.WINNER,)):
        if all(role in roles for role in used):
            places = {roles.index(role) for role in used}
            others = (*SCORES, Role.RESULT, Role.WINNER)
            roles[:] = [Role.IGNORED if role in others and n not in places else role for n, role in enumerate(roles)]
            return
    best = max(range(len(roles)), key=lambda place: _share(table.columns[place], _is_two_scores))
    points = [own[0] for own in by_side(table, [n for n, role in enumerate(roles) if role is Role.POINTS]) if own]
    if _share(table.columns[best], _is_two_scores):
        roles[best] = Role.RESULT
    elif len(points) == 2 and _are_scores(*(table.columns[place] for place in points)):
        roles[points[0]], roles[points[1]] = SCORES


def _rating_places(table: Table, roles: Sequence[Role], role: Role) -> dict[str, list[int]]:
    """White's column and Black's for each heading that both sides have, by that heading without the side's name."""
    places = [place for place, own in enumerate(roles) if own is role and table.columns[place].title]
    by_heading: dict[str, list[int]] = {}
    for place in places:
        title = table.columns[place].title
        rest = side_named(title)[1]
        own_words = title[-len(rest) :] if title.lower().endswith(rest) else rest
        by_heading.setdefault(
            next((each for each in by_heading if each.lower() == own_words.lower()), own_words), []
        ).append(place)
    if role is Role.RATING and len(places) == 2:
        by_heading = {next(iter(by_heading)): places}
    found = {heading: by_side(table, both) for heading, both in by_heading.items() if len(both) == 2}
    return {heading: [white[0], black[0]] for heading, (white, black) in found.items() if white and black}


def _with_ratings(roles: Sequence[Role], places: Sequence[int]) -> tuple[Role, ...]:
    kept = (*NAMES, *SCORES, *DETAILS, *_WHOLE_GAME, *([Role.POINTS] if roles.count(Role.POINTS) == 2 else []))
    chosen = dict(zip(places, RATINGS, strict=False))
    return tuple(chosen.get(place, role if role in kept else Role.IGNORED) for place, role in enumerate(roles))


def with_headed_roles(table: Table, roles: list[Role], wanted: RatingSystem | None) -> Table:
    """Finish the roles that `roles_by_heading` has given, now that the cells can be seen."""
    named = table.with_roles(roles)
    for role in DETAILS:
        plain = [n for n, own in enumerate(roles) if own is role and side_named(table.titles[n])[0] is None]
        roles = [Role.IGNORED if n in plain and len(plain) != 2 else own for n, own in enumerate(roles)]
    for name in (roles.index(role) for role in NAMES):
        if name and not table.titles[name - 1] and _share(table.columns[name - 1], values.read_title):
            roles[name - 1] = Role.TITLE
    _settle_result(named, roles)

    def cells(places: Sequence[int]) -> list[str]:
        return [cell for place in places for cell in table.columns[place].cells]

    headed = _rating_places(named, roles, Role.RATING)
    # A column that was left empty gives way to one that was filled in.
    filled = [title for title, places in headed.items() if any(map(values.read_rating, cells(places)))]
    best = sorted(filled or headed, key=lambda title: rating_columns.preference(title, wanted), reverse=True)
    if best:
        doubts = rating_columns.chosen_among(best if filled else [])
        others = {best[1]: headed[best[1]]} if doubts else {}
    else:
        unknown = _rating_places(named, roles, Role.UNKNOWN).items()
        others = {title: places for title, places in unknown if rating_columns.could_hold_ratings(title, cells(places))}
        doubts = rating_columns.left_out(list(others))
    return replace(
        table.with_roles(_with_ratings(roles, headed[best[0]] if best else ())),
        doubts=doubts,
        alternatives=[Alternative(title, _with_ratings(roles, places)) for title, places in others.items()],
    )


def _is_name(cell: str) -> bool:
    if is_bye(cell):
        return True
    is_other = colour_named(cell) or cell_result(cell) or values.is_title(cell) or is_date(cell) or both_results(cell)
    return bool(re.search(r"[^\W\d]{2}", cell)) and not is_other


def _is_round_numbers(column: TableColumn) -> bool:
    """Rounds count up from 1, with several games in each. Boards start again, and games have a number each."""
    numbers = [int(cell) if re.fullmatch("[0-9]{1,2}", cell) else 0 for cell in column.cells]
    return numbers[0] == 1 and numbers == sorted(numbers) and 1 < 2 * len(set(numbers)) <= len(numbers)


def _share_repeated(column: TableColumn, *others: TableColumn) -> float:
    """How many of a column's cells stand again in their row, as a winner's name does."""
    rows = list(zip(column.cells[:_ROWS_SAMPLED], *(each.cells for each in others), strict=False))
    return sum(bool(cell) and cell in rest for cell, *rest in rows) / len(rows)


def with_roles_by_cells(table: Table) -> Table | None:
    """The roles in a table that has no known heading, if its cells are those of a list of games."""
    roles = dict.fromkeys(table.columns, Role.IGNORED)

    def mostly(test: Callable[[str], object]) -> list[TableColumn]:
        return [column for column, role in roles.items() if role is Role.IGNORED and _share(column, test) > 0.7]

    texts = [column for column in mostly(_is_name) if len(set(column.filled)) > 1]
    pairs = [pair for pair in combinations(texts[:8], 2) if _share_repeated(*pair) < 0.1]
    if not pairs:
        return None
    # Clubs stand on both sides too, but there are more names than clubs.
    white, black = max(pairs, key=lambda pair: len({*pair[0].filled} & {*pair[1].filled}))
    roles[white], roles[black] = NAMES
    if rounds := next(filter(_is_round_numbers, table.columns), None):
        roles[rounds] = Role.ROUND
    results, scores = mostly(_is_two_scores), mostly(NUMBERS.get)
    meet_again = bool({*white.filled} & {*black.filled})
    others = [column for column, role in roles.items() if role is Role.IGNORED]
    if results and (meet_again or len(texts) == 2):
        roles[results[0]] = Role.RESULT
    elif len(scores) == 2 and _are_scores(*scores):
        roles[scores[0]], roles[scores[1]] = SCORES
    elif winner := next((each for each in others if _share_repeated(each, white, black) > 0.4), None):
        roles[winner] = Role.WINNER
    elif meet_again and (lone := scores or mostly(lambda cell: NUMBERS.get(cell) or both_results(cell))):
        roles[lone[-1]] = Role.RESULT
    else:
        return None
    for column in mostly(is_date)[:1]:
        roles[column] = Role.DATE
    ratings = [each for each in mostly(values.read_rating) if rating_columns.could_hold_ratings(each.title, each.cells)]
    is_rated = len(ratings) == 2 and all(not each.title or headings.mentions_rating(each.title) for each in ratings)
    if is_rated:
        roles[ratings[0]], roles[ratings[1]] = RATINGS
    doubts = [] if is_rated else rating_columns.left_out([each.title for each in ratings if each.title])
    return replace(table.with_roles(list(roles.values())), doubts=doubts, is_guess=True)
