"""What `halfpoint serve` puts in front of Flask, so that no request can keep the others waiting.

`WsgiToAsgi` receives a whole body before it takes a thread, so a stalled upload costs only a socket and a nameless
temporary file. It runs pages on one thread. Costly requests queue for two more.
"""

import asyncio
import gc
import re
import string
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from asgiref.sync import ThreadSensitiveContext
from asgiref.wsgi import WsgiToAsgi

from app import limits
from app.sources.copies import Sources
from app.web.arguments import REFUSAL
from app.web.following import FETCHED, address_in

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_LONGEST_PAGE_QUERY, _MOST_SMALL_BYTES = 1500, 16 * 1024
_MOST_UNCOLLECTED_BYTES = 1024 * 1024
# A refused client that is silent for this long has stopped sending.
_LONGEST_PAUSE_SECONDS = 0.5
# A token is a version, a dot and zlib's header in base64. Even a short one can hold a whole event.
_TOKEN = re.compile(rb"[0-9]\.e[\w-]{20}")


class RefusedError(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class Queue:
    """Requests that have wholly arrived, and are worked on one at a time in a thread that pages do not use."""

    def __init__(self, places: int) -> None:
        self._places, self._lock = asyncio.Semaphore(places), asyncio.Lock()

    @asynccontextmanager
    async def turn(self, receive: Receive) -> AsyncIterator[None]:
        if self._places.locked():
            raise RefusedError(503)
        # Once the body is in, the only message that can come is that the client has left.
        departure = asyncio.ensure_future(receive())
        try:
            async with self._places, self._lock, ThreadSensitiveContext():
                if departure.done():
                    raise RefusedError(400)
                yield
        finally:
            departure.cancel()


class Gateway:
    def __init__(self, app: WSGIApplication, sources: Sources | None = None) -> None:
        self._app, self._sources, self._spooled_bytes = app, sources, 0
        # There are two, so that a pasted card or a club's standings never waits for a field of thousands.
        self._small, self._large = Queue(limits.MOST_QUEUED_SMALL), Queue(limits.MOST_QUEUED_LARGE)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        # `WsgiToAsgi` takes only ASCII, and some programs send a ½ as it is.
        scope = {**scope, "query_string": quote(scope["query_string"], safe=string.punctuation).encode()}
        try:
            head, body = await self._answer(scope, receive)
        except RefusedError as refusal:
            await self._refuse(refusal.status, scope, receive, send)
        else:
            await send(head)
            await send({"type": "http.response.body", "body": body})

    def _queue_for(self, query: bytes, length: int) -> Queue | None:
        if len(query) + length > _MOST_SMALL_BYTES:
            return self._large
        return self._small if length or len(query) > _LONGEST_PAGE_QUERY or _TOKEN.search(query) else None

    async def _with_followed_file(self, query: bytes) -> tuple[WSGIApplication, int]:
        """The application with the file that a request follows, and its size. A slow host holds no thread or queue."""
        if not self._sources or not (address := address_in(query.decode())):
            return self._app, 0
        future = self._sources.start(address)
        await asyncio.wait([asyncio.wrap_future(future)], timeout=limits.MOST_FETCH_SECONDS)
        fetched = self._sources.outcome(address, future)
        return _with_environ(self._app, {FETCHED: (address, fetched)}), fetched.size

    async def _answer(self, scope: Message, receive: Receive) -> tuple[Message, bytes]:
        length, received = _declared_length(scope), 0
        app, file_size = await self._with_followed_file(scope["query_string"])
        queue = self._queue_for(scope["query_string"], length + file_size)
        deadline = asyncio.get_running_loop().time() + limits.MOST_UPLOAD_SECONDS

        async def receive_whole() -> Message:
            nonlocal received
            message = await _in_time(receive, deadline)
            size = len(message.get("body", b""))
            received, self._spooled_bytes = received + size, self._spooled_bytes + size
            if size and self._spooled_bytes > limits.MOST_SPOOLED_BYTES:
                raise RefusedError(503)
            if not message.get("more_body"):
                if message["type"] != "http.request" or received < length:
                    raise RefusedError(400)
                if queue:
                    await held.enter_async_context(queue.turn(receive))
            return message

        try:
            async with AsyncExitStack() as held:
                return await _call(app, scope, receive_whole)
        finally:
            self._spooled_bytes -= received
            if received > _MOST_UNCOLLECTED_BYTES:
                # Python looks for dead forms after so many objects, not bytes, so their uploads would pile up.
                gc.collect()

    async def _refuse(self, status: int, scope: Message, receive: Receive, send: Send) -> None:
        async def no_body() -> Message:
            return {"type": "http.request"}

        head, body = await _call(_with_environ(self._app, {REFUSAL: status}), scope, no_body)
        await send({**head, "headers": [*head["headers"], (b"connection", b"close")]})
        # The connection closes with the last byte, and a client that is cut off while sending never sees the refusal.
        await send({"type": "http.response.body", "body": body[:-1], "more_body": True})
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.MOST_DISCARDING_SECONDS if status in (411, 413) else 0):
                while (await asyncio.wait_for(receive(), _LONGEST_PAUSE_SECONDS)).get("more_body"):
                    pass
        await send({"type": "http.response.body", "body": body[-1:]})


def _with_environ(app: WSGIApplication, more: WSGIEnvironment) -> WSGIApplication:
    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return app({**environ, **more}, start_response)

    return call


def _declared_length(scope: Message) -> int:
    """Without a length, an upload that was cut off could not be told from a whole one."""
    headers = dict(scope["headers"])
    if b"transfer-encoding" in headers or (scope["method"] == "POST" and b"content-length" not in headers):
        raise RefusedError(411)
    length = int(headers.get(b"content-length", 0))
    if length > limits.MOST_BODY_BYTES:
        raise RefusedError(413)
    return length


async def _in_time(receive: Receive, deadline: float) -> Message:
    try:
        async with asyncio.timeout_at(deadline), asyncio.timeout(limits.MOST_SILENT_SECONDS):
            return await receive()
    except TimeoutError:
        raise RefusedError(408) from None


async def _call(app: WSGIApplication, scope: Message, receive: Receive) -> tuple[Message, bytes]:
    """The reply is gathered before it is sent, so that a client that reads slowly does not hold a thread."""
    messages: list[Message] = []

    async def gather(message: Message) -> None:
        messages.append(message)

    await WsgiToAsgi(app)(scope, receive, gather)  # type: ignore[no-untyped-call]
    return messages[0], b"".join(message.get("body", b"") for message in messages[1:])
