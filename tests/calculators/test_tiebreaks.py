import pytest

from tests.pages import words

# Player 4 of Mario Held's Exercises in Tie-Breaking (FIDE, 2024).
HELD = "res=1&pts=2&missed=2&res=half-bye&pts=&missed="
HELD += "&res=1&pts=1.5&missed=&res=0.5&pts=3.5&missed=&res=0.5&pts=3.5&missed="


@pytest.mark.parametrize(
    ("rules", "expected"), [("fide-2024", [15, 11.5, 9.75, 8]), ("fide-2026", [14, 11.5, 9.25, 7.75])]
)
def test_both_editions(answer, rules, expected):
    values = answer(f"/tiebreaks?rules={rules}&{HELD}")["values"]
    assert [values[code] for code in ("BH", "BH/C1", "SB", "SB/C1")] == expected


def test_the_working_shows_stand_ins_and_cuts(client):
    working = words(client, f"/tiebreaks?{HELD}", "#working")
    assert "Round 1. This opponent counts as having 3, because the rounds that they missed" in working
    assert "Round 2. This round counts as a game against an imaginary opponent on 2.5, who may not" in working
    assert "Left out: round 2, which the player chose not to play" in working


def test_the_simple_case_mentions_no_stand_in(client):
    assert "ounts as" not in words(client, "/tiebreaks", "#working")


@pytest.mark.parametrize(("results", "expected"), [("1100", 5), ("1110", 9), ("1000", 6), ("111110000", 25)])
def test_modified_median_cuts_by_score_and_length(answer, results, expected):
    scores = [1, 2, 3, 4, 4, 4, 4, 3, 3]
    rows = "&".join(f"res={result}&pts={score}" for result, score in zip(results, scores, strict=False))
    assert answer(f"/tiebreaks?rules=us-chess&{rows}")["values"]["modified-median"] == expected


def test_us_chess_counts_an_opponents_unplayed_rounds_as_draws(answer):
    rows = "res=1&pts=1&missed=&free_wins=1&res=1&pts=0&missed=1&free_wins="
    assert answer(f"/tiebreaks?rules=us-chess&{rows}")["values"]["solkoff"] == 1


def test_a_round_robin_has_no_buchholz_and_counts_a_forfeit_as_a_game(answer):
    values = answer("/tiebreaks?format=round-robin&res=forfeit-win&pts=0.5&res=1&pts=1&res=zero-bye&pts=")["values"]
    assert (values["BH"], values["SB"], values["SB/C1"]) == (None, 1.5, 1)


@pytest.mark.parametrize(
    ("query", "wrong"),
    [("res=1&pts=", "pts"), ("res=&pts=1", "res"), ("res=1&pts=2", "pts"), ("res=0&pts=1&missed=1", "missed")],
)
def test_an_impossible_row_is_refused(refusal, query, wrong):
    assert set(refusal(f"/tiebreaks?{query}")) == {wrong}
