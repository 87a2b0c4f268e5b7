"""The site's languages, and which of them the page is in."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from app.home import HOME


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    # In the language itself.
    name: str
    decimal_mark: str = ","
    # The slugs of its players' own rating systems, which lead on its home page.
    own_calculators: tuple[str, ...] = ()
    # Babel's name for the way that it writes dates. Plain English would put the month first, as few players do.
    date_locale: str = "en_GB"

    @property
    def prefix(self) -> str:
        return "" if self is ENGLISH else f"/{self.code}"

    @property
    def folder(self) -> Path:
        return HOME / "translations" / self.code

    @property
    def catalogue_path(self) -> Path:
        return self.folder / "LC_MESSAGES" / "messages.po"

    @cached_property
    def translations(self) -> NullTranslations:
        """The catalogue is compiled on first use, so there is no build step and no stale .mo file."""
        if self is ENGLISH:
            return NullTranslations()
        compiled = io.BytesIO()
        with self.catalogue_path.open("rb") as source:
            write_mo(compiled, read_po(source))
        compiled.seek(0)
        return GNUTranslations(compiled)


ENGLISH = Language("en", "English", decimal_mark=".")
LANGUAGES = (
    ENGLISH,
    Language("de", "Deutsch", own_calculators=("dwz",), date_locale="de"),
    Language("es", "Español", date_locale="es"),
    Language("fr", "Français", date_locale="fr"),
)

_language = ContextVar("language", default=ENGLISH)


def get_language() -> Language:
    return _language.get()


def set_language(language: Language) -> None:
    _language.set(language)


@contextmanager
def use_language(language: Language) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)
