"""A TRF's lines, by the code that each begins with."""

import re
from collections import defaultdict

from app.limits import MOST_TRF_RECORDS
from app.model.notes import ReadError, check_size

_PLAYER_LINE = re.compile(r"^( {0,16})001[ \t]+[0-9]{1,4}[ \t].{20}", re.MULTILINE)
_KNOWN_RECORDS = "001|012|013|022|032|042|092|122|142|162|172|192|202|212|222|240|299|310|XXR|XXS|BB[WDLZFU]"

# Each line's number and text.
Records = dict[str, list[tuple[int, str]]]


def read_records(text: str) -> Records | None:
    """`None` if no line is a player's."""
    first = _PLAYER_LINE.search(text)
    if not first:
        return None
    records: Records = defaultdict(list)
    line, position = 1, 0
    wanted = re.compile(rf"^ {{0,{len(first[1])}}}(({_KNOWN_RECORDS})(?:[ \t].*)?)$", re.M | re.I)
    for count, match in enumerate(wanted.finditer(text)):
        line, position = line + text.count("\n", position, match.start()), match.start()
        if count > MOST_TRF_RECORDS:
            check_size(len(records["001"]), 0)
            raise ReadError("too-many-records", most=MOST_TRF_RECORDS)
        records[match[2].upper()].append((line, match[1].rstrip()))
    return records


def content(records: Records, *codes: str) -> str:
    return next((text[4:304].strip() for code in codes for _, text in records[code]), "")
