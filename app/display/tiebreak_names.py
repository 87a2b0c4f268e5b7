"""Tiebreaks in words, so that nobody needs to know the codes."""

from app.calculations.tiebreaks import Tiebreak

_NAMES = {
    "BH": "Buchholz",
    "FB": "Fore Buchholz",
    "AOB": "Average of opponents’ Buchholz",
    "SB": "Sonneborn-Berger",
    "DE": "Direct encounter",
    "KS": "Koya",
    "PS": "Progressive score",
    "WIN": "Number of wins",
    "WON": "Games won at the board",
    "BPG": "Games with Black",
    "BWG": "Wins with Black",
    "REP": "Rounds elected to play",
    "STD": "Standard points",
    "TPN": "Pairing number",
    "ARO": "Average rating of opponents",
    "TPR": "Performance rating",
    "PTP": "Perfect performance",
    "APRO": "Average performance of opponents",
    "APPO": "Average perfect performance of opponents",
    "RTNG": "Own rating",
    "modified-median": "Modified Median",
    "solkoff": "Solkoff",
    "cumulative": "Cumulative",
    "opposition-cumulative": "Cumulative of Opposition",
    "median": "Median",
}
_HEADINGS = {"modified-median": "MM", "solkoff": "Solk", "cumulative": "Cum", "opposition-cumulative": "OppCum"}


def tiebreak_name(tiebreak: Tiebreak) -> str:
    name = _NAMES[tiebreak.name].replace("Buchholz", "Fore Buchholz" if tiebreak.is_fore else "Buchholz")
    if tiebreak.cut_low:
        name += f" {'Median' if tiebreak.cut_high else 'Cut'} {tiebreak.cut_low}"
    if tiebreak.limit:
        name += f", line at 50% {'+' if tiebreak.limit > 0 else '−'} {abs(tiebreak.limit) / 2:g}"
    if tiebreak.forfeits_as_played:
        name += ", forfeits as played"
    return name + ", reversed" if tiebreak.is_reversed else name


def tiebreak_heading(tiebreak: Tiebreak) -> str:
    """Short enough for the head of a column."""
    return _HEADINGS.get(tiebreak.name, tiebreak.code)
