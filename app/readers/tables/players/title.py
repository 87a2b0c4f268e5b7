"""What the lines above a table say about its event."""

import re
from collections.abc import Sequence
from dataclasses import replace

from app.calculations.norms import Format
from app.model.events import ParsedEvent
from app.model.names import tidy_name
from app.readers.text import clocks, dates, values
from app.readers.text.rows import Row

_VEGA_DATE = re.compile(r" - ([0-9/]{10}),")
_FORMATS = {
    Format.SWISS: r"swiss(?![ -]?(?:manager|perfect|sys\b))|schweizer.?system|syst[eè]me suisse|suizo|zwitsers|svizzero"
    r"|tnmt type: s\b",
    Format.ROUND_ROBIN: r"round.?robin|all.play.all|rundenturnier|vollrundig|toutes rondes|todos contra todos"
    r"|tnmt type: r\b",
}


def format_named(above: Sequence[Row]) -> Format | None:
    text = " ".join(row.text for row in above[-8:])
    named = [name for name, pattern in _FORMATS.items() if re.search(pattern, text, re.IGNORECASE)]
    return named[0] if len(named) == 1 else None


def with_title(parsed: ParsedEvent, above: Sequence[Row]) -> ParsedEvent:
    """`above` is everything before the first player, headings too."""
    speed = clocks.speed_named(" ".join(row.text for row in above[-6:]))
    announced = values.rounds_stated(row.text for row in above)
    if announced >= parsed.event.paired_rounds and parsed.event.has_round_order:
        parsed = replace(parsed, event=replace(parsed.event, announced_rounds=announced))
    parsed = replace(parsed, speed=speed)
    dated = _VEGA_DATE.search(above[1].text) if above[1:] else None
    if not dated:
        return parsed
    name, began_before = tidy_name(above[0].text), dates.is_before_march_2026(dated[1])
    return replace(parsed, name=name, year=dates.year_in(dated[1]), began_before_march_2026=began_before)
