"""The switch that opens the same games under another rating system. What a page has no room for travels in `card`."""

from typing import Any

from app.calculators.calculator import Calculator
from app.calculators.card_links import carrying, without_value
from app.forms.fields import Pairs
from app.forms.form import QueryForm
from app.model.scorecard import COLUMNS, Row, Scorecard, result_in, with_details

# These are the same in every language.
NAMES = {"elo": "Elo", "fide": "FIDE", "us-chess": "US Chess", "dwz": "DWZ", "lichess": "Lichess", "glicko": "Glicko"}


def _one_game(card: Scorecard) -> int | None:
    """The place of the last game against a rated opponent, which is the one that a page for one game shows."""
    places = [
        place
        for place, row in enumerate(card.rows)
        if row.get("opp", "") not in ("", "0") and ((result := result_in(row)) is None or result.is_played)
    ]
    return places[-1] if places else None


def card_on(form: QueryForm, carried: Scorecard) -> Scorecard:
    shared = Scorecard.from_pairs(form.share_pairs())
    values = {**carried.values, **{name: text for name, text in shared.values.items() if name == "rating"}}
    if "k" in form and form["k"].is_changed:
        values["k"] = shared.values.get("k", "")
    if form.game_columns:
        return Scorecard(values, with_details(shared.rows, carried.rows))
    rows = list(carried.rows)
    if "opponent" in shared.values:
        game: Row = {"opp": shared.values["opponent"]}
        game = {**game, "res": shared.values.get("result", "")} if "result" in form else game
        if (place := _one_game(carried)) is None:
            rows.append({"res": "", **game})
        else:
            rows[place] = {**rows[place], **game}
    return Scorecard(values, rows)


def pairs_for(calculator: Calculator[Any, Any], card: Scorecard) -> Pairs:
    # Each system has its own way to say “unrated”, so the next page asks again.
    if card.values.get("rating") in ("", "0"):
        card = without_value(card, "rating")
    if calculator.card_page:
        return calculator.card_page.link(card, ())
    names = calculator.parameter_names
    values = [(name, text) for name, text in card.values.items() if name in ("rating", "k") and name in names]
    if "opp" in names:
        own = [(name, row.get(name, "")) for row in card.rows for name in COLUMNS if name in names]
    else:
        rows = [] if (place := _one_game(card)) is None else [card.rows[place]]
        game = [(name, row.get(key, "")) for row in rows for name, key in (("opponent", "opp"), ("result", "res"))]
        own = [(name, text) for name, text in game if text and name in names]
    cells = sum(bool(text) for row in card.rows for text in row.values())
    has_more = len(card.values) > len(values) or cells > sum(bool(text) for _name, text in own)
    return [*values, *own, *(carrying(card) if has_more else [])]
