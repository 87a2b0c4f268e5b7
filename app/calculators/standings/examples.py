"""The made-up events that the page offers."""

from dataclasses import replace

from app.calculations.tiebreaks import Rules, usual_order
from app.calculators.calculator import Example
from app.i18n import LazyString, lazy_gettext
from app.readers import read_event
from app.tokens import events as token

# These are in the tokens, so they have to read well in every language.
_SWISS_NAME, _ROUND_ROBIN_NAME = "Demo Open", "Demo Masters"

SWISS_EXAMPLE = """\
No.;Name;Rtg;1.Rd;2.Rd;3.Rd;4.Rd
1;Alder;1980;5w1;3b½;2w1;4b½
2;Birch;1925;6b1;4w1;1b0;3w½
3;Cedar;1870;7w1;1w½;5b1;2b½
4;Hazel;1790;8b1;2b0;6w1;1w½
5;Larch;1710;1b0;7w1;3w0;6b1
6;Maple;1655;2w0;8w+;4b0;5w0
7;Rowan;1580;3b0;5b0;-1;-½
8;Willow;1500;4w0;6b-;-0;-0"""
_ROUND_ROBIN_EXAMPLE = """\
No.;Name;Rtg;1;2;3;4;5
1;Alder;1980;*;½;0;1;1
2;Birch;1925;½;*;1;0;1
3;Cedar;1870;1;0;*;1;½
4;Hazel;1790;0;1;0;*;½
5;Larch;1710;0;0;½;½;*"""


def _example(
    label: LazyString,
    name: str,
    crosstable: str,
    options: str = "",
    *,
    rules: Rules = Rules.FIDE_2026,
    story: LazyString | None = None,
) -> Example:
    parsed = replace(read_event(crosstable), name=name)
    # A made-up event can say which tiebreaks it used, so that the page need not assume them.
    order = usual_order(rules, is_swiss=parsed.is_swiss is not False)
    parsed = replace(parsed, order=tuple(tiebreak.code for tiebreak in order))
    return Example(label, f"event={token.pack(parsed)}&rules={rules}{options}", story)


EXAMPLES = (
    _example(
        lazy_gettext("A Swiss with byes and a withdrawal"),
        _SWISS_NAME,
        SWISS_EXAMPLE,
        story=lazy_gettext(
            "Eight players have finished a Swiss tournament of four rounds. There were some byes, and one player "
            "left early."
        ),
    ),
    _example(lazy_gettext("The same under US Chess rules"), _SWISS_NAME, SWISS_EXAMPLE, rules=Rules.US_CHESS),
    _example(lazy_gettext("A round robin with three players level"), _ROUND_ROBIN_NAME, _ROUND_ROBIN_EXAMPLE),
    _example(lazy_gettext("A round robin as a grid"), _ROUND_ROBIN_NAME, _ROUND_ROBIN_EXAMPLE, "&view=crosstable"),
    _example(lazy_gettext("Everyone’s rating change"), _ROUND_ROBIN_NAME, _ROUND_ROBIN_EXAMPLE, "&view=ratings"),
    _example(
        lazy_gettext("Prizes shared by the Hort system"),
        _SWISS_NAME,
        SWISS_EXAMPLE,
        "&view=prizes&prizes=100+60+40%0AU1700%3A+25&sharing=hort",
    ),
)
