"""Our places and tiebreaks beside those that the visitor's table prints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from app.calculations.events import POINT
from app.calculations.tiebreaks import Standing, Tiebreak
from app.display.reader_words import player_name
from app.display.text import score, some_of
from app.display.tiebreak_names import tiebreak_name
from app.i18n import _, ngettext, pgettext
from app.model.events import ParsedEvent, Published

# A table may print only one decimal place.
_ROUNDING = Fraction(1, 20)
_EXAMPLES = 3


def printed_in_place_of_ours(parsed: ParsedEvent) -> dict[Tiebreak, dict[int, Fraction]]:
    """The tiebreaks that need ratings, in a table that has none but prints their values."""
    printed = {Tiebreak.parse(code): values for code, values in parsed.published.values.items()}
    return {
        tiebreak: {number: Fraction(value, POINT) for number, value in values.items() if value}
        for tiebreak, values in printed.items()
        if tiebreak.needs_ratings and not parsed.has_ratings
    }


def _moved(standing: Standing, their_rank: int) -> str:
    return pgettext(
        "item in a list",
        "{name} is in place {ours} here and {theirs} in your table",
        name=player_name(standing.player.name),
        ours=standing.rank,
        theirs=their_rank,
    )


def _example(standing: Standing, ours: Fraction | int, theirs: Fraction | int) -> str:
    return pgettext(
        "item in a list",
        "{name} has {ours} here and {theirs} in your table",
        name=player_name(standing.player.name),
        ours=score(ours),
        theirs=score(theirs),
    )


@dataclass(frozen=True)
class Comparison:
    published: Published
    standings: Sequence[Standing]
    order: Sequence[Tiebreak]

    def _differing_values(self) -> dict[Tiebreak, list[str]]:
        found: dict[Tiebreak, list[str]] = {}
        for tiebreak in dict.fromkeys(self.order):
            printed, place = self.published.values.get(tiebreak.code, {}), self.order.index(tiebreak)
            for standing in self.standings if printed else ():
                ours, theirs = standing.workings[place].value, printed.get(standing.player.number)
                if ours is not None and theirs is not None and abs(ours - Fraction(theirs, POINT)) > _ROUNDING:
                    found.setdefault(tiebreak, []).append(_example(standing, ours, Fraction(theirs, POINT)))
        return found

    def _their_rank(self, standing: Standing) -> int:
        return self.published.ranks[standing.player.number]

    def _likely_reason(self, reason_in_the_order: str | None, *, has_other_values: bool) -> str:
        in_their_order = sorted(self.standings, key=lambda each: (self._their_rank(each), each.rank))
        neighbours = list(pairwise(in_their_order))
        if any(above.points < below.points for above, below in neighbours):
            return _(
                "Your table is not in the order of these points. It may be from another round, or count some "
                "results differently."
            )
        if all(above.rank <= below.rank for above, below in neighbours):
            if len(set(self.published.ranks.values())) < len({each.rank for each in self.standings}):
                return _("In your table some players share a place, but these tiebreaks separate them.")
            return reason_in_the_order or _(
                "These players are level on every tiebreak here. Your table separates them, perhaps by a play-off "
                "or by drawing lots."
            )
        if has_other_values:
            return reason_in_the_order or _(
                "The likely reason is that your table has different values for the tiebreaks."
            )
        return reason_in_the_order or _("The event may have used other tiebreak rules, or a play-off.")

    def warnings(self, reason_in_the_order: str | None) -> Iterator[str]:
        """`reason_in_the_order` is a sentence on why our tiebreaks may not be the table's, if there is cause."""
        values, ranks = self._differing_values(), self.published.ranks
        moved = [each for each in self.standings if ranks and each.rank != self._their_rank(each)]
        if moved:
            count = ngettext(
                "{count} of the {total} places here differs from your table’s own: {players}.",
                "{count} of the {total} places here differ from your table’s own: {players}.",
                len(moved),
                total=len(self.standings),
                players=some_of([_moved(each, self._their_rank(each)) for each in moved], _EXAMPLES),
            )
            yield f"{count} {self._likely_reason(reason_in_the_order, has_other_values=bool(values))}"
        for tiebreak, examples in values.items():
            yield ngettext(
                "{tiebreak} is different in your table for {count} player: {players}. The program that made your "
                "table may count byes and forfeits by other rules.",
                "{tiebreak} is different in your table for {count} players: {players}. The program that made your "
                "table may count byes and forfeits by other rules.",
                len(examples),
                tiebreak=tiebreak_name(tiebreak),
                players=some_of(examples, _EXAMPLES),
            )
