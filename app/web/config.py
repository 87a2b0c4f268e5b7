"""The application's configuration, and what an operator can set in it through the environment."""

import os
import re
from collections.abc import Mapping

from flask import Config

from app.i18n.languages import LANGUAGES
from app.limits import MOST_BODY_BYTES

_EMAIL = re.compile(r"(?:mailto:)?([\w.+'-]+@[\w.-]+)")
_WEB_ADDRESS = re.compile(r"https?://[^\s/]\S*")
_SITE_ADDRESS = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w.~-]+)*/?", re.ASCII | re.IGNORECASE)
_PREFIX = re.compile(
    r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[1-5]?\d{1,4}|:6[0-5]\d{3})?(/[^?#\\]*)?", re.ASCII | re.I
)

_DEFAULTS = {
    # An operator sets these as HALFPOINT_CONTACT and so on.
    "CONTACT": "",
    "LEGAL_URL": "",
    "OPERATOR": "",
    "PUBLIC_URL": "",
    "SOURCES": "",
    "SOURCE_SECONDS": "",
    "LANGUAGES": LANGUAGES,
    "MAX_CONTENT_LENGTH": MOST_BODY_BYTES,
    # Pasted text may be as long as a file.
    "MAX_FORM_MEMORY_SIZE": MOST_BODY_BYTES,
    "COMPRESS_ALGORITHM": ["zstd", "br", "gzip"],
    "COMPRESS_ALGORITHM_STREAMING": ["zstd", "br", "gzip"],
    "COMPRESS_MIMETYPES": [
        *("text/html", "text/css", "text/javascript", "text/csv"),
        *("application/json", "application/xml", "image/svg+xml"),
    ],
}
_FROM_ENVIRONMENT = ("CONTACT", "LEGAL_URL", "OPERATOR", "PUBLIC_URL", "SOURCES", "SOURCE_SECONDS")
_USUAL_SOURCE_SECONDS = 120


class SettingError(ValueError):
    """Its message names the setting and says what it should hold."""


def load(config: Config, test_config: Mapping[str, object] | None = None) -> None:
    config.from_mapping(_DEFAULTS)
    if test_config is None:
        config.from_mapping({name: os.environ.get(f"HALFPOINT_{name}", "").strip() for name in _FROM_ENVIRONMENT})
    else:
        config.from_mapping(test_config)
    config["CONTACT"] = _contact_link(config["CONTACT"])
    config["LEGAL_URL"] = _legal_url(config["LEGAL_URL"])
    config["PUBLIC_URL"] = _public_url(config["PUBLIC_URL"])
    config["SOURCES"] = _source_prefixes(config["SOURCES"])
    config["SOURCE_SECONDS"] = _source_seconds(str(config["SOURCE_SECONDS"]))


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


def _source_prefixes(text: str) -> list[str] | None:
    """None if following files is turned off."""
    if text.lower() == "none":
        return None
    for prefix in text.split():
        if not _PREFIX.fullmatch(prefix):
            raise SettingError(
                f"HALFPOINT_SOURCES has {prefix!r}. Set it to none, or to the beginnings of addresses with spaces "
                "between them, such as https://club.example/results/."
            )
    return text.split()


def _source_seconds(text: str) -> int:
    if not re.fullmatch("[0-9]{0,6}", text):
        raise SettingError(f"HALFPOINT_SOURCE_SECONDS is {text!r}. Set it to a whole number of seconds, such as 120.")
    return int(text or _USUAL_SOURCE_SECONDS)
