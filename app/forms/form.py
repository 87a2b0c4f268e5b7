"""The form that every calculator's form extends."""

from collections.abc import Iterator, Sequence
from typing import Any

from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict

from app.forms.fields import Pairs, Parameter
from app.i18n import ngettext
from app.limits import MOST_FAULTS_LISTED

_BOUND: dict[object, Parameter[Any]] = {}


def _first_few(errors: list[str]) -> list[str]:
    if (more := len(errors) - MOST_FAULTS_LISTED) <= 0:
        return errors
    rest = ngettext("{count} more fault is not listed.", "{count} more faults are not listed.", more)
    return [*errors[:MOST_FAULTS_LISTED], rest]


class QueryForm(FlaskForm):
    class Meta:
        csrf = False  # nothing on the server changes, and a token would need a cookie

        def get_translations(self, form: object) -> None:
            return None

        def bind_field(self, form: "QueryForm", unbound_field: Any, options: dict[str, Any]) -> Any:
            """Copy a field that was bound once, which is several times quicker than binding it again."""
            if unbound_field not in _BOUND:
                bound = unbound_field.bind(form=None, _meta=self, **options)
                bound.declaration = unbound_field
                _BOUND[unbound_field] = bound
            return _BOUND[unbound_field].__copy__()

    # Only a form with a games table has any.
    columns: Sequence[Any] = ()

    def __init__(self, formdata: MultiDict[str, str] | None) -> None:
        super().__init__(formdata=formdata)  # type: ignore[no-untyped-call]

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
        return [pair for field in self.parameters() if field.name == "starred" for pair in field.share_pairs()]

    def parameters(self) -> Iterator[Parameter[Any]]:
        return iter(self._fields.values())  # type: ignore[arg-type]

    def process(self, formdata: Any = None, *_: object, **__: object) -> None:
        """No form here is filled from an object, or has a `filter_<field>` method for WTForms to look for."""
        for field in self.parameters():
            field.process(formdata)

    def validate(self, extra_validators: Any = None) -> bool:
        """No form here has a `validate_<field>` method for WTForms to look for."""
        return all([field.validate(self) for field in self.parameters()])  # noqa: C419

    def check_together(self) -> None:
        """Refuse values that are possible alone but not together. A field that failed has no `data`."""

    def press(self, button: str) -> None:
        """Apply a button other than Calculate, sent as `<field>:<action>`."""
        name, _, action = button.partition(":")
        for field in self.parameters():
            if field.name == name and action:
                field.press(action)

    @property
    def errors_by_parameter(self) -> dict[str, list[str]]:
        return {field.name: _first_few(field.errors) for field in self.parameters() if field.errors}

    @property
    def fault_links(self) -> Pairs:
        return [link for field in self.parameters() if field.errors for link in field.fault_links]

    def share_pairs(self) -> Pairs:
        return self._in_link_order([field.share_pairs() for field in self.parameters()])

    def draft_pairs(self) -> Pairs:
        """What reopens a form that has no result yet, with nothing lost."""
        return self._in_link_order([field.draft_pairs() for field in self.parameters()])

    def _in_link_order(self, by_field: list[Pairs]) -> Pairs:
        return [pair for pairs in by_field for pair in pairs]
