"""One player's own sheet, with a row for each opponent."""

import re
from collections.abc import Collection, Iterable, Mapping, Set
from dataclasses import replace

from app.calculations.games import Result
from app.model.cards import Card, CardGame, as_bye, as_forfeit
from app.model.layouts import Layout
from app.model.names import tidy_name
from app.model.notes import ReadError, about, note_if
from app.model.people import Person, RatingSystem
from app.readers.answers import Answers
from app.readers.cards import total_notes
from app.readers.formats.typed.facts import take_facts
from app.readers.roles import Role
from app.readers.tables.games.reading import refuse_date_as_result
from app.readers.tables.table import Table, TableError
from app.readers.text import headings, letters, values
from app.readers.text.colours import column_of_colours
from app.readers.text.results import FORFEIT_SIGNS, LETTERS, SIGNS, TO_PLAY, cell_result
from app.readers.text.rows import Text
from app.readers.text.vocabulary import ENGLISH, Vocabulary

_FROM_WHITES_SIDE = {"1-0": Result.WIN, "0-1": Result.LOSS, "1:0": Result.WIN, "0:1": Result.LOSS}
Cells = Mapping[Role, str]

_ROLES = (
    *(Role.OPPONENT, Role.NAME, Role.OPPONENT_RATING, Role.TITLE, Role.FEDERATION),
    *(Role.RATING, Role.K, Role.COLOUR, Role.RESULT),
)
_ENGLISH_HEADING = r"(my |game )?(res|results?|outcome|score|points|pts|[wdl ]+)"
_STILL_TO_PLAY = ("", "*", "?")
_TOTAL = re.compile(r"(totals?|sum|summe|gesamt|insgesamt|suma|somme|итого)( score| points)?:?", re.IGNORECASE)
_OTHER_SUMMARY = re.compile(
    r"(average|avg|mean|(gegner|durch)?schnitt|media|promedio|moyenne|performance"
    r"|(turnier)?leistung|tpr)( rating)?[.:]?",
    re.IGNORECASE,
)


def _sign_meanings(written: Set[str]) -> Mapping[str, Result]:
    """Plus and minus are forfeits in a column that has another way to write a win or a loss."""
    others = {cell_result(text) for text in written if text not in SIGNS}
    if others & {Result.WIN, Result.LOSS} or written & (letters.RESULT_LETTERS | _FROM_WHITES_SIDE.keys()):
        return FORFEIT_SIGNS
    # Beside nothing but ½, they could be either.
    is_certain = "=" in written or ("+" in written and Result.DRAW not in others)
    return SIGNS if is_certain else {}


def _result(line: int, text: str, colour: str, meanings: Mapping[str, Result]) -> Result | None:
    """`meanings` are those of the letters and signs in this sheet."""
    if text in _STILL_TO_PLAY or TO_PLAY.fullmatch(text):
        return None
    if (whites := _FROM_WHITES_SIDE.get(text.replace(" ", ""))) and colour:
        return whites if colour == "w" else Result.WIN if whites is Result.LOSS else Result.LOSS
    if result := meanings.get(text.lower()) or (None if text.lower() in LETTERS else cell_result(text)):
        return result
    raise ReadError("needs-colour" if whites else "bad-sheet-result", line=line, text=text)


def is_summary(cells: Iterable[str]) -> bool:
    return any(_TOTAL.fullmatch(cell) or _OTHER_SUMMARY.fullmatch(cell) for cell in cells)


def _meanings(table: Table, written: Set[str], used: Collection[Vocabulary]) -> dict[str, Result]:
    """What the letters and signs in a column of results mean."""
    found = written & letters.RESULT_LETTERS
    # In a column of results, W is no colour.
    language = ENGLISH if "w" in found and found <= LETTERS.keys() else letters.language_of(found, used)
    # In a language that is not known here, D may be anything.
    is_in_english = re.fullmatch(_ENGLISH_HEADING, headings.words(table.all(Role.RESULT)[0].title))
    is_doubtful = language is ENGLISH and not is_in_english and found == {"d"}
    return {**({} if is_doubtful else letters.result_meanings(found, language, used)), **_sign_meanings(written)}


def _results(table: Table, rows: Mapping[int, Cells], answers: Answers) -> list[Result | None]:
    written = {row[Role.RESULT].lower() for row in rows.values()}
    used = letters.languages_in(" ".join([*table.titles, *written]))
    meanings, colours = _meanings(table, written, used), column_of_colours(table.cells(Role.COLOUR), used)
    # Vega's card begins with the round, the colour and the opponent's number.
    is_vegas = [title.upper() for title in table.titles[:3]] == ["R", "C", "N"]
    results, faults = [], []
    for line, row in rows.items():
        text, colour = row[Role.RESULT], row[Role.COLOUR]
        refuse_date_as_result(line, text)
        try:
            result = answers.meaning(text) if answers.explains(text) else _result(line, text, colours[colour], meanings)
        except ReadError as fault:
            faults.append(fault.note)
            continue
        # Vega gives a forfeit its opponent and its score, but no colour.
        results.append(as_forfeit(result) if is_vegas and colour in ("-", "--") else result)
    if faults:
        raise TableError(faults[0], table, [str(note.values["text"]) for note in faults])
    return results


def _game(line: int, row: Cells, outcome: Result | None) -> CardGame:
    rating = row[Role.OPPONENT_RATING]
    named = (cell_result(row[role]) for role in (Role.OPPONENT, Role.NAME, Role.OPPONENT_RATING))
    bye = next((result for result in named if result and result.is_bye), None)
    if not (values.read_rating(rating) or values.means_no_rating(rating) or bye):
        raise ReadError("bad-rating", line=line, text=rating)
    return CardGame(
        values.read_rating(rating),
        as_bye(outcome or bye) if bye else outcome,
        Person(
            "" if bye else tidy_name(row[Role.OPPONENT] or row[Role.NAME]).strip("0123456789"),
            title=values.read_title(row[Role.TITLE]),
            federation=values.read_federation(row[Role.FEDERATION]),
        ),
        values.read_rating(row[Role.RATING]),
    )


def _rows(table: Table, system: RatingSystem | None) -> tuple[dict[int, Cells], int | None, list[int]]:
    """The games' cells by their line, the total that is stated under them, and the lines of other summaries."""
    columns = {role: table.cells(role) for role in _ROLES}
    own = table.first(Role.RATING)
    if (
        own
        and system is RatingSystem.DWZ
        and ("elo" in own.title.lower() or headings.system_of(own.title, system) is not system)
    ):
        columns[Role.RATING] = [""] * len(table.lines)
    for role in (Role.RATING, Role.OPPONENT_RATING) if system else ():
        columns[role] = list(map(values.without_index, columns[role]))
    rows: dict[int, Cells] = {}
    total, left_out = None, []
    for place, line in enumerate(table.lines):
        cells = [column.cells[place] for column in table.columns]
        if any(map(_TOTAL.fullmatch, cells)):
            total = values.read_points(columns[Role.RESULT][place])
        elif is_summary(cells):
            left_out.append(line)
        else:
            rows[line] = {role: column[place] for role, column in columns.items()}
    return rows, total, left_out


def _refuse_unnamed_summary(rows: Mapping[int, Cells]) -> None:
    """A last row that has figures but no name may be the average and the total."""
    names = [row[Role.OPPONENT] or row[Role.NAME] for row in rows.values()]
    line, last = list(rows.items())[-1]
    if len(names) > 2 and not names[-1] and all(names[:-1]) and last[Role.RESULT] and last[Role.OPPONENT_RATING]:
        raise ReadError("nameless-row", line=line)


def read_opponents(table: Table, text: Text) -> Card:
    rated = table.first(Role.OPPONENT_RATING) or table.first(Role.RATING)
    named = headings.system_of(rated.title) if rated else RatingSystem.FIDE
    system = named if named in (RatingSystem.DWZ, text.answers.system) else None
    rows, total, left_out = _rows(table, system)
    if not rows:
        raise ReadError("no-rows", line=table.lines[0] - 1)
    _refuse_unnamed_summary(rows)
    games = list(map(_game, rows, rows.values(), _results(table, rows, text.answers)))
    owns = [game.own for game in games if game.own]
    left_out = sorted([*left_out, *(line for note in table.notes for line in note.numbers)])
    notes = [*table.doubts, *about("lines-left-out", left_out), *total_notes(total, games)]
    notes += note_if(len(set(owns)) > 1, "own-varies")
    notes += note_if(named is not RatingSystem.FIDE and table.first(Role.OPPONENT_RATING) is not None, "national")
    facts, _ = take_facts([line for line in text.lines if line[0] < table.lines[0]])
    ks = [int(row[Role.K]) for row in rows.values() if re.fullmatch("[1-9][0-9]?", row[Role.K])]
    facts = replace(facts, k=ks[0] if ks else facts.k)
    return facts.card(Layout.SPREADSHEET, games, notes, owns[0] if owns else None, text.whole, system)
