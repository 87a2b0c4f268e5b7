"""One player's games from a PGN, which may be an event, a database's selection or a site's export."""

import re
from collections.abc import Sequence

from app.readers import values
from app.readers.cards import Candidate, Card, CardGame, Pool
from app.readers.notes import Note, about
from app.readers.pgn import SIDES, PgnGame
from app.readers.source import Layout


def candidates(games: Sequence[PgnGame]) -> list[Candidate]:
    names: dict[str, str] = {}
    for name in (game.name(side) for game in games for side in game.real_sides):
        names.setdefault(name.casefold(), name)
    return [Candidate(number, name) for number, name in enumerate(names.values(), 1)]


def owner(games: Sequence[PgnGame]) -> str | None:
    """The one name that is in every game, if there is just one."""
    shared = set.intersection(*({game.name(side).casefold() for side in game.real_sides} for game in games))
    return shared.pop() if len(shared) == 1 else None


def _is_online(game: PgnGame) -> bool:
    """The same sites also relay games played over the board."""
    where = " ".join(game.tags.get(tag, "") for tag in ("site", "link", "event")).lower()
    is_relayed = "whitefideid" in game.tags or re.search("broadcast|/study/|/events/", where)
    is_on_a_site = re.search(r"lichess|chess\.com|chess24|playchess|fics|chesskid", where)
    return bool(is_on_a_site or "whiteratingdiff" in game.tags) and not is_relayed


def _when(game: PgnGame) -> tuple[str, str]:
    tags = game.tags
    return tags.get("utcdate") or tags.get("date", ""), tags.get("utctime") or tags.get("endtime", "").zfill(12)


def read_pgn_card(games: Sequence[PgnGame], name: str) -> Card:
    own = [(game, side) for game in games for side in (0, 1) if game.name(SIDES[side]).casefold() == name.casefold()]
    rounds = [game.round or 0 for game, _ in own]
    is_one_event = (
        all(rounds) and len(set(rounds)) == len(rounds) and len({game.tags.get("site") for game, _ in own}) < 2
    )
    is_one_event |= all(rounds) and len(set(rounds)) == len(rounds) and "studyname" in own[0][0].tags
    if is_one_event:
        own.sort(key=lambda pair: pair[0].round or 0)
    is_online = any(_is_online(game) for game, _ in own)
    events = list(dict.fromkeys(game.tags.get("event") for game, _ in sorted(own, key=lambda pair: _when(pair[0]))))
    casual = [
        n for n, (game, _) in enumerate(own, 1) if is_online and game.tags.get("event", "").lower().startswith("casual")
    ]

    def rating(game: PgnGame, side: int) -> int | None:
        return values.read_rating(game.tags.get(f"{SIDES[side]}elo", ""))

    read = tuple(
        CardGame(
            None if row in casual else rating(game, 1 - side),
            game.results[side],
            values.read_title(game.tags.get(f"{SIDES[1 - side]}title", "")),
            own=None if is_online else rating(game, side),
            event=1 if is_one_event else events.index(game.tags.get("event")) + 1,
        )
        for row, (game, side) in enumerate(own[:1000], 1)
    )
    # Online, the rating to start from is the earliest. Over the board, it is the one on the latest list.
    ratings = [found for game, side in sorted(own, key=lambda pair: _when(pair[0])) if (found := rating(game, side))]
    notes = about("unrated-games", casual) + [Note("own-varies")] * (not is_online and len(set(ratings)) > 1)
    if is_one_event and not is_online:
        notes += about("gaps", sorted(set(range(1, min(max(rounds), 99))) - set(rounds)))
    return Card(
        Layout.PGN,
        read,
        ratings[0 if is_online else -1] if ratings else None,
        pool=Pool.ONLINE if is_online else Pool.FIDE,
        notes=tuple(notes),
    )
