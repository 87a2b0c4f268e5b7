"""Tiebreaks in words, so that nobody needs to know the codes."""

from app.calculations.tiebreaks import Tiebreak
from app.display.text import trimmed
from app.i18n import lazy_pgettext, pgettext

_NAMES = {
    "BH": lazy_pgettext("tiebreak", "Buchholz"),
    "FB": lazy_pgettext("tiebreak", "Fore Buchholz"),
    "AOB": lazy_pgettext("tiebreak", "Average of opponents’ Buchholz"),
    "SB": lazy_pgettext("tiebreak", "Sonneborn-Berger"),
    "DE": lazy_pgettext("tiebreak", "Direct encounter"),
    "KS": lazy_pgettext("tiebreak", "Koya"),
    "PS": lazy_pgettext("tiebreak", "Progressive score"),
    "WIN": lazy_pgettext("tiebreak", "Number of wins"),
    "WON": lazy_pgettext("tiebreak", "Games won at the board"),
    "BPG": lazy_pgettext("tiebreak", "Games with Black"),
    "BWG": lazy_pgettext("tiebreak", "Wins with Black"),
    "REP": lazy_pgettext("tiebreak", "Rounds elected to play"),
    "STD": lazy_pgettext("tiebreak", "Standard points"),
    "TPN": lazy_pgettext("tiebreak", "Pairing number"),
    "ARO": lazy_pgettext("tiebreak", "Average rating of opponents"),
    "TPR": lazy_pgettext("tiebreak", "Performance rating"),
    "PTP": lazy_pgettext("tiebreak", "Perfect performance"),
    "APRO": lazy_pgettext("tiebreak", "Average performance of opponents"),
    "APPO": lazy_pgettext("tiebreak", "Average perfect performance of opponents"),
    "RTNG": lazy_pgettext("tiebreak", "Own rating"),
    "modified-median": lazy_pgettext("tiebreak", "Modified Median"),
    "solkoff": lazy_pgettext("tiebreak", "Solkoff"),
    "cumulative": lazy_pgettext("tiebreak", "Cumulative"),
    "opposition-cumulative": lazy_pgettext("tiebreak", "Cumulative of Opposition"),
    "median": lazy_pgettext("tiebreak", "Median"),
}
_AVERAGE_OF_FORE_BUCHHOLZ = lazy_pgettext("tiebreak", "Average of opponents’ Fore Buchholz")
_HEADINGS = {
    "modified-median": lazy_pgettext("abbreviation of Modified Median", "MM"),
    "solkoff": lazy_pgettext("abbreviation of Solkoff", "Solk"),
    "cumulative": lazy_pgettext("abbreviation of Cumulative", "Cum"),
    "opposition-cumulative": lazy_pgettext("abbreviation of Cumulative of Opposition", "OppCum"),
}


def tiebreak_name(tiebreak: Tiebreak) -> str:
    name = str(_AVERAGE_OF_FORE_BUCHHOLZ if tiebreak.is_fore else _NAMES[tiebreak.name])
    if tiebreak.cut_high:
        name = pgettext("tiebreak", "{tiebreak} Median {number}", tiebreak=name, number=tiebreak.cut_low)
    elif tiebreak.cut_low:
        name = pgettext("tiebreak", "{tiebreak} Cut {number}", tiebreak=name, number=tiebreak.cut_low)
    if tiebreak.limit:
        shift = f"{'+' if tiebreak.limit > 0 else '−'} {trimmed(abs(tiebreak.limit) / 2)}"
        name = pgettext("tiebreak", "{tiebreak}, line at 50% {signed_points}", tiebreak=name, signed_points=shift)
    if tiebreak.forfeits_as_played:
        name = pgettext("tiebreak", "{tiebreak}, forfeits as played", tiebreak=name)
    return pgettext("tiebreak", "{tiebreak}, reversed", tiebreak=name) if tiebreak.is_reversed else name


def tiebreak_heading(tiebreak: Tiebreak) -> str:
    """Short enough for the head of a column."""
    return str(_HEADINGS.get(tiebreak.name, tiebreak.code))
