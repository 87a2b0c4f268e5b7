"""The calculator's form that a paste was made on."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlencode

from werkzeug.datastructures import MultiDict

from app.forms.table import TableForm
from app.importing.destinations import Destination, Destinations
from app.model.scorecard import Scorecard, with_details


@dataclass(frozen=True)
class PastedOnto:
    calculator: Destination
    form: TableForm
    card: Scorecard

    @classmethod
    def read(cls, address: str, sent: MultiDict[str, Any], destinations: Destinations) -> "PastedOnto | None":
        """`address` is `<slug>?<query>`, or only a slug if the form's own fields have been `sent` with the paste."""
        slug, has_query, query = address.partition("?")
        calculator = destinations.get(slug)
        if calculator is None or not issubclass(calculator.form, TableForm):
            return None
        args = MultiDict(parse_qsl(query, keep_blank_values=True)) if has_query else sent
        form = calculator.form(args)
        form.validate()
        # What the form has no fields for stands beside them in an address, and in one hidden field on a page.
        carried = Scorecard.from_pairs(parse_qsl(args.get("card", query), keep_blank_values=True))
        values = {name: text for name, text in carried.values.items() if name not in form}
        details = [
            {name: text for name, text in row.items() if name not in form or name in ("opp", "res")}
            for row in carried.rows[: form.most_rows]
        ]
        own = form.scorecard()
        return cls(calculator, form, Scorecard(values | dict(own.values), with_details(own.rows, details)))

    @property
    def address(self) -> str:
        return f"{self.calculator.slug}?{urlencode(self.card.pairs())}"

    @property
    def is_begun(self) -> bool:
        """Whether anything differs from the empty form."""
        return bool(self.card.rows) or any(each.raw_text and each.is_changed for each in self.form)
