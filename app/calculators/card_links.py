"""A player's card on its way between calculators. Each page carries along what it has no field for."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from urllib.parse import parse_qsl, urlencode

from werkzeug.datastructures import MultiDict

from app.forms.fields import Pairs
from app.forms.form import QueryForm
from app.forms.table import TableForm
from app.limits import LONGEST_LINK, MOST_GAMES
from app.model.scorecard import COLUMNS, Row, Scorecard, result_in, with_details

# These mean the same on every page that has a games table for FIDE's ratings.
FIDE_VALUES = (
    *("heading", "rating", "rounds", "k", "speed", "junior", "career_games", "peak", "year", "other_games", "starred"),
    *("target_score", "target_rating", "field", "fed", "aim", "format", "exempt", "min_games", "tiebreak_rules"),
)
# The planner's own figures; what the site assumed; and the token of the event that the card was taken from.
_OTHER_VALUES = ("played", "score", "assumed_k", "assumed_opp", "standings", "compare")
_VALUES = (*FIDE_VALUES, *_OTHER_VALUES)


def same_names(*names: str) -> dict[str, str]:
    return {name: name for name in names}


@dataclass(frozen=True)
class CardPage:
    """How one calculator holds a card."""

    # The card's name for each parameter of the page that is a part of it.
    names: Mapping[str, str] = field(default_factory=lambda: same_names(*FIDE_VALUES))
    # What the card must become for this page to take it.
    adapt: Callable[[Scorecard], Scorecard] | None = None
    # A page that has no table of opponents and results says what a card fills in, and what becomes of its rows.
    fill: Callable[[Scorecard], Pairs] | None = None
    rows: Callable[[Row, Sequence[Row], Scorecard], Sequence[Row]] | None = None

    def carried(self, form: QueryForm, args: MultiDict[str, str]) -> Scorecard:
        """What came with the link or the form, and has no field on this page."""
        if "card" in args:
            found = Scorecard.from_pairs(parse_qsl(args["card"][: 2 * LONGEST_LINK], keep_blank_values=True))
        else:
            sent = Scorecard.from_pairs(args.items(multi=True))
            has_more = any(name not in form for name in sent.columns)
            found = Scorecard(
                {n: text for n, text in sent.values.items() if n not in form}, sent.rows if has_more else ()
            )
        values = {name: text for name, text in found.values.items() if name in _VALUES}
        card = Scorecard(values, found.rows[:MOST_GAMES])
        return card if len(urlencode(card.pairs())) <= 2 * LONGEST_LINK else Scorecard()

    def card(self, form: QueryForm, carried: Scorecard) -> Scorecard:
        """The whole card: what the visitor has entered here, completed by what was carried."""
        shared = Scorecard.from_pairs(form.share_pairs())
        entered = {
            self.names[name]: text
            for name, text in shared.values.items()
            if name in self.names and form[name].data != form[name].object_data
        }
        if entered.get("k") == carried.values.get("assumed_k"):
            entered.pop("k", None)
        own_columns = {column.name for column in form.game_columns}
        own_rows = shared.rows if self.rows or not isinstance(form, TableForm) else form.scorecard().rows
        if self.rows:
            rows = self.rows(shared.values, own_rows, carried)
        else:
            rows = with_details([dict.fromkeys(own_columns, "") | dict(row) for row in own_rows], carried.rows)
            rows = rows[: len(rows) - assumed_rows(rows, carried)]
        values = {name: text for name, text in carried.values.items() if not name.startswith("assumed_")}
        return Scorecard(values | entered, rows)

    def link(self, card: Scorecard, own_pairs: Sequence[tuple[str, str]]) -> Pairs:
        """The parameters that open this page with the whole card. `own_pairs` are those that the link must have."""
        own = Scorecard.from_pairs(own_pairs)
        if self.fill:
            filled = Scorecard.from_pairs(self.fill(card))
            if own.values.get("k") not in (None, card.values.get("k")):
                card = Scorecard({**card.values, "assumed_k": own.values["k"]}, card.rows)
            pairs = Scorecard({**filled.values, **own.values}, own.rows or filled.rows).pairs()
            return [*pairs, *carrying(card)]
        rows = with_details(own.rows, card.rows) if own.rows else card.rows
        card = Scorecard(_without_idle_values(card), rows)
        card = self.adapt(card) if self.adapt else card
        parameters = {in_card: name for name, in_card in self.names.items()}
        values = {parameters.get(name, name): text for name, text in card.values.items()}
        return Scorecard(values | dict(own.values), _without_empty_columns(card.rows)).pairs()


def _without_idle_values(card: Scorecard) -> Row:
    """The planner's total says nothing once the card has those rounds, and an event has room for all its rows."""

    def count(name: str) -> int:
        return int(text) if re.fullmatch("[0-9]{1,3}", text := card.values.get(name, "")) else 0

    idle = ["played", "score"] if count("played") <= len(card.results) else []
    if count("rounds") < len(card.rows):
        idle.append("rounds")
    return {name: text for name, text in card.values.items() if name not in idle}


def without_value(card: Scorecard, name: str) -> Scorecard:
    return Scorecard({each: text for each, text in card.values.items() if each != name}, card.rows)


def _without_empty_columns(rows: Sequence[Row]) -> list[Row]:
    used = [name for name in COLUMNS if name == "res" or any(row.get(name) for row in rows)]
    return [{name: row.get(name, "") for name in used} for row in rows]


def assumed_rows(rows: Sequence[Row], carried: Scorecard) -> int:
    """How many of the last rows are games to play against an opponent whom the site assumed."""
    rating, _space, count = carried.values.get("assumed_opp", "").partition(" ")
    last = rows[-int(count) :] if re.fullmatch("[1-9][0-9]?", count) else []
    return len(list(takewhile(lambda row: row.get("opp") == rating and not result_in(row), last[::-1])))


def carrying(card: Scorecard) -> Pairs:
    """The one parameter in which a form or a link carries a card that the page has no fields for."""
    pairs = Scorecard(card.values, _without_empty_columns(card.rows)).pairs()
    return [("card", urlencode(pairs))] if pairs else []
