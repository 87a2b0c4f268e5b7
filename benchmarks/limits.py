"""The worst inputs just inside each limit, and some beyond it, each in a process of its own with capped memory."""

import base64
import io
import itertools
import multiprocessing
import os
import resource
import zipfile
import zlib
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache

from app import create_app
from benchmarks.measuring import report
from tests import made_up
from tests.made_up_open import as_full_trf, open_event, with_last_round_open
from tests.readers.saving import as_xlsx

TEN_MB = 10 * 2**20
MEMORY_CAP, SECONDS_CAP = 1024 * 2**20, 30
COSTLY_ORDER = "DE,APPO,APRO,FB/M2,FB/P,AOB/F,AOB,BH/M2/P,SB/M2/P,SB/M2,BH/M2,ARO/M2,STD,KS,median,modified-median"
COSTLY_ORDER += ",opposition-cumulative,PS/C2,DE/P,BWG,REP,WIN,FB/C2/P,SB/C2"
# Found by hill-climbing on the search's running time.
HARD_NORM = (
    "2714 1 - NOR,1659 1 FM NOR,2432 - - GER,2163 - - NOR,2322 1 - -,2516 1 - FID,2514 - - FID,2492 1 - NOR,"
    "2276 0.5 - NOR,2001 - - GER,1691 1 - GER,2269 - FM GER,1843 1 FM GER,2748 - GM GER,1721 - - NOR,1833 - WIM GER,"
    "2586 - FM GER,2494 1 - GER,2605 - - GER,2369 1 - FID,2564 0 GM NOR,2344 0 GM FID"
)


@cache
def largest_event(absences=0.1):
    return made_up.swiss(1, 3000, 40, absences)


def filled(piece, start=""):
    return (start + piece * (TEN_MB // len(piece.encode()))).encode()[:TEN_MB]


def largest_pgn():
    event = largest_event(0)
    return made_up.as_pgn(
        replace(event, players=tuple(replace(p, name=f"Player {p.number}") for p in event.players))
    ).encode()


def zip_bomb():
    original, packed = zipfile.ZipFile(io.BytesIO(as_xlsx([["x"]]))), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as bomb:
        for name in original.namelist():
            with bomb.open(name, "w") as member:
                before, mark, after = original.read(name).partition(b"</sheetData>")
                member.write(before)
                for _ in range(600 if mark else 0):
                    member.write(b"<row>" + b"<c><v>1</v></c>" * 70_000 + b"</row>")
                member.write(mark + after)
    return packed.getvalue()


def report_cases():
    """Fields of masters, in which nearly everyone is near a title, and ties too large to settle."""
    whole = "/standings.html?prizes=900+500+300;U2400:90+60;U14:50;women:90"
    for rounds in (11, 22):
        masters = open_event(1, 3000, rounds, ratings=(2250, 2600))
        yield f"3,000 masters × {rounds}, whole report", whole, as_full_trf(masters).encode(), 200
    paired = with_last_round_open(masters)
    yield "3,000 masters × 22, last round paired", "/standings?view=ratings", as_full_trf(paired).encode(), 200
    for rounds in (8, 21):
        unpaired = as_full_trf(open_event(1, 3000, rounds, ratings=(2250, 2600)), f"142 {rounds + 1}").encode()
        yield f"3,000 masters × {rounds}, last round unpaired", "/standings?view=ratings", unpaired, 200
    yield "3,000 × 40 TRF, whole report", whole, as_full_trf(largest_event()).encode(), 200
    level = as_full_trf(open_event(1, 3000, 1)).encode()
    lists = ";".join(f"{1400 + 25 * n}-{1600 + 25 * n}:{900 + n}+500" for n in range(39))
    for sharing in ("hort", "us-chess"):
        yield f"3,000 × 1, 40 lists by {sharing}", f"/standings?prizes=9;{lists}&sharing={sharing}", level, 400


def costly_texts():
    """Texts that grow as they are decoded or compared, or that a page might send back."""
    for megabytes, status in ((2, 400), (10, 413)):
        yield (
            f"{megabytes} MB of percent-encoded Cyrillic",
            "/standings",
            "text=" + "%D0%B6" * 174_000 * megabytes,
            status,
        )
    yield "2 MB of empty fields", "/standings", "a=&" * 690_000, 400
    letters = ["".join(each) for each in itertools.product("bcdfghjklmnpqrst", repeat=3)][:3000]
    for kind, filler in (("unfolding characters", "\ufdfa" * 96), ("one-letter words", " ".join("abcdefgh" * 6))):
        sheet = "\n".join(f"{a} {filler};{b} {filler};1-0" for a, b in zip(letters[::2], letters[1::2], strict=True))
        for path in ("/club-ratings", "/standings"):
            yield f"3,000 names of {kind} to {path}", path, f"White;Black;Result\n{sheet}".encode(), 200
    start, pairs = datetime(2026, 1, 1), zip(itertools.cycle(letters), itertools.cycle(letters[1:] + letters[:1]))
    timed = "".join(
        made_up.pgn_game(*next(pairs), "1-0", Date=f"{moment:%Y.%m.%d}", UTCTime=f"{moment:%X}")
        for moment in (start + timedelta(minutes=7 * game) for game in range(60_000))
    )
    yield "60,000 games of PGN with distinct times, for a club's list", "/club-ratings", timed.encode(), 200
    yield "60,000 games of PGN, asking which player", "/import", largest_pgn(), 200
    moves = " ".join(f"{move}. e4 {{ [%clk 1:30:00] }} e5" for move in range(1, 90))
    ordinary = (
        made_up.as_pgn(made_up.swiss(1, 600, 9, 0)).replace("\n\n[", f" {{ {moves.replace('}', '')} }}\n\n[").encode()
    )
    for path in ("/import", "/club-ratings"):
        yield f"An ordinary PGN of {len(ordinary) / 1e6:.0f} MB to {path}", path, ordinary, 200
    wrong = "opp=%22%22%22%22&res=%22%22&own=%22%22&event=%22%22&" * 1200
    yield "64 kB of rows with every cell wrong", f"/fide?{wrong}", None, 400
    yield "The same, in a frame of /tournament", f"/embed/tournament?{wrong}", None, 400


def cases():
    """Each is a name, an address, a file or an encoded form or None, and the status expected."""
    every_kind = f"/standings?rules=fide-2024&order={COSTLY_ORDER}"
    ranking = "/standings?rules=fide-2024&order=APPO,APRO,FB/M2/P,AOB/F,SB/M2/P,AOB"
    rows = "&".join(
        "opp={}&res={}&title={}&opp_fed={}".format(*row.replace("-", "").split(" ")) for row in HARD_NORM.split(",")
    )
    to_play = "&".join(f"opp={1400 + 5 * row}&res=" for row in range(200))
    yield "22 games for a norm", f"/norm?fed=NOR&min_games=7&{rows}", None, 200
    yield "22 games for a norm, in a tournament", f"/tournament?rating=2400&rounds=22&aim=GM&fed=NOR&{rows}", None, 200
    yield (
        "the same as JSON, with every norm",
        f"/tournament.json?rating=2400&rounds=30&target_score=25&{rows}",
        None,
        200,
    )
    yield "200 games to play, first DWZ", f"/dwz?rating=0&{to_play}", None, 200
    yield "200 games to play, first rating", f"/first-rating?{to_play}", None, 200
    yield "200 games to play, US Chess", f"/us-chess?rating=1500&career_games=3&{to_play}", None, 200
    yield "64 kB of wrong rows", "/norm?" + "opp=x&" * 10_900, None, 400
    yield "an address of 100 kB", "/fide?" + "opp=1&" * 17_000, None, 414
    yield (
        "a token that unpacks to 40 MB",
        f"/standings?event=1.{base64.urlsafe_b64encode(zlib.compress(b' ' * 40_000_000)).decode()}",
        None,
        400,
    )
    yield "3,000 × 11 TRF, 24 tiebreaks", every_kind, made_up.as_trf(made_up.swiss(1, 3000, 11)).encode(), 200
    yield "3,000 × 40 TRF, 24 tiebreaks", every_kind, made_up.as_trf(largest_event()).encode(), 400
    yield "3,000 × 40 TRF, 6 tiebreaks", ranking, made_up.as_trf(largest_event()).encode(), 200
    yield "3,000 × 40 crosstable, 6 tiebreaks", ranking, made_up.as_chess_results(largest_event(), " ").encode(), 200
    yield "3,000 × 40 xlsx, 6 tiebreaks", ranking, as_xlsx(made_up.chess_results_rows(largest_event())), 200
    yield "60,000 games of PGN, 6 tiebreaks", ranking, largest_pgn(), 200
    yield from report_cases()
    yield "60,000 games of PGN, imported", "/import?player=7", largest_pgn(), 303
    yield "60,000 games of PGN, for a club's list", "/club-ratings", largest_pgn(), 200
    yield from costly_texts()
    yield "an xlsx that unpacks to 630 MB", "/standings", zip_bomb(), 400
    yield "a file of 11 MB", "/standings", b"x" * 11 * 2**20, 413
    pgn, trf = '[White "a"]\n', made_up.trf_line(1, ["2 w 1"]) + "\n"
    junk = [
        ("\n", ""),
        (" ", "x"),
        ("1\n", ""),
        ("é", ""),
        ("1w1," * 1200 + "\n", ""),
        ("1 " * 2400 + "\n", ""),
        ("* 1 " * 90 + "\n", ""),
    ]
    junk += [
        ("[", pgn),
        ('[a "b"]x', pgn),
        ('[a "', pgn),
        ("{}", pgn),
        (pgn, ""),
        (trf, ""),
        ("240 H 1" + " 1" * 9000 + "\n", trf),
        (" ", trf + "001"),
    ]
    for piece, start in junk:
        for path in ("/standings", "/import"):
            # As the moves of one game, junk is never read, and /import asks which of its two players is meant.
            is_one_game = path == "/import" and start == pgn and piece != '[a "b"]x'
            yield f"10 MB of {piece[:12]!r} to {path}", path, filled(piece, start), 200 if is_one_game else 400
    for piece, status in {
        "hat ": 400,
        "Weiß ": 303,
        "1. Mai ": 303,
        "1850 S ": 400,
        "no le ": 400,
        "von ": 303,
    }.items():
        text = f"1850 {piece * (1900 // len(piece))}\n" * 100
        yield f"200 kB of {piece!r} after a rating to /import", "/import", text.encode(), status
    for piece in ("1850 " * 990, "a1 " * 1600, "W " * 2400, "1 1 aa " + "1 " * 2400, "1;" * 2400, "1 Nov " * 800):
        yield f"200 kB of {piece[:12]!r} to /import", "/import", ((piece + "\n") * 40).encode(), 400


def cpu_seconds():
    """The spreadsheet reader's own process counts too."""
    return sum(os.times()[:4])


def attempt(address, content, results):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    client, start = create_app().test_client(), cpu_seconds()
    if content is None:
        reply = client.get(address)
    elif isinstance(content, str):
        reply = client.post(address, data=content, content_type="application/x-www-form-urlencoded")
    else:
        reply = client.post(address, data={"file": (io.BytesIO(content), "f")})
    seconds = cpu_seconds() - start
    # The kernel's own high-water mark is inherited across exec, so it is read afresh.
    with open("/proc/self/status") as status:  # noqa: PTH123
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
    results.send((reply.status_code, seconds, peak / 1024, len(reply.data)))


def run():
    context = multiprocessing.get_context("spawn")
    for name, address, content, expected in cases():
        receiving, sending = context.Pipe(duplex=False)
        process = context.Process(target=attempt, args=(address, content, sending))
        process.start()
        status, seconds, megabytes, size = (
            receiving.recv() if receiving.poll(SECONDS_CAP) else (None, SECONDS_CAP, 0, 0)
        )
        process.kill()
        process.join()
        is_sound = status == expected and megabytes <= 400
        detail = f"{megabytes:.0f} MB, status {status}, a reply of {size / 1000:.0f} kB" + (
            "" if is_sound else f": MISS, {expected} within 400 MB expected"
        )
        yield report(name, seconds, at_most=5, unit=" s", detail=detail) and is_sound
