"""Requests that reach the readers' sentences, /import and /club-ratings."""

from urllib.parse import urlencode

from app.calculators.club_ratings.examples import EXAMPLES
from app.display.reader_words import CARD_NOTES

_LIST = EXAMPLES[2].query
_MEMBERS = "Alder Birch Cedar Hazel"
_SHEET = "Date;White;Black;Result\n"
_GAMES = "Alder - Birch 1-0\nCedar - Hazel ½-½\nBirch - Cedar 0-1"
_NAMELESS = (
    '[White "?"]\n[Black "Alder"]\n[Result "1-0"]\n\n1-0\n\n[White "Birch"]\n[Black "Cedar"]\n[Result "0-1"]\n\n0-1'
)
_CROSSTABLE = "No.;Name;Rtg;1.Rd\n1;Alder;1980;{}\n2;Birch;1925;1b0\n3;Alder;;4w½\n4;Hazel;1790;3b½"
_CODES = list(CARD_NOTES)


def _club(**values):
    return f"/club-ratings?{urlencode(values)}"


def _on_the_list(**values):
    """The members' names are inside the token, so they are repeated in a parameter that nothing reads."""
    return f"/club-ratings?{_LIST}&{urlencode({**values, 'names': f'Caissa {_MEMBERS}'})}"


def _with_notes(codes, numbers):
    notes = "".join(f"&note={code}.{numbers}" for code in codes)
    return f"/fide?rating=1800&opp=1850&res=1&from=typed-list&whose=Player+3{notes}"


ADDRESSES = (
    "/import",
    "/games-template.csv",
    # A page shows 16 notes at most.
    *(
        _with_notes(_CODES[first : first + 16], numbers)
        for first in range(0, len(_CODES), 16)
        for numbers in ("1", "3.5")
    ),
    "/club-ratings?blank=1",
    _club(text="Alder - Birch ½-½", heading="Caissa"),
    _club(text=f"{_GAMES}\nAlderr - Hazel 1-0\nLarch - bye 1-0", start="Alder 1650\nBirch 1500", k="12.5"),
    _club(text=f"{_SHEET}03/04/26;Alder;Birch;1-0\n04/03/26;Birch;Cedar;0-1"),
    _club(text=f"{_SHEET}2026-09-01;Alder;Birch;1-0\n;Birch;Cedar;0-1\n2026-09-02;Alder;Cedar;*"),
    _club(text=f"{_SHEET}2026-09-01;Alder;Birch;1-0\n;Birch;Cedar;0-1\n;Alder;Cedar;0-0"),
    _club(text="Alder", start="Alder 1650 1700", heading=",", merge="Alder"),
    _club(list="1.AAAA"),
    _on_the_list(),
    _on_the_list(text="Alder - Birch 0-1\nCedar - Hazel ½-½\nBirch - Cedar 1-0"),
    _on_the_list(white="Alder", black="Alder", rename="Larch"),
    _on_the_list(result="1", new_name="Larch"),
    _on_the_list(rename="Alder", new_name="Hazel"),
    _on_the_list().replace("?", ".csv?"),
    f"/embed{_on_the_list()}",
    f"/club-ratings.json?{urlencode({'text': _GAMES, 'start': 'Alderr 1650'})}",
)

POSTS = (
    ("/import", {"text": ""}),
    ("/import", {"text": "Alder"}),
    ("/import", {"text": "1850 1-0"}),
    ("/import", {"text": _GAMES, "player": "Larch"}),
    ("/import", {"text": _NAMELESS}),
    ("/import", {"text": _CROSSTABLE.format("2w1"), "player": "Alder"}),
    ("/import", {"text": _CROSSTABLE.format("2w0.7")}),
    ("/import", {"text": _CROSSTABLE.format("9w1")}),
    ("/import", {"text": _CROSSTABLE.format("2b1")}),
    ("/import", {"text": "1850 1", "onto": "fide?rating=1800&opp=1700&res=1"}),
    ("/import", {"text": "1850 1", "onto": "elo"}),
    ("/import.json", {"text": "1850 1\n1900 ½"}),
    ("/club-ratings", {"text": "White;Black;Result\nAlder;Birch;1-0\nCedar;bye;7"}),
)
