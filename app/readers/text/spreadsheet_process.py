"""Run as a program by `decoding`, with a workbook as its input.

It writes the first sheet that has a table as text, then a NUL, and then "alone" if no other sheet has a table.
"""

import contextlib
import io
import sys

from python_calamine import CalamineWorkbook, SheetVisibleEnum


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # A formula leaves 1700.0000002 where the sheet shows 1700.
        return f"{cell:.6f}".rstrip("0").removesuffix(".")
    return " ".join(str(cell).split())


def _limit(most_memory: int, most_seconds: int) -> None:
    """The time is the processor's and not the clock's, so that a busy or throttled host still reads a good file."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a crash must not write the upload to disk
        resource.setrlimit(resource.RLIMIT_CPU, (most_seconds, most_seconds))
        with contextlib.suppress(ValueError, OSError):  # macOS refuses this one
            resource.setrlimit(resource.RLIMIT_AS, (most_memory, most_memory))


def main(most_memory: int, most_seconds: int, most_cells: int, most_characters: int) -> None:
    _limit(most_memory, most_seconds)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    visible = [each.name for each in workbook.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    # One stray cell is no table.
    sheets = (sheet for sheet in map(workbook.get_sheet_by_name, visible) if sheet.height * sheet.width > 1)
    first = next(sheets, None)
    if first and (first.total_height + 1) * (first.total_width + 1) > most_cells:
        sys.exit("too large")
    # Empty rows are kept, so that a line's number is its row's.
    rows = first.to_python(skip_empty_area=False) if first else []
    text = "\n".join("\t".join(map(_text, row)) for row in rows)
    if len(text) > most_characters:
        sys.exit("too large")
    sys.stdout.buffer.write(f"{text}\0".encode())
    # Opening another sheet may pass a limit and end this process, so the text goes out first.
    sys.stdout.buffer.flush()
    if next(sheets, None) is None:
        sys.stdout.buffer.write(b"alone")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
