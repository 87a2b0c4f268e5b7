"""The site's own addresses, as they should be written in the reply to one request."""

import string
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from urllib.parse import quote_plus

from app.forms.fields import Pairs
from app.forms.numbers import write_number
from app.i18n.languages import Language, get_language
from app.web.serving.uploads import current_request

_PLAIN = (string.ascii_letters + string.digits + "_.,=& -").encode()
_RESERVED = tuple((mark, f"%{ord(mark):02X}") for mark in "%&=?+:/")

PairList = Iterable[tuple[str, str]]


def _encoded(text: str) -> str:
    return text if text.isascii() and text.isalnum() else quote_plus(text, safe=",")


def query(pairs: PairList, *, after: str = "") -> str:
    """A query string with its question mark, or nothing. `after` is one to continue."""
    listed = list(pairs)
    if not listed:
        return after
    text = "&".join(map("=".join, listed))
    # Nearly always there is nothing to encode, and looking is far quicker than encoding.
    needs_encoding = not text.isascii() or text.encode().translate(None, _PLAIN)
    if needs_encoding or text.count("=") + text.count("&") >= 2 * len(listed):
        text = "&".join([f"{_encoded(name)}={_encoded(value)}" for name, value in listed])
    else:
        text = text.replace(" ", "+")
    return f"{after}{'&' if after else '?'}{text}"


def as_parameter(address: str) -> str:
    """One of our own addresses, whose other characters are already safe, for use inside another."""
    for mark, code in _RESERVED:
        address = address.replace(mark, code)
    return address


def varied(written_query: str, changes: Mapping[str, str | Fraction | float]) -> str:
    """The same query with some parameters changed, for a what-if link."""
    pieces = written_query[1:].split("&") if written_query else []
    names = [piece.partition("=")[0] for piece in pieces]
    for name, new in changes.items():
        piece = query([(name, new)])[1:] if isinstance(new, str) else f"{name}={write_number(new)}"
        if name in names:
            pieces[names.index(name)] = piece
        else:
            pieces.append(piece)
    return "?" + "&".join(pieces) if pieces else ""


@dataclass(frozen=True)
class Links:
    origin: str
    # With the language's prefix, and without.
    root: str
    site_root: str
    # In an embed, the options that its links must carry on.
    option_pairs: Pairs | None = None
    # Whatever else the form and the links within this view must pass on.
    carried: Pairs = field(default_factory=list)
    # The calculator that the page stands in for, if it is the home page.
    at_home: str = ""

    @classmethod
    def for_request(cls, option_pairs: Pairs | None = None, at_home: str = "") -> "Links":
        request = current_request()
        root = request.root_path
        return cls(
            f"{request.scheme}://{request.host}",
            root,
            root.removesuffix(get_language().prefix),
            option_pairs,
            at_home=at_home,
        )

    def in_language(self, language: Language) -> "Links":
        return replace(self, root=self.site_root + language.prefix)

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

    def absolute(self, path: str, pairs: PairList = ()) -> str:
        return f"{self.origin}{self.root}/{path}{query(pairs)}"

    def page(self, path: str, pairs: PairList = ()) -> str:
        return f"{self.root}/{path}{query(pairs)}"

    def action(self, slug: str) -> str:
        if self.option_pairs is not None:
            return f"{self.root}/embed/{slug}"
        return f"{self.root}/{'' if slug == self.at_home else slug}"

    def here(self, slug: str, pairs: PairList = ()) -> str:
        """A calculator in the view that the visitor is in, so that a frame stays a frame."""
        return self.action(slug) + query([*pairs, *self.passed_on])
