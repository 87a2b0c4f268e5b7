"""What every token is wrapped in: its version, a dot, and compressed JSON as URL-safe base64."""

import base64
import json
import re
import zlib
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from app.limits import MOST_TOKEN_BYTES
from app.model.notes import ReadError
from app.tokens.checks import typed

T = TypeVar("T")


def seal(version: str, content: Mapping[str, object]) -> str:
    packed = zlib.compress(json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode())
    return f"{version}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def unseal(
    token: str, readers: Mapping[str, Callable[[Mapping[str, Any]], T]], most_bytes: int = MOST_TOKEN_BYTES
) -> T:
    """Open a token with its version's reader, which raises `ValueError`, `TypeError` or `LookupError` on a fault."""
    version, dot, body = token.partition(".")
    if dot and version not in readers and re.fullmatch("[0-9]{1,3}", version):
        raise ReadError("newer-token")
    unpacker, data = zlib.decompressobj(), b""
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(body + "=="), most_bytes)
        if version in readers and unpacker.eof:
            return readers[version](typed(json.loads(data), dict))
    except (ValueError, TypeError, LookupError, RecursionError, zlib.error):
        pass
    raise ReadError("huge-token" if len(data) == most_bytes else "damaged-token")
