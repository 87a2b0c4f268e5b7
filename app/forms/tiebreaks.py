"""The parameters that choose tiebreaks and their rules."""

from collections.abc import Sequence
from itertools import dropwhile

from app.calculations.tiebreaks import Rules, Tiebreak, usual_order
from app.display.text import quoted
from app.display.tiebreak_names import tiebreak_name
from app.forms.choices import Choices, Option, named_choices
from app.forms.fields import QueryField
from app.forms.numbers import UnreadableError, tidy
from app.i18n import _, lazy_gettext, lazy_pgettext
from app.limits import MOST_TIEBREAKS

TIEBREAK_RULES = named_choices(
    {
        Rules.FIDE_2026: lazy_gettext("FIDE, from March 2026"),
        Rules.FIDE_2024: lazy_gettext("FIDE, 2024 to February 2026"),
        Rules.US_CHESS: lazy_gettext("US Chess"),
    }
)
IS_SWISS = Choices(
    Option("swiss", lazy_pgettext("tournament format", "Swiss"), True),
    Option("round-robin", lazy_gettext("Round robin"), False),
)

# Points always come first, so this alone is the list with no tiebreak.
POINTS = "PTS"

# Any other combination of modifiers can be given in a link or a file.
_OFFERED = {
    lazy_gettext("Opponents’ scores"): "BH/C1 BH BH/C2 BH/M1 BH/M2 SB SB/C1 SB/C2 FB FB/C1 FB/C2 FB/M1 FB/M2 AOB AOB/F "
    "KS KS/L+1 KS/L+2 KS/L-1 KS/L-2",
    lazy_gettext("Own results"): "DE WIN WON BPG BWG PS PS/C1 PS/C2 REP STD TPN TPN/R",
    lazy_gettext("Ratings"): "ARO ARO/C1 ARO/C2 ARO/M1 ARO/M2 TPR PTP APRO APPO RTNG RTNG/R",
    lazy_gettext("Forfeits as played"): "DE/P BH/P BH/C1/P BH/C2/P BH/M1/P BH/M2/P SB/P SB/C1/P FB/P",
    lazy_gettext("US Chess"): "modified-median solkoff cumulative opposition-cumulative median",
}


def _written(order: Sequence[Tiebreak]) -> str:
    return ",".join(tiebreak.code for tiebreak in order) or POINTS


class TiebreakListField(QueryField[tuple[Tiebreak, ...]]):
    advice = lazy_gettext("Enter codes with commas between them, such as BH/C1,SB,DE.")

    def read(self, text: str) -> tuple[Tiebreak, ...]:
        codes = [code.strip() for code in text.split(",") if code.strip()]
        order = []
        for code in dropwhile(lambda code: code.upper() == POINTS, codes):
            try:
                order.append(Tiebreak.parse(code))
            except ValueError:
                raise UnreadableError(_("{text} is not a known tiebreak.", text=quoted(code))) from None
        if len(order) > MOST_TIEBREAKS:
            raise UnreadableError(
                _("there are {found} tiebreaks, and the limit is {most}.", found=len(order), most=MOST_TIEBREAKS)
            )
        return tuple(order)

    def write(self, value: Sequence[Tiebreak]) -> str:
        return _written(value)


class OrderField(TiebreakListField):
    """A link sends one list, and the form sends one value from each of its menus."""

    def process_formdata(self, valuelist: list[str]) -> None:
        super().process_formdata([",".join(filter(None, map(tidy, valuelist)))] if valuelist else [])

    @property
    def codes(self) -> list[str]:
        """What the menus show: the order in use, and an empty one to add to it."""
        if self.data is None:
            return [*(code for code in self.raw_text.split(",")[: MOST_TIEBREAKS + 2] if code not in ("", POINTS)), ""]
        return [*(tiebreak.code for tiebreak in self.data), ""]

    def presets(self, own: Sequence[Tiebreak], *, is_swiss: bool | None) -> list[tuple[str, str, bool]]:
        """`own` is the source's list. The one in use has no value, so that it leaves the menus in charge."""
        named = {self.write(tuple(own)): _("The tiebreaks in your file")} if own else {}
        for code_list, (preset, is_for_swiss) in _PRESETS.items():
            if None in (is_swiss, is_for_swiss) or is_swiss is is_for_swiss:
                named.setdefault(code_list, str(preset))
        if self.data is None and not self.raw_text:
            in_use, name = "", _("The tiebreaks in your file, or else the usual ones")
        else:
            in_use, name = self.raw_text if self.data is None else self.write(self.data), _("Your own list")
        options = named if in_use in named else {in_use: name, **named}
        return [("" if codes == in_use else codes, label, codes == in_use) for codes, label in options.items()]

    @staticmethod
    def groups(chosen: str, *, is_swiss: bool) -> list[tuple[str, list[tuple[str, str, bool]]]]:
        groups = [
            (title, [(code, name, code == chosen) for code, name in offered]) for title, offered in _groups(is_swiss)
        ]
        if chosen and not any(is_chosen for _title, options in groups for _code, _name, is_chosen in options):
            groups.append((_("From the link"), [(chosen, _name_or_text(chosen), True)]))
        return groups


def _name_or_text(code: str) -> str:
    try:
        return tiebreak_name(Tiebreak.parse(code))
    except ValueError:
        return quoted(code)


def _groups(is_swiss: bool) -> list[tuple[str, list[tuple[str, str]]]]:
    def offered(codes: str) -> list[tuple[str, str]]:
        tiebreaks = map(Tiebreak.parse, codes.split())
        return [(each.code, tiebreak_name(each)) for each in tiebreaks if is_swiss or not each.is_for_swiss_only]

    return [(str(title), offered(codes)) for title, codes in _OFFERED.items()]


def _usual(rules: Rules, *, is_swiss: bool) -> str:
    return _written(usual_order(rules, is_swiss=is_swiss))


# Each list's name, and whether it is for a Swiss.
_PRESETS = {
    _usual(Rules.FIDE_2026, is_swiss=True): (lazy_gettext("Swiss: Buchholz first"), True),
    "DE,BH/C1,BH,SB,WIN": (lazy_gettext("Swiss: direct encounter first"), True),
    _usual(Rules.US_CHESS, is_swiss=True): (lazy_gettext("Swiss: the four US Chess tiebreaks"), True),
    _usual(Rules.FIDE_2026, is_swiss=False): (lazy_gettext("Round robin: direct encounter first"), False),
    _usual(Rules.US_CHESS, is_swiss=False): (lazy_gettext("Round robin: Sonneborn-Berger first"), False),
    POINTS: (lazy_gettext("Points only, with no tiebreaks"), None),
}
