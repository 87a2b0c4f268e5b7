"""Changes that a visitor makes to an event: its results, its scoring, its ratings, and who is one player."""

from collections.abc import Sequence
from dataclasses import replace

from app.calculations.elo import whole_rating
from app.calculations.events import GAP, Event, Player, Round, Scoring
from app.calculations.norms import Format
from app.calculators.standings.comparison import printed_in_place_of_ours
from app.display.reader_words import format_note, player_name
from app.display.text import quoted
from app.forms.report import Correction, Points
from app.i18n import _
from app.limits import HIGHEST_RATING, LONGEST_NAME, LOWEST_RATING, MOST_LINES
from app.model.events import ParsedEvent, Published
from app.model.names import member_key
from app.model.notes import Note, ReadError
from app.model.people import rated
from app.readers.checks import can_be_one_player, opposite, padded
from app.readers.start_list import read_starts

# These list players or games, and an entry goes once its player's results are corrected.
_ABOUT_RESULTS = ("totals-differ", "short-point", "unknown-results")


class CorrectionError(ValueError):
    """Says why the event cannot be changed so, and what to enter."""


def _player(event: Event, number: int) -> Player:
    if number not in event.by_number:
        raise CorrectionError(
            _("nobody has the number {number}. Enter one from the table’s column “No.”.", number=number)
        )
    return event.by_number[number]


def _check(event: Event, correction: Correction) -> None:
    player = _player(event, correction.player)
    values = {"name": player_name(player.name), "round": correction.round}
    if correction.round > event.paired_rounds:
        raise CorrectionError(
            _("the event only has pairings up to round {round}. Enter {round} or less.", round=event.paired_rounds)
        )
    played = player.rounds[correction.round - 1]
    if played.opponent and correction.result.is_bye:
        raise CorrectionError(
            _("{name} has an opponent in round {round}. Enter a game’s result or a forfeit.", **values)
        )
    if not played.opponent and correction.result.is_played:
        raise CorrectionError(_("{name} has no opponent in round {round}. Enter a bye or a forfeit.", **values))


def _opponents_index(event: Event, player: Player, index: int) -> int:
    """Where the opponent has this game. Without rounds, a pair's games still stand in the same order for both."""
    if event.has_round_order:
        return index
    opponent = event.by_number[player.rounds[index].opponent]
    earlier = sum(each.opponent == opponent.number for each in player.rounds[:index])
    return [place for place, each in enumerate(opponent.rounds) if each.opponent == player.number][earlier]


def _notes_after(parsed: ParsedEvent, names: set[str]) -> list[Note]:
    notes = []
    for note in parsed.notes:
        items = note.values.get("items")
        if note.code in _ABOUT_RESULTS and isinstance(items, tuple):
            kept = tuple(each for each in items if isinstance(each, Note) and each.values.get("name") not in names)
            if kept:
                notes.append(Note(note.code, items=kept))
        else:
            notes.append(note)
    if printed_in_place_of_ours(parsed):
        notes.append(Note("printed-dropped"))
    return notes


def corrected(parsed: ParsedEvent, corrections: Sequence[Correction]) -> ParsedEvent:
    """The opponent's side follows. What the table published was about the old results, and is dropped."""
    event = parsed.event
    rows: dict[int, list[Round]] = {}
    for correction in corrections:
        _check(event, correction)
        player, own_index = event.by_number[correction.player], correction.round - 1
        sides = [(player.number, own_index, correction.result)]
        if opponent := player.rounds[own_index].opponent:
            sides.append((opponent, _opponents_index(event, player, own_index), opposite(correction.result)))
        for number, index, result in sides:
            row = rows.setdefault(number, list(event.by_number[number].rounds))
            row[index] = Round(result, row[index].opponent, row[index].colour)
    players = tuple(replace(each, rounds=tuple(rows.get(each.number, each.rounds))) for each in event.players)
    notes = _notes_after(parsed, {event.by_number[number].name for number in rows})
    return replace(parsed, event=replace(event, players=players), published=Published(), notes=tuple(notes))


def rescored(parsed: ParsedEvent, points: Points) -> ParsedEvent:
    """The places and tiebreaks that the table published were by its own scoring, and are dropped."""
    scoring = Scoring.of(*points)
    if scoring == parsed.event.scoring:
        return parsed
    notes = tuple(note for note in _notes_after(parsed, set()) if note.code != "scoring-read")
    return replace(parsed, event=replace(parsed.event, scoring=scoring), published=Published(), notes=notes)


def with_ratings(parsed: ParsedEvent, text: str) -> ParsedEvent:
    """The text has a name and a rating on each line. A name alone is a player who has no rating."""
    numbers: dict[str, list[int]] = {}
    for player in parsed.event.players:
        numbers.setdefault(member_key(player.name), []).append(player.number)
    lines = ["" if member_key(line[: 2 * LONGEST_NAME]) in numbers else line for line in text.split("\n", MOST_LINES)]
    try:
        starts, _notes = read_starts("\n".join(lines))
    except ReadError as fault:
        raise CorrectionError(format_note(fault.note)) from None
    people = dict(parsed.people)
    for name, rating, line in starts:
        found = numbers.get(member_key(name), [])
        if len(found) != 1:
            raise CorrectionError(
                _(
                    "in line {line}, {name} fits nobody, or more than one player. Write the name as it is in the "
                    "standings.",
                    line=line,
                    name=quoted(name),
                )
            )
        if rating and LOWEST_RATING <= rating <= HIGHEST_RATING:
            people[found[0]] = replace(people[found[0]], ratings=rated(parsed.system, whole_rating(rating)))
    players = (people[each.number].as_player(each.number, parsed.system, each.rounds) for each in parsed.event.players)
    return replace(parsed, event=replace(parsed.event, players=tuple(players)), people=people)


def merged(parsed: ParsedEvent, misspelt: int, right: int) -> ParsedEvent:
    """One player with the games of both, under the right name and the earlier of the two numbers."""
    event = parsed.event
    one, other = _player(event, misspelt), _player(event, right)
    if not can_be_one_player(event, misspelt, right):
        raise CorrectionError(
            _(
                "{name} and {other} play in the same round, so they cannot be one player.",
                name=player_name(one.name),
                other=player_name(other.name),
            )
        )
    number, gone = sorted((misspelt, right))
    if event.has_round_order:
        rounds = tuple(own if own != GAP else extra for own, extra in zip(other.rounds, one.rounds, strict=True))
    else:
        rounds = tuple(played for played in (*other.rounds, *one.rounds) if played != GAP)
    people = {each: person for each, person in parsed.people.items() if each != gone}
    people[number] = parsed.people[right].completed_by(parsed.people[misspelt])

    def renumbered(each: int) -> int:
        return number if each == gone else each

    players = [
        people[player.number].as_player(
            player.number,
            parsed.system,
            tuple(
                played._replace(opponent=renumbered(played.opponent))
                for played in (rounds if player.number == number else player.rounds)
            ),
        )
        for player in event.players
        if player.number != gone
    ]
    event = replace(event, players=padded(players, GAP))
    pairs = dict.fromkeys((renumbered(first), renumbered(second)) for first, second in parsed.lookalikes)
    return replace(
        parsed,
        event=event,
        people=people,
        format=parsed.format or (Format.ROUND_ROBIN if event.share_of_pairs_met == 1 else None),
        published=Published(),
        lookalikes=tuple(pair for pair in pairs if can_be_one_player(event, *pair)),
    )
