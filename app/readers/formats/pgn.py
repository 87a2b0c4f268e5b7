"""PGN, of which only the tags matter."""

import re
from collections.abc import Iterator
from functools import cache

from app.calculations.fide_rating import Speed
from app.limits import MOST_PGN_GAMES, MOST_PGN_TAGS
from app.model.layouts import Layout
from app.model.names import tidy_name
from app.model.notes import ReadError
from app.model.people import RatingSystem
from app.readers.games import GameList, ListedGame, Setting, Side, game_list, with_bare_name
from app.readers.text import clocks, values
from app.readers.text.rows import Text

# The standard's import format (8.1) allows any white space between a tag's parts, or none.
_GAP = r"\s{0,40}+"
_PLAYER_TAG = re.compile(rf'\[{_GAP}(?:White|Black){_GAP}"', re.IGNORECASE)
_SWALLOWED_TAG = re.compile(rf'\n\[{_GAP}White{_GAP}"')
_NAME = r"[A-Za-z]\w{0,40}+"
_TAG = rf'\[{_GAP}({_NAME}){_GAP}"([^"\n]*+(?:"(?!{_GAP}\])[^"\n]*+){{0,20}}+)"{_GAP}\]'
# A comment in braces or after a semicolon (5), or a line that begins with a per cent sign (6).
_ASIDE = r"\{[^}]*+\}?|;[^\n]*+|(?<![^\n])%[^\n]*+"
# Movetext runs to the next tag, and a bracket inside a comment is none.
_MOVES = rf'(?=\S)(?:{_ASIDE}|[^\[{{;%]++|%|\[(?!{_GAP}{_NAME}{_GAP}"))++'
_TAG_OR_MOVES = re.compile(rf"{_TAG}|(?P<asides>(?:(?:{_ASIDE})\s*+)++(?=\[))|{_MOVES}|\[[^\n]*+")
# The standard counts in seconds (9.6.1). People also write 90+30, and no clock adds so much to so few seconds.
_LEAST_SECONDS_PER_INCREMENT = 5
_ROUND = re.compile(r"([0-9]{1,4})(?![0-9])(?:\.([0-9.]{1,8}))?")
# "Time forfeit" is a game lost on the clock.
_FORFEITS = ("forfeit", "unplayed", "default", "no show")
# Seconds for forty moves, from which an online game is blitz, rapid or classical rather than bullet.
_ONLINE_SPEED_STEPS = (180, 480, 1500)
_SIDE_TAGS = tuple(
    tuple(side + tag for tag in ("", "elo", "fideid", "title", "fed", "team")) for side in ("white", "black")
)
_SETTING_TAGS = ("event", "site", "link", "timecontrol", "variant", "studyname", "section", "eventtype", "eventrounds")
_TELLING_TAGS = ("whitefideid", "whiteratingdiff", "whiteuscf")

# With the names in lower case.
_Tags = dict[str, str]


def _scan(text: str) -> Iterator[tuple[int, _Tags]]:
    tags: _Tags = {}
    line, position = 1, 0
    for count, match in enumerate(_TAG_OR_MOVES.finditer(text)):
        if count > MOST_PGN_TAGS:
            raise ReadError("too-many-tags", most=MOST_PGN_TAGS)
        name = match[1] and match[1].lower()
        if not name and (_PLAYER_TAG.match(match[0]) or _SWALLOWED_TAG.search(match[0])):
            raise ReadError("unclosed-tag", line=line + text.count("\n", position, match.start()))
        if match["asides"]:
            continue
        if not name or not tags or name in tags:
            if tags:
                yield line, tags
                tags = {}
            line, position = line + text.count("\n", position, match.start()), match.start()
        if name:
            value = match[2]
            tags[name] = (re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value).strip()
    if tags:
        yield line, tags


def _side(*tags: str | None) -> Side:
    name, rating, fide_id, title, federation, team = (each or "" for each in tags)
    details = values.read_title(title), values.read_federation(federation), tidy_name(team)
    own_id = fide_id.strip("0?- ") and fide_id[:20]
    return with_bare_name(Side(tidy_name(name), values.read_rating(rating), own_id, *details))


def _rating_system(where: str, telling: tuple[bool, ...]) -> RatingSystem:
    """The online sites also relay games played over the board."""
    has_fide_id, has_rating_change, has_us_id = telling
    is_relayed = has_fide_id or re.search("broadcast|/study/|/events/", where)
    is_on_a_site = re.search(r"lichess|chess\.com|chess24|playchess|chesskid|internet|online|\b(fics|icc)\b", where)
    if (is_on_a_site or has_rating_change) and not is_relayed:
        return RatingSystem.ONLINE
    return RatingSystem.US_CHESS if re.search(r"\buscf\b|\bus chess\b", where) or has_us_id else RatingSystem.FIDE


def _speed(clock: str) -> Speed | None:
    plain = re.fullmatch(r"([0-9]{1,6})(?:\+([0-9]{1,4}))?", clock)
    is_in_seconds = bool(plain and int(plain[1]) >= _LEAST_SECONDS_PER_INCREMENT * int(plain[2] or 0))
    return clocks.speed_of_clock(clock, is_in_seconds=is_in_seconds)


def _setting(telling: tuple[bool, ...], *tags: str | None) -> Setting:
    event, site, link, clock, variant, study, section, kind, rounds = (each[:200] if each else "" for each in tags)
    online = re.fullmatch(r"([0-9]{1,6})(?:\+([0-9]{1,4}))?", clock)
    seconds = int(online[1]) + 40 * int(online[2] or 0) if online else _ONLINE_SPEED_STEPS[-1]
    return Setting(
        tidy_name(event).strip("?"),
        # Each game of a broadcast has an address of its own.
        "" if study else site,
        _rating_system(f"{site} {link} {event}".lower(), telling),
        _speed(clock) or clocks.speed_named(kind) or clocks.speed_named(event),
        f"{variant.lower() or 'standard'} {sum(seconds >= step for step in _ONLINE_SPEED_STEPS)}",
        section.strip("?"),
        values.read_count_of_rounds(rounds),
    )


def read_pgn(text: Text) -> GameList | None:
    if not _PLAYER_TAG.search(text.whole):
        return None
    games: list[ListedGame] = []
    side, setting = cache(_side), cache(_setting)
    for line, tags in _scan(text.whole):
        if tags.keys().isdisjoint(("white", "black", "result")):
            continue
        if len(games) == MOST_PGN_GAMES:
            raise ReadError("too-many-games", most=MOST_PGN_GAMES)
        match = _ROUND.match(tags.get("round", ""))
        days = (tags.get(name, "") for name in ("utcdate", "date", "eventdate"))
        time = tags.get("utctime") or tags.get("endtime", "")
        games.append(
            ListedGame(
                line,
                side(*map(tags.get, _SIDE_TAGS[0])),
                side(*map(tags.get, _SIDE_TAGS[1])),
                text.answers.as_game_result(tags.get("result", "")),
                (int(match[1]) or None) if match else None,
                (match[2] or "") if match else "",
                next((day[:40] for day in days if day.strip("?.")), ""),
                time[:40].zfill(12) if time.strip("0:?") else "",
                tags.get("termination", "").lower() in _FORFEITS,
                setting(tuple(map(tags.__contains__, _TELLING_TAGS)), *map(tags.get, _SETTING_TAGS)),
            )
        )
    if not games:
        raise ReadError("no-pgn-games")
    return game_list(Layout.PGN, games)
