"""One player's games from a list, which may be an event, a database's selection or a site's export."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from app.calculations.fide_rating import Speed
from app.calculations.games import Result
from app.model.cards import Card, CardGame, Remark
from app.model.notes import Note, ReadError, about, note_if
from app.model.people import NOBODY, RatingSystem, rated
from app.readers.cards import card_in_event, in_their_rounds
from app.readers.games import GameList, ListedGame, Meeting, Side
from app.readers.games_as_event import as_event
from app.readers.text import dates

_MOST_GAMES_LOOKED_AT = 5000


class _OwnGame(NamedTuple):
    meeting: Meeting
    # 0 for White.
    colour: int

    @property
    def game(self) -> ListedGame:
        return self.meeting.game

    @property
    def sides(self) -> tuple[Side, Side]:
        """The player's, then the opponent's."""
        return (self.game.black, self.game.white) if self.colour else (self.game.white, self.game.black)

    @property
    def opponent(self) -> int:
        return self.meeting.white if self.colour else self.meeting.black


def _of_one_rating_list(own: list[_OwnGame], system: RatingSystem) -> tuple[list[_OwnGame], Speed | None]:
    """The games at the commonest speed. One whose speed is not given has that of its event."""
    speeds = {each.game.setting.event: each.game.setting.speed for each in own if each.game.setting.speed}
    found = [each.game.setting.speed or speeds.get(each.game.setting.event) for each in own]
    lists = (
        [each.game.setting.online_list for each in own]
        if system is RatingSystem.ONLINE
        else [s or "standard" for s in found]
    )
    commonest = Counter(lists).most_common(1)[0][0]
    kept = [each for each, name in zip(own, lists, strict=True) if name == commonest]
    return kept, None if system is RatingSystem.ONLINE else found[lists.index(commonest)]


def _is_match(games: Sequence[_OwnGame]) -> bool:
    """Games numbered like 1.1, 1.2 and 1.3, with the colours changing. Tiebreak games draw for colours anew."""
    boards = {each.game.board for each in games}
    in_order = sorted(games, key=lambda each: each.game.board.zfill(8))
    takes_turns = all(first.colour != second.colour for first, second in list(pairwise(in_order))[::2])
    return "" not in boards and len(boards) == len(games) and takes_turns


def _rounds_met_again(own: Sequence[_OwnGame]) -> list[int]:
    """Those with several games against one opponent, which may be one game written in two ways."""
    met = defaultdict(list)
    for each in own:
        if each.game.round and each.opponent:
            met[each.game.round, each.opponent, each.game.setting.event].append(each)
    return sorted({key[0] for key, games in met.items() if len(games) > 1 and not _is_match(games)})


def _doubts(listed: GameList, number: int, own: Sequence[_OwnGame]) -> list[Note]:
    notes = []
    # "Smith, J." may well be "Smith, John".
    names = {n: " ".join(each.name.casefold().replace(",", " ").split()) for n, each in listed.people.items()}
    start = re.match(r"\S+ \w", names[number])
    starts_alike = start and any(n != number and name.startswith(start[0]) for n, name in names.items())
    if (starts_alike and not listed.has_fide_ids) or any(number in numbers for numbers in listed.lookalikes):
        notes.append(Note("similar-name"))
    notes += about("met-again", _rounds_met_again(own))
    met = {(each.game.setting.event, each.game.date, each.game.round, each.opponent) for each in own if each.game.round}
    crowded = Counter(occasion[:3] for occasion in met)
    return notes + about("two-in-a-round", sorted({key[2] for key, count in crowded.items() if count > 1}))


def _in_whole_event(listed: GameList, number: int, card: Card) -> Card | None:
    """The card as the standings have it, with the opponents' scores, if the games are just the same."""
    with suppress(ReadError):
        parsed = as_event(listed)
        whole = card_in_event(parsed, number)
        if list(map(_outline, whole.games)) != list(map(_outline, card.games)):
            return None
        if card.system is RatingSystem.ONLINE or not parsed.event.has_round_order:
            # Ratings move between such games, so each keeps its own.
            own = iter(card.games)
            rounds = (
                each if each not in whole.games else replace(next(own), tally=each.tally) for each in whole.rounds
            )
            whole = replace(whole, rounds=tuple(rounds), player=card.player)
            notes = list(card.notes)
        else:
            notes = [note for note in card.notes if note.code != "own-varies"]
            notes += [note for note in parsed.notes if note.code == "ratings-differ"]
        return replace(
            card,
            rounds=whole.rounds,
            player=whole.player,
            format=whole.format,
            rules=whole.rules,
            ranked_rounds=whole.ranked_rounds,
            notes=tuple(notes),
        )
    return None


def _outline(game: CardGame) -> tuple[str, Result | None]:
    return game.against.name, game.result


def as_card(listed: GameList, number: int) -> Card:
    found = [_OwnGame(each, each.index(number)) for each in listed.meetings if number in each[:2]]
    system = max({each.game.setting.system for each in found}, key=list(RatingSystem).index)
    own, speed = _of_one_rating_list(found[:_MOST_GAMES_LOOKED_AT], system)
    repeats = sum(number in each[:2] for each in listed.repeats)
    notes = about("duplicates", [repeats] * bool(repeats))
    notes += about("other-speeds", [len(found) - len(own)] * (len(own) < len(found)))
    notes += _doubts(listed, number, own) + [note for note in listed.notes if note.code != "unknown-players"]

    rounds = [each.game.round or 0 for each in own]
    is_one_event = all(rounds) and len(set(rounds)) == len(own) and len({each.game.setting.site for each in own}) < 2
    if is_one_event:
        own.sort(key=lambda each: each.game.round or 0)
    by_date = sorted(own, key=lambda each: (each.game.date if each.game.date[:4].isdecimal() else "", each.game.time))
    events = {name: n for n, name in enumerate(dict.fromkeys(each.game.setting.event for each in by_date), 1)}

    def game(each: _OwnGame) -> CardGame:
        is_casual = each.game.setting.event.lower().startswith("casual")
        mine, theirs = each.sides
        return CardGame(
            None if is_casual or not each.opponent else theirs.rating,
            each.meeting.results[each.colour],
            replace(listed.people.get(each.opponent, NOBODY), ratings=rated(system, theirs.rating)),
            own=mine.rating,
            event=1 if is_one_event else events[each.game.setting.event],
            remark=Remark.CASUAL if is_casual else None,
        )

    # Online, the rating to start from is the earliest. Over the board, it is the one on the latest list.
    ratings = [rating for each in by_date if (rating := each.sides[0].rating)]
    rating = ratings[0 if system is RatingSystem.ONLINE else -1] if ratings else None
    rating = rating or listed.people[number].ratings.get(system)
    notes += note_if(system is not RatingSystem.ONLINE and len(set(ratings)) > 1, "own-varies")
    notes += note_if(system is RatingSystem.FIDE and not listed.has_fide_ids, "assumed-fide")
    notes += note_if(speed not in (None, Speed.STANDARD), "speed")
    games = list(map(game, own))
    card = Card(
        listed.layout,
        in_their_rounds(dict(zip(sorted(rounds), games, strict=True)), Remark.GAP) if is_one_event else tuple(games),
        replace(listed.people[number], ratings=rated(system, rating)),
        is_unrated=rating is None and system is not RatingSystem.ONLINE and any(each.sides[1].rating for each in own),
        system=system,
        speed=speed,
        event_name=next(iter(events)) if len(events) == 1 else "",
        year=dates.year_in(by_date[-1].game.date),
        announced_rounds=max(each.game.setting.rounds for each in own) if is_one_event else 0,
        notes=tuple(notes),
    )
    is_whole = listed.owner is None and (is_one_event or len(events) == 1)
    return (is_whole and _in_whole_event(listed, number, card)) or card
