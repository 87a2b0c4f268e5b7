"""One player's card out of a whole event."""

from collections.abc import Mapping, Sequence

from app.calculations.events import GAP, POINT, Event, Mark, Player, Round, Scoring
from app.calculations.fide_rating import Speed
from app.calculations.games import Game, Result
from app.calculations.norms import Format
from app.calculations.tiebreaks import Rules
from app.calculations.tiebreaks.buchholz import adjusted_score
from app.limits import MOST_TOURNAMENT_ROUNDS
from app.model.cards import Card, CardGame, Remark, Tally
from app.model.events import ParsedEvent
from app.model.notes import Note, about
from app.model.people import RatingSystem
from app.readers.text import rating_columns

_USUAL = Scoring()
# Notes on an event that a card repeats. Any other is summed up as "event-warnings", unless it is only about ranking.
_REPEATED = (
    "national",
    "duplicates",
    "first-is-white",
    "lines-left-out",
    "assumed-fide",
    rating_columns.LEFT_OUT,
    rating_columns.CHOSEN,
)
_ABOUT_RANKING = (
    "unknown-tiebreak",
    "vague-tiebreak",
    "fitted-tiebreak",
    "not-points-first",
    "unclear-date",
    "no-rounds",
    "unfinished",
)


def halves_scored(games: Sequence[Game | Round]) -> int:
    return sum(game.result.halves for game in games if game.result)


def total_notes(stated: int | None, games: Sequence[CardGame]) -> list[Note]:
    """A note if the source's own total, in hundredths, is not what the games make."""
    if stated is None or 2 * stated == halves_scored(games) * POINT:
        return []
    return about("total-differs", (2 * stated // POINT, halves_scored(games)))


def in_their_rounds(games: Mapping[int, CardGame], remark: Remark) -> tuple[CardGame, ...]:
    """From games by their rounds' numbers. A round without one scores nothing, and has this remark."""
    if max(games) > MOST_TOURNAMENT_ROUNDS:
        return tuple(games.values())
    without_game = CardGame(None, Result.ZERO_BYE, remark=remark)
    return tuple(games.get(number, without_game) for number in range(1, max(games) + 1))


def is_free_round(event: Event, player: Player, *, is_swiss: bool) -> bool:
    """In a round robin of odd size, everyone sits out once in each cycle."""
    size = len(event.players)
    return not is_swiss and size % 2 == 1 and player.rounds.count(GAP) <= -(-len(player.rounds) // size)


def _tally(rounds: Sequence[Round], *, is_swiss: bool) -> Tally:
    unplayed = [each.result.halves for each in rounds if each.result and not each.result.is_played]
    halves = halves_scored(rounds)
    missed = (adjusted_score(rounds, _USUAL) // _USUAL.draw - halves) if is_swiss else 0
    return Tally(halves, missed, unplayed.count(0), unplayed.count(2))


def _is_scoreless(event: Event, player: Player) -> bool:
    against_rated = [each for each in player.rounds if each.opponent and event.by_number[each.opponent].rating]
    return player.rating is None and all(each.result and not each.result.halves for each in against_rated)


def _remark(parsed: ParsedEvent, played: Round) -> Remark | None:
    opponent = parsed.event.by_number[played.opponent]
    if played.mark is Mark.UNRATED_GAME:
        return Remark.NO_MOVES
    if parsed.is_swiss is False and parsed.has_ratings and played.is_played and _is_scoreless(parsed.event, opponent):
        return Remark.SCORELESS
    return Remark.NATIONAL_ONLY if not opponent.rating and parsed.people[played.opponent].ratings else None


def own_rounds(parsed: ParsedEvent, number: int, last: int) -> list[Round]:
    """Without an order, a round robin's empty rounds are only padding."""
    has_byes = parsed.event.has_round_order or parsed.is_swiss is not False
    return [each for each in parsed.event.by_number[number].rounds[:last] if each.opponent or has_byes]


def _format(parsed: ParsedEvent, rounds: Sequence[Round]) -> Format | None:
    opponents = [each.opponent for each in rounds if each.opponent]
    is_double = parsed.format is Format.ROUND_ROBIN and len(set(opponents)) < len(opponents)
    return Format.DOUBLE_ROUND_ROBIN if is_double else parsed.format


def _rules(parsed: ParsedEvent) -> Rules | None:
    if parsed.system is RatingSystem.US_CHESS:
        return Rules.US_CHESS
    return {True: Rules.FIDE_2024, False: Rules.FIDE_2026, None: None}[parsed.began_before_march_2026]


def _notes(parsed: ParsedEvent) -> list[Note]:
    notes = [note for note in parsed.notes if note.code in _REPEATED]
    if any(note.code not in (*_REPEATED, *_ABOUT_RANKING) for note in parsed.notes):
        notes.append(Note("event-warnings"))
    if parsed.speed not in (None, Speed.STANDARD):
        notes.append(Note("speed"))
    if not parsed.event.has_round_order:
        notes.append(Note("no-round-order"))
    if any(parsed.event.scoring.points(Round(result)) != _USUAL.points(Round(result)) for result in Result):
        notes.append(Note("other-scoring"))
    return notes


def _last_ranked(event: Event, player: Player) -> int:
    """The round that the standings are ranked after, unless the player's own game in it is unfinished."""
    last = event.last_half_played_round
    return last if player.rounds[last - 1].result else event.last_complete_round


def card_in_event(parsed: ParsedEvent, number: int, last: int | None = None, *, has_tallies: bool = True) -> Card:
    """Up to round `last`, or as far as the event is paired. The opponents' tallies are the slow part."""
    event, player = parsed.event, parsed.event.by_number[number]
    rounds, ranked = own_rounds(parsed, number, last or event.paired_rounds), last or _last_ranked(event, player)
    without_game = Remark.SAT_OUT if is_free_round(event, player, is_swiss=parsed.is_swiss is not False) else Remark.GAP

    def game(played: Round) -> CardGame:
        if not played.opponent:
            return CardGame(None, played.result, remark=without_game if played == GAP else None)
        opponent, remark = event.by_number[played.opponent], _remark(parsed, played)
        return CardGame(
            None if remark is Remark.NO_MOVES else opponent.rating,
            played.result,
            parsed.people[played.opponent],
            tally=_tally(opponent.rounds[:ranked], is_swiss=parsed.is_swiss is not False) if has_tallies else None,
            remark=remark,
        )

    return Card(
        parsed.layout,
        tuple(map(game, rounds)),
        parsed.people[number],
        is_unrated=parsed.has_ratings and player.rating is None,
        system=parsed.system,
        speed=parsed.speed,
        format=_format(parsed, rounds),
        rules=_rules(parsed),
        event_name=parsed.name,
        year=parsed.year,
        announced_rounds=event.announced_rounds,
        ranked_rounds=ranked,
        notes=tuple(_notes(parsed)),
    )
