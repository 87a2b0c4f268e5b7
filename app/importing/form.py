"""The form of /import."""

from functools import cached_property
from typing import Any

from werkzeug.datastructures import MultiDict

from app.forms.choices import ChoiceField, Choices, named_choices
from app.forms.paste import PasteForm
from app.forms.text_fields import TextField
from app.i18n import _, lazy_gettext
from app.importing.destinations import Destinations
from app.importing.merge_paste import Existing
from app.importing.pasted_onto import PastedOnto


class ImportForm(PasteForm):
    player = TextField(lazy_gettext("Player"))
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
        choices=named_choices(
            {
                Existing.UPDATE: lazy_gettext("Correct them"),
                Existing.ADD: lazy_gettext("Add to them"),
                Existing.REPLACE: lazy_gettext("Replace them"),
            }
        ),
    )

    def __init__(self, formdata: MultiDict[str, Any] | None, destinations: Destinations) -> None:
        self.destinations = destinations
        self._sent = formdata or MultiDict()
        super().__init__(formdata)
        # The site's own forms say when to show how the text was read, before going on to a calculator.
        self.preview: list[str] = self._sent.getlist("preview")

    def process(self, *args: Any, **options: Any) -> None:
        names = {slug: each.name for slug, each in self.destinations.items() if each.from_card}
        self.to.choices = named_choices(names)
        super().process(*args, **options)

    @cached_property
    def page(self) -> PastedOnto | None:
        return PastedOnto.read(self.onto.data, self._sent, self.destinations) if self.onto.data else None

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if self.onto.data and self.page is None:
            self.onto.add_error(_("that is not a calculator with a table of games. Enter one such as fide?k=40."))
        return not self.errors

    @property
    def wanted(self) -> str | None:
        """A player who was chosen from one text is a stranger in another."""
        return None if self.is_another_text else self.player.data
