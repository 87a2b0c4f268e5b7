"""Every value and rank, against FIDE's own checker. docs/tiebreaks.md explains the differences left out here."""

import subprocess
import sys

import pytest

from tests import made_up

OWN_RESULTS = "PS PS/C1 WIN WON BPG BWG REP STD"
RATINGS = "ARO ARO/C1 ARO/M1 TPR PTP APRO APPO RTNG RTNG/R TPN/R"
SWISS_ORDERS = [
    "BH/C1 BH SB DE WIN",
    f"DE BH/C2 BH/M1 BH/M2 SB/C1 SB/C2 SB/M1 BH/P BH/C1/P SB/P AOB {OWN_RESULTS}",
    f"DE/P WIN DE {RATINGS}",
    # Apart, since the checker's FB disturbs a BH that follows it.
    "FB FB/C1 FB/M1 AOB/F TPN",
]
ROUND_ROBIN_ORDERS = [f"DE WIN SB KS KS/L+1 KS/L-2 SB/C1 DE {OWN_RESULTS}", RATINGS]


def checker(path, order, edition, *flags):
    codes = [f"{code}/V{edition}" if code[:2] in ("BH", "SB", "FB", "AO") else code for code in order]
    command = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", path, "-b", "utf-8", "-d", "T", *flags]
    table = subprocess.run([*command, "-t", "PTS", *codes], capture_output=True, text=True, check=True).stdout
    rows = [line.split("\t") for line in table.splitlines()[1:]]
    return {int(row[0]): [0 if cell in ("None", "") else float(cell) for cell in row[1:]] for row in rows}


def assert_agree(standings, path, event, order, edition, event_format, after_round):
    text = made_up.as_trf(event, f"142 {len(event.players[0].rounds)}")
    path.write_text(text, encoding="utf-8")
    theirs = checker(path, order.split(), edition, "-s" if event_format == "swiss" else "-p", "-n", str(after_round))
    ours = standings(
        text, order=order.replace(" ", ","), rules=f"fide-{edition}", format=event_format, round=after_round
    )
    assert len(theirs) == len(event.players)
    for player in ours["players"]:
        figures = [player["rank"], player["points"], *(value or 0 for value in player["values"].values())]
        assert figures == pytest.approx(theirs[player["number"]], abs=0.0051), (player["number"], order)


@pytest.mark.slow
@pytest.mark.parametrize("edition", [2024, 2026])
@pytest.mark.parametrize("seed", range(12))
def test_a_swiss_with_byes_forfeits_and_withdrawals(standings, tmp_path, seed, edition):
    rounds = 4 + seed % 5
    event = made_up.swiss(seed, players=10 + 2 * seed + seed % 2, round_count=rounds)
    for order in SWISS_ORDERS:
        assert_agree(standings, tmp_path / "event.trf", event, order, edition, "swiss", rounds - (seed % 4 == 3))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_a_round_robin_with_forfeits(standings, tmp_path, seed):
    event = made_up.round_robin(seed, players=4 + seed % 6, cycles=1 + seed % 3 // 2)
    for order in ROUND_ROBIN_ORDERS:
        edition = 2024 + seed % 2 * 2
        assert_agree(standings, tmp_path / "event.trf", event, order, edition, "round-robin", event.paired_rounds)
