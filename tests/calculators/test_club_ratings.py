import csv
import io
from itertools import groupby
from urllib.parse import parse_qs, urlsplit

import pytest
from werkzeug.datastructures import MultiDict

from app.calculators.standings import SWISS_EXAMPLE
from tests import made_up
from tests.made_up_club import CYRILLIC, LATIN, names, season, sheet
from tests.pages import parse, pressed, submitted

HEAD = "White,Black,Result\n"
WEEK_1 = HEAD + "Ann Lee,Ben Roe,1-0\nCai Fox,Ann Lee,½-½\nBen Roe,Cai Fox,0-1"


class Answer:
    def __init__(self, reply):
        assert reply.status_code == 200, reply.text
        self.result, self.url = reply.json["result"], reply.json["url"]
        self.warnings = " ".join(self.result["warnings"])
        self.players = {each["name"]: each for each in self.result["players"]}
        self.token = self.url and parse_qs(urlsplit(self.url).query)["list"][0]

    def column(self, key):
        return {name: each[key] for name, each in self.players.items()}


@pytest.fixture(scope="module")
def rate(send):
    return lambda text="", **fields: Answer(send("/club-ratings.json", text, **fields))


@pytest.fixture(scope="module")
def week_1(rate):
    return rate(WEEK_1, heading="Riverside", k="24", initial="1200")


def shared_token(page):
    return parse_qs(urlsplit(page.select_one("#share")["value"]).query)["list"][0]


def test_a_game_moves_both_players_as_on_the_elo_page(rate, answer):
    club = rate(HEAD + "Ann,Ben,1-0", start="Ann 1500\nBen 1600", k="20")
    change = answer("/elo?rating=1500&opponent=1600&result=1&k=20")["change"]
    assert club.column("rating") == {"Ben": 1600 - change, "Ann": 1500 + change}
    assert club.players["Ann"] == {
        **{"rank": 2, "name": "Ann", "rating": 1500 + change, "change": change},
        **{"games": 1, "wins": 1, "draws": 0, "losses": 0},
    }


def test_a_newcomer_starts_at_start_else_beside_their_first_game_else_at_initial(rate):
    games = "Date,White,White Elo,Black,Black Elo,Result\n2026-09-08,Ben,1900,Cai,1950,1-0\n"
    club = rate(games + "2026-09-01,Ann,1800,Ben,1700,1-0\n2026-09-02,Ann,,Cai,,1-0", start="Ann 2000", initial="1000")
    started = {name: each["rating"] - each["change"] for name, each in club.players.items()}
    assert started == pytest.approx({"Ann": 2000, "Ben": 1700, "Cai": 1000})


def test_a_members_rating_is_not_reset_by_one_beside_a_game(rate, week_1):
    club = rate("Ann Lee (2200) - Ben Roe 1-0", list=week_1.token)
    assert club.result["games"][0]["white"]["before"] == pytest.approx(week_1.players["Ann Lee"]["rating"])


def test_byes_forfeits_and_games_without_a_whole_point_move_nobody(rate):
    club = rate(HEAD + "Ann,Ben,1-0\nCai,Ann,+/-\nBen,bye,1\nDee,Ben,0-0\nEve,Ann,*")
    assert club.column("rating") == {"Ann": 1516, "Cai": 1500, "Dee": 1500, "Ben": 1484}
    assert club.column("games") == {"Ann": 1, "Cai": 0, "Dee": 0, "Ben": 1}
    assert list(club.column("rank").values()) == [1, 2, 2, 4]
    assert "Dee against Ben" in club.warnings
    assert "Eve against Ann" in club.warnings


def test_an_event_gives_the_same_list_as_a_crosstable_a_trf_and_a_pgn(rate):
    event = made_up.swiss(2, 10, 4, absences=0)
    table, trf, pgn = (rate(write(event)) for write in (made_up.as_chess_results, made_up.as_trf, made_up.as_pgn))
    assert table.column("rating") == pytest.approx(pgn.column("rating"))
    assert trf.column("rating") == pytest.approx(pgn.column("rating"))
    assert trf.column("games") == {each.name: sum(r.is_played for r in each.rounds) for each in event.players}


def test_a_double_round_robin_grid_counts_each_game_once(rate):
    event = made_up.round_robin(3, 5, cycles=2, forfeits=0)
    club = rate(made_up.as_grid(event))
    assert club.column("wins") == {each.name: sum(r.result == "1" for r in each.rounds) for each in event.players}
    assert "row by row" in club.warnings


def test_namesakes_with_their_own_numbers_stay_two_members(rate):
    club = rate(SWISS_EXAMPLE.replace("Birch", "Alder"))
    assert {"Alder", "Alder (2)"} < set(club.players)
    assert "Alder (2)" in club.warnings


def test_a_game_against_an_unnamed_player_makes_no_member(rate):
    club = rate(made_up.pgn_game("Ann", "Ben", "1-0") + "\n" + made_up.pgn_game("Ann", "?", "1-0"))
    assert club.column("games") == {"Ann": 1, "Ben": 1}
    assert "unnamed" in club.warnings


@pytest.mark.slow
@pytest.mark.parametrize(("members", "games"), [(8, 400), (300, 3000)])
def test_a_season_week_by_week_ends_where_the_same_games_do_at_once(rate, members, games):
    played = season(names(members, CYRILLIC), games, weeks=30)
    whole, token = rate(sheet(played)), ""
    for _, week in groupby(played, key=lambda game: game[0]):
        token = (club := rate(sheet(week), list=token)).token
    assert club.column("rating") == pytest.approx(whole.column("rating"), abs=0.1)
    assert club.column("draws") == whole.column("draws")


@pytest.mark.parametrize("letters", [LATIN, CYRILLIC])
def test_300_members_fit_in_a_link_that_gives_the_same_table(rate, client, letters):
    club = rate(sheet(season(names(300, letters), 6000)))
    reopened = Answer(client.get(club.url.replace("?", ".json?")))
    assert len(club.url) <= 8000
    assert reopened.url == club.url
    for key in ("rating", "change", "wins", "draws", "losses"):
        assert reopened.column(key) == pytest.approx(club.column(key), abs=0.0051)


def test_a_list_too_large_for_a_link_can_still_be_downloaded(rate, send, client):
    start = "\n".join(f"{name} {1000 + place}" for place, name in enumerate(names(900)))
    assert rate(start=start).url is None
    page = parse(send("/club-ratings", "", start=start))
    assert not page.select("#share")
    button = page.select_one("[formaction][data-download]")
    table = client.post(button["formaction"], data=pressed(button))
    assert len(table.text.splitlines()) == 901


def test_the_link_keeps_the_settings_and_the_last_movement(rate, week_1):
    reopened = rate(list=week_1.url)
    assert [reopened.result[key] for key in ("heading", "k", "initial")] == ["Riverside", 24, 1200]
    assert reopened.column("change") == pytest.approx(week_1.column("change"))
    later = rate("Dee Kay - Eve Orr 1-0", list=week_1.token)
    assert (later.players["Dee Kay"]["rating"], later.players["Ann Lee"]["change"]) == (1212, 0)
    assert later.result["newcomers"] == ["Dee Kay", "Eve Orr"]


def test_a_value_sent_with_the_link_overrides_it_from_then_on(rate, week_1):
    changed = rate(list=week_1.token, k="10", initial="900", heading="Hillside", start="ann lee 1777")
    club = rate("Dee Kay - Eve Orr 1-0", list=changed.token)
    assert (club.result["heading"], club.players["Dee Kay"]["rating"]) == ("Hillside", 905)
    assert (club.players["Ann Lee"]["rating"], club.players["Ann Lee"]["games"]) == (1777, 2)


def test_one_game_can_be_entered_by_its_names(rate, week_1):
    chosen = rate(list=week_1.token, white="Ben Roe", black="Ann Lee", result="1")
    assert chosen.url == rate("Ben Roe - Ann Lee 1-0", list=week_1.token).url


def test_the_form_under_an_answer_does_not_send_its_games_again(send, client, week_1):
    fields = {"white": "Ben Roe", "black": "Ann Lee", "result": "1", "start": "Cai Fox 1400", "k": "16"}
    page = parse(send("/club-ratings", "Cai Fox - Ann Lee 1-0", list=week_1.token, **fields))
    again = Answer(client.post("/club-ratings.json", data=dict(submitted(page.select_one("#form")))))
    assert (again.token, again.result["games"]) == (shared_token(page), [])


def test_the_page_shows_each_game_before_and_after(send):
    page = parse(send("/club-ratings", HEAD + "Ann,Ben,0-1", heading="<b>Ours</b>"))
    page.select_one("#games details").decompose()
    assert [cell.get_text().strip() for cell in page.select("#games td")] == [
        *("1", "Ann 1500.0 → 1484.0", "0–1", "Ben 1500.0 → 1516.0")
    ]
    assert [cell.get_text() for cell in page.select("#table tbody tr:first-child > *")] == [
        *("1", "Ben", "1516", "+16", "1", "1–0–0")
    ]
    assert page.select_one("h1").get_text() == "<b>Ours</b>"


def test_the_csv_can_be_pasted_back_as_starting_ratings(rate, client):
    club = rate('White\tBlack\tResult\nLee, Zoë\t=Ben\t1-0\n=Ben\tCai "Fox" 2\t1-0', initial="100")
    table = client.get(club.url.replace("?", ".csv?")).text
    assert "'=Ben" in [row[1] for row in csv.reader(io.StringIO(table))]
    assert rate(start=table).column("rating") == pytest.approx(club.column("rating"), abs=0.005)


def press_again(client, page, **more):
    fields = MultiDict([*more.items(), *pressed(page.select_one("#notes button")).items(multi=True)])
    return parse(client.post("/club-ratings", data=fields))


@pytest.mark.parametrize("is_first_batch", [False, True])
def test_merging_a_misspelling_gives_the_list_that_the_right_name_would_have(
    rate, send, client, week_1, is_first_batch
):
    games, fields = (WEEK_1 + "\n", {}) if is_first_batch else (HEAD, {"list": week_1.token})
    games += "{},Ben Roe,0-1\nAnn Lee,Cai Fox,1-0"
    assert "“Anne Lee” is like “Ann Lee”" in rate(games.format("Anne Lee"), **fields).warnings
    page = parse(send("/club-ratings", games.format("Anne Lee").encode(), **fields))
    assert "Anne Lee" in page.select_one("#newcomers").get_text()
    merged = rate(list=shared_token(press_again(client, page, merge=page.select_one("[name=merge]")["value"])))
    assert merged.players == rate(list=rate(games.format("Ann Lee"), **fields).token).players


def test_a_misspelling_of_a_name_in_the_starting_ratings_is_pointed_out(rate):
    club = rate("Ann Le - Ben Roe 1-0", start="Ann Lee 1800\nBen Roe 1700\nBen Rae 1600")
    assert club.result["close_names"] == [{"name": "Ann Le", "like": "Ann Lee"}]
    assert club.result["newcomers"] == ["Ann Le"]


def test_two_who_play_each_other_are_not_taken_for_one(rate, week_1):
    assert rate("Anne Lee - Ann Lee 1-0", list=week_1.token).warnings == ""


@pytest.mark.parametrize("name", ["Ann Smith", "ANN LEE"])
def test_a_renamed_member_keeps_their_figures(rate, week_1, name):
    club = rate(list=week_1.token, rename="Ann Lee", new_name=name)
    assert club.players[name] == pytest.approx({**week_1.players["Ann Lee"], "name": name})
    assert (len(club.players), club.warnings) == (3, "")


def test_renaming_to_a_members_name_merges_the_two_later_on(rate, week_1):
    slipped = rate("Anne Lee - Dee Kay 1-0", list=week_1.token)
    club = rate(list=slipped.token, rename="Anne Lee", new_name="Ann Lee")
    assert club.players == rate("Ann Lee - Dee Kay 1-0", list=week_1.token).players
    assert club.column("games") == {"Ann Lee": 3, "Ben Roe": 2, "Cai Fox": 2, "Dee Kay": 1}
    assert "Anne Lee was merged into Ann Lee" in club.warnings


def test_removing_a_member_moves_nobody_else(rate, week_1):
    left = {name: rating for name, rating in week_1.column("rating").items() if name != "Cai Fox"}
    assert rate(list=week_1.token, remove="Cai Fox").column("rating") == pytest.approx(left)


def test_doubtful_dates_can_be_read_the_other_way_and_the_list_remembers(rate, send, client):
    games = sheet([("02/03/2026", "Ann", "Ben", "1-0"), ("03/02/2026", "Ann", "Ben", "0-1")])
    day_first = rate(games)
    assert "either way round" in day_first.warnings
    month_first = rate(list=shared_token(press_again(client, parse(send("/club-ratings", games)))))
    assert (next(iter(day_first.players)), next(iter(month_first.players))) == ("Ann", "Ben")
    later = rate(games.replace("2026", "2027"), list=month_first.token)
    assert (later.warnings, [game["result"] for game in later.result["games"]]) == ("", [1, 0])


@pytest.mark.parametrize(
    ("fields", "name", "words"),
    [
        ({"text": HEAD + "Ann,Ben,1-0\nAnn,Ben,2-0"}, "text", "line 3: Ann against Ben has the result “2-0”"),
        ({"text": "Ann - Ben 1-0\nAnn - Cai 1-1"}, "text", "line 2"),
        ({"text": "Ann - Ben 2-0"}, "text", "line 1"),
        ({"text": HEAD + "Ann,Ben,1-0\nAnn Lee,ann  lee,1-0"}, "text", "line 3: Ann Lee has both colours"),
        ({"text": HEAD + "Zoë,Zoe\u0308,1-0"}, "text", "line 2"),
        ({"text": made_up.pgn_game("Ann", "Ben", "*")}, "text", "result"),
        ({"start": "Ann 1500\nBen"}, "start", "line 2"),
        ({"white": "Ann Lee", "black": "Ann Lee", "result": "1"}, "black", "cannot play themselves"),
        ({"correct": "4:1"}, "correct", "no game 4"),
        ({"correct": "1:2"}, "correct", "White’s result"),
        ({"delete": "0"}, "delete", "numbers"),
        ({"white": "Ann Lee", "black": "Ben Roe"}, "result", "how the game ended"),
        ({"rename": "Ann Lee"}, "new_name", "new name"),
        ({"heading": "x" * 101}, "heading", "too long"),
        ({"merge": "Nobody\tAnn Lee"}, "merge", "“Nobody”"),
        ({"text": "Ann Lee - Ben Roe 1-0", "merge": "Ben Roe\tAnn Lee"}, "merge", "play each other"),
        ({"text": "Ann - Ben 1-0", "list": "1.eNqrVspWsjI20lHKzMss"}, "list", "not a whole link"),
        ({"text": "Ann - Ben 1-0", "list": "3.eNqr"}, "list", "newer version"),
    ],
)
def test_a_fault_is_named_and_everything_sent_is_kept(client, week_1, fields, name, words):
    fields = {"list": week_1.token, **fields}
    errors = client.post("/club-ratings.json", data=fields).json["errors"]
    assert list(errors) == [name]
    assert words in errors[name][0]
    page = client.post("/club-ratings", data=fields)
    assert page.status_code == 400
    assert set(fields.items()) <= set(submitted(parse(page).select_one("#form")))


def test_a_mended_link_keeps_its_own_settings(client, week_1):
    form = parse(client.get(week_1.url[:-9])).select_one("#form")
    assert (
        Answer(client.post("/club-ratings.json", data={**dict(submitted(form)), "list": week_1.url})).url == week_1.url
    )


def test_a_list_cannot_lose_its_last_member_or_pass_the_readers_limit(rate, send):
    alone = rate(start="Ann 1500").token
    assert list(send("/club-ratings.json", "", list=alone, remove="Ann").json["errors"]) == ["remove"]
    crowd = "\n".join(f"Player {number};1500" for number in range(100, 1000))
    crowd = "\n".join(crowd.replace("Player", word) for word in ("Ash", "Elm", "Oak"))
    games = sheet(season(names(400), 2000))
    assert "3,000 players" in send("/club-ratings.json", games, start=crowd).json["errors"]["text"][0]
