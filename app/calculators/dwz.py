"""/dwz: a German rating after one event."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from app.calculations import dwz
from app.calculations.games import Game
from app.calculators.calculator import Calculator, Cell, Example, Related, ResultTable
from app.calculators.related_links import to_planner_after
from app.display import text
from app.display.rated_games import result_cell, with_games_to_play
from app.forms.choices import ChoiceField, named_choices
from app.forms.counted import DwzField
from app.forms.games import GamesForm, opponent_column, result_column
from app.forms.number_fields import OpponentField, WholeNumberField
from app.forms.validators import RATING_RANGE, InRange, Required
from app.i18n import _, lazy_gettext, lazy_pgettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.model.cards import Card
from app.model.notes import note_if
from app.model.people import RatingSystem
from app.readers.text.values import without_index

_INDEX_RANGE = InRange(1, 999)


class _OpponentsDwzField(OpponentField):
    """Lists give an opponent's DWZ with its index, which counts for nothing here."""

    def read(self, text: str) -> float | None:
        return super().read(without_index(text))


class DwzForm(GamesForm):
    rating = DwzField(
        lazy_gettext("Your DWZ"),
        [Required(), RATING_RANGE],
        description=lazy_gettext("Enter it as 1887 or 1887-44. Enter 0 if you have no DWZ yet."),
    )
    index = WholeNumberField(
        lazy_pgettext("of a DWZ", "Index"),
        [_INDEX_RANGE],
        description=lazy_gettext("This is the number after the dash in your DWZ."),
    )
    age = WholeNumberField(
        lazy_gettext("Age"),
        [InRange(3, 120)],
        description=lazy_gettext("Enter the age that you reach in the year in which the event ends."),
    )
    opp = opponent_column(_OpponentsDwzField)
    res = result_column()
    rules = ChoiceField(
        lazy_gettext("Rules"),
        choices=named_choices({"dwz-2026": lazy_gettext("Rules of 8 June 2026")}),
        default="dwz-2026",
    )

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if not self.rating.data:
            return not self.errors
        attached = self.rating.games
        if attached is not None and not _INDEX_RANGE.admits(attached):
            self.rating.add_error(_("an index starts at 1. Enter the DWZ like 1887-44."))
        elif attached and self.index.data not in (None, attached):
            self.index.add_error(
                _("your DWZ above has the index {index}. Enter {index}, or leave this empty.", index=attached)
            )
        elif attached and not self.index.raw_text:
            self.index.imply(attached)
        else:
            self.index.require()
        self.age.require()
        return not self.errors


@dataclass(frozen=True)
class DwzSoFar:
    """Where some games against rated opponents leave the player."""

    opponents: Sequence[int]
    score: Fraction
    # None for a player with no DWZ.
    rated: dwz.DwzChange | None

    @cached_property
    def performance(self) -> int | None:
        return dwz.performance(self.opponents, self.score)

    @property
    def change(self) -> float | None:
        return self.rated.change if self.rated else None

    @property
    def new_rating(self) -> int | None:
        if self.rated:
            return self.rated.new_rating
        return None if self.performance is None else dwz.first_dwz(self.performance)


@dataclass(frozen=True)
class DwzResult:
    rating: int | None
    index: int
    age: int
    games: tuple[Game, ...]

    def _standing(self, games: Sequence[Game], more: Fraction = Fraction(0)) -> DwzSoFar:
        opponents = [game.opponent for game in games if game.opponent]
        score = sum((game.result.points for game in games if game.result), more)
        rated = dwz.rate_event(self.rating, opponents, score, index=self.index, age=self.age) if self.rating else None
        return DwzSoFar(opponents, score, rated)

    @cached_property
    def so_far(self) -> DwzSoFar:
        return self._standing([game for game in self.games if game.result and not game.left_out])

    @cached_property
    def outlook(self) -> list[tuple[Fraction, DwzSoFar]]:
        """For each score from the games still to play, lowest first."""
        counted = [game for game in self.games if not game.left_out]
        to_play = sum(game.result is None for game in counted)
        scores = (Fraction(halves, 2) for halves in range(2 * to_play + bool(to_play)))
        return [(points, self._standing(counted, points)) for points in scores]

    @property
    def games_to_play(self) -> int:
        return len(self.outlook) // 2

    @property
    def games_needed(self) -> int:
        return max(0, dwz.GAMES_FOR_A_PERFORMANCE - len(self.so_far.opponents))

    def expected(self, game: Game) -> float | None:
        return dwz.expected(self.rating, game.opponent) if self.rating and game.opponent and not game.left_out else None


def compute(form: DwzForm) -> DwzResult:
    games = tuple(map(Game, form.opp.data, form.res.data))
    return DwzResult(form.rating.value or None, form.index.data or 0, form.age.data or 0, games)


def headline(result: DwzResult) -> str:
    return with_games_to_play(_so_far(result), result.games_to_play)


def _so_far(result: DwzResult) -> str:
    now = result.so_far
    figures = {"score": text.points(now.score), "games": len(now.opponents)}
    if result.rating:
        return _(
            "Scoring {score} out of {games} takes a DWZ from {rating} to {new_rating}",
            rating=result.rating,
            new_rating=now.new_rating,
            **figures,
        )
    if now.new_rating:
        return _("Scoring {score} out of {games} gives a first DWZ of {rating}", rating=now.new_rating, **figures)
    return _("Scoring {score} out of {games} does not give a first DWZ yet", **figures)


def json(result: DwzResult) -> dict[str, object]:
    now = result.so_far
    return {
        "expected": now.rated.expected if now.rated else None,
        "k": now.rated.k.value if now.rated else None,
        "change": now.change,
        "new_rating": now.new_rating,
        "performance": now.performance,
        "outlook": [{"points": n, "change": then.change, "new_rating": then.new_rating} for n, then in result.outlook],
    }


def _total(label: str, standing: DwzSoFar) -> list[Cell]:
    rated = standing.rated
    figures = (round(rated.expected, 3), rated.k.value, round(rated.change, 2)) if rated else (None, None, None)
    return [label, None, standing.score, *figures, standing.new_rating, standing.performance]


def table(result: DwzResult) -> ResultTable:
    rows: list[list[Cell]] = [
        [number, game.opponent, result_cell(game.result), expected and round(expected, 3), None, None, None, None]
        for number, game in enumerate(result.games, 1)
        for expected in [result.expected(game)]
    ]
    rows.append(_total(_("Total"), result.so_far))
    rows += [_total(_("With {points} more", points=text.points(points)), then) for points, then in result.outlook]
    predicted, change = _("Expected"), _("Change")
    header = (_("Row"), _("Opponent"), _("Result"), predicted, "K", change, _("New DWZ"), _("Performance"))
    legend = (
        (predicted, _("The score that the two ratings predict")),
        ("K", _("How many rating points one point in a game is worth")),
    )
    return ResultTable(header, rows, legend, changes=(change,))


def related(result: DwzResult) -> list[Related]:
    return to_planner_after(result.games)


def prose_figures() -> dict[str, object]:
    def k(rating: int, age: int) -> Fraction:
        return dwz.k_factor(rating, index=20, age=age, is_below_expectation=False).value

    return {"adult_k": k(1700, 40), "junior_k": k(1400, 14), "expected_at_200": dwz.expected(1800, 1600)}


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    """A text may have a DWZ beside each FIDE rating. A rating that is no DWZ never replaces one that was typed."""
    card, notes = prefill.in_national_system(card, RatingSystem.DWZ)
    games, own = prefill.for_rating(card), 0 if card.is_unrated else card.rating
    if not card.system.is_national:
        own = card.player.ratings.get(RatingSystem.NATIONAL) or (None if page.get("rating") else own)
    notes += prefill.rating_notes(card, needs_own=own is None) + prefill.row_notes(games)
    notes += note_if(not card.system.is_national and not card.layout.is_typed, "not-dwz")
    return Prefill([*prefill.known(rating=own, index=card.player.dwz_index), *prefill.rows(card, games)], notes)


CALCULATOR = Calculator(
    slug="dwz",
    name=lazy_gettext("DWZ"),
    title=lazy_gettext("DWZ calculator"),
    question=lazy_gettext("What will my German rating be after this event?"),
    definition=lazy_gettext(
        "The DWZ is Germany’s national chess rating. See how an event changes yours, by the rules of June 2026."
    ),
    summary=lazy_gettext("Work out your new or first DWZ step by step, and see what your remaining games could bring."),
    form=DwzForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    prose_figures=prose_figures,
    examples=(
        Example(
            lazy_gettext("An adult, with one round to go"),
            "rating=1742&index=36&age=44&opp=1580&res=1&opp=1893&res=0.5&opp=1811&res=1&opp=1960&res=",
            lazy_gettext(
                "A player rated 1742 has 2½ points from games against 1580, 1893 and 1811, and plays someone rated "
                "1960 next."
            ),
        ),
        Example(
            lazy_gettext("A junior’s good weekend"),
            "rating=1350&index=5&age=13&opp=1420&res=1&opp=1610&res=0&opp=1505&res=1",
        ),
        Example(
            lazy_gettext("A first DWZ"),
            "rating=0&opp=1250&res=1&opp=1480&res=0&opp=1390&res=0.5&opp=1310&res=1&opp=1530&res=0",
        ),
    ),
)
