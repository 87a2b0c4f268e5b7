"""The same few games, as people type them and as programs print them."""

import pytest

from app.calculations.games import Result
from app.model.notes import ReadError
from app.readers import read, read_event
from app.readers.cards import halves_scored
from app.readers.text.results import both_results

LIST_POINTS = {"Ann Lee": 2, "Ben Roe": 0.5, "Cy Doe": 0.5, "Di Fox": 1}
GAMES = [
    ("Ben Roe", "Cy Doe", "½-½"),
    ("Ann Lee", "Ben Roe", "1-0"),
    ("Cy Doe", "Di Fox", "0-1"),
    ("Di Fox", "Ann Lee", "0-1"),
]
SWISS_POINTS = {"Ann Lee": 2, "Ben Roe": 1.5, "Cy Doe": 0.5, "Di Fox": 0}
SWISS = [
    ["No", "Name", "1", "2", "Pts"],
    ["1", "Ann Lee", "3w1", "4b1", "2"],
    ["2", "Ben Roe", "4w1", "3b½", "1.5"],
    ["3", "Cy Doe", "1b0", "2w½", "0.5"],
    ["4", "Di Fox", "2b0", "1w0", "0"],
]


def points(text):
    return {player.name: halves_scored(player.rounds) / 2 for player in read_event(text).event.players}


def listed(line):
    return "\n".join(line.format(*game) for game in GAMES)


@pytest.mark.parametrize(
    "text",
    [
        listed("{0} - {1} {2} (on time)"),
        listed("{0} - {1} {2} after a long ending"),
        listed("{0} {2} {1} (on time)"),
        listed("{0} (w) - {1}: {2}"),
        listed("{0} (85) {2} {1} (Ungraded)"),
        listed("{0}-{1} {2}"),
        listed("• {0} - {1} {2}"),
        listed("Board 1: {0} - {1} {2}"),
        listed("3 March: {0} - {1} {2}"),
        listed("{0} - {1} {2}").replace("½-½", "1/2"),
        listed("{0} - {1} {2}") + "\nBen lost his way to the hall and then lost his glasses in the car park as well",
        listed("{0},{1},{2}").replace("½-½", "draw"),
        listed("{0} 1850 | {2} | {1} 1850").replace("½-½", "X - X"),
        "Wit Zwart Uitslag\n" + listed("{0} {1} {2}"),
        "Local;Visitante;Resultado\n" + listed("{0};{1};{2}, por tiempo"),
        "Rating;Home;Score;Away;Rating\n" + listed("1850 (1840);{0};{2};{1};1850 (1840)"),
        "|White|Black|Result|\n|-|-|-|\n" + listed("|**{0}**|{1}|**{2}**|"),
        "Ben Roe;Cy Doe;draw\nAnn Lee;Ben Roe;Ann Lee\nCy Doe;Di Fox;Di Fox\nDi Fox;Ann Lee;Ann Lee",
    ],
)
def test_a_list_of_games(text):
    assert points(text) == LIST_POINTS


def test_names_of_any_length_are_parted_by_where_they_come_again():
    text = "White Black Result\n" + listed("{0} {1} {2}").replace("Ben Roe", "Ben van der Roe")
    assert points(text)["Ben van der Roe"] == 0.5


@pytest.mark.parametrize(
    "line",
    [
        "Di Fox - Ann Lee 0-1 regl.",
        "Di Fox 0-1 Ann Lee by default",
        "2 1 Di Fox 1700 F F - 1 Ann Lee 1900 F 1",
        "2 4 Di Fox 1700 1 - - + 1 Ann Lee 1900 1",
    ],
)
def test_a_forfeit_among_other_words(line):
    event = read_event(listed("{0} - {1} {2}").replace("Di Fox - Ann Lee 0-1", line)).event
    results = {player.name: [each.result for each in player.rounds] for player in event.players}
    assert results.keys() == LIST_POINTS.keys()
    assert Result.FORFEIT_WIN in results["Ann Lee"]


def test_a_sentence_with_a_score_in_it_is_no_game():
    assert points(listed("{0} - {1} {2}") + "\nOur team won 1-0 against Harbour") == LIST_POINTS


def test_a_word_after_the_score_is_not_made_a_player():
    with pytest.raises(ReadError) as fault:
        read(listed("{0} - {1} {2}") + "\n2. Cy Doe - Ann Lee 0-1 Sicilian")
    assert fault.value.lines == [5]


@pytest.mark.parametrize("written", ["1-0 nb", "1-0 to Ann", "1-0 (not rated)", "1-0, changed to 0-1"])
def test_a_remark_that_may_change_the_result_is_asked_about(written):
    assert both_results(written) is None
    assert read(f"{listed('{0} - {1} {2}')}\nCy Doe - Ann Lee {written}").unknown_codes == [written]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"| {' | '.join(row)} |" for row in [SWISS[0], ["---"] * 5, *SWISS[1:]]),
        "{| class=wikitable\n! " + " !! ".join(SWISS[0]) + "".join(f"\n|-\n| {' || '.join(row)}" for row in SWISS[1:]),
        "\n".join(cell for row in SWISS for cell in row),
        "\n".join(" ".join(row) for row in SWISS).replace("Lee", "Lee......"),
    ],
)
def test_a_crosstable(text):
    assert points(text) == SWISS_POINTS


def test_a_total_and_a_tiebreak_are_not_a_round():
    text = """Pl Nom R 1 R 2 Pts Tr.
1 Ann Lee + 3B + 2N 2 2
2 Ben Roe + 4N - 1B 1 3
3 Cy Doe - 1N - 4B 0 3
4 Di Fox - 2B + 3N 1 1"""
    assert points(text) == {"Ann Lee": 2, "Ben Roe": 1, "Cy Doe": 0, "Di Fox": 1}


@pytest.mark.parametrize(
    "text",
    [
        "No Name Total #1 #2 #3\n1 Ann 1.5 . W D\n2 Ben 1 L . W\n3 Cy 0.5 D L .",
        ";Ann;Ben;Cy\nAnn;;Ww;Db\nBen;Lb;;Ww\nCy;Dw;Lb;",
    ],
)
def test_a_grid_in_letters(text):
    assert points(text) == {"Ann": 1.5, "Ben": 1, "Cy": 0.5}


def test_a_printed_mean_rating_may_have_a_thousands_separator():
    extra = [["ARO", "SB"], *[["2,345", "2,250"]] * 4]
    text = "\n".join(";".join(row + more) for row, more in zip(SWISS, extra, strict=True))
    printed = read_event(text).published.values
    assert (printed["ARO"][1], printed["SB"][1]) == (234_500, 225)
