"""A club's link holds its games."""

import random
from itertools import groupby

import pytest
from werkzeug.datastructures import MultiDict

from app.tokens import club_lists
from tests.calculators.test_club_ratings import HEAD, Answer
from tests.made_up_club import names, season, sheet
from tests.pages import link, parse, pressed, submitted, words
from tests.test_released_links import CLUB_TOKEN_1

SEASON = season(names(8), 40, weeks=8)
UNDATED = [game[1:] for game in SEASON]


@pytest.fixture(scope="module")
def rate(send):
    return lambda text="", **fields: Answer(send("/club-ratings.json", text, **fields))


def undated(games):
    return HEAD + "\n".join(map(",".join, games))


def table(answer):
    return {name: (round(each["rating"], 4), each["wins"], each["draws"]) for name, each in answer.players.items()}


def other_result(game):
    return (*game[:-1], "0-1" if game[-1] == "1-0" else "1-0")


@pytest.mark.parametrize(("write", "games"), [(sheet, SEASON), (undated, UNDATED)])
def test_a_growing_sheet_counts_each_game_once(rate, write, games):
    token = ""
    for end in (1, 2, 4, 15, 16, 40, 40):
        token = (club := rate(write(games[:end]), list=token)).token
    assert table(club) == table(rate(write(games)))
    assert "40 games were on the list already" in club.warnings
    assert len(rate(write(games), list=token, again="yes").result["ledger"]) == 80


def test_two_undated_games_that_come_again_later_are_new(rate):
    club = rate(undated(UNDATED[3:5]), list=rate(undated(UNDATED[:10])).token)
    assert len(club.result["ledger"]) == 12


def test_two_games_of_one_evening_between_the_same_players_stay_two(rate):
    game = ("2026-09-01", "Ann", "Ben", "1-0")
    club = rate(sheet([game] * 3), list=rate(sheet([game] * 2)).token)
    assert [each["number"] for each in club.result["ledger"]] == [1, 2, 3]
    assert club.result["ledger"][0] == {"number": 1, "date": "2026-09-01", "white": "Ann", "black": "Ben", "result": 1}


def test_dates_that_turn_out_to_have_the_month_first_are_still_recognised(rate):
    games = [("03/04/2026", "Ann", "Ben", "1-0"), ("03/18/2026", "Ben", "Ann", "1-0")]
    club = rate(sheet(games), list=rate(sheet(games[:1])).token)
    assert [each["date"] for each in club.result["ledger"]] == ["2026-03-04", "2026-03-18"]


def test_a_game_that_is_reported_late_is_rated_in_its_place(rate):
    late = [game for game in SEASON if game[0] == SEASON[10][0]][-1]
    assert table(rate(sheet(SEASON), list=rate(sheet([each for each in SEASON if each is not late])).token)) == table(
        rate(sheet(SEASON))
    )


def test_a_correction_and_a_deletion_rate_everything_after_them_again(rate):
    right = [*SEASON[:4], other_result(SEASON[4]), *SEASON[6:]]
    club = rate(list=rate(sheet(SEASON)).token, correct=f"5:{right[4][-1][0]}", delete="6")
    assert table(club) == table(rate(sheet(right)))
    assert "correct" not in club.url


@pytest.mark.parametrize(("write", "games"), [(sheet, SEASON), (undated, UNDATED)])
def test_a_deleted_game_does_not_come_back_with_the_next_paste(rate, write, games):
    token = rate(list=rate(write(games[:30])).token, delete="6 30").token
    assert table(rate(write(games), list=token)) == table(rate(write([*games[:5], *games[6:29], *games[30:]])))


@pytest.mark.parametrize(("write", "games"), [(sheet, SEASON), (undated, UNDATED)])
@pytest.mark.parametrize("place", [0, 1, 12, 29])
def test_another_result_changes_nothing_until_the_visitor_says(rate, send, client, write, games, place):
    token, edited = rate(write(games[:30])).token, [*games[:place], other_result(games[place]), *games[place + 1 :]]
    reply = send("/club-ratings", write(edited), list=token)
    form = parse(reply).select_one("#form")
    assert (reply.status_code, [each["id"] for each in form.select("[name=differing]")]) == (
        400,
        [f"differing-{place + 1}"],
    )

    def answered(choice):
        data = MultiDict([("differing", f"{place + 1}:{choice}"), *submitted(form)])
        return Answer(client.post("/club-ratings.json", data=data))

    assert table(answered("correct")) == table(rate(write(edited)))
    assert table(answered("leave")) == table(rate(write(games)))
    assert len(answered("add").result["ledger"]) == 41


def test_a_merge_weeks_later_is_exact_and_the_sheet_may_keep_its_misspelling(rate):
    name = SEASON[7][1]
    slipped = [*SEASON[:7], (SEASON[7][0], name + "x", *SEASON[7][2:]), *SEASON[8:]]
    token = rate(list=rate(sheet(slipped[:30])).token, merge=f"{name}x\t{name}").token
    assert table(rate(sheet(slipped), list=token)) == table(rate(sheet(SEASON)))


def test_a_new_k_and_a_new_rating_hold_from_that_point_on_also_after_a_correction(rate, client):
    first = rate("Ann - Ben 1-0")
    club = rate("Ben - Cy 1-0", list=first.token, k="10", start="Ben 1700")
    assert club.column("rating") == pytest.approx({"Ann": 1516, "Ben": 1702.4025, "Cy": 1497.5975})
    assert rate(list=club.token, correct="1:0").column("rating") == club.column("rating") | {"Ann": 1484}
    assert "From here on, K is 10. The rating of Ben was set to 1700." in words(client, club.url, "#games")


def test_a_leaver_stays_away_when_their_old_games_are_pasted_again(rate):
    token = rate(list=rate(sheet(SEASON)).token, remove=SEASON[0][1]).token
    assert SEASON[0][1] not in rate(sheet(SEASON), list=token).players


def test_an_evening_typed_in_two_goes_is_one_change_and_always_counts(rate):
    rows = {"white": ["Ann", "Cy", ""], "black": ["Ben", "Di", ""], "result": ["1", "0.5", ""]}
    last_week = rate(date="2026-09-01", **rows)
    again = rate(list=rate(list=last_week.token, date="2026-09-08", **rows).token, date="2026-09-08", **rows)
    assert again.players["Ann"]["games"] == 3
    assert again.players["Ann"]["change"] == pytest.approx(again.players["Ann"]["rating"] - 1516)


def test_the_page_gives_the_date_and_a_members_games_with_a_chart(rate, client):
    club, name = rate(sheet([("2026-01-05", "Ann", "Ben", "1-0"), ("2026-01-12", "Cy", "Ben", "1-0")])), "Ann"
    assert words(client, club.url, "#runs-to") == "These are the ratings after the games of 12 January 2026."
    member = parse(client.get(link(client, club.url, name).removesuffix("#member"))).select_one("#member")
    assert (len(member.select("[name=delete]")), len(member.select("svg polyline"))) == (1, 1)


def test_1500_games_among_60_members_fit_in_a_link(rate):
    club = rate(sheet(season(names(60), 1500, weeks=40)))
    assert (len(club.result["ledger"]), len(club.url) <= 8000) == (1500, True)


def test_beyond_a_link_the_oldest_games_are_folded_and_the_download_has_them_all(rate, send, client):
    games = season(names(60), 4000, weeks=80)
    club, page = rate(sheet(games[:3900])), parse(send("/club-ratings", sheet(games[:3900])))
    assert "oldest games can no longer be seen or corrected" in club.warnings
    assert sum(club.column("games").values()) == 7800 > 2 * len(club.result["ledger"]) > 3000
    grown = rate(sheet(games), list=club.token)
    assert sum(grown.column("games").values()) == 8000
    assert "were left out" in grown.warnings
    download = client.post("/club-ratings.txt", data=pressed(page.select_one("#keeping button"))).data
    restored = rate(download.replace(b"\n", b"\r\n"))
    assert restored.column("wins") == club.column("wins")
    assert len(club_lists.unpack(club_lists.token_in(download.decode())).games) == 3900


def test_a_club_too_large_for_any_link_is_restored_exactly(rate, send, client):
    text = sheet(season(names(900), 2000))
    club, page = rate(text), parse(send("/club-ratings", text))
    download = client.post("/club-ratings.txt", data=pressed(page.select_one("#keeping button"))).data
    assert (club.url, rate(download).players) == (None, club.players)


def test_a_version_1_list_carries_on_and_says_what_it_cannot_recognise(rate):
    before, club = rate(list=CLUB_TOKEN_1), rate("Yan - Zed 1-0", list=CLUB_TOKEN_1)
    assert (before.token, club.token[:2], len(club.result["ledger"])) == (CLUB_TOKEN_1, "2.", 1)
    assert "only remembers its latest games" in club.warnings
    assert {name: table(club)[name] for name in before.players} == table(before)


@pytest.mark.parametrize("seed", range(10))
def test_any_way_of_pasting_a_dated_season_gives_one_table(rate, seed):
    generator, weeks = random.Random(seed), [list(week) for _day, week in groupby(SEASON, lambda game: game[0])]
    token = ""
    for end in range(1, len(weeks) + 1):
        pasted = [game for week in weeks[generator.randrange(end) : end] for game in week]
        token = (club := rate(sheet(pasted), list=token)).token
    assert table(club) == table(rate(sheet(SEASON)))


def test_a_published_table_has_no_controls_and_its_plain_copy_is_rounded_as_the_page_is(rate, client):
    token = rate(sheet(SEASON), heading="Ely").token
    builder = parse(client.get(f"/embed?calculator=club-ratings&list={token}&site=no-frames"))
    frame = parse(client.get(builder.select_one(".preview")["src"]))
    assert (frame.h1.text, frame.select("form, button, input, .note"), bool(frame.select("#runs-to"))) == (
        "Ely",
        [],
        True,
    )
    assert len(builder.select(".snippet")) == 1
    plain = builder.select("#working .wide tr")[1].select("td")[2]
    assert (plain.text, plain["align"]) == (frame.select_one("tbody b").text, "right")
    assert parse(client.get(f"/embed/club-ratings?list={token}")).select("#form")
