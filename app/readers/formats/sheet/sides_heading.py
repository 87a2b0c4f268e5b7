"""The heading of a table with White and Black in each row: which column says what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.calculations.events import POINT
from app.model.notes import Note, ReadError
from app.readers.text import headings, rating_columns, values
from app.readers.text.headings import Role
from app.readers.text.rating_columns import WantedRatings
from app.readers.text.results import NUMBERS, both_results
from app.readers.text.rows import Row

_OF_THE = "(?:(?:des|les|de las|de|las) )?"
_SIDES = (
    rf"\b{_OF_THE}(?:white|wei(?:ß|ss)(?:spieler)?|blancs?|blancas|bianco|brancas|wit|белые)(?: s)?\b",
    rf"\b{_OF_THE}(?:black|schwarz(?:spieler)?|noirs?|negras|nero|pretas|zwart|ч[её]рные)(?: s)?\b",
)
_SHARED = {
    "round": rf"(?:{headings.ROUND}|spieltag|jornada)(?: no| nr| n)?",
    "date": "date|datum|fecha|data|day|played(?: on)?|дата",
    "event": "event|tournament|veranstaltung|evento|turnier|torneo|tournoi",
    "section": "section|division|group|gruppe|grupo|groupe",
    "clock": "time ?control|bedenkzeit|cadence|ritmo(?: de juego)?",
}
ID = "id"
_WINNER = re.compile(r"winner|won by|sieger|gewinner|ganador|vainqueur|gagnant|vincitore|winnaar|победитель")


@dataclass(frozen=True)
class SidesHeading:
    row: Row
    # By role, the places of White's columns and of Black's.
    sides: tuple[dict[str, int], dict[str, int]]
    shared: dict[str, int]
    # One column, or one for each side's score. Empty if no heading says.
    results: list[int]
    # For each side, by place, the headings of the columns that may hold its rating, without the side's name.
    maybe_ratings: tuple[dict[int, str], dict[int, str]]
    names_winner: bool = False


def _kind(text: str) -> str:
    if re.fullmatch(r"fide ?id|id", text):
        return ID
    if _WINNER.fullmatch(text):
        return "winner"
    return "result" if headings.result_rank(text) == headings.SURELY_RESULT or text == "score" else headings.role(text)


def _pairs(row: Row, places: Sequence[int], *, are_alike: bool) -> list[Sequence[int]]:
    """The columns that come twice, once for each side. Two that `are_alike` need not have the same heading."""
    if are_alike and len(places) == 2:
        return [places]
    by_heading: dict[str, list[int]] = {}
    for place in places:
        by_heading.setdefault(headings.words(row.cells[place]), []).append(place)
    return [pair for heading, pair in by_heading.items() if heading and len(pair) == 2]


def read_heading(row: Row) -> SidesHeading | None:
    sides: tuple[dict[str, int], dict[str, int]] = ({}, {})
    shared: dict[str, int] = {}
    plain: dict[str, list[int]] = {}
    maybe_ratings: tuple[dict[int, str], dict[int, str]] = ({}, {})
    for place, cell in enumerate(row.cells):
        text = "no" if cell == "#" else headings.words(cell)
        side = next((side for side, pattern in enumerate(_SIDES) if re.search(pattern, text)), None)
        if side is not None:
            rest = " ".join(re.sub(_SIDES[side], " ", text).split())
            kind = _kind(rest) if rest else Role.NAME
            if kind in (Role.RATING, Role.UNKNOWN):
                maybe_ratings[side][place] = cell[-len(rest) :] if cell.lower().endswith(rest) else rest
            else:
                sides[side].setdefault(kind, place)
        elif name := next((name for name, pattern in _SHARED.items() if re.fullmatch(pattern, text)), None):
            shared.setdefault(name, place)
        elif "+" not in cell:
            plain.setdefault(_kind(text), []).append(place)
    names, results = plain.get(Role.NAME, []), plain.get("result", [])
    dashes = [place for place, cell in enumerate(row.cells) if cell == "-" and results]
    is_between = len(names) == 2 and any(names[0] < place < names[1] for place in results + dashes)
    if not all(Role.NAME in side for side in sides) and (any(sides) or any(maybe_ratings) or not is_between):
        return None
    # Of two columns with one heading, the first is of the player who is named first.
    in_order = (0, 1) if is_between or sides[0][Role.NAME] < sides[1][Role.NAME] else (1, 0)
    for kind in (Role.RATING, Role.UNKNOWN):
        for pair in _pairs(row, plain.pop(kind, []), are_alike=kind is Role.RATING):
            for side, place in zip(in_order, pair, strict=True):
                maybe_ratings[side][place] = row.cells[place]
    for kind, places in plain.items():
        for side, place in zip(in_order, places if len(places) == 2 else (), strict=False):
            sides[side].setdefault(kind, place)
    for columns in sides:
        if columns[Role.NAME] and not row.cells[columns[Role.NAME] - 1]:
            columns.setdefault(Role.TITLE, columns[Role.NAME] - 1)
    both = [columns["result"] for columns in sides if "result" in columns]
    if len(both) == 2 or results:
        return SidesHeading(row, sides, shared, both if len(both) == 2 else results[:1], maybe_ratings)
    if "result" in sides[0]:
        return SidesHeading(row, sides, shared, both, maybe_ratings)
    return SidesHeading(row, sides, shared, plain.get("winner", [])[:1], maybe_ratings, names_winner="winner" in plain)


def _points_as_results(heading: SidesHeading, body: Sequence[Row]) -> list[int]:
    """The two columns of points, if they are each game's and not the totals that a list of pairings shows."""
    places = [columns[Role.POINTS] for columns in heading.sides if Role.POINTS in columns]
    if len(places) < 2:
        return []
    pairs = [[values.read_points(row.cells[place]) for place in places] for row in body if row.cells[max(places) :]]
    scores = [(white, black) for white, black in pairs if white is not None and black is not None]
    whole = [(white, black) for white, black in scores if white + black == POINT]
    return places if 2 * len(whole) > len(scores) and any(white != black for white, black in whole) else []


def with_result_column(heading: SidesHeading, body: Sequence[Row]) -> SidesHeading:
    """The column between two names often has no heading, or only a dash."""
    if heading.results:
        return heading

    def results_in(place: int) -> int:
        cells = (row.cells[place] for row in body[:200] if row.cells[place:])
        return sum(len(cell) > 2 and cell not in NUMBERS and any(both_results(cell) or ()) for cell in cells)

    best = max(range(len(heading.row.cells)), key=results_in)
    places = [best] if results_in(best) else _points_as_results(heading, body)
    if not places:
        raise ReadError("pairing-list")
    return replace(heading, results=places)


def with_rating_columns(
    heading: SidesHeading, body: Sequence[Row], wanted: WantedRatings
) -> tuple[SidesHeading, list[Note]]:
    def cells(place: int) -> list[str]:
        return [row.cells[place] for row in body if row.cells[place:] and row.cells != heading.row.cells]

    sides, notes = [], []
    for columns, titles in zip(heading.sides, heading.maybe_ratings, strict=True):
        named = [n for n, title in titles.items() if headings.role(title) is Role.RATING or wanted.confirms(title)]
        # A column that was left empty gives way to one that was filled in.
        filled = [place for place in named if any(map(values.read_rating, cells(place)))]
        best = sorted(filled or named, key=lambda place: wanted.preference(titles[place]), reverse=True)
        sides.append({**columns, Role.RATING: best[0]} if best else columns)
        if best:
            notes.append(rating_columns.chosen_among([titles[place] for place in best if place in filled], wanted))
        else:
            unknown = [title for n, title in titles.items() if rating_columns.could_hold_ratings(title, cells(n))]
            notes.append(rating_columns.left_out(unknown))
    return replace(heading, sides=(sides[0], sides[1])), notes[0] or notes[1]
