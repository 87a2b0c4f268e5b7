"""Made-up last rounds."""

from dataclasses import replace
from urllib.parse import urlencode

from app.calculators.calculator import Example
from app.i18n import lazy_gettext
from app.readers import read_event
from app.tokens import events

_COLUMNS = ("white", "white_rating", "white_points", "black", "black_rating", "black_points")
_BOARDS = (
    ("Alder", 1980, 4, "Birch", 1925, 3.5),
    ("Cedar", 1870, 3.5, "Hazel", 1790, 3),
    ("Larch", 1710, 3, "Maple", 1655, 2.5),
)
_TYPED = urlencode([pair for board in _BOARDS for pair in zip(_COLUMNS, board, strict=True)])
_CROSSTABLE = """\
No.;Name;Rtg;1.Rd;2.Rd;3.Rd;4.Rd
1;Alder;1980;5w1;3b½;2w1;4b
2;Birch;1925;6b1;4w1;1b0;3w
3;Cedar;1870;7w1;1w½;5b1;2b
4;Hazel;1790;8b1;2b0;6w1;1w
5;Larch;1710;1b0;7w1;3w0;8b
6;Maple;1655;2w0;8w1;4b0;7b
7;Rowan;1580;3b0;5b0;8b½;6w
8;Willow;1500;4w0;6b0;7w½;5w"""
_EVENT = events.pack(replace(read_event(_CROSSTABLE), name="Demo Open"))

EXAMPLES = (
    Example(
        lazy_gettext("What the leader needs"),
        f"{_TYPED}&player=1",
        lazy_gettext("Alder leads by half a point before the last round."),
    ),
    Example(lazy_gettext("Half a point behind"), f"{_TYPED}&player=2"),
    Example(
        lazy_gettext("The top three, with prizes"), f"event={_EVENT}&player=2&places=3&prizes=100+60+40%0AU1800%3A+25"
    ),
    Example(lazy_gettext("The best player under 1800"), f"event={_EVENT}&player=5&among=U1800"),
)
