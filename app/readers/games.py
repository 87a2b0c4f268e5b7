"""A list of games between named people, from a PGN or a sheet. Who is who is settled here, once."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from app.calculations.fide_rating import Speed
from app.calculations.games import Result
from app.calculations.titles import TITLES
from app.limits import MOST_PLAYERS
from app.model.cards import as_bye, as_forfeit
from app.model.close_names import NameIndex
from app.model.layouts import Layout
from app.model.names import spelling
from app.model.notes import Note, ReadError, about, listing
from app.model.people import Candidate, Person, RatingSystem
from app.readers.text import values
from app.readers.text.results import BYE, both_results

_UNKNOWN_NAMES = frozenset({"", "?", "??", "nn", "n.n.", "n.n", "unknown"})
_BYE = re.compile(rf"\W*({BYE}|libre|not paired|nicht ausgelost|no emparejado|non apparié)\W*", re.IGNORECASE)
_TITLE = "|".join([*TITLES, "W?NM", "A[CFIG]M"])
_TITLE_BY_NAME = re.compile(rf"^[(\[]?({_TITLE})[.)\]]? (?=[^\W\d])| [(\[]({_TITLE})[)\]]$")
# SwissSys adds the points so far, as in "(1850 2.0)". Without brackets, "Player 1001" would be no name.
_RATING_BY_NAME = re.compile(
    r"(.+?),? ?[(\[](?:elo )?([0-9]{3,4}|0|unr\.?|unrated)(?:[p*?/][0-9]{0,2})?(?:[ ,:]+[0-9.½]{1,4})?[)\]]"
    r"|([^0-9]+[ ,][^0-9 ,]+),? ([0-9]{4})",
    re.IGNORECASE,
)
# Keeps the search for a repeat short where two players have thousands of games in "round 1".
_MOST_GAMES_COMPARED = 8


class Side(NamedTuple):
    """White or Black, as one game gives them."""

    name: str
    rating: int | None = None
    # A FIDE id, or the start number.
    id: str = ""
    title: str | None = None
    federation: str | None = None
    club: str = ""
    category: str = ""
    sex: str = ""
    # In a list of pairings, the hundredths of a point that they had before this game.
    points: int | None = None


class Setting(NamedTuple):
    """Where and how a game was played."""

    event: str = ""
    site: str = ""
    system: RatingSystem = RatingSystem.FIDE
    speed: Speed | None = None
    # An online site keeps a rating for each variant and speed.
    online_list: str = ""
    section: str = ""
    # Of the whole event, or 0 if that is not given.
    rounds: int = 0


class ListedGame(NamedTuple):
    line: int
    white: Side
    black: Side
    # As written. It is read when the game is used, so that a stranger's odd result does not stop a player's card.
    result: str
    round: int | None = None
    # What follows the round, as in 3.12: a board, or one game of a match.
    board: str = ""
    date: str = ""
    time: str = ""
    is_forfeit: bool = False
    setting: Setting = Setting()
    # Where it is played, in a list of pairings.
    table: int | None = None

    @property
    def is_bye(self) -> bool:
        return is_bye(self.white.name) or is_bye(self.black.name)


class Meeting(NamedTuple):
    """A game, with its players' numbers. The other side of a bye is 0."""

    white: int
    black: int
    game: ListedGame

    @property
    def results(self) -> tuple[Result | None, Result | None]:
        game, is_bye = self.game, not (self.white and self.black)
        results = both_results(game.result, is_bye=is_bye)
        if results is None:
            code = "bad-bye-result" if is_bye else "unreadable-game-result" if game.result else "no-game-result"
            raise ReadError(code, line=game.line, name=game.white.name, other=game.black.name, text=game.result)
        white, black = results
        if is_bye and white and black:
            return as_bye(white), as_bye(black)
        return (as_forfeit(white), as_forfeit(black)) if game.is_forfeit else results


def with_bare_name(side: Side) -> Side:
    """Takes the title and the rating out of "FM Ann Lee (2300)", as they may change from game to game."""
    name, rating, title = side.name, side.rating, side.title
    if match := _RATING_BY_NAME.fullmatch(name):
        written = match[2] or match[4]
        beside = values.read_rating(written)
        # A number that is not the stated rating may be a year of birth, which tells namesakes apart.
        if values.means_no_rating(written) or (beside and rating in (None, beside)):
            name, rating = match[1] or match[3], rating or beside
    if match := _TITLE_BY_NAME.search(name):
        name, title = name.replace(match[0], "", 1), title or values.read_title(match[1] or match[2])
    return side._replace(name=name, rating=rating, title=title)


def is_bye(name: str) -> bool:
    """Some programs write a bye as a game against a player called BYE."""
    return bool(_BYE.fullmatch(name))


@dataclass(frozen=True)
class GameList:
    layout: Layout
    meetings: Sequence[Meeting]
    # Player number 1 comes first. Each has the first rating given for them.
    people: dict[int, Person]
    system: RatingSystem
    notes: tuple[Note, ...]
    # The source says that the ratings are FIDE's.
    has_fide_ids: bool = False
    # Those that were left out, as each stands in `meetings` already.
    repeats: Sequence[Meeting] = ()

    def name(self, number: int) -> str:
        return self.people[number].name or f"Player {number}"

    @property
    def candidates(self) -> list[Candidate]:
        return [Candidate(n, self.name(n), each.ratings.get(self.system)) for n, each in self.people.items()]

    @property
    def owner(self) -> int | None:
        """The one player who is in every game, if there is just one."""
        shared = [n for n in self.meetings[0][:2] if n and all(n in each[:2] for each in self.meetings)]
        return shared[0] if len(shared) == 1 else None

    @cached_property
    def ratings_given(self) -> dict[int, Counter[int]]:
        """By player's number, how many games give each rating."""
        given: dict[int, Counter[int]] = {number: Counter() for number in self.people}
        for white, black, game in self.meetings:
            for number, side in ((white, game.white), (black, game.black)):
                if number and side.rating:
                    given[number][side.rating] += 1
        return given

    @cached_property
    def lookalikes(self) -> list[tuple[int, int]]:
        """Pairs with close names, unless ids or a game between them tell them apart. The first has fewer games."""
        if len(self.people) > MOST_PLAYERS:
            return []
        games = Counter(number for each in self.meetings for number in each[:2])
        with_id = {n for w, b, game in self.meetings for n, side in ((w, game.white), (b, game.black)) if side.id}
        met = {frozenset(each[:2]) for each in self.meetings}
        index, numbers, pairs = NameIndex(), dict[str, int](), []
        for number in sorted(self.people, key=lambda number: -games[number]) if len(with_id) < len(self.people) else ():
            if name := self.people[number].name:
                close = ((number, numbers[other]) for other in dict.fromkeys(index.close_to(name)))
                pairs += [pair for pair in close if frozenset(pair) not in met and not with_id.issuperset(pair)]
                index.add(name)
                numbers.setdefault(name, number)
        return pairs


class _Register:
    """Numbers players in order of first appearance: by id, else by name."""

    def __init__(self, games: Sequence[ListedGame], system: RatingSystem) -> None:
        self.system = system
        self.people: dict[int, Person] = {}
        self._numbers: dict[str, int] = {}
        self._known: dict[Side, int] = {}
        self._namesakes: dict[str, dict[str, int | None]] = defaultdict(dict)
        for side in {side: None for game in games for side in (game.white, game.black) if side.id}:
            self._namesakes[spelling(side.name)].setdefault(side.id, side.rating)

    def _key(self, side: Side, line: int) -> str:
        namesakes = {side.id: None} if side.id else self._namesakes.get(spelling(side.name), {})
        ids = [each for each, rating in namesakes.items() if len(namesakes) == 1 or rating == side.rating]
        if namesakes and len(ids) != 1:
            raise ReadError("namesakes", line=line, name=side.name)
        return f"#{ids[0]}" if ids else spelling(side.name)

    def number(self, side: Side, line: int) -> int:
        if side in self._known:
            return self._known[side]
        if is_bye(side.name):
            return self._known.setdefault(side, 0)
        is_unknown = side.name.lower() in _UNKNOWN_NAMES
        if is_unknown and not side.id:
            number = len(self.people) + 1
        else:
            number = self._known[side] = self._numbers.setdefault(self._key(side, line), len(self.people) + 1)
        known = self.people.get(number) or Person()
        self.people[number] = Person(
            known.name or ("" if is_unknown else side.name),
            known.ratings or ({self.system: side.rating} if side.rating else {}),
            known.title or side.title,
            known.federation or side.federation,
            known.club or side.club,
            sex=known.sex or side.sex,
            category=known.category or side.category,
        )
        return number


@lru_cache(maxsize=1024)
def _date_parts(date: str) -> tuple[str, ...]:
    return tuple(part.lstrip("0") for part in re.findall(r"[\w?]+", date[:40].lower()))


def are_different_days(first: str, second: str) -> bool:
    """For certain: "2026.??.??" may be any day of that year."""
    parts = zip(_date_parts(first), _date_parts(second), strict=False)
    return any(one != other and "?" not in one + other for one, other in parts)


def is_unfinished(game: ListedGame) -> bool:
    return both_results(game.result) == (None, None)


def _is_same_occasion(first: ListedGame, second: ListedGame) -> bool:
    """For the same players in the same round. A match has several boards, and a database several events."""
    if first.board and second.board and first.board != second.board:
        return False
    if first.date == second.date or not (first.date and second.date):
        return True
    events = {first.setting.event, second.setting.event}
    if are_different_days(first.date, second.date):
        # An adjourned or postponed game ends on another day.
        return len(events) == 1 and is_unfinished(first) and not is_unfinished(second)
    return len(events - {""}) < 2


def _each_once(meetings: Sequence[Meeting]) -> tuple[list[Meeting], list[Meeting]]:
    """The games and their repeats. With neither a round nor a time of day, every game counts."""
    kept: list[Meeting] = []
    repeats = []
    # Places in `kept`.
    in_round: dict[tuple[int, int, int | str], list[int]] = defaultdict(list)
    on_day: dict[tuple[object, ...], list[int]] = {}
    keys = [(white, black, game.round or (game.time and game.date + game.time)) for white, black, game in meetings]
    counts = Counter(keys)
    for meeting, key in zip(meetings, keys, strict=True):
        game = meeting.game
        if counts[key] == 1:
            kept.append(meeting)
            continue
        exact = key, game.date, game.board
        places = (on_day.get(exact) or in_round[key][-_MOST_GAMES_COMPARED:]) if key[2] else []
        place = next((n for n in reversed(places) if _is_same_occasion(kept[n].game, game)), None)
        if place is None:
            in_round[key].append(len(kept))
            on_day[exact] = [len(kept)]
            kept.append(meeting)
            continue
        first = kept[place]
        if first.game.result == game.result or is_unfinished(game) or first.results == meeting.results:
            repeats.append(meeting)
        elif is_unfinished(first.game):
            kept[place] = meeting
            repeats.append(first)
        else:
            names = {"name": game.white.name, "other": game.black.name}
            raise ReadError("repeat-differs", line=game.line, other_line=first.game.line, **names)
    return kept, repeats


def _numbered_as_given(listed: GameList, meetings: Sequence[Meeting]) -> GameList:
    given = {0: 0}
    for meeting in meetings:
        sides = zip(meeting[:2], (meeting.game.white, meeting.game.black), strict=True)
        given.update((number, int(side.id)) for number, side in sides if number and side.id)
    if len(given) <= len(listed.people):
        return listed

    def renumbered(some: Sequence[Meeting]) -> list[Meeting]:
        return [Meeting(given[each.white], given[each.black], each.game) for each in some]

    people = dict(sorted((given[number], person) for number, person in listed.people.items()))
    return replace(listed, meetings=renumbered(listed.meetings), repeats=renumbered(listed.repeats), people=people)


def unknown_results(games: Iterable[ListedGame]) -> list[str]:
    """The results that cannot be read, which the visitor can be asked about."""
    written = dict.fromkeys((game.result, game.is_bye) for game in games if game.result not in ("1-0", "0-1"))
    return [result for result, is_bye in written if result and both_results(result, is_bye=is_bye) is None]


def with_byes_scored(games: Sequence[ListedGame]) -> tuple[list[ListedGame], list[Note]]:
    """A bye with no score is a whole point, once its round has results."""
    begun = {game.round for game in games if not game.is_bye and not is_unfinished(game)}
    unscored = (game for game in games if game.is_bye and re.fullmatch(rf"\*|{BYE}", game.result, re.IGNORECASE))
    bare = [game.line for game in unscored if game.round in begun]
    lines = set(bare)
    return [game._replace(result="1") if game.line in lines else game for game in games], about("bye-assumed", bare)


def game_list(
    layout: Layout, games: Sequence[ListedGame], notes: Sequence[Note] = (), *, has_start_numbers: bool = False
) -> GameList:
    """With `has_start_numbers`, the sides' ids are the numbers that the players go by."""
    nameless = [game.line for game in games if {game.white.name.lower(), game.black.name.lower()} <= _UNKNOWN_NAMES]
    if len(nameless) == len(games):
        raise ReadError("no-names", line=nameless[0])
    left_out, system = set(nameless), max({game.setting.system for game in games}, key=list(RatingSystem).index)
    register, meetings = _Register(games, system), []
    for game in games:
        if game.line in left_out and {game.white.name.lower(), game.black.name.lower()} <= _UNKNOWN_NAMES:
            continue
        white, black = register.number(game.white, game.line), register.number(game.black, game.line)
        if white == black:
            raise ReadError("both-colours", line=game.line, name=game.white.name)
        meetings.append(Meeting(white, black, game))
    kept, repeats = _each_once(meetings)
    unknown = [
        Note("unknown-player", line=each.game.line, number=number)
        for each in kept
        for number in each[:2]
        if number and not register.people[number].name
    ]
    notes = [*notes, *about("lines-left-out", nameless), *listing("unknown-players", unknown)]
    has_ids = not has_start_numbers and any(game.white.id for game in games)
    listed = GameList(layout, kept, register.people, system, tuple(notes), has_ids, repeats)
    return _numbered_as_given(listed, meetings) if has_start_numbers else listed
