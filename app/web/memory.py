"""When the garbage collector runs."""

import gc
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import get_content_length

_LARGE_REQUEST_BYTES = 32 * 1024


def with_large_requests_freed(app: WSGIApplication) -> WSGIApplication:
    # A large event is some 100,000 objects, which by default the collector would rescan many times over.
    gc.set_threshold(100_000)

    def collecting(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        reply = app(environ, start_response)
        # The collector counts objects, not bytes, and a form's reference cycles hold all that was sent to it.
        if (get_content_length(environ) or 0) + len(environ.get("QUERY_STRING", "")) > _LARGE_REQUEST_BYTES:
            gc.collect()
        return reply

    return collecting
