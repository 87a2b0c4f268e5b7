"""Pages that stand beside a crosstable on a tournament's site, and are told apart only to say what they are."""

import re
from collections.abc import Iterator

from app.model.notes import ReadError
from app.readers.roles import Role
from app.readers.text import headings
from app.readers.text.colours import BLACK, WHITE
from app.readers.text.rows import MOST_LINES_ABOVE, SPACE, Row, Text, split

_TEAM = re.compile(
    r"(?:home |away )?(?:teams?|mannschaft(?:en)?|equipos?|[eé]quipes?|squadra|команда)(?: name| [12ab])?"
)
_MATCH_SCORE = re.compile(r"(?<!\S)(?:[0-9]?[0-9½] ?: ?[0-9]?[0-9½]|:)$")
_SITES = {
    "chess-results": r"chess-results\.",
    "lichess": r"lichess\.org",
    "fide": r"fide\.com",
    "us-chess": r"uschess\.org",
}
_MOST_HEADINGS = 50
_BOARD = re.compile(r"bo|br|board|brett")
_GAMES = re.compile(r"games|partien|anz|partidas|parties")
_TIEBREAK = re.compile(r"(?:tb|wtg|des|d[eé]p) ?[0-9]?")
_OTHER_HEADINGS = re.compile(r"mp|fide id|bh|sb|buch\w*|rp|no ini")
_TEAM_AVERAGE = re.compile(r"[0-9]{1,3}\. .{1,80}\((?:RtgAvg|EloDS|Elo medio|RtgØ|Elo-Ø) ?:")

_FIGURE = r"(?:[0-9]{1,4}(?:[.,][0-9]{1,4}|½)?|½)"
# A ranking has the federation before the rating, and a card has it after.
_RANKED_PLAYER = re.compile(
    rf"[0-9]{{1,4}} [0-9]{{1,4}} [^0-9]{{2,80}} [A-Z]{{3}} (?:0|[0-9]{{3,4}})(?! [A-Z]{{3}} )"
    rf"(?: .{{1,80}})?(?: {_FIGURE}){{2}}"
)
# Matches played, won, drawn and lost, and then the scores.
_RANKED_TEAM = re.compile(rf"(?:[0-9]{{1,3}} ){{1,2}}[^\W\d].{{0,60}}?((?: {_FIGURE}){{6,10}})")


def _names_games(cell: str) -> bool:
    return headings.result_rank(cell) == headings.SURELY_RESULT or bool(
        re.fullmatch(rf"{headings.ROUND}|date|datum|fecha|(?:{headings.OPPONENT}).*", headings.words(cell))
    )


def _is_heading(word: str) -> bool:
    is_other = any(each.fullmatch(headings.words(word)) for each in (_BOARD, _GAMES, _TIEBREAK, _OTHER_HEADINGS))
    return is_other or _names_games(word) or headings.role(word) is not Role.UNKNOWN


def _first_rows(text: Text) -> list[Row]:
    """As words, whatever separates them."""
    lines = [(line, re.sub('[;"]', " ", each)) for line, each in text.lines[:MOST_LINES_ABOVE] if len(each) < 300]
    return split(lines, SPACE)


def _headings(text: Text) -> Iterator[Row]:
    """Any sentence splits at its spaces, so such a row counts only if most of its words are headings."""
    yield from (row for row, _ in text.possible_headings)
    with_cells = {line for line, each in text.lines[:MOST_LINES_ABOVE] if re.search("[\t;|]", each)}
    for row in _first_rows(text):
        if row.line not in with_cells and len(row.cells) <= _MOST_HEADINGS and not re.search("[0-9]{3}", row.text):
            words = [cell for cell in row.cells if any(map(str.isalpha, cell))]
            if (known := sum(map(_is_heading, words))) >= 3 and 3 * known >= 2 * len(words):
                yield row


def _is_about_teams(row: Row) -> bool:
    words = list(map(headings.words, row.cells))
    teams, has_boards = sum(bool(_TEAM.fullmatch(each)) for each in words), _BOARD.fullmatch(words[0])
    if not (teams or has_boards) or any(re.match(rf"(?:{headings.OPPONENT})\b", each) for each in words):
        return False
    roles = set(map(headings.role, row.cells))
    names_players = {Role.NAME, Role.SURNAME} & roles or re.search(rf"\b({WHITE}|{BLACK})\b", row.text, re.IGNORECASE)
    has_games = any(map(_GAMES.fullmatch, words))
    has_table = teams > 1 or len(headings.counted_columns(row.cells)) > 1 or re.search(r"\b(MP|TB1)\b", row.text)
    is_line_up = has_boards and Role.NAME in roles and has_games
    is_ranking = Role.RANK in roles and (has_games or Role.POINTS in roles)
    return bool((teams and (has_table or is_ranking) and not names_players and len(row.text) < 300) or is_line_up)


def _heads_a_match(row: Row) -> bool:
    """The boards of one match are headed by its two teams, each with a rating's heading, and its score."""
    if not _MATCH_SCORE.search(row.text):
        return False
    roles = list(map(headings.role, row.cells))
    return roles.count(Role.RATING) == 2 and roles[0] is Role.IGNORED


def refuse_teams(text: Text) -> None:
    lines = [row.line for row in _headings(text) if _is_about_teams(row)]
    rows = [*_first_rows(text), *(row for row, _ in text.possible_headings)]
    lines += [row.line for row in rows if _heads_a_match(row) or _TEAM_AVERAGE.match(row.text)]
    if lines:
        raise ReadError("team-page", line=min(lines))


def _is_ranked_team(row: Row) -> bool:
    """A team's name may end in a number of its own."""
    match = _RANKED_TEAM.fullmatch(row.text)
    figures = match[1].split() if match else []
    counts = [list(map(int, four)) for four in (figures[:4], figures[1:5]) if "".join(four).isdecimal()]
    return any(0 < played == sum(outcomes) < 100 for played, *outcomes in counts)


def _refuse_bare_ranking(text: Text) -> None:
    """With no heading that is known here, a rank and a starting number look like a card's round and board."""
    rows = [row for row in _first_rows(text) if re.match("[0-9]{1,4} [0-9]{1,4} ", row.text)]
    if rows[1:] and all(_RANKED_PLAYER.fullmatch(row.text) for row in rows):
        raise ReadError("player-list")
    if rows[1:] and all(map(_is_ranked_team, rows)):
        raise ReadError("team-ranking", line=rows[0].line)


def refuse_player_list(text: Text) -> None:
    """A start list or a ranking has a row for each player, and no column for a round or a result."""
    for row in _headings(text):
        if any(map(_names_games, row.cells)):
            return
        roles = list(map(headings.role, row.cells))
        has_tiebreaks = any(_TIEBREAK.fullmatch(headings.words(cell)) for cell in row.cells)
        is_listed = Role.RANK in roles or has_tiebreaks or (Role.NUMBER in roles and Role.POINTS not in roles)
        is_about_players = Role.NAME in roles or (has_tiebreaks and Role.RATING in roles)
        if is_about_players and is_listed and not headings.counted_columns(row.cells):
            raise ReadError("player-list")
    _refuse_bare_ranking(text)


def refuse_address(text: Text) -> None:
    """Nothing is fetched, so the visitor is told which page of that site to copy."""
    address = text.whole.strip()
    if len(address) < 2000 and re.fullmatch(r"(?i)(?:https?://|www\.)\S+|[\w.-]+\.(?:com|org)/\S*", address):
        site = next((name for name, host in _SITES.items() if re.search(host, address, re.IGNORECASE)), "other")
        raise ReadError(f"address-of-{site}")
