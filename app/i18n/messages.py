"""Looking a message up and putting its named values in. Each first argument must be a literal, to be extracted."""

from dataclasses import dataclass

from app.i18n.languages import get_language


def _(message: str, /, **values: object) -> str:
    text = get_language().translations.gettext(message)
    return text.format_map(values) if values else text


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English that has two meanings, such as "Change"."""
    return get_language().translations.pgettext(context, message).format_map(values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that a whole number asks for. The message has it as `{count}`."""
    return get_language().translations.ngettext(singular, plural, count).format(count=count, **values)


class LazyString:
    """A message that is declared before any visitor is known. `str()` and templates give it in the page's language."""

    def __init__(self, context: str, message: str, values: dict[str, object]) -> None:
        self._context, self._message, self._values = context, message, values

    def format(self, **values: object) -> str:
        values = {**self._values, **values}
        return pgettext(self._context, self._message, **values) if self._context else _(self._message, **values)

    def __str__(self) -> str:
        return self.format()

    def __repr__(self) -> str:
        return f"lazy_gettext({self._message!r})"


def lazy_gettext(message: str, /, **values: object) -> LazyString:
    return LazyString("", message, values)


def lazy_pgettext(context: str, message: str, /, **values: object) -> LazyString:
    return LazyString(context, message, values)


@dataclass(frozen=True)
class LazyPlural:
    singular: str
    plural: str

    def format(self, count: int, /, **values: object) -> str:
        return ngettext(self.singular, self.plural, count, **values)
