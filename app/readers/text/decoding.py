"""From an uploaded file's bytes to text."""

import subprocess
import sys
from pathlib import Path

from app import limits
from app.model.notes import Note, ReadError, about, note_if

CODE_PAGES = tuple(f"windows-{number}" for number in range(1250, 1258))
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_SPREADSHEET_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FILES = {b"%PDF": "pdf-file", b"\x89PNG": "picture-file", b"\xff\xd8\xff": "picture-file", b"{\\rtf": "rtf-file"}


def _spreadsheet(data: bytes) -> tuple[str, list[Note]]:
    # A few kilobytes of spreadsheet can unpack into gigabytes, so it is read in a process with limits of its own.
    bounds = (
        limits.MOST_SPREADSHEET_MEMORY,
        limits.MOST_SPREADSHEET_CPU_SECONDS,
        limits.MOST_SPREADSHEET_CELLS,
        limits.MOST_SPREADSHEET_CHARACTERS,
    )
    command = [sys.executable, "-P", str(Path(__file__).with_name("spreadsheet_process.py")), *map(str, bounds)]
    try:
        finished = subprocess.run(
            command, input=data, capture_output=True, timeout=limits.MOST_SPREADSHEET_WAIT_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise ReadError("bad-spreadsheet") from None
    text, end, others = finished.stdout.decode(errors="replace").rpartition("\0")
    if not end:
        raise ReadError("bad-spreadsheet")
    return text, note_if(others != "alone", "first-sheet")


def decode(data: bytes, code_page: str | None = None) -> tuple[str, list[Note]]:
    """A file's text. One that is not Unicode is taken to be in `code_page`, or else in the likeliest of them all.

    A spreadsheet comes back as lines of cells with tabs between.
    """
    import chardet  # slow to load, and not needed for pasted text

    if data.startswith(_SPREADSHEET_STARTS):
        return _spreadsheet(data)
    if code := next((code for start, code in _OTHER_FILES.items() if data.startswith(start)), None):
        raise ReadError(code)
    data, pages = data.removesuffix(b"\x1a"), [code_page] if code_page else CODE_PAGES
    found = chardet.detect(
        data, max_bytes=limits.MOST_BYTES, include_encodings=[*_UNICODE, *pages], no_match_encoding=pages[0]
    )
    if found["encoding"] is None:
        raise ReadError("not-text")
    text, encoding = data.decode(found["encoding"], errors="replace"), found["encoding"].lower()
    return text, about("code-page", [int(encoding[-4:])] if encoding in CODE_PAGES and not text.isascii() else [])
