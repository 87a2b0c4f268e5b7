"""One fetch of one file, within the limits on its size and its time."""

import logging
import re
import time
from collections.abc import Sequence
from urllib.parse import urljoin

import urllib3

from app import limits
from app.model.notes import ReadError
from app.sources.addresses import Service, Target, check_redirect

_MOST_REDIRECTS = 5
_PIECE_BYTES = 64 * 1024
_WEB_PAGE = re.compile(rb"\A(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|head|body|script)\b", re.IGNORECASE)
_FAULTS_BY_STATUS = {
    **dict.fromkeys((401, 403), "source-not-shared"),
    **dict.fromkeys((404, 410), "source-gone"),
    429: "source-rate-limited",
}

# An address is a club's secret, and urllib3 logs some of them as warnings.
logging.getLogger("urllib3").setLevel(logging.CRITICAL + 1)


def _seconds_until(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise ReadError("source-slow", most=limits.MOST_FETCH_SECONDS)
    return left


def _body(response: urllib3.BaseHTTPResponse, target: Target, deadline: float) -> bytes:
    if response.status != 200:
        raise ReadError(_FAULTS_BY_STATUS.get(response.status, "source-failed"))
    # Only gzip can be unpacked a piece at a time with every version of the libraries that is allowed.
    if response.headers.get("Content-Encoding", "identity").lower() not in ("identity", "gzip"):
        raise ReadError("source-failed")
    data = bytearray()
    while piece := response.read1(_PIECE_BYTES, decode_content=True):
        data += piece
        if len(data) > limits.MOST_BYTES:
            raise ReadError("source-too-large")
        _seconds_until(deadline)
    if _WEB_PAGE.match(data):
        # Google answers with its sign-in page for a sheet that is no longer published.
        is_sign_in = target.service is Service.GOOGLE_SHEETS or re.search(rb"type=.?password", data)
        raise ReadError("source-not-shared" if is_sign_in else "source-is-web-page")
    return bytes(data)


def fetch(target: Target, prefixes: Sequence[str], user_agent: str, deadline: float) -> bytes:
    """The file's bytes. `deadline` is by `time.monotonic`, and holds for all the redirects together."""
    address, headers = target.address, {"User-Agent": user_agent, "Accept-Encoding": "gzip"}
    try:
        with urllib3.PoolManager(headers=headers, retries=False) as pool:
            for _hop in range(_MOST_REDIRECTS + 1):
                timeout = _seconds_until(deadline)
                response = pool.request("GET", address, redirect=False, preload_content=False, timeout=timeout)
                try:
                    if not (location := response.get_redirect_location()):
                        return _body(response, target, deadline)
                finally:
                    response.close()
                address = urljoin(address, location)
                check_redirect(address, target, prefixes)
    except ReadError:
        raise
    except (urllib3.exceptions.HTTPError, OSError, ValueError):
        _seconds_until(deadline)
        raise ReadError("source-failed") from None
    raise ReadError("source-redirected")
