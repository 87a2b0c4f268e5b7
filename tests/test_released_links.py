"""Links, keys and functions that have been released. Add to this file; never change what is in it."""

import pytest

LINKS = [
    (
        "/elo?rating=1500&opponent=1600&result=1&k=32",
        {"new_rating": 1520, "change": 20.482, "expected": 0.36},
    ),
    ("/elo?rating=1500&opponent=1600", {"new_rating": None, "change": None, "opponent_change": None}),
    (
        "/planner?rounds=9&played=6&score=4&target=6.5",
        {
            "rounds_left": 3,
            "points_needed": 2.5,
            "required_rate": 0.833,
            "best_score": 7,
            "status": "reachable",
        },
    ),
    (
        "/tpr?opponents=1850+1920+1780+1880+1900&score=4&rating=1900&k=20&unrated=1400",
        {
            "average": 1866,
            "percent": 80,
            "games": 5,
            "dp": 240,
            "tpr": 2106,
            "linear": 2106,
            "difference": 206,
        },
    ),
    ("/tpr?average=1866&games=5&score=4&unrated=1400", {"tpr": 2106, "exact": None, "ptp": None}),
    ("/tpr?by=average&opponents=1500&average=1866&games=5&score=4", {"tpr": 2106}),
    ("/planner?rounds=9&played=6&score=4&target=6.5&rating=2000&opponents=2000", {"probability": 0.1404}),
    (
        "/fide?rating=1682&speed=standard&target=1710&year=2026&other_games=0&rules=fide-2026"
        "&opp=1654&res=1&opp=1939&res=1&opp=&res=half-bye&opp=1823&res=",
        {"k": 20, "change": 25.6, "new_rating": 1708, "becomes_unrated": False, "points_for_target": 0.5},
    ),
    ("/fide?rating=2250&born=2010&career_games=99&peak=2300&year=2026&opp=2200&res=1&own=2200", {"change": 10}),
    (
        "/first-rating?rules=fide-2026&opp=1900&res=0&event=1&opp=1500&res=1&event=2",
        {"rating": 1825, "published": False, "games_needed": 4},
    ),
    ("/norm?fed=NOR&format=swiss&exempt=no&min_games=9&rules=fide-2026&opp=2500&res=1&title=GM&opp_fed=GER", {}),
    ("/streak?rating=1800&opponent=1900&results=WWWWW&k=40", {"new_rating": 1915, "level": None}),
    (
        "/tiebreaks?rules=fide-2024&format=swiss&res=1&pts=1&missed=1&free_wins=0&res=bye&pts=&missed=&free_wins=",
        {"score": 2},
    ),
    (
        "/us-chess?rating=1500&career_games=7&dual=no&record=mixed&most_meetings=1&floor=1200&rules=us-2025"
        "&opp=1600&res=1&opp=1200&res=1",
        {"new_rating": 1567, "k": None, "bonus": None},
    ),
    ("/us-chess?rating=&career_games=&age=10&opp=1000&res=0", {"new_rating": 500, "change": None}),
    (
        "/glicko?rating=1500&rd=200&system=glicko-2&volatility=0.06&tau=0.5"
        "&opp=1400&opp_rd=30&res=1&opp=1550&opp_rd=100&res=0&opp=1700&opp_rd=300&res=0",
        {"new_rating": 1464.051, "new_rd": 151.517, "new_volatility": 0.06},
    ),
    ("/lichess?rating=1500&opponent=1500&colour=white&speed=blitz&rd=45&opponent_rd=45", {"expected": 0.517}),
    ("/fide?rating=1800&opp=1800&res=1&title=GM&opp_fed=GER&from=typed-list&note=starred.1", {"change": 10}),
]


@pytest.mark.parametrize(("address", "expected"), LINKS)
def test_a_released_link_keeps_its_answer(client, answer, address, expected):
    result = answer(address)
    assert {key: result[key] for key in expected} == pytest.approx(expected, abs=0.001)
    for view in (address, f"/embed{address}", address.replace("?", ".csv?", 1)):
        assert client.get(view).status_code == 200


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        (
            "/embed/elo?rating=1500&opponent=1600&result=1&k=32&theme=dark&accent=8a1f2b&show=result",
            "#8a1f2b",
        ),
        ("/embed/elo?k=24&theme=auto&show=all", 'value="24"'),
        ("/embed/planner?blank=1&theme=light", "Fill in the form"),
        ("/embed?calculator=tpr", "/embed/tpr"),
        ("/embed.js", "height"),
        ("/oembed?url=http://localhost/elo&format=json&maxwidth=500&maxheight=750", "<iframe"),
    ],
)
def test_a_released_snippet_still_opens(client, address, expected):
    reply = client.get(address)
    assert reply.status_code == 200
    assert expected in reply.text


TOKEN_1 = (
    "1.eJw1T0FOwzAQ_Iq1x-Ig2wkVWOqlDYgbB8SlVQ52s4FIrY2cRFYV5UGIZ_RjrNNwsWdmZ3dnRziZix960NCHBjg4c0YiO9Ncf9"
    "jbNzrSuth2Heg-DMjBYuMDKqHW_4oPNQbQB3jfkrl8hopDNMG17pO6DsSMc35wR6xBF4s_4Vt7d_SBrOQcQYLOheAg7h9Ay4RoWY"
    "Ntn8XWLTV7wQV9mVOTzZSsEx8nTjKtc8PZYki7JVc850V1uyspsPfXX4q5nS_bmTZFRkyZg-mXyPKJxstHeuhbzzMDHVDPA2RUbG"
    "Nz9sFWsaBuYSW7iwUrY85WNifllW2iZKVV5FDEX1hGeE9VCdX0B26tavo"
)


def test_a_version_1_token_opens_whole(client, answer):
    result = answer(f"/standings?event={TOKEN_1}")
    assert (result["rounds"], result["rules"], result["format"], result["order"]) == (
        3,
        "fide-2024",
        "swiss",
        ["SB", "DE"],
    )
    assert [(each["number"], each["name"], each["rating"], each["points"]) for each in result["players"]] == [
        *((1, "Zoë", 1900, 7), (2, "Ben", 1800, 4), (3, "Cai", None, 3), (4, "Dee", 1600, 3))
    ]
    options = "rules=fide-2026&format=swiss&order=BH/C1,BWG&round=2&unrated=1400&leavers=keep&gaps=zero-bye&player=1"
    assert "Café Open" in client.get(f"/embed/standings?event={TOKEN_1}&{options}").text


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("/tpr?opponents=1850+1920+1780+1880+1900&score=4/5", "2106"),
        ("/us-chess?rating=1532P12&opp=1608&res=1&opp=1685&res=0", "1550"),
        ("/fide?rating=1800&k=20&opp=1800&res=1&event=1&opp=1800&res=1&event=2", "Event by event"),
        ("/norm?rounds=9&aim=WIM&opp=2500&res=1&title=GM", "The WIM norm"),
        ("/embed/elo?rating=1500&opponent=1600&result=1&who=Anna", "New rating for Anna"),
        ("/embed/elo?rating=1500&opponent=1600&result=0&published=elo%3Frating%3D1500%26opponent%3D1600", "what-if"),
        ("/embed/elo?rating=1500&opponent=1600&preset=elo%3Fk%3D24", "/embed/elo?k=24"),
    ],
)
def test_scores_with_games_events_aims_and_named_players_still_open(client, address, expected):
    assert expected in client.get(address).text


def test_a_tournament_still_opens(answer):
    found = answer(
        "/tournament?heading=Open&rating=1750&rounds=9&k=20&speed=standard&year=2026&other_games=0&rules=fide-2026"
        "&format=swiss&exempt=no&min_games=9&target_score=5.5&target_rating=1800&field=1800&norm_without=2"
        "&opp=1620&res=1&name=Ann&title=FM&opp_fed=GER&pts=1&missed="
        "&opp=&res=half-bye&name=&title=&opp_fed=&pts=&missed="
    )
    assert (found["score"], found["rounds_left"], found["fide"]["change"], found["plan"]["points_needed"]) == (
        1.5,
        7,
        6.4,
        4,
    )


def test_an_import_link_still_says_whose_games_they_are(client):
    page = client.get("/fide?rating=1800&opp=1800&res=1&from=wall-chart&whose=Ann&note=code-page.1252&note=junior").text
    assert all(part in page for part in ("games of Ann", "Windows-1252", "suggests a junior"))


def test_a_dwz_still_opens(answer):
    assert (
        answer("/dwz?rating=1742&index=36&age=44&rules=dwz-2026&opp=1580&res=1&opp=1893&res=0.5")["new_rating"] == 1756
    )


CLUB_TOKEN_1 = (
    "1.eNo1jz1OxDAQha-CpvaiOJuQn85ZEBINEm1AaJw4iUXiLIlhC8QdqGip6ShpqLiAj4THWlw8jz-_8Ty_wAOUcXIaMdBGW40jlD"
    "yOIgKDwlabHkrYYff7CQxatGr152k2dth0elmtpxJtM3jaxbJpk1TJpJNkVo2ecPT-jMGorFUL9bof9-VvV4umvdeGEJLd4BTedm"
    "-I8sR9SHTfKG-te5dIe6WMd9l5TwEpYlgMetz7tppznvFtkecMUFAoklA9C7hj0AxoehpQbzhP8_SsKBL_5wty3GSkT1ek54-k15"
    "eh6RDy1X5KJQJoFzwciagqIuO8ruofCY9e_wCHZmVg"
)


def test_a_version_1_club_list_opens_and_carries_on(answer):
    result = answer(f"/club-ratings?list={CLUB_TOKEN_1}")
    assert (result["heading"], result["k"], result["initial"]) == ("Café", 24, 1200)
    assert [(each["name"], round(each["rating"], 2), each["games"]) for each in result["players"]] == [
        *(("Анна Панина", 1212, 1), ("Жанна", 1199.59, 1), ("Ben", 1188.41, 2))
    ]
    more = "white=Ben&black=Жанна&result=1&start=Ben+1300&k=10&rename=Ben&new_name=Benedict&remove=Жанна"
    leader, _ = answer(f"/club-ratings?list={CLUB_TOKEN_1}&{more}")["players"]
    assert (leader["name"], round(leader["change"], 2)) == ("Benedict", 3.59)


CLUB_TOKEN_2 = (
    "2.eNo9kEFuwjAQRe8y64CcqCCaXWyplygshmTqWDEG4akQqnqN3qE7LsCKC-RInUkBWRr9__30PfIXDFBXZm4KCClwwAh1uTBT0BN2IXmoweHH7R"
    "cKSLijLL5Jac2WZIw_42W8yrms2Z0F6agNO4xCSQPvD1K3NCI9HiR7FzU0jXBW5qaAtsfkaboRdwrpIbsjnh467nN-Mv5_hxeh-8B0L22cnfq2Ed"
    "tBs1IzZzU7Uv6MfAedfZvADs-aQGWq5cy8zkwpSz3NSpFIyXOvVKUO5THWZjGZmOVr9G7z_QcXi2MC"
)


def test_a_version_2_club_list_opens_with_its_games_and_remembers_a_deleted_one(answer):
    result = answer(f"/club-ratings?list={CLUB_TOKEN_2}&text=Date,White,Black,Result%0A2026-09-08,Ben,Cy,1-0")
    assert (result["heading"], result["k"]) == ("Café", 20)
    assert [(each["date"], each["white"], each["black"], each["result"]) for each in result["ledger"]] == [
        ("2026-09-01", "Ann", "Ben", 1),
        ("2026-09-01", "Жанна", "Cy", 0.5),
        ("2026-09-08", "Ann", "Жанна", 0),
    ]
    # Ann starts at 1600, gains 20 × 0.360 and loses 20 × 0.650.
    assert round(result["players"][0]["rating"], 1) == 1594.2


PAIRINGS_TOKEN_1 = (
    "p1.eJw9jkFqwzAQRe_yl2Egst20MDs57boHkLWw60ltsEdGsgkl5Bo9Ry6QO-hIXaTt9sF7vAum9itsKxhpidL2aRBZQVhCmMA4jb2A0MkpRClN-"
    "QzWbZoIus2dxAR2JRVUUOUJ2s6SwKhFG83f-Zbv-Z5vjb6OjVpVEGK7jvqZwJdHmh0G2w8gvFTvb_BXQgyb9glcEMK2foRZEtg57Lr97gxCcd6bD"
    "p4cQLA1vCeEZQkquiawAwhHC09YwvhArjoYqoyhJ2P-RFsf4T2hC23sE9i5gsr_am3h_e8L-HD9AZ92XBM"
)


def test_a_version_1_list_of_pairings_opens(answer):
    result = answer(f"/last-round?event={PAIRINGS_TOKEN_1}&player=7&places=1&among=open")
    assert (result["round"], result["player"]) == (5, "Ann")
    places = [(each["points"], each["best_place"], each["worst_place"]) for each in result["outcomes"].values()]
    assert places == [(5, 1, 1), (4.5, 1, 2), (4, 3, 3)]


# One rapid event, with titles, a club and years of birth, as each version of the token holds it.
REPORT_1 = (
    "1.eJwtTkFqwzAQ_IrYa7eglU0Lhlya3ntv8UGK18XgSGFlIUrIg0qfkY91lQRWy84wM5ozrP4nlQ0G2GQGhOiPrGDv5-uv-ThxVC"
    "7XJWcYYllXhMBzEnbWvcAw-zUzQpKJBYavEaF6iUv8znfkY0wlHniCwT5k7d6kqCsfkqhUlecL6pC1aonlGFian9Bhh_1479QY-E"
    "zXP-3zdmu194vud2ZQifjt8a3THHQ9WaRXvVqmaInpFkC1M7vgDNVevRR6s6tknkOnyAZqvHmqrqHqjA2dPoLx8g-LvVgh"
)
REPORT_2 = (
    "2.eJxNkNFK3EAYhV-lfLf7yyYRbRnwIolVpN0KghSanYuJmUgwOxNmJqQiPlDpY_hivchSvT4f53ycF0bz7OeEIoUeYfJ-RNEPnU"
    "Vobe-DLbLiHNWbMVrBmYNFUZv-7c-n28k6hN6Hg0ko4jLEiBAnazsUwUxDh_BsTUAVWXEupCGNNqKahp9XO4SbHeLmcdTSgFBWdY"
    "3WQm87G0wavFvpH7d3CNdf7_hPliVaC9H-PjYuCIf3vFpz83iM7_MvCGfZBqHINwj3efGO15doLTyMc3uc9KFD-DBYofV6QkTxy7"
    "_93bvKur2rzbB3l9YiBJMG9xhRL-uPqqH__N0g7L5dP6FfheBn10XUqeDn9OAPR8F82WYtQt5uswXhot1eLAgn7XazfBAty1XVT5"
    "N31qWIakCoyrKsS_TrP8CmiCY"
)


def test_a_version_2_token_opens_whole(client, answer):
    options = "heading=Cup&only=Nord&ks=3:30&prizes=100+50;U12:7;50%2B:60;Nord:5&sharing=hort&total_rounds=4&exempt=yes"
    players = answer(f"/standings?event={REPORT_2}&view=prizes&{options}")["players"]
    keys = ("name", "title", "federation", "club", "k", "change", "prize")
    assert [tuple(map(each.get, keys)) for each in players] == [
        ("Zoë", "WFM", "NOR", "Nord", 40, 17.6, 100),
        ("Cai", None, "NOR", "Nord", 30, -2.4, 50),
        ("Ben", "IM", "GER", None, 10, -3.6, 60),
        ("Dee", None, "NOR", None, None, None, 7),
    ]
    assert players[1]["games"][2] == {"opponent": 2, "colour": "white", "res": "forfeit-win"}
    assert "FIDE’s rapid list" in client.get(f"/standings.html?event={REPORT_2}").text


@pytest.mark.parametrize("view", ["standings", "crosstable", "ratings", "prizes"])
def test_a_version_1_token_opens_in_every_view_and_says_what_it_lacks(client, answer, refusal, view):
    address = f"/standings?event={REPORT_1}&view={view}"
    assert "made before links held titles" in client.get(address + "&prizes=9;U1800:5").text
    assert [each["points"] for each in answer(address)["players"]] == [2.5, 2, 1.5, 0]
    assert "Upload the file again" in refusal(address + "&prizes=women:5")["prizes"]


@pytest.mark.parametrize("prefix", ["/de", "/es", "/fr"])
def test_a_link_in_another_language_keeps_its_answer(client, answer, prefix):
    assert answer(f"{prefix}/fide?rating=1922&k=40&opp=1798&res=w&opp=1801&res=l&opp=1897&res=1")["change"] == 5.6
    assert answer(f"{prefix}/elo?rating=1500&opponent=1500&result=d")["change"] == 0
    assert answer(f"{prefix}/streak?rating=1500&results=DD")["new_rating"] == 1500
    assert "+20,5" in client.get(f"{prefix}/embed/elo?rating=1500&opponent=1600&result=1&theme=dark&show=result").text
    assert f"{prefix}/embed/elo" in client.get(f"/embed?calculator=elo&language={prefix[1:]}").text
    assert client.get(f"{prefix}/standings?event={REPORT_1}").status_code == 200


REPORT_3 = (
    "3.eJxljMFrwjAYR_-X3_kTv6rVLeAh6RweNgSvaQ5pG2dZTErSIpv4v-8gjMFOjwePd4O3X3EaIdCeXc6z5PLkxzxrU8x5tI13IA"
    "wxegic-s6B0LhTTG7BizVEmLwnxNS5BKEhjwcQ1B6GEOzFZQhI37lUB9Wn9lyHynU21WFvv52vw5tN7bkO73bwDoRkxz58ZIjbnZ"
    "DiFLoMsSTEaWzjxWUIrVFc59yAUDRzvoKwbebbKwxpgCCVVEpKVcEYQhyGGFwYM4QGCJWSUkklJQwh2fCZIbQuaEkLWlFJ699L9b"
    "J7hTGEIfVhdB3EDfJ4gNC62DAzU7EpmZmKp-Jhzw8smJmKdcnM_2dqD6F1yUyrkmnFTGXJtCz_pmoHY-73H8c5dKA"
)


def test_a_version_3_token_keeps_what_its_table_printed(answer):
    result = answer(f"/standings?event={REPORT_3}")
    assert [(each["name"], each["values"]["ARO"]) for each in result["players"][1:3]] == [
        ("Cedar", 1810),
        ("Birch", 1750),
    ]
    assert "2 of the 6 places" in answer(f"/standings?event={REPORT_3}&order=BH")["warnings"][0]


def test_a_year_of_birth_in_a_link_still_settles_k(answer):
    assert answer("/fide?rating=1800&born=2009&year=2026&opp=1800&res=1")["k"] == 40
    assert answer("/tournament?rating=1800&rounds=5&born=2007&year=2026&opp=1800&res=1")["fide"]["k"] == 20
