"""The form that every calculator's form extends."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, cast

from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from wtforms.i18n import get_translations

from app.forms.fields import Pairs, QueryField
from app.i18n import ngettext
from app.i18n.languages import ENGLISH, get_language
from app.limits import MOST_FAULTS_LISTED


def _first_few(errors: list[str]) -> list[str]:
    if (more := len(errors) - MOST_FAULTS_LISTED) <= 0:
        return errors
    rest = ngettext("{count} more fault is not listed.", "{count} more faults are not listed.", more)
    return [*errors[:MOST_FAULTS_LISTED], rest]


@cache
def _wtforms_translations(language_code: str) -> Any:
    return get_translations([language_code, ENGLISH.code])


class InputError(ValueError):
    """A fault in one field's value that only the calculation can find."""

    def __init__(self, field_name: str, message: str) -> None:
        super().__init__(message)
        self.field_name = field_name


class QueryForm(FlaskForm):
    """A form whose whole state can be written as a query string."""

    class Meta:
        # Nothing on the server changes, and a token would need a cookie.
        csrf = False

        def get_translations(self, form: object) -> Any:
            """WTForms' own messages follow the page's language. Flask-WTF would ask Flask-Babel for it."""
            return _wtforms_translations(get_language().code)

    # Only a form with a games table has any.
    game_columns: Sequence[Any] = ()

    def __init__(self, formdata: MultiDict[str, Any] | None = None, **options: Any) -> None:
        """Left to itself, `FlaskForm` would read only a POST, and here most forms are sent by GET."""
        super().__init__(formdata=formdata, **options)  # type: ignore[no-untyped-call]

    @property
    def rows_without_rating(self) -> list[int]:
        """The rows whose opponent is unrated only because the cell was left empty."""
        return []

    @property
    def odd_ratings(self) -> list[tuple[int, float]]:
        """Each opponent whose rating looks mistyped, as their row or place and that rating."""
        return []

    @property
    def starred_pairs(self) -> Pairs:
        """What a link to another page that shows a performance must carry."""
        return self["starred"].share_pairs() if "starred" in self else []

    @property
    def set_aside_pairs(self) -> Pairs:
        """What was typed but does not count. The page's address keeps it, and the share link does not."""
        return []

    def __iter__(self) -> Iterator[QueryField[Any]]:
        return cast("Iterator[QueryField[Any]]", super().__iter__())

    def __getitem__(self, name: str) -> QueryField[Any]:
        return cast("QueryField[Any]", super().__getitem__(name))

    def press(self, button: str) -> None:
        """Apply a button other than Calculate, sent as `<field>:<action>`."""
        name, _, action = button.partition(":")
        if name in self and action:
            self[name].press(action)

    @property
    def errors_by_parameter(self) -> dict[str, list[str]]:
        return {field.name: _first_few(field.errors) for field in self if field.errors}

    @property
    def fault_links(self) -> Pairs:
        return [link for field in self for link in field.fault_links]

    def share_pairs(self) -> Pairs:
        return self._in_link_order([field.share_pairs() for field in self])

    def draft_pairs(self) -> Pairs:
        """What reopens a form that has no result yet, with nothing lost."""
        return self._in_link_order([field.draft_pairs() for field in self])

    def _in_link_order(self, by_field: list[Pairs]) -> Pairs:
        return [pair for pairs in by_field for pair in pairs]
