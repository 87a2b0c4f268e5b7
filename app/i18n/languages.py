"""The site's languages, and which of them is being spoken."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property, wraps
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from app.home import HOME

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    # In the language itself.
    name: str
    decimal_mark: str = ","
    # The slugs of its players' own rating systems, which lead on its home page.
    own_calculators: tuple[str, ...] = ()

    @cached_property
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
        """Compiled on first use, so that no way of installing needs a build step or can hold a stale .mo file."""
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
    Language("de", "Deutsch", own_calculators=("dwz",)),
    Language("es", "Español"),
    Language("fr", "Français"),
)

_language = ContextVar("language", default=ENGLISH)
get_language: Callable[[], Language] = _language.get


@contextmanager
def use_language(language: Language) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def cache_by_language(function: Callable[P, T]) -> Callable[P, T]:
    """`functools.cache` for a result that holds words or written numbers."""

    @cache
    def kept(_: Language, *args: Any, **kwargs: Any) -> T:
        return function(*args, **kwargs)

    @wraps(function)
    def in_this_language(*args: P.args, **kwargs: P.kwargs) -> T:
        return kept(get_language(), *args, **kwargs)  # type: ignore[arg-type]

    return in_this_language
