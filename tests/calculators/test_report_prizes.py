import pytest

from app.display.money import Currency
from app.i18n.languages import use_language
from tests.pages import parse, submitted
from tests.pseudo import PSEUDO

HEADED = "No.;Name;Rating;Born;Sex;Club;Cat;R1;R2;R3"
CLUB = f"""\
{HEADED}
1;Alder;1980;1990;m;North;;3w1;2b1;4w1
2;Birch;1600;2019;m;SK Süd;U08;4b1;1w0;3b1
3;Cedar;1599;1950;w;North;S65;1b0;4w1;2w0
4;Hazel;0;2012;m;North;U14;2w0;3b0;1b0"""
BARE = CLUB.replace(HEADED, "No.;Name;Notes;Phone;Email;Comments;Region;R1;R2;R3")


def won(standings, prizes, text=CLUB):
    players = standings(text, view="prizes", prizes=prizes)["players"]
    return {each["name"]: each["prize"] for each in players if each["prize"]}


@pytest.mark.parametrize(
    ("category", "winner"),
    [
        *[("open", "Alder"), ("u1600", "Cedar"), ("1600-1799", "Birch"), ("Unrated", "Hazel"), ("U20", "Birch")],
        *[("50+", "Cedar"), ("women", "Cedar"), ("sk sud", "Birch"), ("S65", "Cedar")],
    ],
)
def test_who_can_win_each_kind_of_list(standings, category, winner):
    assert won(standings, f"{category}: 10") == {winner: 10}


@pytest.mark.parametrize(
    ("english", "others"),
    [
        ("open", "offen, Gesamt, general, Général, absoluto"),
        ("women", "Damen, Frauen, femenino, mujeres, Féminines, feminin, femmes"),
        ("unrated", "ohne Elo, sin Elo, non classés, Non-classé, sans Elo"),
        ("U1600", "Sub1600, sub 1600, -1600, <1600, unter 1600, moins de 1600"),
        ("U14", "Sub-14, S14"),
        ("50+", "Ü50, S50, +50, Vétérans +50"),
    ],
)
def test_a_category_is_read_in_german_spanish_and_french(standings, english, others):
    expected = won(standings, f"{english}: 10 5")
    for label in others.split(", "):
        assert won(standings, f"{label}: 10 5") == expected, label


@pytest.mark.parametrize("label", ["Damen", "General", "Sub-14", "Ü50", "sin Elo"])
def test_a_group_of_the_event_keeps_its_name(standings, label):
    assert won(standings, f"100; {label}: 10", CLUB.replace("SK Süd", label)) == {"Alder": 100, "Birch": 10}


@pytest.mark.parametrize(
    ("prizes", "reason"),
    [
        ("9; offen: 5", "second list of main prizes"),
        ("women: 9; Damen: 5", "second list"),
        ("U50: 5", "no such club or category"),
    ],
)
def test_another_language_does_not_get_round_a_refusal(send, prizes, reason):
    assert reason in send("/standings.json", CLUB, prizes=prizes).json["errors"]["prizes"][0]


def test_a_column_of_age_groups_is_read_in_other_languages(standings):
    text = CLUB.replace("Born", "Notes").replace("U08", "Sub8").replace("U14", "Sub14").replace("S65", "Ü65")
    assert won(standings, "U14: 10 5; 65+: 7", text) == {"Birch": 10, "Hazel": 5, "Cedar": 7}


def test_amounts_take_the_languages_decimal_mark():
    with use_language(PSEUDO):
        assert Currency("Fr.").write(6050) == "Fr.60,50"


def test_age_goes_by_the_year_of_the_event(send, standings):
    lines = ["012 Cup", "042 2020/05/01"]
    for number, born, cell in ((1, 2005, "2 w 1"), (2, 2006, "1 b 0")):
        lines.append(f"001 {number:>4} m    {f'Born {born}':<33} 1500 NOR {'':11} {born}/01/01{'':10}{cell:>10}")
    assert won(standings, "U14: 10", "\n".join(lines)) == {"Born 2006": 10}


def test_without_years_of_birth_a_column_of_age_groups_decides_only_those_that_it_has(standings, send):
    text = CLUB.replace("Born", "Notes")
    assert won(standings, "U14: 10 5; 65+: 7", text) == {"Birch": 10, "Hazel": 5, "Cedar": 7}
    assert "no years of birth" in send("/standings.json", text, prizes="U12: 10").json["errors"]["prizes"][0]


@pytest.mark.parametrize(
    ("prizes", "shown"),
    [
        ("$100 $60.5", "$60.50"),
        ("100 zł, 60,50 zł", "60.50\xa0zł"),
        ("1.000,00€ 60€", "60\xa0€"),
        ("CHF 9 6", "CHF\xa06"),
    ],
)
def test_amounts_are_read_as_people_write_them_and_keep_their_sign(send, prizes, shown):
    assert parse(send("/standings", CLUB, view="prizes", prizes=prizes)).select("td:nth-child(4) b")[1].string == shown


@pytest.mark.parametrize(
    ("second_line", "reason"),
    [
        *[
            ("1st £9o, 2nd £55", "“9o” is not an amount"),
            ("30 fourty", "“fourty” is not an amount"),
            ("women:", "no amount"),
            ("U14: -5", "“U14 -5” is not an amount"),
        ],
        *[("U14: 300,200", "two ways"), ("3rd 5", "place 3"), ("U14: 0", "is 0"), ("U14: €5", "earlier prizes are in")],
        *[
            ("60", "second list of main prizes"),
            ("1799-1600: 5", "higher rating first"),
            ("U14: 5; u14: 4", "second list"),
        ],
        *[
            ("U14: 5", "no years of birth"),
            ("women: 5", "which players are women"),
            ("West: 5", "no such club or category"),
        ],
        *[("U1600: 5", "no ratings"), ("unrated: 5", "no ratings"), ("U13: 5", "no years of birth")],
    ],
)
def test_a_list_that_cannot_be_read_or_decided_names_its_line_and_nothing_is_lost(client, send, second_line, reason):
    reply = send("/standings", BARE.encode(), view="prizes", prizes=f"$100\n{second_line}", heading="Cup")
    page = parse(reply)
    assert reply.status_code == 400
    assert "line 2" in page.select_one("#prizes-error").string
    assert reason in page.select_one("#prizes-error").string
    sent = submitted(page.form)
    assert {("prizes", f"$100\n{second_line}"), ("heading", "Cup")} < set(sent)
    mended = [(name, "100" if name == "prizes" else value) for name, value in sent]
    assert client.get("/standings.json", query_string=mended).json["result"]["players"][0]["prize"] == 100


def test_the_sheet_shows_each_ties_working_and_what_is_left_of_the_fund(send):
    fields = {"view": "prizes", "prizes": "€100.01 60 40; 2000-2199: 9", "round": 2}
    sheet = " ".join(parse(send("/standings", CLUB, **fields)).select_one("#table").get_text().split())
    assert "Alder: Nobody shares this prize: Place 1 (€100.01)." in sheet
    assert "Birch; Cedar: 2 players with 1 point share these prizes: Places 2–3 (€60 + €40)." in sheet
    assert "That makes €100, which is €50 each." in sheet
    assert "Prize fund€209.01 Paid out€200.01 Left over€9" in sheet
    assert "nobody left to win these, worth €9: 2000-2199, place 1." in sheet


def test_a_rising_list_is_used_with_a_warning(standings):
    assert "a later place gets more" in standings(CLUB, view="prizes", prizes="40 100")["warnings"][-1]


def test_without_prizes_there_is_no_prize(standings):
    assert {each["prize"] for each in standings(CLUB, view="prizes")["players"]} == {None}


def test_a_pool_across_lists_names_each_prize(send):
    sheet = parse(send("/standings", CLUB, view="prizes", prizes="£100 60; U18: 50", round=2)).select_one("#table")
    assert "share these prizes: Place 2 (£60); U18, place 1 (£50). That makes £110" in " ".join(sheet.text.split())


def test_the_csv_ends_with_the_total_and_what_is_left_over(send):
    rows = send("/standings.csv", CLUB, view="prizes", prizes="100 60.50; 2000-2199: 9").text.splitlines()
    assert rows[-2:] == ["Total,,,,,160.5,", "Left over,,,,,9,"]
