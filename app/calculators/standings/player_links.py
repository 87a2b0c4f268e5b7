"""Where a player's row leads."""

from app.calculators import dwz, fide, first_rating, tournament, us_chess
from app.calculators.calculator import Related
from app.calculators.related_links import performance_pairs
from app.i18n import _
from app.importing import prefill
from app.limits import MOST_TOURNAMENT_ROUNDS
from app.model.cards import Card
from app.model.people import RatingSystem


def _own_page(card: Card, rounds: int, *, is_exempt: bool) -> Related:
    if card.system is RatingSystem.US_CHESS:
        return Related("us-chess", _("The US Chess estimate for these games"), us_chess.from_card(card, {}).pairs)
    if card.system is RatingSystem.DWZ:
        return Related("dwz", _("The DWZ after these games"), dwz.from_card(card, {}).pairs)
    if rounds <= MOST_TOURNAMENT_ROUNDS:
        pairs = tournament.from_card(card, {"rounds": str(rounds)}).pairs
        return Related(
            "tournament",
            _("This player’s whole tournament"),
            [*prefill.known(rounds=rounds, exempt="yes" if is_exempt else None), *pairs],
        )
    if card.rating:
        return Related("fide", _("The FIDE rating change for these games"), fide.from_card(card, {}).pairs)
    return Related("first-rating", _("A first FIDE rating from these games"), first_rating.from_card(card, {}).pairs)


def player_links(card: Card, rounds: int, *, is_exempt: bool) -> list[Related]:
    """The player's own page comes first. `rounds` are those of the whole event, as far as they are known."""
    if not card.has_ratings:
        return []
    links, totals = [_own_page(card, rounds, is_exempt=is_exempt)], performance_pairs(prefill.for_rating(card))
    return [*links, Related("tpr", _("The performance rating in detail"), totals)] if totals else links
