"""Games typed with no headings, such as "Ann Lee - Ben Roe 1-0", perhaps under lines that name the rounds."""

import re
from collections.abc import Sequence, Set

from app.model.layouts import Layout
from app.model.names import spelling, tidy_name
from app.model.notes import ReadError, about
from app.readers.games import ListedGame, Side, with_bare_name
from app.readers.roles import Role
from app.readers.tables.cutting import ROUND_LINE, is_date, occasion_named
from app.readers.tables.games.printed import is_heading_line, printed_game, without_federations
from app.readers.tables.table import Occasion, Table, TableColumn
from app.readers.text import headings, values
from app.readers.text.colours import BLACK, WHITE, colour_named
from app.readers.text.results import (
    BLACK_WINS,
    BYE,
    DRAW,
    FORFEIT,
    PHRASE,
    TWO_SCORES,
    WHITE_WINS,
    both_results,
    cell_result,
    winner_may_be_name,
)
from app.readers.text.rows import Lines, Row, Text
from app.readers.text.vocabulary import OTHERS, SURNAMES, any_of

_LONGEST_GAME = 250
# A round may list its byes before its games.
_MOST_SPARE_BYES = 50
# A title, a menu and remarks may stand among the games.
_MOST_SPARE_LINES = 20
# A longer line with no score in it is a report of the evening.
_MOST_WORDS_IN_A_GAME = 12
_SCORE = r"(?:[10]|½|1/2|0[.,]5|[-+])"
_SCORES = rf"{TWO_SCORES}(?: ?\(?(?i:f|def|inc|{FORFEIT})\.?\)?)?|½|1/2|\*"
_RESULT = rf"(?P<result>{_SCORES})"
_WORDED_RESULT = rf"(?P<result>{_SCORES}|(?i:{WHITE_WINS}|{BLACK_WINS}|{DRAW}))"
_AGAINST = any_of(lambda each: each.against, OTHERS)
_DATE = r"(?P<date>[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4})"
_BOARD = rf"(?i:board|bo|bd|table|{any_of(lambda each: each.board)})\.?"
_START = rf"(?:{_DATE}[\s;,|]+|(?:{_BOARD} )?[0-9]{{1,3}}[.):]?[\s;,|]+|[-*•] )?"
_VERSUS = rf"(?: - | vs?\.? | (?P<against>{_AGAINST})\.? )"
_BETWEEN = rf"(?:{_VERSUS}| ?[\t;|] ?|,(?! ))"
# A remark that began with a capital could be Black's name.
_REMARK = r"(?: ?\(|, | - | (?=[a-z]))[^\W\d].*"
_LAST_REMARK = rf"(?P<remark> \([^\W\d][^()]*\)| (?:by |on )?(?:{FORFEIT}))??"
_OWN_COLOUR_MARK = {"white": "[wW]", "black": "[bszBSZ]"}


def _side(name: str) -> str:
    in_brackets = rf"(?P<{name}_rating>[0-9]{{1,4}})|[Uu]n(?:r\.?|rated|graded)|{_OWN_COLOUR_MARK[name]}"
    return rf"(?P<{name}>[^\W\d][^0-9\t;|()]*?(?: [0-9]{{1,2}})??)(?: ?\((?:{in_brackets})\))?"


_GAMES = (
    re.compile(rf"{_START}{_side('white')}{_BETWEEN}{_side('black')}[\s;,|:]+{_WORDED_RESULT}"),
    re.compile(rf"{_START}{_side('white')}{_VERSUS}{_side('black')}[\s:]+(?P<result>{TWO_SCORES}{_REMARK})"),
    re.compile(rf"{_START}{_side('white')}[\s;,|]+{_RESULT}[\s;,|]+{_side('black')}{_LAST_REMARK}"),
)
_TOLD = re.compile(
    rf"{_START}{_side('white')} (?:(?P<won>beat|beats|defeated|won against)|(?P<lost>lost (?:to|against))"
    rf"|drew(?: with| against)?) {_side('black')}\.?"
)
_SPEAKER = re.compile(r"(?i)(?:.*\b)?(?:i|me|we|then|and|round|rd|game|white|black)\b.*|.*[,:;].*")
_PAIRING = re.compile(rf"{_START}{_side('white')}(?: - | (?:vs?|{_AGAINST})\.? ){_side('black')}")
_BYE = (
    rf"(?P<result>(?:(?:half|full|zero|halbes|medio|demi|½|1/2|[01])(?:[- ]?(?:point|pt))?[- ])?{BYE}"
    r"(?:\W{1,3}(?:[01½]|1/2|0[.,]5))?)\)?"
)
_HAS_BYE = any_of(lambda each: each.has_bye)
_NAMES_BYE = re.compile(BYE, re.IGNORECASE)
_BYES = (
    re.compile(rf"{_START}{_side('white')}(?: {_HAS_BYE})?[\s;,|:(-]{{1,5}}{_BYE}", re.I),
    re.compile(rf"{_BYE}[\s:-]{{1,3}}{_side('white')}", re.IGNORECASE),
)
# Such as "Bye: none", "Bye: Ann, Ben" and "Cai requested bye".
_NOT_ONE_NAME = re.compile(
    r"^(?i:none|no|nobody|keiner|niemand|nadie|ninguno|aucun|personne)$"
    r"|[,&]| (?:and|und|y|et|-|vs?\.?) |^[A-Z].* [a-z]+$"
)
_HEADING = re.compile(
    rf"(?:{headings.ROUND})\.?\s+(?:{_BOARD}\s+)?"
    rf"(?:{WHITE}|player 1)\b.*\b(?:{BLACK}|player 2)\b.*",
    re.IGNORECASE,
)
_OWN_COLOUR = re.compile(rf"(?:(?:mit|als|con|avec|l[ae]s) ){{0,2}}(?:{WHITE}|{BLACK}|[wsbn])", re.IGNORECASE)
# A name that has one of these is a part of a sentence, or two names.
_NO_NAME = re.compile(rf":| - | vs? |(?:^| )(?:against|{_AGAINST}|won|lost|beat|drew|gewann|verlor|ganó|gagné)(?: |$)")
_NAMES_AND_RESULT = re.compile(rf"((?:[0-9]{{1,3}}\.? ){{0,2}})([^0-9½]+?) ({_SCORES})")
_ROUND_FIRST = re.compile(r"([0-9]{1,3})\.?[\s;,|]+(.*)")
_BARE_RATING = re.compile(r"(?<=\s)([0-9]{3,4})(?=\s|$)")


def _named(match: re.Match[str], side: str) -> Side:
    return with_bare_name(Side(tidy_name(match[side]), values.read_rating(match[f"{side}_rating"] or "")))


def _is_own_note(start: str, *, is_in_words: bool) -> bool:
    """ "Black v Smith 0-1" and "Gagné contre Roy 1-0" are one player's notes. "Gagné - Roy 1-0" is a game."""
    if is_in_words and (_OWN_COLOUR.fullmatch(start) or any(each[0].islower() for each in PHRASE.finditer(start))):
        return True
    is_result = PHRASE.fullmatch(start) and (is_in_words or not re.fullmatch(SURNAMES, start, re.IGNORECASE))
    return bool(is_result) or start.lower() in ("white", "black", "w", "b")


def _game(line: int, text: str, number: int | None) -> ListedGame | None:
    day, _colon, rest = text.partition(": ")
    if rest and is_date(day) and (game := _game(line, rest, number)):
        return game._replace(date=day)
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _GAMES)), None)
    if told := None if match else _TOLD.fullmatch(text):
        result = "1-0" if told["won"] else "0-1" if told["lost"] else "½-½"
        white, black = _named(told, "white"), _named(told, "black")
        is_own = _SPEAKER.fullmatch(white.name) or not (white.name[0].isupper() and black.name[0].isupper())
        return None if is_own else ListedGame(line, white, black, result, number, date=told["date"] or "")
    # A score with a remark that is not understood is kept, so that the visitor is asked what it means.
    if not match or (both_results(match["result"]) is None and match.re is not _GAMES[1]):
        return None
    white, black = _named(match, "white"), _named(match, "black")
    if _NO_NAME.search(white.name) or _NO_NAME.search(black.name):
        return None
    if _is_own_note(white.name, is_in_words=bool(match.groupdict().get("against"))):
        return None
    if winner_may_be_name(match["result"], white.name, black.name):
        return None
    result = match["result"] + (match.groupdict().get("remark") or "")
    return ListedGame(line, white, black, result, number, date=match["date"] or "")


def _bye(line: int, text: str, number: int | None) -> ListedGame | None:
    if not _NAMES_BYE.search(text) or PHRASE.fullmatch(text):
        return None
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _BYES)), None)
    if not match or ROUND_LINE.fullmatch(text):
        return None
    day = match.groupdict().get("date") or ""
    return ListedGame(line, _named(match, "white"), Side("bye"), match["result"], number, date=day)


def _under_heading(text: str, number: int | None) -> tuple[str, int | None]:
    """A row as a typed game, and its round."""
    if match := _ROUND_FIRST.fullmatch(text):
        number, text = int(match[1]) or None, match[2]
    return _BARE_RATING.sub(r"(\1)", text), number


def _with_names_parted(lines: Lines) -> Lines:
    """Put a dash between two names that have only a hyphen between them, or under "White Black Result" a space.

    What begins one line and ends another is a name.
    """
    found = ((line, _NAMES_AND_RESULT.fullmatch(" ".join(each[:_LONGEST_GAME].split()))) for line, each in lines)
    games = {line: match for line, match in found if match and not re.search(_BETWEEN, match[2])}
    if any(_is_white_black_result(each.split()[-3:]) for _, each in lines[:10]):
        gap = " "
    elif len(games) > 2 and all("-" in match[2] for match in games.values()):
        gap = "-"
    else:
        return lines
    ways = {line: _ways_to_part(match[2], gap) for line, match in games.items()}
    whites, blacks = ({way[side] for own in ways.values() for way in own} for side in (0, 1))
    known = whites & blacks
    # Where every name has one word, or every name two, the middle is safe.
    is_even = {len(own) for own in ways.values()} == {1} or (gap == " " and all(len(own) == 3 for own in ways.values()))
    parted = {}
    for line, own in ways.items():
        counts = [len(known.intersection(way)) for way in own]
        best = [way for way, count in zip(own, counts, strict=True) if count == max(counts)]
        if is_even or len(best) == 1:
            white, black = best[0] if len(best) == 1 else own[len(own) // 2]
            parted[line] = f"{games[line][1]}{white} - {black} {games[line][3]}"
    return [(line, parted.get(line, each)) for line, each in lines]


def _is_white_black_result(titles: Sequence[str]) -> bool:
    return list(map(colour_named, titles)) == ["w", "b", ""] and bool(headings.result_rank(titles[2]))


def _ways_to_part(names: str, gap: str) -> list[tuple[str, str]]:
    words = names.split(gap, _MOST_WORDS_IN_A_GAME)
    return [(gap.join(words[:count]), gap.join(words[count:])) for count in range(1, len(words))]


def _is_pairing(text: str) -> bool:
    match = _PAIRING.fullmatch(text)
    if not match or PHRASE.search(text):
        return False
    # "Me v Smith 1" and "Smith (1850) - W" have a result.
    return not any(cell_result(word) or word in "+-" for side in ("white", "black") for word in match[side].split())


def _refuse_pairings(lines: Lines) -> None:
    texts = [each.strip()[:_LONGEST_GAME] for _, each in lines]
    rest = [each for each in texts if not _is_pairing(each)]
    has_results = any(PHRASE.search(each) or re.search(rf"{_SCORE}-{_SCORE}|½", each) for each in rest)
    if len(texts) - len(rest) >= max(2, len(rest)) and not has_results:
        raise ReadError("pairing-list")


def _unclear_byes(games: Sequence[ListedGame], byes: Sequence[ListedGame]) -> set[int]:
    """The lines of those whose name is in no game, and does not look like one player's."""
    known = {spelling(side.name) for game in games for side in (game.white, game.black)}
    return {bye.line for bye in byes if _NOT_ONE_NAME.search(bye.white.name) and spelling(bye.white.name) not in known}


def _unclear_winners(games: Sequence[ListedGame]) -> set[int]:
    """The lines such as "Ann - Ben Weiß gewinnt", where another game has a Ben Weiß."""
    known = {spelling(side.name) for game in games for side in (game.white, game.black)}
    worded = (game for game in games if game.result[0].isalpha())
    return {game.line for game in worded if spelling(game.black.name + game.result.split()[0]) in known}


def _sort_lines(lines: Lines) -> tuple[list[ListedGame], list[ListedGame], Lines, bool]:
    """The games, the byes, the other lines, and whether there is a heading that begins with the round."""
    games: list[ListedGame] = []
    byes: list[ListedGame] = []
    others, number, has_round_heading, has_heading = [], None, False, False
    for line, each in _with_names_parted(lines):
        typed = re.sub("  +", " ", each.strip(" \t;,|")).replace("—", "-") if len(each) <= _LONGEST_GAME else ""
        if has_round_heading:
            typed, number = _under_heading(typed, number)
        if game := _game(line, typed, number) or printed_game(line, typed, number, has_heading=has_heading):
            (byes if game.black == Side("bye") and not re.search("[-:]", game.result) else games).append(game)
        elif bye := _bye(line, typed, number):
            byes.append(bye)
        elif _HEADING.fullmatch(typed):
            has_round_heading = True
        elif is_heading_line(typed):
            has_heading = True
        else:
            others.append((line, each))
        if len(others) > 2 * len(games) + _MOST_SPARE_LINES or len(byes) > len(games) + _MOST_SPARE_BYES:
            return [], [], others, False
    return games, byes, others, has_round_heading or has_heading


def _may_be_a_game(text: str, names: Set[str]) -> bool:
    """Whether a line that could not be read has the marks of a game. Any other is a remark."""
    mentioned = {word for word in re.findall(r"[^\W\d]{2,}", text.casefold()) if word in names}
    has_score = re.search(rf"(?<![0-9/.:-]){_SCORE} ?[-:] ?[0-9½+-](?![0-9])|½", text)
    has_result = has_score or (PHRASE.search(text) and len(text.split()) <= _MOST_WORDS_IN_A_GAME)
    has_pairing = re.search(rf"[^\W\d]\)? (?:-|vs?\.?|{_AGAINST}) [^\W\d]", text)
    ends_in_score = re.search(r"(?<![0-9/.:-])[0-9½] ?[-:] ?[0-9½]\s*$", text)
    is_game = (has_result and has_pairing) or (mentioned and (has_result or has_pairing))
    return bool(ends_in_score or is_game or _NAMES_BYE.search(text) or _GAMES[0].fullmatch(text))


def cut_game_lines(text: Text) -> Table | None:
    """A table of the lines that are games, if that is what most lines are."""
    games, byes, others, has_heading = _sort_lines(text.lines)
    if not games:
        _refuse_pairings(others)
    # A word for a draw is as likely to end a line of one player's own list.
    if all(re.fullmatch(DRAW, game.result, re.IGNORECASE) for game in games):
        return None
    # So are "Round 1 - Smith (1850) ½" and "Smith,John (1850) ½".
    if not has_heading and all(game.black.rating and not game.white.rating for game in games):
        return None
    unclear = _unclear_byes(games, byes) | _unclear_winners(games)
    games = without_federations(sorted(games + byes, key=lambda game: game.line))
    names = {word for game in games for side in game[1:3] for word in re.findall(r"\w+", side.name.casefold())} - {
        "bye"
    }
    rows = {game.line: game for game in games if game.line not in unclear}
    occasions, odd, remarks, occasion = [], [], [], Occasion()
    spare = dict(others)
    for line, each in text.lines:
        if line in rows:
            occasions.append(occasion._replace(round=rows[line].round or occasion.round))
        elif line in unclear or (line in spare and _may_be_a_game(each[:_LONGEST_GAME], names)):
            odd.append(Row(line, [each.strip()]))
        elif line in spare and (named := occasion_named(each.strip()[:_LONGEST_GAME], occasion)):
            occasion = named
        elif line in spare:
            remarks.append(line)
    if len(odd) + len(remarks) > len(games) + 1 or len(odd) > len(games) - len(byes):
        return None
    return Table(
        _columns(list(rows.values())),
        list(rows),
        occasions=occasions,
        odd_lines=odd,
        layout=Layout.LIST,
        notes=about("lines-left-out", remarks),
    )


def _columns(games: Sequence[ListedGame]) -> list[TableColumn]:
    def name(side: Side) -> str:
        return f"{side.title} {side.name}" if side.title else side.name

    cells = {
        Role.DATE: [game.date for game in games],
        Role.WHITE: [name(game.white) for game in games],
        Role.WHITE_RATING: [str(game.white.rating or "") for game in games],
        Role.RESULT: [game.result for game in games],
        Role.BLACK: [name(game.black) for game in games],
        Role.BLACK_RATING: [str(game.black.rating or "") for game in games],
    }
    return [TableColumn("", column, role) for role, column in cells.items() if any(column)]
