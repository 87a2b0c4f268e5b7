"""One player's own sheet, with a row for each opponent."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace

from app.calculations.games import Result
from app.model.cards import Card, CardGame, as_bye, as_forfeit
from app.model.layouts import Layout
from app.model.names import tidy_name
from app.model.notes import ReadError, about, note_if
from app.model.people import Person, RatingSystem
from app.readers.cards import total_notes
from app.readers.formats.sheet.columns import Columns
from app.readers.formats.typed.facts import take_facts
from app.readers.text import letters, rows, values
from app.readers.text.colours import column_of_colours
from app.readers.text.results import FORFEIT_SIGNS, LETTERS, SIGNS, TO_PLAY, cell_result
from app.readers.text.rows import CELL_SEPARATORS, GAPS, Lines, Row, Text
from app.readers.text.vocabulary import ENGLISH

_FROM_WHITES_SIDE = {"1-0": Result.WIN, "0-1": Result.LOSS, "1:0": Result.WIN, "0:1": Result.LOSS}
_STILL_TO_PLAY = ("", "*", "?")
_TOTAL = re.compile(r"(totals?|sum|summe|gesamt|insgesamt|suma|somme|итого)( score| points)?:?", re.IGNORECASE)
_OTHER_SUMMARY = re.compile(
    r"(average|avg|mean|(gegner|durch)?schnitt|media|promedio|moyenne|performance"
    r"|(turnier)?leistung|tpr)( rating)?[.:]?",
    re.IGNORECASE,
)


def _heading(text: Text) -> Columns | None:
    """The first row that names a result, and a rating or an opponent."""
    found = (
        Columns(row.line, row.cells, text.wanted) for row, separator in text.possible_headings if separator != GAPS
    )
    return next((columns for columns in found if columns.are_games), None)


def _body(lines: Lines, columns: Columns) -> tuple[list[Row], int | None, list[int]]:
    """The games' rows, the total that is stated under them, and the lines that are neither."""
    body, total, left_out, width = [], None, [], len(columns.cells)
    for line in lines:
        if line[0] <= columns.line or not re.search(r"[^\s,;|:-]", line[1]):
            continue
        # The rows need not use the heading's separator.
        ways = [row.cells for separator in CELL_SEPARATORS for row in rows.split([line], separator)]
        cells = min(ways, key=lambda way: (abs(len(way) - width), -len(way)), default=[])
        # A stray space after a comma makes two cells look like one name.
        parted = rows.at_every_comma(line[1])
        if len(cells) < len(parted) == width and cell_result(parted[columns.roles["result"]]):
            cells = parted
        filled = list(filter(None, cells))
        if any(cells[width:]):
            raise ReadError("extra-cells", line=line[0], cells=len(cells), headings=width)
        cells = (cells + [""] * width)[:width]
        if any(map(_TOTAL.fullmatch, cells)):
            total = values.read_points(cells[columns.roles["result"]])
        elif any(map(_OTHER_SUMMARY.fullmatch, cells)) or (len(filled) < 2 and not _is_figure("".join(filled))):
            left_out.append(line[0])
        elif cells != columns.cells:
            body.append(Row(line[0], cells))
    if not body:
        raise ReadError("no-rows", line=columns.line)
    return body, total, left_out


def _is_figure(cell: str) -> bool:
    return bool(values.read_rating(cell) or cell_result(cell))


def _sign_meanings(written: Set[str]) -> Mapping[str, Result]:
    """Plus and minus are forfeits in a column that has another way to write a win or a loss."""
    others = {cell_result(text) for text in written if text not in SIGNS}
    if others & {Result.WIN, Result.LOSS} or written & (letters.RESULT_LETTERS | _FROM_WHITES_SIDE.keys()):
        return FORFEIT_SIGNS
    # Beside nothing but ½, they could be either.
    is_certain = "=" in written or ("+" in written and Result.DRAW not in others)
    return SIGNS if is_certain else {}


def _results(body: Sequence[Row], table: Sequence[Mapping[str, str]], columns: Columns) -> Iterator[Result | None]:
    written = {row["result"].lower() for row in table}
    used = letters.languages_in(" ".join([*columns.cells, *written]))
    found = written & letters.RESULT_LETTERS
    # In a column of results, W is no colour.
    language = ENGLISH if "w" in found and found <= LETTERS.keys() else letters.language_of(found, used)
    is_doubtful = language is ENGLISH and not columns.is_in_english and found == {"d"}
    meanings = {} if is_doubtful else letters.result_meanings(found, language, used)
    meanings |= _sign_meanings(written)
    colours = column_of_colours((row.get("colour", "") for row in table), used)
    for each, row in zip(body, table, strict=True):
        text, colour = row["result"], row.get("colour", "")
        result = _result(each.line, text, colours[colour], meanings)
        # Vega gives a forfeit its opponent and its score, but no colour.
        yield as_forfeit(result) if columns.are_vegas and colour in ("-", "--") else result


def _result(line: int, text: str, colour: str, meanings: Mapping[str, Result]) -> Result | None:
    """`meanings` are those of the letters and signs in this sheet."""
    if text in _STILL_TO_PLAY or TO_PLAY.fullmatch(text):
        return None
    if (whites := _FROM_WHITES_SIDE.get(text.replace(" ", ""))) and colour:
        return whites if colour == "w" else Result.WIN if whites is Result.LOSS else Result.LOSS
    if result := meanings.get(text.lower()) or (None if text.lower() in LETTERS else cell_result(text)):
        return result
    raise ReadError("needs-colour" if whites else "bad-sheet-result", line=line, text=text)


def _game(line: int, row: Mapping[str, str], outcome: Result | None) -> CardGame:
    rating = row.get("opponent rating", "")
    named = (cell_result(row.get(role, "")) for role in ("opponent", "name", "opponent rating"))
    bye = next((result for result in named if result and result.is_bye), None)
    if not (values.read_rating(rating) or values.means_no_rating(rating) or bye):
        raise ReadError("bad-rating", line=line, text=rating)
    return CardGame(
        values.read_rating(rating),
        as_bye(outcome or bye) if bye else outcome,
        Person(
            "" if bye else tidy_name(row.get("opponent") or row.get("name", "")).strip("0123456789"),
            title=values.read_title(row.get("title", "")),
            federation=values.read_federation(row.get("federation", "")),
        ),
        values.read_rating(row.get("own rating", "")),
    )


def _read(text: Text, columns: Columns) -> Card | None:
    """`None` if the ratings stand among the names, as in a typed list."""
    body, total, left_out = _body(text.lines, columns)
    on_ratings = columns.place_ratings([row.cells for row in body])
    system = columns.system if columns.system in (RatingSystem.DWZ, text.wanted.system) else None
    is_national = columns.system is not None and "opponent rating" in columns.roles
    if system is RatingSystem.DWZ and columns.has_own_of_other_pool:
        del columns.roles["own rating"]
    table = [{role: row.cells[place] for role, place in columns.roles.items()} for row in body]
    for row in table if system else ():
        row |= {role: values.without_index(row[role]) for role in ("opponent rating", "own rating") if role in row}
    if "opponent rating" not in columns.roles and any(re.search("[0-9]{3}", row.get("opponent", "")) for row in table):
        return None
    names = [row.get("opponent", row.get("name")) for row in table]
    if (
        len(names) > 2
        and names[-1] == ""
        and all(names[:-1])
        and table[-1]["result"]
        and table[-1].get("opponent rating")
    ):
        raise ReadError("nameless-row", line=body[-1].line)
    results = _results(body, table, columns)
    games = [_game(each.line, row, result) for each, row, result in zip(body, table, results, strict=True)]
    owns = [game.own for game in games if game.own]
    notes = on_ratings + about("lines-left-out", left_out) + total_notes(total, games)
    notes += note_if(len(set(owns)) > 1, "own-varies") + note_if(is_national, "national")
    facts, _ = take_facts([line for line in text.lines if line[0] < columns.line])
    ks = [int(row["k"]) for row in table if re.fullmatch("[1-9][0-9]?", row.get("k", ""))]
    facts = replace(facts, k=ks[0] if ks else facts.k)
    return facts.card(Layout.SPREADSHEET, games, notes, owns[0] if owns else None, text.whole, system)


def read_opponents_sheet(text: Text) -> Card | None:
    """One whose headings speak of opponents, which those of a chess-results card never do."""
    columns = _heading(text)
    return _read(text, columns) if columns and columns.is_about_opponents else None


def read_sheet_of_results(text: Text) -> Card | None:
    columns = _heading(text)
    return _read(text, columns) if columns else None
