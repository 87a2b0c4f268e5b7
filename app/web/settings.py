"""What an operator can set, through the environment."""

import os
import re
from dataclasses import dataclass

_EMAIL = re.compile(r"(?:mailto:)?([\w.+'-]+@[\w.-]+)")
_WEB_ADDRESS = re.compile(r"https?://[^\s/]\S*")


class SettingError(ValueError):
    """Names the setting and says what it should hold."""


@dataclass(frozen=True)
class Settings:
    contact_link: str = ""

    @classmethod
    def from_environment(cls) -> "Settings":
        return cls(contact_link=_contact_link(os.environ.get("HALFPOINT_CONTACT", "").strip()))


def _contact_link(text: str) -> str:
    if not text or _WEB_ADDRESS.fullmatch(text):
        return text
    if email := _EMAIL.fullmatch(text):
        return f"mailto:{email[1]}?subject=Halfpoint"
    raise SettingError(f"HALFPOINT_CONTACT is {text!r}. Set it to an email address or an https:// address.")
