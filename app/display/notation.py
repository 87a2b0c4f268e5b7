"""Chess notation that differs between languages. Links, JSON and tokens keep the English codes.

Whatever a catalogue gives here must be known to the readers too, so that our own CSV files read back.
"""

from app.i18n import lazy_pgettext

TITLE_NAMES = {
    "GM": lazy_pgettext("abbreviation of Grandmaster", "GM"),
    "IM": lazy_pgettext("abbreviation of International Master", "IM"),
    "FM": lazy_pgettext("abbreviation of FIDE Master", "FM"),
    "CM": lazy_pgettext("abbreviation of Candidate Master", "CM"),
    "WGM": lazy_pgettext("abbreviation of Woman Grandmaster", "WGM"),
    "WIM": lazy_pgettext("abbreviation of Woman International Master", "WIM"),
    "WFM": lazy_pgettext("abbreviation of Woman FIDE Master", "WFM"),
    "WCM": lazy_pgettext("abbreviation of Woman Candidate Master", "WCM"),
}
_COLOUR_LETTERS = {
    "w": lazy_pgettext("letter for White in a crosstable", "w"),
    "b": lazy_pgettext("letter for Black in a crosstable", "b"),
}


def title_name(code: str | None) -> str:
    """A title as the page's language writes it: IM is MI in French. It is empty for a player who has none."""
    return str(TITLE_NAMES.get(code, code)) if code else ""


def colour_letter(colour: str) -> str:
    """The page's letter for "w" or "b". It is empty where the colour is not known."""
    return str(_COLOUR_LETTERS.get(colour, ""))
