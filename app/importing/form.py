"""The form of /import."""

from functools import cached_property
from typing import Any

from werkzeug.datastructures import MultiDict

from app.forms.choices import ChoiceField, Choices, named_choices
from app.forms.paste import PasteForm, digest
from app.forms.text_fields import TextField
from app.i18n import _, lazy_gettext
from app.importing.destinations import Destinations
from app.importing.merge_paste import PastedOnto


class ImportForm(PasteForm):
    player = TextField(lazy_gettext("Player"))
    asked = TextField(
        lazy_gettext("Text asked about"),
        description=lazy_gettext("Sent back with `player`, which then holds only for that text."),
    )
    to: ChoiceField[str] = ChoiceField(lazy_gettext("Calculator"), choices=Choices())
    prefer = ChoiceField(
        lazy_gettext("Preferred page"),
        choices=named_choices({"tournament": lazy_gettext("My tournament")}),
        description=lazy_gettext("For one event’s FIDE games."),
    )
    onto = TextField(
        lazy_gettext("Page pasted on"),
        description=lazy_gettext("A calculator’s slug and query, whose values are kept."),
    )
    existing = ChoiceField(
        lazy_gettext("Games already entered"),
        choices=named_choices({"add": lazy_gettext("Add to them"), "replace": lazy_gettext("Replace them")}),
    )

    def __init__(self, formdata: MultiDict[str, Any] | None, destinations: Destinations) -> None:
        self.destinations = destinations
        super().__init__(formdata)

    def process(self, *args: Any, **options: Any) -> None:
        names = {slug: each.name for slug, each in self.destinations.items() if each.from_card}
        self.to.choices = named_choices(names)
        super().process(*args, **options)

    @cached_property
    def page(self) -> PastedOnto | None:
        return PastedOnto.read(self.onto.data, self.destinations) if self.onto.data else None

    @cached_property
    def digest(self) -> str:
        """What `asked` holds when the page asks about this text."""
        return digest(self.decoded) if self.decoded else self.asked.data or ""

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        # The page itself put that text in the box, so a file chosen now takes its place.
        if self.file.parts and digest(self.text.raw_text) == self.asked.data:
            self.text.parts, self.text.raw_text = (), ""
        if self.onto.data and self.page is None:
            self.onto.add_error(_("that is not a calculator with a table of games. Enter one such as fide?k=40."))
        elif self.page and self.page.must_ask and not self.existing.raw_text:
            self.existing.add_error(_("the form has games in it. Choose whether to add to them or replace them."))
        return not self.errors

    @property
    def wanted(self) -> str | None:
        """A player who was chosen from one text is a stranger in another."""
        return self.player.data if self.asked.data in (None, self.digest) else None
