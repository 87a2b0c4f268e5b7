"""The ratings that FIDE's own page marks with a star, which are not the opponents' real ones."""

from collections.abc import Iterable
from typing import Any

from app.forms.number_fields import RatingListField
from app.i18n import LazyString, lazy_gettext

LABEL = lazy_gettext("Ratings that FIDE marks with a star")


class StarredField(RatingListField):
    """It holds ratings and not rows, so that it stays right when rows move, and ends when a rating is corrected."""

    def __init__(self, label: LazyString = LABEL, **options: Any) -> None:
        super().__init__(label, **options)

    def keep_only(self, opponents: Iterable[float | None]) -> None:
        listed = set(opponents)
        self.data = tuple(rating for rating in self.data or () if rating and rating in listed) or None
