"""A table's own list of its tiebreaks, as chess-results prints one."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from app.calculations.events import Event
from app.calculations.tiebreaks import Tiebreak
from app.model.events import ParsedEvent
from app.model.notes import Note, note_if
from app.readers.roles import Role
from app.readers.tables.players.published import read_published
from app.readers.tables.table import Table, TableColumn
from app.readers.text import values

_NUMBERED = r"(?:Tie[ -]?Break|TB|Wtg|Wertung|Desempate|Des|D[ée]p(?:artage)?|Spareggio|Доп)\.? ?([1-9])"
_LABEL = re.compile(rf"{_NUMBERED}(?: ?[:=]| - )", re.IGNORECASE)
_POINTS = re.compile(r"(?:game.?)?(?:points|punkte|puntos|partiepunkte)\b(?! of| der)|matchpoints \(variabel\)")
# The first to be found in a description is meant.
_NAMES = {
    "APRO": r"\bapro\b",
    "APPO": r"\bappo\b",
    "AOB": r"\baob\b|average of opponents\W+buchholz",
    # These have a known name in them, and are something else.
    "": r"(?:sum|buchholz) of buchholz|modified median|buchholz.?summe|fide.tie.?break$|manual|re[ck]ursiv"
    r"|match.?points? (?:tie|analog)|arranz",
    "FB": r"\bfb\b|fore.buchholz",
    "BH": r"buchholz",
    "SB": r"sonneborn",
    "DE": r"direct encounter|direkte begegnung|(?:encuentro|resultado) (?:directo|particular)|confrontation directe"
    r"|players in the same point group|betroffenen spieler gegeneinander",
    "BWG": r"\bbwg\b|(?:won|wins|victories) with black",
    "BPG": r"\bbpg\b|most black|games (?:played )?with black",
    "WON": r"\(won\)|number of games won",
    "WIN": r"\(win\)|number of (?:wins|victories)|anzahl (?:der |von )?siege|de victorias|de victoires",
    "PS": r"progressi|progresivo|\(ps\)",
    "KS": r"koya",
    "ARO": r"\baro\b|average rating of (?:the )?opponents|rating average of the opponents",
    "PTP": r"\bptp\b|perfect tournament performance",
    "TPR": r"\btpr\b|^(?:tournament )?performance",
    "REP": r"\((?:rep|ge)\)|(?:games|rounds) one elected",
}
_MODIFIERS = {
    r"(?:\bcut\W?|buchholz ?-|mit )([0-9])": "C{}",
    r"without (?:the )?(?:lowest|worst)|mit einer streich": "C1",
    r"\bmedian\W?([0-9]?)": "M{}",
    r"\blimit ?([-+][0-9])(?![.,%0-9])": "L{}",
    r"forfeited games count|forfeits? (?:count )?as played": "P",
}
# The description leaves out settings, or has some that no code stands for.
_VAGUE = re.compile(r"par[aáà]m|real points|\blimit(?! ?[-+][0-9](?![.,%0-9]))")
# How many of the lowest and of the highest scores each leaves out.
_BUCHHOLZ_CUTS = {"BH": (0, 0), "BH/C1": (1, 0), "BH/C2": (2, 0), "BH/M1": (1, 1), "BH/M2": (2, 2)}


def _code(description: str) -> str | None:
    with suppress(ValueError):
        return Tiebreak.parse(description).code
    name = next((name for name, pattern in _NAMES.items() if re.search(pattern, description)), "")
    found = ((form, re.search(pattern, description)) for pattern, form in _MODIFIERS.items())
    modifiers = [form.format(*(each or "1" for each in match.groups())) for form, match in found if match]
    # A win by forfeit is what WIN counts anyway.
    try:
        return Tiebreak.parse("/".join([name, *(each for each in modifiers if (name, each) != ("WIN", "P"))])).code
    except ValueError:
        return None


def _buchholz_printed(event: Event, cells: Sequence[str]) -> str | None:
    """The kind of Buchholz that a column holds, going by the players whom no rule on unplayed rounds touches."""
    last = event.last_complete_round
    points = {
        player.number: sum(map(event.scoring.points, player.rounds[:last]))
        for player in event.players
        if all(each.is_played for each in player.rounds[:last])
    }
    printed = [
        (sorted(points[each.opponent] for each in player.rounds[:last]), values.read_points(cell))
        for player, cell in zip(event.players, cells, strict=True)
        if all(each.is_played and each.opponent in points for each in player.rounds[:last])
    ]
    fitting = (
        code
        for code, (low, high) in _BUCHHOLZ_CUTS.items()
        if all(sum(scores[low : last - high]) == value for scores, value in printed)
    )
    return next(fitting, None) if printed else None


def is_tiebreak_heading(title: str) -> bool:
    return bool(re.fullmatch(_NUMBERED, title, re.IGNORECASE) or (title and _code(title[:200].lower())))


def _under_their_own_names(columns: Sequence[TableColumn]) -> dict[str, list[str]]:
    """By code, the cells of the columns that are headed like "ARO" or "Buchholz Cut 1"."""
    coded = ((_code(column.title[:200].lower()), column) for column in columns if column.role is Role.TIEBREAK)
    return {code: column.cells for code, column in coded if code}


def with_legend(parsed: ParsedEvent, table: Table) -> ParsedEvent:
    listed, columns = {}, table.all(Role.TIEBREAK, Role.RANK, Role.POINTS)
    printed = {int(match[1]): each.cells for each in columns if (match := re.fullmatch(_NUMBERED, each.title, re.I))}
    for row in (*table.above[-20:], *table.below[:60]):
        _, *parts = _LABEL.split(", ".join(filter(None, row.cells)) if len(row.cells) == 2 else row.text)
        listed.update({int(number): text.strip(" ,") for number, text in zip(parts[::2], parts[1::2], strict=True)})
    order: list[str] = []
    tiebreaks = _under_their_own_names(columns)
    notes = []
    for number, text in sorted(listed.items()):
        description = text[:200].lower()
        if _POINTS.match(description):
            notes += note_if(bool(order), "not-points-first")
        elif code := _code(description):
            is_vague = bool(_VAGUE.search(description))
            has_figures = is_vague and code == "BH" and number in printed
            if has_figures and (fitted := _buchholz_printed(parsed.event, printed[number])):
                code = fitted
                notes.append(Note("fitted-tiebreak", text=text, code=code))
            elif is_vague:
                notes.append(Note("vague-tiebreak", text=text, code=code))
            order.append(code)
            if number in printed:
                tiebreaks[code] = printed[number]
        else:
            notes.append(Note("unknown-tiebreak", text=text))
    whole = " ".join(listed.values())
    editions = set(re.findall(r"\((202[3-9])\)", whole))
    unrated = re.search(r"\((1[0-9]{3})\b", whole)
    return replace(
        parsed,
        order=tuple(dict.fromkeys(order)),
        unrated=int(unrated[1]) if unrated and parsed.has_ratings else None,
        published=read_published(parsed.event, columns, tiebreaks),
        began_before_march_2026=max(editions) < "2026" if editions else parsed.began_before_march_2026,
        notes=(*parsed.notes, *notes),
    )
