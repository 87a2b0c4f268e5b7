"""Granian's settings, and what each of its workers sets up for itself."""

import contextlib
import sys

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from app import create_app
from app.gateway import Gateway
from app.limits import MOST_CONNECTIONS, MOST_HEADER_BYTES, MOST_HEADER_SECONDS, MOST_STOPPING_SECONDS

# For templates, the spreadsheet reader's pipes and the server's own use.
_SPARE_FILES = 64


def start_worker() -> Gateway:
    app = create_app()
    return Gateway(app, app.extensions["sources"])


def _room_for_connections() -> int:
    """How many connections fit, once the limit on open files, often 1,024, is raised as far as is allowed."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    # An upload has a temporary file beside its socket.
    wanted = 2 * MOST_CONNECTIONS + _SPARE_FILES
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    now, allowed = (wanted if each == resource.RLIM_INFINITY else min(each, wanted) for each in limits)
    if now < allowed:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, limits[1]))
            now = allowed
    return min(MOST_CONNECTIONS, max(1, now - _SPARE_FILES))


def serve(address: str, port: int, workers: int) -> None:
    Granian(
        f"{__name__}:{start_worker.__name__}",
        factory=True,
        interface=Interfaces.ASGINL,
        address=address,
        port=port,
        workers=workers,
        # While granian waits to see which version a client speaks, no timeout applies.
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=MOST_HEADER_SECONDS * 1000, max_buffer_size=MOST_HEADER_BYTES),
        websockets=False,
        backlog=MOST_CONNECTIONS,
        backpressure=_room_for_connections(),
        respawn_failed_workers=True,
        workers_kill_timeout=MOST_STOPPING_SECONDS,
        log_level=LogLevels.error,
    ).serve()
