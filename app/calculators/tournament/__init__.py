"""/tournament: one player's whole event, made from the other calculators."""

from collections.abc import Mapping
from math import ceil

from app.calculations.tiebreaks import Rules
from app.calculators import fide, first_rating, norm, planner, tiebreaks, tpr
from app.calculators.calculator import Calculator, Cell, Example, Related, ResultTable
from app.calculators.card_links import CardPage
from app.calculators.tournament.form import TournamentForm
from app.calculators.tournament.onward import Onward
from app.calculators.tournament.result import TournamentResult, compute
from app.display import text
from app.display.rated_games import result_cell
from app.i18n import _, lazy_gettext, pgettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.limits import MOST_TOURNAMENT_ROUNDS
from app.model.cards import Card, Remark
from app.model.notes import Note, about
from app.model.scorecard import Scorecard


def _score_sentence(result: TournamentResult) -> str:
    if not result.finished:
        return _("Round 1 of {total} is next.", total=result.rounds)
    figures = {"score": text.points(result.score), "games": len(result.finished)}
    if result.unknown_rounds:
        return _("The score is at least {score} out of {games}.", **figures)
    return _("The score is {score} out of {games}.", **figures)


def headline(result: TournamentResult) -> str:
    sentences = [_score_sentence(result)]
    if result.so_far:
        sentences.append(_("The performance is {performance}.", performance=text.fixed(result.so_far.tpr)))
    if result.so_far and result.fide:
        total = result.fide.period.total
        sentences.append(
            _(
                "The rating goes from {rating} to {new_rating} ({change}).",
                rating=result.rating,
                new_rating=text.fixed(total.new_rating),
                change=text.fide_change(total.change),
            )
        )
    if result.first_rating and result.first_rating.so_far.published:
        rating = result.first_rating.so_far.rating
        if result.rounds_left:
            sentences.append(_("So far, the first rating would be {rating}.", rating=rating))
        else:
            sentences.append(_("The first rating is {rating}.", rating=rating))
    if result.best_win and not result.rounds_left:
        sentences.append(_("The best win was against {rating}.", rating=result.best_win.opponent))
    heading, summary = result.heading, " ".join(sentences)
    return _("{heading}: {summary}", heading=heading, summary=summary) if heading else summary


def json(result: TournamentResult) -> dict[str, object]:
    return {
        "played": len(result.finished),
        "score": result.score,
        "unknown_rounds": result.unknown_rounds,
        "rounds_left": result.rounds_left,
        "field": result.field,
        "fide": result.fide and fide.json(result.fide),
        "first_rating": result.first_rating and first_rating.json(result.first_rating),
        "performance": result.performance and tpr.json(result.performance),
        "plan": result.plan and planner.json(result.plan),
        "norms": result.norms and norm.json(result.norms)["norms"],
        "tiebreaks": result.tiebreaks and tiebreaks.json(result.tiebreaks),
        "tiebreaks_estimated": bool(result.tiebreaks and result.rounds_with_doubtful_opponent),
    }


def table(result: TournamentResult) -> ResultTable:
    rows: list[list[Cell]] = [
        [line.number, game.name, game.opponent, outcome, line.score, line.change, line.rating, None]
        for line in result.scorecard
        for game in [line.game]
        for outcome in [pgettext("the points of a round", "Not known") if game.is_unknown else result_cell(game.result)]
    ]
    total = result.fide and result.fide.period.total
    first = result.first_rating.so_far if result.first_rating else None
    rating = total.new_rating if total else first.rating if first and first.published else None
    performance = result.so_far.tpr if result.so_far else None
    rows.append([_("Total"), None, None, None, result.score, total.change if total else None, rating, performance])
    opponent, change, own = _("Opponent"), _("Change"), _("Rating")
    header = (_("Round"), _("Name"), opponent, _("Result"), _("Score"), change, own, _("Performance"))
    legend = ((opponent, _("The opponent’s rating")), (own, _("The player’s own rating after that round")))
    return ResultTable(header, rows, legend, changes=(change,))


def related(result: TournamentResult) -> list[Related]:
    if result.rounds_left == 1:
        return [Related("last-round", _("See what you need for a place or a prize"), carries_card=False)]
    if result.rounds_left:
        return []
    label = _("Add another event this month") if result.rating else _("Add another event")
    return [Related("fide" if result.rating else "first-rating", label, Onward(result).another_event)]


def adapt_card(card: Scorecard) -> Scorecard:
    left_out = " ".join(str(number) for number, row in enumerate(card.rows, 1) if row.get("no_norm"))
    return Scorecard({**card.values, "norm_without": left_out}, card.rows) if left_out else card


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    """Pasted again, a card brings the games up to date and leaves what the player has set."""
    card = prefill.without_dwzs(card)
    games, k = prefill.for_rating(card, card.rounds), prefill.fide_k(card)
    kept_rounds = page.get("rounds", "").strip()
    # An opponent's score shows that at least so many rounds have been played.
    fewest = max([len(games), *(ceil(game.tally.halves / 2) for game in games if game.tally)])
    has_room = kept_rounds.isdecimal() and len(kept_rounds) < 3 and int(kept_rounds) >= fewest
    announced = card.announced_rounds if fewest <= card.announced_rounds <= MOST_TOURNAMENT_ROUNDS else None
    left_out = [str(number) for number, game in enumerate(games, 1) if game.remark is Remark.SCORELESS]
    pairs = prefill.known(
        heading=None if page.get("heading") else card.event_name or None,
        rating=0 if card.is_unrated else card.rating,
        rounds=None if has_room else announced or min(fewest, MOST_TOURNAMENT_ROUNDS),
        speed=card.speed,
        fed=card.player.federation,
        format=card.format,
        tiebreak_rules=card.rules if card.rules is Rules.FIDE_2024 else None,
        norm_without=" ".join(left_out) or None,
    )
    pairs += [] if page.get("k") else k.pairs
    pairs += prefill.rows(
        card,
        games,
        name=[game.against.name for game in games],
        title=[game.against.title for game in games],
        opp_fed=[game.against.federation for game in games],
        pts=[f"{game.tally.halves / 2:g}" if game.tally else None for game in games],
        # Only the whole event shows who withdrew.
        missed=[game.tally.missed_for_fide if game.tally and card.ranked_rounds else None for game in games],
    )
    notes = [*about("rounds-assumed", [] if has_room or announced else [fewest]), *k.notes]
    notes += [note for note in prefill.fide_notes(card, games, needs_own=True) if note.code != "no-result"]
    sat_out = [note for note in card.notes if note.code == "rounds-missing"] if len(games) > len(card.games) else []
    return Prefill(pairs, [*notes, *(Note("rounds-sat-out", **note.values) for note in sat_out)], replaces=sat_out)


def _rounds(*rows: str) -> str:
    """Rows written as `rating result`, with a dash for an empty cell."""
    return "&".join("opp={}&res={}".format(*(cell.strip("-") for cell in row.split())) for row in rows)


CALCULATOR = Calculator(
    slug="tournament",
    name=lazy_gettext("My tournament"),
    title=lazy_gettext("My tournament"),
    question=lazy_gettext("How is my tournament going, and what do I need now?"),
    definition=lazy_gettext(
        "Enter each round as you play it, and follow your score, your rating and what you still need."
    ),
    summary=lazy_gettext(
        "Keep your score, rating change and performance in one link, and see what the next round could bring."
    ),
    form=TournamentForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    card_page=CardPage(adapt=adapt_card),
    template_values=lambda result: {"onward": Onward(result)},
    examples=(
        Example(
            lazy_gettext("Round 7 of 9, with two targets"),
            "rating=1714&rounds=9&target_score=5.5&target_rating=1750&"
            + _rounds("1588 1", "1902 0", "1671 1", "- half-bye", "1815 0.5", "1779 0.5"),
            lazy_gettext("A player rated 1714 has played six of nine rounds."),
        ),
        Example(
            lazy_gettext("A finished weekend event"),
            "heading=Autumn+Congress&rating=1905&rounds=5&"
            + _rounds("1640 1", "2112 0.5", "2030 1", "2201 0", "1958 1"),
        ),
        Example(
            lazy_gettext("An unrated player’s first event"),
            "rating=0&rounds=7&" + _rounds("1520 0", "1468 1", "1610 0.5", "1555 -"),
        ),
    ),
)
