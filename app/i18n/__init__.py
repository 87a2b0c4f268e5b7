"""Sentences in the visitor's language. docs/translating.md says how to write them."""

from app.i18n.messages import LazyPlural, LazyString, _, lazy_gettext, lazy_pgettext, ngettext, pgettext

__all__ = ["LazyPlural", "LazyString", "_", "lazy_gettext", "lazy_pgettext", "ngettext", "pgettext"]
