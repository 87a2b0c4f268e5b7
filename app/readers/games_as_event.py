"""A tournament from a list of its games, which need not record byes or forfeits."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from app.calculations.events import GAP, Event, Round
from app.calculations.norms import Format
from app.limits import MOST_LOOKALIKES
from app.model.events import ParsedEvent
from app.model.notes import Note, ReadError, about, check_size, listing
from app.model.people import Person, RatingSystem
from app.readers.checks import can_be_one_player, is_short_point, padded
from app.readers.games import GameList, ListedGame, Meeting, are_different_days
from app.readers.text import dates

# After two rounds, a Swiss of more players than this nearly always has groups that no game links.
_SMALL_FIELD = 16


def _refuse_team_matches(meetings: Sequence[Meeting]) -> None:
    """Individual events name clubs too. In a team event, the same two teams meet on several boards."""
    matches = Counter(
        (game.round, frozenset((game.white.club, game.black.club)))
        for _, _, game in meetings
        if game.white.club and game.black.club
    )
    if matches and all(boards > 1 and len(teams) == 2 for (_, teams), boards in matches.items()):
        raise ReadError("team-matches")


def _groups(meetings: Sequence[Meeting]) -> list[list[Meeting]]:
    """The games of each group of players, of which nobody is linked by games to another group."""
    groups: dict[int, set[int]] = {}
    paired = [each for each in meetings if each.white and each.black]
    for white, black, _ in paired:
        small, large = sorted((groups.setdefault(white, {white}), groups.setdefault(black, {black})), key=len)
        if small is not large:
            large |= small
            groups.update(dict.fromkeys(small, large))
    games = defaultdict(list)
    for each in paired:
        games[id(groups[each.white])].append(each)
    return list(games.values())


def _named_sections(meetings: Sequence[Meeting]) -> list[list[Meeting]]:
    """The games under each name of an event or section. None if a player has two: a broadcast names its rounds."""
    sections = defaultdict(list)
    homes: dict[int, tuple[str, str]] = {}
    for each in meetings:
        label = each.game.setting.event, each.game.setting.section
        if any(label):
            sections[label].append(each)
            if any(homes.setdefault(number, label) != label for number in each[:2] if number):
                return []
    return list(sections.values())


def _check_sections(meetings: Sequence[Meeting]) -> list[Note]:
    """Refuses what is surely several sections, and points out what may be."""
    groups, named = _groups(meetings), _named_sections(meetings)
    # A broadcast may also give each game a name of its own.
    sections = [games for games in named if len(games) > 1]
    if len(sections) > 1:
        raise ReadError("several-events", line=sections[1][0].game.line)
    settled = [games for games in groups if 2 < len({n for each in games for n in each[:2]}) < len(games)]
    if len(settled) > 1 and len({each.game.setting.event for each in meetings}) > 1:
        raise ReadError("several-events", line=settled[1][0].game.line)
    if sections and len(named) > 1:
        return [Note("groups-apart", line=named[1][0].game.line)]
    played = Counter(number for each in meetings for number in each[:2] if number)
    most, rounds = max(played.values()), [each.game.round or 0 for each in meetings]
    is_by_chance = most == 1 or (most == 2 and len(played) > _SMALL_FIELD and rounds == sorted(rounds))
    return [Note("groups-apart", line=groups[1][0].game.line)] if len(groups) > 1 and not is_by_chance else []


def _round_reused(listed: GameList) -> list[Note]:
    """Some clubs call every evening round 1."""
    earlier: dict[tuple[int, int, str], ListedGame] = {}
    for white, black, game in listed.meetings:
        for own in filter(None, (white, black)):
            first = earlier.setdefault((own, game.round or 0, game.setting.event), game)
            if game.round and first is not game and are_different_days(first.date, game.date):
                name = listed.name(own)
                return [Note("round-reused", name=name, round=game.round, line=game.line, other_line=first.line)]
    return []


def _rounds(listed: GameList, *, has_round_order: bool) -> tuple[dict[int, dict[int, Round]], list[Note]]:
    played: dict[int, dict[int, Round]] = defaultdict(dict)
    unfinished, odd = [], []
    for meeting in listed.meetings:
        (white, black, game), results = meeting, meeting.results
        if results[0] is None and not (has_round_order and white and black):
            pair = Note("game", name=game.white.name, other=game.black.name)
            unfinished.append(pair if white and black else Note("bye-for", name=listed.name(white or black)))
            continue
        if is_short_point(*results):
            odd.append(Note("game", name=game.white.name, other=game.black.name))
        for own, other, result, colour in ((white, black, results[0], "w"), (black, white, results[1], "b")):
            if not own:
                continue
            slot = game.round if game.round and has_round_order else len(played[own]) + 1
            if slot in played[own]:
                first = next(each for each in listed.meetings if own in each[:2] and each.game.round == slot)
                code = "second-game" if first.game.setting.event == game.setting.event else "several-events"
                raise ReadError(code, line=game.line, other_line=first.game.line, name=listed.name(own), round=slot)
            played[own][slot] = Round(result, other, colour if other else "")
    check_size(0, max(map(max, played.values()), default=0))
    return played, listing("unfinished", unfinished) + listing("short-point", odd)


def _with_commonest_ratings(listed: GameList) -> tuple[dict[int, Person], list[Note]]:
    """A player has one rating for a whole event. Online it moves with every game, and the first is the one."""
    people, differing = dict(listed.people), []
    for number, given in listed.ratings_given.items():
        if len(given) > 1 and listed.system is not RatingSystem.ONLINE:
            used, *others = (rating for rating, _games in given.most_common())
            people[number] = replace(people[number], ratings={listed.system: used})
            differing.append(Note("rating-used", name=listed.name(number), rating=used, others=tuple(others[:5])))
    return people, listing("ratings-differ", differing)


def _lookalikes(listed: GameList, event: Event) -> tuple[tuple[int, int], ...]:
    """A misspelt name leaves rounds missing under both spellings."""
    if not any(GAP in player.rounds for player in event.players):
        return ()
    return tuple(pair for pair in listed.lookalikes if can_be_one_player(event, *pair))[:MOST_LOOKALIKES]


def as_event(listed: GameList) -> ParsedEvent:
    meetings, games = listed.meetings, [each.game for each in listed.meetings]
    check_size(len(listed.people), 0)
    _refuse_team_matches(meetings)
    names = {game.setting.event for game in games}
    doubts = _check_sections(meetings)
    reused = _round_reused(listed)
    has_round_order = not reused and all(game.round for game in games)
    played, notes = _rounds(listed, has_round_order=has_round_order)
    people, on_ratings = _with_commonest_ratings(listed)
    players = [
        person.as_player(number, listed.system, tuple(own.get(n, GAP) for n in range(1, max(own, default=0) + 1)))
        for number, person in people.items()
        for own in [played[number]]
    ]
    announced = max(game.setting.rounds for game in games) if has_round_order else 0
    event = Event(padded(players, GAP), announced_rounds=announced, has_round_order=has_round_order)
    if not event.paired_rounds:
        raise ReadError("pairing-list")
    notes += doubts + on_ratings
    if not has_round_order:
        notes += reused or [Note("no-rounds")]
    speeds, days = {game.setting.speed for game in games} - {None}, {game.date for game in games}
    verdicts = set(map(dates.is_before_march_2026, days)) - {None}
    return ParsedEvent(
        event,
        listed.layout,
        people,
        listed.system,
        name=names.pop() if len(names) == 1 else "",
        format=Format.ROUND_ROBIN if event.share_of_pairs_met == 1 else None,
        speed=speeds.pop() if len(speeds) == 1 else None,
        year=min(filter(None, map(dates.year_in, days)), default=None),
        began_before_march_2026=any(verdicts) if verdicts else None,
        notes=(*listed.notes, *about("duplicates", [len(listed.repeats)] if listed.repeats else []), *notes),
        lookalikes=_lookalikes(listed, event),
    )
