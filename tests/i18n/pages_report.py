"""Addresses and uploads that between them reach the sentences of /standings."""

from dataclasses import replace
from urllib.parse import urlencode

from app.calculators.standings import SWISS_EXAMPLE
from app.readers import read_event
from app.tokens import events as token
from tests.made_up_open import as_full_table, as_full_trf, open_event, with_last_round_open

_CLUB = """\
No.;Name;Rating;Born;Sex;Club;Cat;R1;R2;R3
1;Alder;2410;1990;m;North;;3w1;2b1;4w1
2;Birch;1600;2019;m;South;U08;4b1;1w0;3b0
3;Cedar;1402;1950;w;North;S65;1b0;4w1;2w1
4;Hazel;0;;;North;U14;2w0;3b0;1b0"""
_GRID = """\
No.;Name;1;2;3;4
1;Alder;*;½;1;1
2;Birch;½;*;1;1
3;Cedar;0;0;*;1
4;Hazel;0;0;0;*"""
_GAMES = """\
Round;White;Black;Result
1;Alder;Birch;1-0
1;Cedar;Hazel;1-0
2;Alder;Cedar;1-0
2;Larch;Maple;1-0
3;Alder;Hazel;1-0
3;Birch;Larch;*"""
_MASTERS = open_event(7, 26, 9, ratings=(2250, 2600))
_UNPAIRED = replace(_MASTERS, players=tuple(replace(each, rounds=each.rounds[:8]) for each in _MASTERS.players))
# They are inside the tokens.
NAMES = (*(each.name for each in _MASTERS.players), "Made-up Open", "North", "South")


def _at(text, path="/standings", **options):
    return f"{path}?{urlencode({'event': token.pack(token.without_birth_years(read_event(text))), **options})}"


_PRIZES = {"view": "prizes", "prizes": "€100.01 60 40\nU1700: 25 30\n2000-2199: 9"}

ADDRESSES = (
    "/standings",
    "/standings?blank=1",
    _at(SWISS_EXAMPLE, order="BH/C1,BH/M1/P,KS/L+1,AOB/F,TPN/R", only="Alder;Birch;Nobody"),
    _at(SWISS_EXAMPLE, rules="us-chess", round=1),
    _at(SWISS_EXAMPLE, view="crosstable"),
    _at(SWISS_EXAMPLE, view="ratings", speed="rapid", ks="2:40"),
    _at(SWISS_EXAMPLE, view="prizes"),
    *(_at(SWISS_EXAMPLE, sharing=sharing, **_PRIZES) for sharing in ("equal", "hort", "tiebreak", "us-chess")),
    _at(SWISS_EXAMPLE, "/embed/standings", view="ratings", speed="blitz", k=100),
    _at(SWISS_EXAMPLE, "/standings.html", **_PRIZES),
    *(
        _at(_CLUB, "/standings.csv", view=view, prizes="9.50 5")
        for view in ("standings", "crosstable", "ratings", "prizes")
    ),
    _at(_CLUB, view="ratings", ks="4:40"),
    _at(_CLUB, view="prizes", prizes="100\nwomen: 20\nU14: 10", order="ARO"),
    _at(_GRID, order="DE,PS,BPG"),
    _at(_GRID, view="crosstable"),
    _at(_GRID, "/standings.json", view="ratings"),
    _at(_GAMES, round=3),
    _at(as_full_trf(_MASTERS), view="ratings"),
    _at(as_full_trf(with_last_round_open(_MASTERS)), view="ratings", exempt="yes"),
    _at(as_full_table(_UNPAIRED), view="ratings"),
    _at(as_full_table(_UNPAIRED), view="ratings", total_rounds=9),
    _at(SWISS_EXAMPLE, round=9, total_rounds=2, player=99, ks="77:20", order="XX", prizes="1,000"),
    _at(SWISS_EXAMPLE, ks="1:20 1:40", prizes="100\n60"),
    _at(_GRID, order="BH", round=2, ks="1", prizes="€5\nU14: $4"),
    *(_at(_GRID, prizes=f"{category}: 5") for category in ("U1600", "U14", "women", "West")),
)
POSTS = (
    ("/standings", {"text": _GAMES, "gaps": "half-bye", "heading": "Cup"}),
    ("/standings", {"text": _CLUB, "ks": "1:40", "ks_names": "1:Rowan"}),
)
