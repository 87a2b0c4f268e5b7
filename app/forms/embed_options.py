"""How an embedded calculator looks: the `theme`, `accent`, `show` and `who` parameters."""

import re

from app.display.text import quoted
from app.forms.choices import ChoiceField, named_choices
from app.forms.fields import Pairs, QueryField
from app.forms.form import QueryForm
from app.forms.numbers import UnreadableError
from app.forms.text_fields import NameField
from app.i18n import _, lazy_gettext


class HexColourField(QueryField[str]):
    advice = lazy_gettext("Enter a colour as six digits from 0 to F, such as 1d5c45.")

    def read(self, text: str) -> str:
        if not re.fullmatch(r"#?([0-9a-fA-F]{3}){1,2}", text):
            raise UnreadableError(_("{text} is not a colour code.", text=quoted(text)))
        digits = text.removeprefix("#").lower()
        return digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)


class EmbedOptionsForm(QueryForm):
    theme = ChoiceField(
        lazy_gettext("Theme"),
        choices=named_choices(
            {"light": lazy_gettext("Light"), "dark": lazy_gettext("Dark"), "auto": lazy_gettext("Automatic")}
        ),
        default="light",
    )
    accent = HexColourField(
        lazy_gettext("Accent colour"), description=lazy_gettext("Pick one, or type a code such as 8a1f2b.")
    )
    show = ChoiceField(
        lazy_gettext("What to show"),
        choices=named_choices({"all": lazy_gettext("Form and result"), "result": lazy_gettext("Result only")}),
        default="all",
    )
    who = NameField(
        lazy_gettext("Player’s name"),
        description=lazy_gettext("If you enter a name, the result speaks of that player instead of “you”."),
    )

    def share_pairs(self) -> Pairs:
        """Only what differs from the defaults, which are permanent, so that snippets stay short."""
        return [pair for field in self if field.is_changed for pair in field.share_pairs()]


class SiteForm(QueryForm):
    """The builder gives the one snippet that suits the webmaster's site."""

    site = ChoiceField(
        lazy_gettext("Where is your site?"),
        choices=named_choices(
            {
                "wordpress": lazy_gettext("WordPress"),
                "google-sites": lazy_gettext("Google Sites or Wix"),
                "html": lazy_gettext("I write its HTML myself"),
                "other": lazy_gettext("Joomla, or somewhere else"),
                "no-frames": lazy_gettext("My site does not allow embedded pages"),
            }
        ),
        default="other",
    )
