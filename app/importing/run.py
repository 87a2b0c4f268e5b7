"""/import: from pasted text to the calculator that suits it, with the games filled in."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from werkzeug.datastructures import MultiDict

from app.display.reader_words import format_note
from app.display.text import quoted
from app.i18n import _, ngettext
from app.importing.destinations import Destinations
from app.importing.form import ImportForm
from app.importing.prefill import ABOUT_FIDE, known
from app.limits import MOST_GAMES, MOST_TOURNAMENT_ROUNDS
from app.model.cards import Card
from app.model.notes import Note, ReadError
from app.model.people import RatingSystem
from app.readers import read
from app.readers.reading import Reading
from app.readers.text import rating_columns

_PAGE_FOR_SYSTEM = {RatingSystem.US_CHESS: "us-chess", RatingSystem.DWZ: "dwz", RatingSystem.ONLINE: "glicko"}
_SYSTEM_OF_PAGE: dict[str | None, RatingSystem] = {"us-chess": RatingSystem.US_CHESS, "dwz": RatingSystem.DWZ}
# A link cannot hold a note's names or headings, so these travel as notes that say the same without them.
_IN_A_LINK = {
    rating_columns.LEFT_OUT: "column-left-out",
    rating_columns.CHOSEN: "column-chosen",
    "ratings-differ": "two-ratings",
}


@dataclass(frozen=True)
class Import:
    form: ImportForm
    reading: Reading | None = None
    card: Card | None = None
    slug: str = ""
    pairs: tuple[tuple[str, str], ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def errors(self) -> dict[str, list[str]]:
        return self.form.errors_by_parameter

    @property
    def is_asking(self) -> bool:
        return self.card is None and bool(self.reading and self.reading.players)

    @property
    def is_previewing(self) -> bool:
        """Whether the games have been read, but the visitor is first to see how."""
        table, wanted = self.reading and self.reading.table, self.form.preview
        return bool(self.card and table and ("always" in wanted or ("if-unsure" in wanted and not table.is_sure)))

    @cached_property
    def shared_names(self) -> set[str]:
        names = Counter(player.name for player in (self.reading.players if self.reading else ()))
        return {name for name, count in names.items() if count > 1}

    @property
    def warnings(self) -> list[str]:
        return list(map(format_note, self.notes if self.card or not self.reading else self.reading.notes))


def _suits(card: Card) -> str:
    if not card.has_ratings:
        return "fide"
    return _PAGE_FOR_SYSTEM.get(card.system) or ("first-rating" if card.is_unrated else "fide")


def _destination(form: ImportForm, card: Card) -> str:
    if form.to.data:
        return form.to.data
    if form.page and form.existing.data == "add":
        return form.page.calculator.slug
    slug = _suits(card)
    is_one_event = len({game.event for game in card.games}) == 1 and len({game.own for game in card.games} - {None}) < 2
    # Someone who has begun to fill in that very page stays on it.
    stays = form.page and form.page.calculator.slug == slug and form.page.is_begun
    fits = slug in ("fide", "first-rating") and is_one_event and len(card.rounds) <= MOST_TOURNAMENT_ROUNDS
    return form.prefer.data if form.prefer.data and fits and not stays else slug


def _choose(form: ImportForm, reading: Reading) -> Card | None:
    if not reading.players:
        return reading.card()
    if form.wanted is None:
        return reading.card(reading.owner) if reading.owner else None
    matches = reading.matching(form.wanted)
    if len(matches) == 1:
        return reading.card(matches[0].number)
    if matches:
        form.player.add_error(
            ngettext(
                "{name} fits {count} player. Enter a player’s whole name or number.",
                "{name} fits {count} players. Enter a player’s whole name or number.",
                len(matches),
                name=quoted(form.wanted),
            )
        )
    else:
        form.player.add_error(
            _("{name} is nobody in the text. Enter a player’s whole name or number.", name=quoted(form.wanted))
        )
    return None


def run_import(args: MultiDict[str, Any], destinations: Destinations) -> Import:
    form = ImportForm(args, destinations)
    form.validate()
    staying = form.page.calculator.slug if form.page and form.existing.data == "add" else None
    reading = form.read_content(read, _SYSTEM_OF_PAGE.get(form.to.data or staying))
    try:
        card = _choose(form, reading) if reading else None
        if card and not 0 < len(card.games) <= MOST_GAMES:
            raise ReadError("card-size", most=MOST_GAMES)
    except ReadError as fault:
        form.content.add_read_error(fault)
        return Import(form, reading)
    if card is None or form.errors_by_parameter:
        return Import(form, reading)
    page, is_adding = form.page, form.existing.data == "add"
    calculator = destinations[_destination(form, card)]
    page = page if page and page.calculator is calculator else None
    assert calculator.from_card
    pairs, own_notes, replaced = calculator.from_card(card, page.values if page else {})
    notes = [note for note in card.notes if note.code not in ABOUT_FIDE and note not in replaced]
    if card.system is RatingSystem.ONLINE:
        notes.append(Note("online"))
    notes += own_notes
    if page:
        pairs, notes = page.with_pasted(pairs, notes, is_adding=is_adding, is_typed=card.layout.is_typed)
    told = known(**{"from": card.layout, "whose": card.player.name or None})
    told += [("note", token) for token in dict.fromkeys(_IN_A_LINK.get(note.code, note.token) for note in notes)]
    return Import(form, reading, card, calculator.slug, (*pairs, *told), tuple(notes))
