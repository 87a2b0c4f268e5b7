"""A TRF as an event: its players, and what its other records say."""

import re
from collections.abc import Mapping
from dataclasses import replace

from app.calculations.events import ABSENT, Event, Player, Round
from app.calculations.norms import Format
from app.calculations.tiebreaks import Tiebreak
from app.limits import MOST_PLAYERS, MOST_ROUNDS
from app.model.events import ParsedEvent, Published
from app.model.layouts import Layout
from app.model.names import tidy_name
from app.model.notes import Note, ReadError, check_size, listing, note_if
from app.model.people import RatingSystem
from app.readers.checks import check_event, format_shown, padded, published_ranks
from app.readers.formats.trf.players import RESULTS, read_player
from app.readers.formats.trf.records import Records, content, read_records
from app.readers.formats.trf.scoring import read_scoring
from app.readers.text import clocks, dates
from app.readers.text.rows import Text

_MOST_BYE_CHARACTERS = 10 * MOST_PLAYERS * MOST_ROUNDS


def _with_listed_byes(players: tuple[Player, ...], records: Records) -> tuple[Player, ...]:
    """Record 240 may repeat the byes in the player lines, so it only fills what they leave empty."""
    byes = {}
    if sum(len(text) for _, text in records["240"]) > _MOST_BYE_CHARACTERS:
        raise ReadError("too-many-byes")
    for line, text in records["240"]:
        kind, *numbers = text[4:20_000].upper().split() or [""]
        if kind not in ("F", "H", "Z") or not numbers or not all(re.fullmatch("[0-9]{1,4}", each) for each in numbers):
            raise ReadError("trf-byes", line=line)
        byes.update({(int(number), int(numbers[0])): Round(RESULTS[kind][1]) for number in numbers[1:]})

    def filled(player: Player) -> Player:
        rounds = enumerate(player.rounds, 1)
        return replace(player, rounds=tuple(byes.get((player.number, n), r) if r == ABSENT else r for n, r in rounds))

    return tuple(map(filled, players)) if byes else players


def _cycles(kind: str) -> int:
    """How often everyone meets in a round robin. BERGER_ROUNDROBIN_G3 has three games against each opponent."""
    match = re.search("_G([1-9])", kind)
    return int(match[1]) if match else 2 if "DOUBLE" in kind else 1


def _announced_rounds(records: Records, kind: Format | None, players: int) -> int:
    if stated := re.match("[0-9]{1,3}", content(records, "142", "XXR")):
        return int(stated[0])
    if kind is not Format.DOUBLE_ROUND_ROBIN:
        return 0
    rounds = max(_cycles(content(records, code).upper()) for code in ("192", "092")) * (players - 1 + players % 2)
    return rounds if rounds <= MOST_ROUNDS else 0


def _format(records: Records) -> Format | None:
    kinds = content(records, "192").upper(), content(records, "092").upper()
    for kind in kinds:
        if re.search("TEAM(?! ?PRIZE)|SCHILLER|SCHEVENINGEN", kind) and "INDIVIDUAL" not in kind:
            raise ReadError("team-type", text=kind)
        if re.search("KNOCK|DOUBLESWISS", kind):
            raise ReadError("other-system", text=kind)
    for kind in kinds:
        if re.search("ROBIN|BERGER|ALL.PLAY.ALL", kind):
            return Format.DOUBLE_ROUND_ROBIN if _cycles(kind) > 1 else Format.ROUND_ROBIN
        if re.search("SWISS|DUTCH|DUBOV|BURSTEIN", kind):
            return Format.SWISS
    return None


def _clubs(records: Records) -> dict[int, str]:
    return {
        int(number): tidy_name(text[4:36])
        for _, text in records["013"]
        for number in re.findall(r"\b[0-9]{1,4}\b", text[36:20_000])
    }


def _is_between_teams(records: Records, event: Event, clubs: Mapping[int, str]) -> bool:
    """An individual event may list clubs for a team prize. In a team event, each meets one other in a round."""
    if content(records, "192") or "INDIVIDUAL" in content(records, "092").upper():
        return False
    met: dict[tuple[str, int], set[str | None]] = {}
    for player in event.players:
        for index, played in enumerate(player.rounds):
            if played.opponent and player.number in clubs:
                met.setdefault((clubs[player.number], index), set()).add(clubs.get(played.opponent))
    return all(len(others) == 1 and others.isdisjoint((own, None)) for (own, _), others in met.items())


def _order(records: Records) -> tuple[tuple[str, ...], list[Note]]:
    codes = [code.strip() for code in content(records, "212", "202").upper().split(",") if code.strip()]
    order, notes = [], note_if(bool(records["212"]) and codes[:1] != ["PTS"], "not-points-first")
    for code in codes:
        try:
            order += [] if code == "PTS" else [Tiebreak.parse(code).code]
        except ValueError:
            notes.append(Note("unknown-tiebreak", text=code))
    return tuple(order), notes


def _oddities(records: Records) -> list[Note]:
    notes = [Note("unusual-points", line=line) for line, _ in records["299"][:1]]
    if re.search("NRO|NIDOF|FIDON|[HL]BFN", content(records, "172").upper()):
        notes.append(Note("trf-national"))
    start = content(records, "042")
    return notes + [Note("unclear-date", text=start)] * (bool(start) and dates.is_before_march_2026(start) is None)


def read_trf(text: Text) -> ParsedEvent | None:
    records = read_records(text.whole)
    if records is None:
        return None
    if records["012"][1:] and records["001"][0] < records["012"][1] < records["001"][-1]:
        raise ReadError("several-events", line=records["012"][1][0])
    kind, clubs = _format(records), _clubs(records)
    check_size(len(records["001"]), 0)
    system = (
        RatingSystem.ONLINE
        if "lichess" in (content(records, "022") + content(records, "032")).lower()
        else RatingSystem.FIDE
    )
    known: dict[str, Round | None] = {}
    listed = [read_player(line, each, known, system) for line, each in records["001"]]
    announced = _announced_rounds(records, kind, len(listed))
    players = padded([each.person.as_player(each.number, system, each.rounds) for each in listed])
    event = Event(_with_listed_byes(players, records), read_scoring(records), announced)
    if teams := records["310"] or (
        records["013"] if records["013"] and _is_between_teams(records, event, clubs) else []
    ):
        raise ReadError("team-records", line=teams[0][0])
    # Some programs write 0.0 for everyone, and an unknown result may be counted as anything.
    stated = {each.number: each.points for each in listed if each.points is not None and not each.unknown}
    notes = check_event(event, [line for line, _ in records["001"]], stated if any(stated.values()) else {})
    unknown = [
        Note("game-in-round", round=n, name=event.by_number[each.number].name, other=event.by_number[other].name)
        for each in listed
        for n in each.unknown
        if (other := each.rounds[n - 1].opponent) > each.number
    ]
    (order, doubts), name, start = _order(records), content(records, "012"), content(records, "042")
    speed = clocks.speed_of_clock(content(records, "222"), is_in_seconds=True)
    speed = speed or clocks.speed_of_clock(content(records, "122")) or clocks.speed_named(content(records, "122"))
    return ParsedEvent(
        event,
        Layout.TRF,
        {
            each.number: replace(each.person, club=clubs[each.number]) if each.number in clubs else each.person
            for each in listed
        },
        system,
        name=tidy_name(name),
        format=kind or format_shown(event),
        speed=speed or clocks.speed_named(content(records, "092")) or clocks.speed_named(name),
        year=dates.year_in(start),
        began_before_march_2026=dates.is_before_march_2026(start),
        order=order,
        published=Published(published_ranks(event, [each.rank for each in listed])),
        notes=(*notes, *listing("unknown-results", unknown), *_oddities(records), *doubts),
    )
