"""The same page in every language, for the switcher and for search engines."""

from dataclasses import dataclass
from urllib.parse import quote

from flask import request

from app.i18n.languages import Language
from app.limits import LONGEST_LINK
from app.web.languages import split_prefix

# This is far beyond any page of ours, and keeps the reply to a mistyped address short.
_LONGEST_PATH = 100


@dataclass(frozen=True)
class LanguageLinks:
    # The page's path, without a language's prefix.
    path: str = "/"
    shared_query: str = ""
    whole_query: str = ""

    @classmethod
    def for_request(cls, shared_query: str = "", whole_query: str = "") -> "LanguageLinks":
        """The two queries reopen the page in any language, which what was typed may not: VND is three results only
        in French. `whole_query` has all else that the page carries. Without it, the request's own is repeated.
        """
        _language, path = split_prefix(request.path)
        if not whole_query and request.method != "POST" and 0 < len(request.query_string) <= LONGEST_LINK:
            whole_query = "?" + quote(request.query_string, safe="%&=+,;:/?")
        return cls(quote(path[:_LONGEST_PATH]), shared_query, whole_query or shared_query)

    def for_search_engines(self, language: Language) -> str:
        return request.url_root.removesuffix("/") + language.prefix + self.path + self.shared_query

    def for_posting(self, language: Language) -> str:
        return request.script_root + language.prefix + self.path

    def for_switching(self, language: Language) -> str:
        return request.script_root + language.prefix + self.path + self.whole_query
