"""/import: from pasted text to the calculator that suits it, with the games filled in."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from werkzeug.datastructures import MultiDict

from app.display.reader_words import format_note
from app.display.text import quoted
from app.forms.fields import Pairs
from app.i18n import _, ngettext
from app.importing.destinations import Destinations
from app.importing.form import ImportForm
from app.importing.merge_paste import Existing, Merge
from app.importing.prefill import ABOUT_FIDE, known
from app.limits import LONGEST_LINK, MOST_GAMES, MOST_TOURNAMENT_ROUNDS
from app.model.cards import Card
from app.model.notes import Note, ReadError, note_if
from app.model.people import RatingSystem
from app.model.scorecard import Scorecard
from app.readers import read
from app.readers.reading import Reading
from app.readers.text import rating_columns
from app.tokens import events

_PAGE_FOR_SYSTEM = {RatingSystem.US_CHESS: "us-chess", RatingSystem.DWZ: "dwz", RatingSystem.ONLINE: "glicko"}
_SYSTEM_OF_PAGE: dict[str | None, RatingSystem] = {"us-chess": RatingSystem.US_CHESS, "dwz": RatingSystem.DWZ}
_MOST_PLAYERS_IN_A_LINK = 600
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
    # The paste beside the form's games, if it does not fit them and the visitor has to say what is to happen.
    unsettled: Merge | None = None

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
    if form.page and form.page.card.rows and form.existing.data is not Existing.REPLACE:
        return form.page.calculator.slug
    slug = _suits(card)
    is_one_event = len({game.event for game in card.games}) == 1 and len({game.own for game in card.games} - {None}) < 2
    # Someone who has begun to fill in that very page stays on it.
    stays = form.page and form.page.calculator.slug == slug and form.page.is_begun
    fits = slug in ("fide", "first-rating") and is_one_event and len(card.rounds) <= MOST_TOURNAMENT_ROUNDS
    return form.prefer.data if form.prefer.data and fits and not stays else slug


def _better_page(card: Card, slug: str, destinations: Destinations) -> Pairs:
    """A paste stays on its calculator. If its ratings are another calculator's, the page offers that one."""
    suits = _suits(card)
    is_at_home = slug in ("tournament", "norm", "tiebreaks") and suits in ("fide", "first-rating")
    fill = destinations[suits].from_card
    if suits == slug or is_at_home or not (fill and card.has_ratings) or (suits == "fide" and card.layout.is_typed):
        return []
    return [("better", f"{suits}?{urlencode(fill(card, {}).pairs)}")]


def _choose(form: ImportForm, reading: Reading) -> Card | None:
    if not reading.players:
        return reading.card()
    if reading.is_pairing_list and not reading.has_results:
        raise ReadError("pairings-for-last-round")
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
            _("we could not find {name} in your text. Enter a player’s whole name or number.", name=quoted(form.wanted))
        )
    return None


def run_import(args: MultiDict[str, Any], destinations: Destinations) -> Import:
    form = ImportForm(args, destinations)
    form.validate()
    staying = form.page.calculator.slug if form.page and form.page.card.rows else None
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
    return _filled_in(form, reading, card)


def _filled_in(form: ImportForm, reading: Reading | None, card: Card) -> Import:
    calculator = form.destinations[_destination(form, card)]
    page = form.page if form.page and form.page.calculator is calculator else None
    assert calculator.from_card
    pairs, own_notes, replaced = calculator.from_card(card, page.card.values if page else {})
    notes = [note for note in card.notes if note.code not in ABOUT_FIDE and note not in replaced]
    notes += [*note_if(card.system is RatingSystem.ONLINE, "online"), *own_notes]
    if page:
        merge = Merge(page.card, Scorecard.from_pairs(pairs), [column.name for column in page.form.game_columns])
        if merge.must_ask and not form.existing.data:
            form.existing.add_error(
                _("the games that you pasted do not match those already entered. Choose what to do with them.")
            )
            return Import(form, reading, card, unsettled=merge)
        joins_last_event = card.layout.is_typed and page.form.adds_to_last_event and form.existing.data is Existing.ADD
        merged, notes = merge.merged(notes, form.existing.data, joins_last_event=joins_last_event)
        pairs = [*merged.pairs(), *_better_page(card, calculator.slug, form.destinations)]
    if calculator.slug == "tiebreaks" and reading:
        pairs = [*pairs, *_whole_event(reading, card)]
    told = known(**{"from": card.layout, "whose": card.player.name or None})
    told += [("note", token) for token in dict.fromkeys(_IN_A_LINK.get(note.code, note.token) for note in notes)]
    return Import(form, reading, card, calculator.slug, (*pairs, *told), tuple(notes))


def _whole_event(reading: Reading, card: Card) -> Pairs:
    """The event's token, so that the standings need no second paste. It is left out if it is too long for a link."""
    try:
        parsed = reading.event()
    except ReadError:
        return []
    token = events.pack(parsed) if len(parsed.event.players) <= _MOST_PLAYERS_IN_A_LINK else ""
    own = [("compare", str(each.number)) for each in parsed.event.players if each.name == card.player.name]
    return [("standings", token), *(own if len(own) == 1 else [])] if 0 < len(token) < LONGEST_LINK else []
