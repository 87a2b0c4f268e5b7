"""What the calculators' `from_card` functions share."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from app.calculations.fide_k import KRule, is_junior_age, k_rule
from app.calculations.games import PLAYED_RESULTS, Result
from app.forms.choices import YES_OR_NO
from app.forms.fields import Pairs
from app.forms.games import Unknown, games_pairs
from app.limits import MOST_NORM_ROWS
from app.model.cards import Card, CardGame, Remark, as_forfeit
from app.model.notes import Note, about, note_if
from app.model.people import RatingSystem

# Only worth saying where FIDE's rules are applied.
ABOUT_FIDE = ("assumed-fide", "speed", "national", "only-dwz")


class Prefill(NamedTuple):
    """A card as a calculator's parameters, with what to tell the visitor about them."""

    pairs: Pairs
    notes: Sequence[Note] = ()
    # The card's own notes that do not hold on this page.
    replaces: Sequence[Note] = ()


def known(**values: object) -> Pairs:
    return [(name, str(value)) for name, value in values.items() if value is not None]


def for_rating(card: Card, games: Sequence[CardGame] | None = None) -> list[CardGame]:
    """The games, with one that had no moves as the unplayed round that it is to a rating, a performance or a norm."""

    def unplayed(game: CardGame) -> CardGame:
        if game.result is Result.DRAW:
            return replace(game, result=Result.HALF_BYE)
        return replace(game, opponent=game.against.ratings.get(card.system), result=as_forfeit(game.result))

    return [unplayed(game) if game.remark is Remark.NO_MOVES else game for game in games or card.games]


def played(card: Card) -> tuple[list[CardGame], list[Note]]:
    games = [game for game in for_rating(card) if game.result in PLAYED_RESULTS]
    return games, note_if(len(games) < len(card.games), "played-only")


def rows(card: Card, games: Sequence[CardGame], **columns: Sequence[object]) -> Pairs:
    """The games table, with those further columns that hold anything."""
    filled = {name: cells for name, cells in columns.items() if any(cell not in (None, "") for cell in cells)}
    pairs = starred(games)
    for row, game in enumerate(games):
        # Without `opp` the page asks for the ratings, where an empty one would mean an unrated opponent.
        written = [("opp", ""), ("res", Unknown.ROUND.value)] if game.remark is Remark.GAP else games_pairs([game])
        pairs += [(name, text) for name, text in written if card.has_ratings or name != "opp"]
        pairs += [(name, "" if cells[row] is None else str(cells[row])) for name, cells in filled.items()]
    return pairs


def rating_notes(card: Card, *, needs_own: bool = False) -> list[Note]:
    lacks_own = needs_own and card.rating is None and not card.is_unrated
    return note_if(not card.has_ratings, "no-ratings") + note_if(lacks_own, "no-own-rating")


def row_notes(games: Sequence[CardGame], *remarks: Remark) -> list[Note]:
    """On the rows still to play, those with a remark that any rating depends on, and those with one of `remarks`."""
    numbered = list(enumerate(games, 1))
    notes = [
        note
        for remark in (Remark.STARRED, Remark.NATIONAL_ONLY, Remark.CASUAL, Remark.NO_MOVES, *remarks)
        for note in about(remark, [row for row, game in numbered if game.remark is remark])
    ]
    return notes + about("no-result", [row for row, game in numbered if game.result is None])


def _is_junior(card: Card) -> bool | None:
    born = card.player.born
    return is_junior_age((card.year or date.today().year) - born) if born else None


def fide_k(card: Card) -> Prefill:
    """The card's K, or else whether the player is a junior. A year of birth does not go into an address."""
    is_junior = _is_junior(card)
    if card.player.k or is_junior is None or not card.rating:
        return Prefill(known(k=card.player.k))
    has_juniors_k = k_rule(card.rating, is_junior=is_junior) is KRule.JUNIOR
    return Prefill(known(junior=YES_OR_NO.write(is_junior)), [Note("junior-k")] if has_juniors_k else [])


def k_as_a_number(card: Card) -> Prefill:
    """For a page that does not ask who is a junior."""
    notes = fide_k(card).notes
    return Prefill(known(k=KRule.JUNIOR.k if notes else card.player.k), notes)


def starred(games: Sequence[CardGame]) -> Pairs:
    ratings = dict.fromkeys(str(game.opponent) for game in games if game.remark is Remark.STARRED)
    return known(starred=" ".join(ratings) or None)


def in_national_system(card: Card, system: RatingSystem) -> tuple[Card, list[Note]]:
    """The card with that pool's ratings, where it has them beside FIDE's. "National" ones are taken to be those."""
    opponents = {each for game in card.games for each in game.against.ratings}
    if system in opponents or system in card.player.ratings or card.system is system:
        found = system
    elif RatingSystem.NATIONAL in opponents:
        found = RatingSystem.NATIONAL
    else:
        return card, []
    if found is card.system:
        return card, []
    games = tuple(
        replace(game, opponent=game.against.ratings.get(found), own=None, remark=None) for game in for_rating(card)
    )
    notes = [Note("national-used")] if found is RatingSystem.NATIONAL else []
    return replace(card, system=found, rounds=games, is_unrated=False), notes


def fide_notes(card: Card, games: Sequence[CardGame], *, needs_own: bool) -> list[Note]:
    notes = [note for note in card.notes if note.code in ABOUT_FIDE] + rating_notes(card, needs_own=needs_own)
    return notes + note_if(card.system is RatingSystem.US_CHESS, "us-ratings") + row_notes(games, Remark.SCORELESS)


def without_dwzs(card: Card) -> Card:
    """A DWZ is no FIDE rating, so FIDE's pages get such a card's results and ask for the ratings."""
    if card.system is not RatingSystem.DWZ:
        return card
    rounds = tuple(replace(game, opponent=None, own=None) for game in card.rounds)
    notes = tuple(note for note in card.notes if note.code != "national")
    return replace(card, system=RatingSystem.FIDE, rounds=rounds, is_unrated=False, notes=(*notes, Note("only-dwz")))


def for_fide(card: Card, games: Sequence[CardGame], *, needs_own: bool = False, **columns: Sequence[object]) -> Prefill:
    """Titles and federations go along to each of FIDE's pages, for the link on to the norm calculator."""
    notes = fide_notes(card, games, needs_own=needs_own)
    if len(games) > MOST_NORM_ROWS:
        return Prefill(rows(card, games, **columns), notes)
    titles, federations = [game.against.title for game in games], [game.against.federation for game in games]
    left_out = ["yes" if game.remark is Remark.SCORELESS else None for game in games]
    event = known(fed=card.player.federation, format=card.format)
    return Prefill([*event, *rows(card, games, **columns, title=titles, opp_fed=federations, no_norm=left_out)], notes)


def event_numbers(card: Card) -> list[int]:
    """Empty if they are all of one event."""
    numbers = [game.event for game in card.games]
    return numbers if len(set(numbers)) > 1 else []


def last_game(card: Card, *, has_result: bool) -> Prefill:
    """For a calculator of one game."""
    last = next((game for game in for_rating(card)[::-1] if not game.left_out), None)
    result = last.result if last and has_result else None
    pairs = known(rating=(last and last.own) or card.rating, opponent=last and last.opponent, result=result)
    return Prefill(pairs or [("blank", "1")], rating_notes(card) + note_if(len(card.games) > 1, "last-game-only"))
