"""A made-up language, under /xx, in which whatever passed through the catalogue has no ASCII letter or point left."""

import re
import string
from functools import cache
from gettext import NullTranslations

import lxml.html

from app import create_app
from app.i18n.languages import LANGUAGES, Language

# Full-width letters, which can still be read.
_WIDENED = {ord(each): ord(each) + 0xFEE0 for each in string.ascii_letters + "."}
_KEPT = re.compile(r"(\{\w+\}|<[^>]+>|&\w+;)")
_UNREAD = "self::style or self::script or self::textarea or @data-prose or @hreflang or @translate='no'"
_READ = (
    "(//text() | //@aria-label | //@title | //@alt | //@label | //@placeholder"
    " | //meta[@name='description' or contains(@property, 'title')]/@content)"
    f"[not(ancestor::*[{_UNREAD}])]"
)


def _widened(message):
    return "".join(part if place % 2 else part.translate(_WIDENED) for place, part in enumerate(_KEPT.split(message)))


class _Widening(NullTranslations):
    def gettext(self, message):
        return _widened(message)

    def pgettext(self, context, message):
        return _widened(message)

    def ngettext(self, singular, plural, count):
        return _widened(singular if count == 1 else plural)


class _Pseudo(Language):
    translations = _Widening()


# Japanese dates have no Latin letters, so they are not taken for text that skipped the catalogue.
PSEUDO = _Pseudo("xx", _widened("Pseudo"), date_locale="ja")


@cache
def pseudo_client():
    return create_app({"LANGUAGES": (*LANGUAGES, PSEUDO)}).test_client()


def texts_of(reply):
    """All that a visitor can read or hear, but for the long prose, which is a file for each language."""
    if reply.is_json:
        body = reply.json
        errors = [message for messages in body.get("errors", {}).values() for message in messages]
        return [*errors, *body.get("result", {}).get("warnings", []), body.get("title", "")]
    if reply.mimetype != "text/html":
        return [reply.text]
    return [str(each) for each in lxml.html.fromstring(reply.text).xpath(_READ)]


def leaks(reply, sent="", names=()):
    """The texts with a word or a decimal point that skipped the catalogue, other than the visitor's and some names."""
    own = set(re.findall(r"[A-Za-z]+|\d+\.\d+", sent))
    unread = re.compile(
        "|".join([r"https?://\S+", *map(re.escape, sorted(("Halfpoint", *names), key=len, reverse=True))])
    )
    # Capitals alone are codes: GM, BH/C1, GER.
    found = re.compile(r"[A-Za-z]*[a-z][A-Za-z]+|[A-Z][a-z]\b|\d+\.\d+")
    texts = (unread.sub("", text) for text in texts_of(reply))
    return sorted({" ".join(text.split()) for text in texts if set(found.findall(text)) - own})
