"""A frame's options, as read from its address."""

from dataclasses import dataclass

from werkzeug.datastructures import MultiDict

from app.display.colours import Colour, palette
from app.forms.embed_options import EmbedOptionsForm
from app.forms.fields import Pairs

# Tall enough for a usual result where the frame cannot follow its content.
_HEIGHTS = {"all": 1000, "result": 650}
OPTION_NAMES = frozenset(field.name for field in EmbedOptionsForm(None))


@dataclass(frozen=True)
class EmbedOptions:
    form: EmbedOptionsForm

    @classmethod
    def read(cls, args: MultiDict[str, str]) -> "EmbedOptions":
        form = EmbedOptionsForm(formdata=args)
        form.validate()
        return cls(form)

    @property
    def pairs(self) -> Pairs:
        return self.form.share_pairs()

    @property
    def theme(self) -> str:
        return self.form.theme.data or "light"

    @property
    def is_result_only(self) -> bool:
        return self.form.show.data == "result"

    @property
    def who(self) -> str:
        return self.form.who.data or ""

    @property
    def height(self) -> int:
        return _HEIGHTS[self.form.show.data or "all"]

    @property
    def style(self) -> str:
        return _accent_style(self.form.accent.data, self.theme) if self.form.accent.data else ""


def _accent_style(accent: str, theme: str) -> str:
    def rule(*, is_dark: bool) -> str:
        colours = palette(Colour.from_hex(accent), is_dark=is_dark)
        return "html[data-theme]{" + ";".join(f"--{name}:{colour}" for name, colour in colours.items()) + "}"

    when_dark = {"dark": "screen", "auto": "screen and (prefers-color-scheme:dark)"}.get(theme)
    return rule(is_dark=False) + (f"@media {when_dark}{{{rule(is_dark=True)}}}" if when_dark else "")
