"""What each result is worth: record 162, and those of JaVaFo and bbpPairings."""

import re
from dataclasses import replace

from app.calculations.events import POINT, Round, Scoring
from app.calculations.games import Result
from app.model.notes import ReadError
from app.readers.formats.trf.records import Records
from app.readers.text import values

# Every scoring code, as the JaVaFo codes that it sets.
_WINS, _DRAWS = "WW BW FW FPB", "WD BD HPB"
_SCORING_CODES = {
    "162": {"W": _WINS, "D": _DRAWS, "L": "WL BL", "A": "ZPB FL", "Z": "ZPB FL", "P": "PAB", "X": ""},
    "XXS": {"W": _WINS, "D": _DRAWS, **{code: code for code in f"{_WINS} {_DRAWS} WL BL FL ZPB PAB".split()}},
    "BB": {"W": _WINS, "D": _DRAWS, "L": "WL BL", "Z": "ZPB", "F": "FL", "U": "PAB"},
}
_SCORED = {
    **{"WW": Result.WIN, "WD": Result.DRAW, "WL": Result.LOSS, "FW": Result.FORFEIT_WIN, "FL": Result.FORFEIT_LOSS},
    **{"FPB": Result.BYE, "HPB": Result.HALF_BYE, "ZPB": Result.ZERO_BYE},
}
_SCORED_WITH_BLACK = {"BW": Result.WIN, "BD": Result.DRAW, "BL": Result.LOSS}


def read_scoring(records: Records) -> Scoring:
    given: dict[str, int] = {}
    follows_win = False
    lines = sorted(
        (line, code, text)
        for code in records
        for line, text in records[code]
        if code[:2] in ("16", "BB") or code == "XXS"
    )
    for line, code, text in lines:
        codes = _SCORING_CODES["BB" if code.startswith("BB") else code]
        # Ten points fill their columns, and touch the letter.
        words = re.findall(r"[A-Z]+|[^A-Z\s=]+", (text[2:] if code.startswith("BB") else text[3:])[:400].upper())
        follows_win |= code != "XXS"
        for name, amount in zip(words[::2], [*words[1::2], ""], strict=False):
            points = values.read_points(amount)
            if name not in codes or points is None:
                raise ReadError("bad-scoring", line=line, text=f"{name} {amount}")
            given.update(dict.fromkeys(codes[name].split(), points))
    scoring = Scoring(
        {result: given[code] for code, result in _SCORED.items() if code in given},
        {result: given[code] for code, result in _SCORED_WITH_BLACK.items() if code in given},
        given.get("PAB", given.get("WW", POINT) if follows_win else POINT),
    )
    # Naming only White's points leaves Black's as usual.
    usual = {result: result.halves * POINT // 2 for result in _SCORED_WITH_BLACK.values() if result in scoring.results}
    with_black = {**usual, **scoring.with_black}
    return replace(scoring, with_black={r: p for r, p in with_black.items() if p != scoring.points(Round(r))})
