"""The calculators' addresses, with what a link must carry on in the view that the visitor is in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from urllib.parse import urlencode

from flask import url_for

from app.forms.fields import Pairs
from app.forms.numbers import write_number

PairList = Iterable[tuple[str, str]]


def query(pairs: PairList) -> str:
    """A query string with its question mark, or nothing. `url_for` would gather a games table's repeated keys."""
    written = urlencode(list(pairs), safe=",")
    return f"?{written}" if written else ""


def page_url(slug: str, pairs: PairList = (), *, is_embedded: bool = False, is_absolute: bool = False) -> str:
    """The address of a calculator, or of /import."""
    view = "embed" if is_embedded else "page"
    if slug == "import":
        return url_for(f"importing.{view}", _external=is_absolute) + query(pairs)
    return url_for(f"calculators.{view}", slug=slug, _external=is_absolute) + query(pairs)


def varied(pairs: Pairs, changes: Mapping[str, str | Fraction | float]) -> Pairs:
    """The same parameters with some changed or added, for a what-if link."""
    waiting = {name: new if isinstance(new, str) else write_number(new) for name, new in changes.items()}
    changed = [(name, waiting.pop(name, text)) for name, text in pairs]
    return [*changed, *waiting.items()]


@dataclass(frozen=True)
class Links:
    """Links that stay in the visitor's view, so that a frame stays a frame."""

    # In an embed, the options that its links must carry on.
    option_pairs: Pairs | None = None
    # Whatever else the form and the links within this view must pass on.
    carried: Pairs = field(default_factory=list)
    # The calculator that the page stands in for, if it is the home page.
    at_home: str = ""

    @property
    def is_embedded(self) -> bool:
        return self.option_pairs is not None

    def carrying(self, pairs: Pairs) -> "Links":
        return replace(self, carried=pairs)

    def about(self, name: str) -> "Links":
        """In a frame, the page that a link opens then names this player in place of "you"."""
        if self.option_pairs is None:
            return self
        return replace(self, option_pairs=[*(pair for pair in self.option_pairs if pair[0] != "who"), ("who", name)])

    @property
    def passed_on(self) -> Pairs:
        return [*self.carried, *(self.option_pairs or ())]

    def action(self, slug: str) -> str:
        """Where a calculator's form is sent."""
        return url_for("site.home") if slug == self.at_home else page_url(slug, is_embedded=self.is_embedded)

    def here(self, slug: str, pairs: PairList = ()) -> str:
        return self.action(slug) + query([*pairs, *self.passed_on])
