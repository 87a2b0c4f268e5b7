"""The copies of fetched files that one worker holds in memory, and the fetches that it has under way."""

import threading
import time
from collections import Counter, deque
from collections.abc import Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from cachetools import TTLCache

from app import limits
from app.model.notes import Note, ReadError
from app.sources.addresses import Service, Target, resolve
from app.sources.fetching import fetch

# After these the owner has withdrawn the file, so no copy of it may be shown.
_WITHDRAWN = ("source-gone", "source-not-shared")
# What an entry takes beside its files, so that failures too fit within the budget.
_ENTRY_BYTES = 4096
# Lichess asks for one request at a time and a minute's rest after a 429, and allows 20 exports in two minutes.
_LICHESS_REST_SECONDS, _LICHESS_REQUESTS, _LICHESS_WINDOW_SECONDS = 60, 20, 120


@dataclass(eq=False)
class Copy:
    data: bytes
    fetched_at: datetime
    # A page has read it. Only such a copy is worth showing in place of a newer one that cannot be read.
    is_good: bool = False


@dataclass(frozen=True)
class Fetched:
    """What there is to show for an address: its latest copy, or why there is none, and the last good one before."""

    latest: Copy | None = None
    fault: Note | None = None
    earlier: Copy | None = None
    # By `time.monotonic`.
    fresh_until: float = 0

    @property
    def size(self) -> int:
        return _ENTRY_BYTES + sum(len(copy.data) for copy in (self.latest, self.earlier) if copy)

    @property
    def last_good(self) -> Copy | None:
        copy = self.latest if self.latest and self.latest.is_good else self.earlier
        is_recent = copy and (datetime.now(UTC) - copy.fetched_at).total_seconds() < limits.MOST_STALE_SECONDS
        return copy if is_recent else None


def _done(fetched: Fetched) -> Future[Fetched]:
    future: Future[Fetched] = Future()
    future.set_result(fetched)
    return future


class Sources:
    def __init__(self, prefixes: Sequence[str] | None, fresh_seconds: float, user_agent: str) -> None:
        """With None for the operator's prefixes, nothing is ever fetched."""
        self._prefixes, self._fresh_seconds, self._user_agent = prefixes, fresh_seconds, user_agent
        self._lock = threading.Lock()
        self._held: TTLCache[Target, Fetched] = TTLCache(
            limits.MOST_COPY_BYTES, limits.MOST_STALE_SECONDS, getsizeof=lambda fetched: fetched.size
        )
        self._under_way: dict[Target, Future[Fetched]] = {}
        self._lichess_turn = threading.Lock()
        self._lichess_starts: deque[float] = deque(maxlen=_LICHESS_REQUESTS)
        self._lichess_rests_until = 0.0

    def _target(self, address: str) -> Target:
        if self._prefixes is None:
            raise ReadError("sources-off")
        return resolve(address, self._prefixes)

    def start(self, address: str) -> Future[Fetched]:
        """Begin a fetch, unless there is a fresh copy or one is under way. This never waits."""
        try:
            target = self._target(address)
        except ReadError as fault:
            return _done(Fetched(fault=fault.note))
        with self._lock:
            held = self._held.get(target, Fetched())
            if time.monotonic() < held.fresh_until:
                return _done(held)
            if target not in self._under_way:
                # One slow host must not use up the fetches of all the others.
                by_host = Counter(each.host for each in self._under_way)
                if by_host.total() >= limits.MOST_FETCHES or by_host[target.host] >= limits.MOST_FETCHES_FROM_A_HOST:
                    return _done(Fetched(fault=Note("source-busy"), earlier=held.last_good))
                self._under_way[target] = Future()
                self._under_way[target].set_running_or_notify_cancel()
                threading.Thread(target=self._fetch_and_hold, args=(target,), daemon=True).start()
            return self._under_way[target]

    def outcome(self, address: str, future: Future[Fetched]) -> Fetched:
        """What to show once the waiting is over. Slow headers or a slow name server can outlast the fetch's limit."""
        if future.done():
            return future.result()
        target = self._target(address)
        with self._lock:
            return self._hold(target, Note("source-slow", most=limits.MOST_FETCH_SECONDS))

    def get(self, address: str) -> Fetched:
        """Fetch and wait, for a caller that has a thread of its own."""
        future = self.start(address)
        wait([future], limits.MOST_FETCH_SECONDS)
        return self.outcome(address, future)

    def _hold(self, target: Target, found: Copy | Note) -> Fetched:
        earlier, now = self._held.get(target, Fetched()).last_good, time.monotonic()
        if isinstance(found, Copy):
            is_unchanged = earlier is not None and earlier.data == found.data
            fetched = Fetched(replace(found, is_good=is_unchanged), None, None if is_unchanged else earlier)
            fetched = replace(fetched, fresh_until=now + self._fresh_seconds)
        else:
            until = now + min(self._fresh_seconds, limits.MOST_FAULT_SECONDS)
            fetched = Fetched(None, found, None if found.code in _WITHDRAWN else earlier, until)
        self._held[target] = fetched
        return fetched

    def _fetch_and_hold(self, target: Target) -> None:
        found: Copy | Note = Note("source-failed")
        deadline = time.monotonic() + limits.MOST_FETCH_SECONDS
        try:
            get_bytes = self._fetch_from_lichess if target.service is Service.LICHESS else self._fetch
            found = Copy(get_bytes(target, deadline), datetime.now(UTC))
        except ReadError as fault:
            found = fault.note
        finally:
            with self._lock:
                fetched, future = self._hold(target, found), self._under_way.pop(target)
            future.set_result(fetched)

    def _fetch(self, target: Target, deadline: float) -> bytes:
        return fetch(target, self._prefixes or (), self._user_agent, deadline)

    def _fetch_from_lichess(self, target: Target, deadline: float) -> bytes:
        if not self._lichess_turn.acquire(timeout=limits.MOST_FETCH_SECONDS):
            raise ReadError("source-busy")
        try:
            now, starts = time.monotonic(), self._lichess_starts
            is_spent = len(starts) == _LICHESS_REQUESTS and now - starts[0] < _LICHESS_WINDOW_SECONDS
            if is_spent or now < self._lichess_rests_until:
                raise ReadError("source-busy")
            starts.append(now)
            return self._fetch(target, deadline)
        except ReadError as fault:
            if fault.note.code == "source-rate-limited":
                self._lichess_rests_until = time.monotonic() + _LICHESS_REST_SECONDS
            raise
        finally:
            self._lichess_turn.release()
