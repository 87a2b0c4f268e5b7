"""What a club put in its frame. It travels in every address inside the frame, since nothing is stored."""

from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import parse_qsl

from werkzeug.datastructures import MultiDict

from app.calculators import BY_SLUG
from app.forms.fields import Pairs
from app.web.links import query


class Place(NamedTuple):
    slug: str
    pairs: Pairs

    @classmethod
    def read(cls, text: str) -> "Place | None":
        slug, _, written = text.partition("?")
        return cls(slug, parse_qsl(written, keep_blank_values=True)) if slug in BY_SLUG or slug == "import" else None

    def __str__(self) -> str:
        return self.slug + query(self.pairs)


@dataclass(frozen=True)
class EmbedOrigin:
    # A form with some values filled in, which Clear returns to.
    preset: Place | None = None
    # A result, from which anything else is a what-if.
    published: Place | None = None
    # The visitor has changed something since, which a page of another calculator could not otherwise tell.
    is_changed: bool = False

    @classmethod
    def read(cls, args: MultiDict[str, str]) -> "EmbedOrigin | None":
        """None at the club's own address, which has neither parameter."""
        frame = cls(Place.read(args.get("preset", "")), Place.read(args.get("published", "")), "changed" in args)
        return frame if frame.preset or frame.published else None

    @property
    def pairs(self) -> Pairs:
        places = (("preset", self.preset), ("published", self.published))
        pairs = [(name, str(place)) for name, place in places if place]
        return [*pairs, ("changed", "1")] if self.is_changed else pairs
