"""Putting pasted games together with those that a calculator's form already holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

from app.model.cards import Remark
from app.model.notes import Note, about, note_if
from app.model.scorecard import Row, Scorecard, names_an_opponent, rating_in, result_in, same_rounds

# A note that says a value was missing or made up, and the parameters that settle it.
_SETTLED_BY = {
    "no-own-rating": ("rating",),
    "established": ("career_games",),
    "junior-k": ("k", "junior"),
    "speed": ("speed",),
    "rounds-assumed": ("rounds",),
}
_MADE_UP = {"established": "career_games", "deviations": "rd", "junior-k": "junior"}
_ABOUT_ROWS = ("no-result", *Remark)
# An opponent's score grows from round to round, so the newer card has the right one.
_GROWING = ("pts", "missed", "free_wins")


class Existing(StrEnum):
    """What the visitor says is to become of the games on the form, where the paste does not fit them."""

    UPDATE = "update"
    ADD = "add"
    REPLACE = "replace"


class Step(NamedTuple):
    """One round, by its place on the form and in the paste. It may be in only one of them."""

    own: int | None
    pasted: int | None
    clashes: bool = False


def _events(rows: Sequence[Row]) -> list[int]:
    """Each row's event. An empty cell joins the row above."""
    written = (row.get("event", "").strip() for row in rows)
    numbers = (int(text) if text.isdecimal() and len(text) < 4 else 0 for text in written)
    return list(accumulate(numbers, lambda above, own: own or above, initial=1))[1:]


def _disagree(own: Row, pasted: Row) -> bool:
    return any(read(own) and read(pasted) and read(own) != read(pasted) for read in (rating_in, result_in))


def _filled(row: Row) -> Row:
    return {name: text for name, text in row.items() if text and (name != "res" or result_in(row))}


def _number(text: str) -> int:
    """The rating or the K that a text begins with, as in `1742-36`, or 0."""
    digits = text.strip()[:4].rstrip("-/Pp. ")
    return int(digits) if digits.isdecimal() else 0


@dataclass(frozen=True)
class Merge:
    form: Scorecard
    paste: Scorecard
    # The columns that the form has.
    columns: Sequence[str]

    @cached_property
    def _same(self) -> list[tuple[int, int]]:
        return same_rounds(self.form.rows, self.paste.rows)

    @cached_property
    def shared_games(self) -> int:
        """Two byes, or two results with nobody's name or rating, are no sign that a card is the same one."""
        own, pasted = self.form.rows, self.paste.rows
        if any(map(names_an_opponent, own)) and any(map(names_an_opponent, pasted)):
            return sum(names_an_opponent(own[place]) for place, _other in self._same)
        return len(self._same) if len(pasted) >= len(own) else 0

    def _between(self, own: range, pasted: range) -> Iterator[Step]:
        """The rounds between two shared ones. If both cards have some there, of the same event, they clash."""
        events = _events(self.form.rows)
        is_before_all = not own.start
        neighbour = events[min(own.stop, len(events) - 1) if is_before_all else own.start - 1]
        rivals = [place for place in own if events[place] == neighbour]
        others = [Step(place, None) for place in own if events[place] != neighbour]
        steps = [Step(*places, clashes=None not in places) for places in zip_longest(rivals, pasted)]
        yield from [*others, *steps] if is_before_all else [*steps, *others]

    @cached_property
    def steps(self) -> list[Step]:
        steps: list[Step] = []
        bounds = [(-1, -1), *self._same, (len(self.form.rows), len(self.paste.rows))]
        for (last_own, last_pasted), (own, pasted) in pairwise(bounds):
            steps += self._between(range(last_own + 1, own), range(last_pasted + 1, pasted))
            if own < len(self.form.rows):
                steps.append(Step(own, pasted, _disagree(self.form.rows[own], self.paste.rows[pasted])))
        return steps

    @property
    def clashes(self) -> list[tuple[int, Row, Row]]:
        """Each row of the form that the paste has otherwise: its number, and both versions."""
        return [
            (own + 1, self.form.rows[own], self.paste.rows[pasted])
            for own, pasted, clashes in self.steps
            if clashes and own is not None and pasted is not None
        ]

    def differing(self, name: str) -> tuple[int, int] | None:
        """The form's number and the paste's, if both have one and they differ."""
        own, pasted = (_number(card.values.get(name, "")) for card in (self.form, self.paste))
        return (own, pasted) if own and pasted and own != pasted else None

    @property
    def may_be_another_card(self) -> bool:
        """Two players may well have met one opponent, and two opponents may have one rating."""
        is_chance = self.shared_games == 1 and (self.differing("rating") or len(self.clashes) > 1)
        return not self.shared_games or bool(is_chance)

    @property
    def must_ask(self) -> bool:
        return bool(self.form.rows) and (self.may_be_another_card or bool(self.clashes))

    def _row(self, step: Step) -> Row:
        own = {} if step.own is None else self.form.rows[step.own]
        pasted = {} if step.pasted is None else self.paste.rows[step.pasted]
        if step.clashes:
            is_same_opponent = step[:2] in self._same
            return {**own, **_filled(pasted)} if is_same_opponent else pasted
        is_behind = len(self.paste.results) < len(self.form.results)
        newer = {name: text for name, text in _filled(pasted).items() if name in _GROWING and not is_behind}
        return {**own, **pasted, **_filled(own), **newer}

    def _with_events(self, rows: Sequence[Row], steps: Sequence[Step], *, joins_last: bool) -> list[Row]:
        """A pasted event that shares no game with the form gets the next number, and keeps its own rating."""
        own, pasted = _events(self.form.rows), _events(self.paste.rows)
        numbers = {pasted[s.pasted]: own[s.own] for s in steps if s.own is not None and s.pasted is not None}
        new = [event for event in dict.fromkeys(pasted) if event not in numbers]
        numbers |= {event: number for number, event in enumerate(new, max(own) if joins_last else max(own) + 1)}
        rating = self.paste.values["rating"] if self.differing("rating") and "own" in self.columns else ""
        numbered: list[Row] = []
        for row, step in zip(rows, steps, strict=True):
            event = pasted[step.pasted or 0]
            cells = {"event": str(numbers[event] if step.own is None else own[step.own])}
            if rating and step.own is None and event in new:
                cells["own"] = row.get("own") or rating
            numbered.append({**row, **cells})
        return numbered if len({row["event"] for row in numbered}) > 1 else list(rows)

    def _changes(self, steps: Sequence[Step]) -> list[Note]:
        added, settled, changed, later = [], [], [], []
        for number, (own, pasted, clashes) in enumerate(steps, 1):
            if own is None:
                added.append(number)
            elif pasted is None:
                later.append(number)
            elif clashes:
                changed.append(number)
            elif result_in(self.paste.rows[pasted]) and not result_in(self.form.rows[own]):
                settled.append(number)
        notes = [*about("rows-settled", settled), *about("rows-changed", changed), *about("rows-added", added)]
        return (notes or [Note("nothing-new")]) + about("rows-kept", later if len(later) < len(self.form.rows) else [])

    def _values(self, notes: Sequence[Note], existing: Existing | None) -> tuple[Row, list[Note]]:
        """What was typed stays, unless the visitor has chosen to start again from the paste."""
        own, pasted = self.form.values, self.paste.values
        if existing is Existing.REPLACE:
            made_up = {_MADE_UP.get(note.code) for note in notes}
            kept = {name: text for name, text in own.items() if name in made_up or name not in pasted}
        else:
            # A form always sends a speed, but the usual one is nobody's choice until there are games at it.
            is_unchosen = not self.form.rows and own.get("speed") == "standard"
            open_names = {"rounds", *(["speed"] if is_unchosen else [])}
            kept = {name: text for name, text in own.items() if name not in open_names or name not in pasted}
        notes = [note for note in notes if kept.keys().isdisjoint(_SETTLED_BY.get(note.code, ()))]
        for name in ("rating", "k"):
            is_own_column = name == "rating" and existing is Existing.ADD and "own" in self.columns
            if name in kept and not is_own_column:
                notes += about(f"{name}-differs", (self.differing(name) or ())[1:])
        notes += note_if("speed" in kept and pasted.get("speed", kept["speed"]) != kept["speed"], "added-speed")
        if "starred" in pasted and "starred" in kept:
            kept["starred"] += f" {pasted['starred']}"
        return {**pasted, **kept}, notes

    def merged(
        self, notes: Sequence[Note], existing: Existing | None, *, joins_last_event: bool = False
    ) -> tuple[Scorecard, list[Note]]:
        """The card with the paste in it, and `notes` on the paste with what has changed."""
        values, notes = self._values(notes, existing)
        if existing is Existing.REPLACE or not self.form.rows:
            return Scorecard(values, self.paste.rows), notes
        if existing is Existing.ADD:
            steps = [Step(place, None) for place in range(len(self.form.rows))]
            steps += [Step(None, place) for place in range(len(self.paste.rows))]
        else:
            steps = self.steps
        rows = list(map(self._row, steps))
        numbers = {step.pasted: number for number, step in enumerate(steps, 1)}
        notes = [each for note in notes for each in _renumbered(note, numbers, rows)]
        if "event" in self.columns:
            rows = self._with_events(rows, steps, joins_last=joins_last_event)
            if existing is Existing.ADD:
                code = "added-to-event" if joins_last_event else "added-as-event"
                notes += about(code, [_events(rows)[len(self.form.rows)]])
        if 0 < _number(values.get("rounds", "")) < len(rows):
            values = {**values, "rounds": str(len(rows))}
            notes += about("rounds-assumed", [len(rows)])
        return Scorecard(values, rows), [*self._changes(steps), *notes]


def _renumbered(note: Note, numbers: dict[int | None, int], rows: Sequence[Row]) -> list[Note]:
    """A note about the paste's rows, by the numbers that they have on the form."""
    if note.code not in _ABOUT_ROWS:
        return [note]
    own = [numbers[row - 1] for row in note.numbers if row - 1 in numbers]
    return about(note.code, [row for row in own if note.code != "no-result" or not result_in(rows[row - 1])])
