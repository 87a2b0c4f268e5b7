"""What an operator can set, through the environment."""

import os
import re
from dataclasses import dataclass

from app.i18n.languages import LANGUAGES, Language

_EMAIL = re.compile(r"(?:mailto:)?([\w.+'-]+@[\w.-]+)")
_WEB_ADDRESS = re.compile(r"https?://[^\s/]\S*")
_SITE_ADDRESS = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w.~-]+)*/?", re.ASCII | re.IGNORECASE)


class SettingError(ValueError):
    """Names the setting and says what it should hold."""


@dataclass(frozen=True)
class Settings:
    contact_link: str = ""
    public_url: str = ""
    operator: str = ""
    legal_url: str = ""
    languages: tuple[Language, ...] = LANGUAGES

    @classmethod
    def from_environment(cls) -> "Settings":
        return cls(
            contact_link=_contact_link(os.environ.get("HALFPOINT_CONTACT", "").strip()),
            public_url=_public_url(os.environ.get("HALFPOINT_PUBLIC_URL", "").strip()),
            operator=os.environ.get("HALFPOINT_OPERATOR", "").strip(),
            legal_url=_legal_url(os.environ.get("HALFPOINT_LEGAL_URL", "").strip()),
        )


def _contact_link(text: str) -> str:
    if not text or _WEB_ADDRESS.fullmatch(text):
        return text
    if email := _EMAIL.fullmatch(text):
        return f"mailto:{email[1]}?subject=Halfpoint"
    raise SettingError(f"HALFPOINT_CONTACT is {text!r}. Set it to an email address or an https:// address.")


def _legal_url(text: str) -> str:
    if text and not _WEB_ADDRESS.fullmatch(text):
        raise SettingError(f"HALFPOINT_LEGAL_URL is {text!r}. Set it to the https:// address of your legal notice.")
    return text


def _public_url(text: str) -> str:
    if text and not _SITE_ADDRESS.fullmatch(text):
        raise SettingError(
            f"HALFPOINT_PUBLIC_URL is {text!r}. Set it to the home page's address in plain ASCII, "
            "such as https://example.org or https://example.org/tools/."
        )
    return text.removesuffix("/")
