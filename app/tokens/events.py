"""The token that carries an event in a link. docs/stored-formats.md defines it."""

from dataclasses import replace

from app.calculations.tiebreaks import Tiebreak
from app.limits import LONGEST_TOKEN
from app.model.events import ParsedEvent, Published
from app.tokens import event_v1, event_v2, event_v3
from app.tokens.envelope import unseal
from app.tokens.event_v2 import without_birth_years

__all__ = ["is_version_1", "pack", "unpack", "without_birth_years"]

_READERS = {event_v1.VERSION: event_v1.read, event_v2.VERSION: event_v2.read, event_v3.VERSION: event_v3.read}


def pack(parsed: ParsedEvent) -> str:
    """Printed figures that serve only for comparison are left out where they would cost the event its link."""
    token, published = event_v3.pack(parsed), parsed.published
    if len(token) <= LONGEST_TOKEN or published == Published():
        return token
    deciding = {
        code: values
        for code, values in published.values.items()
        if Tiebreak.parse(code).needs_ratings and not parsed.has_ratings
    }
    for ranks in (published.ranks, {}) if len(token) < 3 * LONGEST_TOKEN else ():
        if len(shorter := event_v3.pack(replace(parsed, published=Published(ranks, deciding)))) <= LONGEST_TOKEN:
            return shorter
    return token


def unpack(token: str) -> ParsedEvent:
    return unseal(token, _READERS)


def is_version_1(token: str) -> bool:
    """It knows nothing of a player but their name, rating and results."""
    return token.startswith(f"{event_v1.VERSION}.")
