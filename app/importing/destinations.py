"""What /import needs to know of the calculators that it leads to."""

from collections.abc import Callable, Mapping
from typing import Protocol

from app.forms.form import QueryForm
from app.i18n import LazyString
from app.importing.prefill import Prefill
from app.model.cards import Card


class Destination(Protocol):
    @property
    def slug(self) -> str: ...

    @property
    def name(self) -> LazyString: ...

    @property
    def form(self) -> type[QueryForm]: ...

    @property
    def from_card(self) -> Callable[[Card, Mapping[str, str]], Prefill] | None: ...


# The destinations by their slugs.
Destinations = Mapping[str, Destination]
