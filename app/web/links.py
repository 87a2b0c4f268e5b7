"""The site's own addresses, as they should be written in the reply to one request."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from urllib.parse import urlencode

from flask import request

from app.forms.numbers import write_number

PairList = Iterable[tuple[str, str]]


def query(pairs: PairList) -> str:
    text = urlencode(list(pairs), safe="/,:")
    return f"?{text}" if text else ""


def varied(pairs: PairList, changes: Mapping[str, str | Fraction | float]) -> list[tuple[str, str]]:
    """The same parameters with some changed, for a what-if link."""
    written = {name: new if isinstance(new, str) else write_number(new) for name, new in changes.items()}
    kept = [(name, written.pop(name, text)) for name, text in pairs]
    return [*kept, *written.items()]


@dataclass(frozen=True)
class Links:
    origin: str
    root: str
    is_embedded: bool = False

    @classmethod
    def for_request(cls, *, is_embedded: bool = False) -> "Links":
        return cls(f"{request.scheme}://{request.host}", request.script_root, is_embedded)

    def absolute(self, path: str, pairs: PairList = ()) -> str:
        return f"{self.origin}{self.root}/{path}{query(pairs)}"

    def page(self, path: str, pairs: PairList = ()) -> str:
        return f"{self.root}/{path}{query(pairs)}"

    def action(self, slug: str) -> str:
        return f"{self.root}/embed/{slug}" if self.is_embedded else f"{self.root}/{slug}"

    def here(self, slug: str, pairs: PairList = ()) -> str:
        """A calculator in the view that the visitor is in, so that a frame stays a frame."""
        return self.action(slug) + query(pairs)
