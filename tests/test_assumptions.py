"""No figure rests on something that the visitor never said, and no link holds what they would not share."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.pages import link, parse, submitted, words

CARD = """\
Name\tAnn
Rating\t1750

Rd.\tSNo\t\tName\tRtg\tFED\tPts.\tRes.
1\t32\t\tBen\t2065\tENG\t1\tw 1
2\t35\t\tCai\t1964\tENG\t2\ts 0
3\t38\t\tDee\t1664\tENG\t1,5\tw ½"""
FIDES_PAGE = (
    "1850 2300 2.00 2 0.28 20 5.60\nAnn Lee 1900 * ENG 1.00 1 0.08 20 1.60\nBen Roe 2050 ENG 1.00 1 0.19 20 3.80"
)


def shared(client, address):
    return client.get(address.replace("?", ".json?", 1)).json["url"]


def sent(client, address, **changes):
    """The address that the page's form leads to."""
    pairs = [
        (name, changes.pop(name, value)) for name, value in submitted(parse(client.get(address)).select_one("#form"))
    ]
    return client.get(urlsplit(address).path, query_string=[*pairs, *changes.items()]).request.url


@pytest.mark.parametrize(("query", "k"), [("rating=2500", 10), ("rating=2399", 20), ("rating=2500&k=40", 40)])
def test_elo_quotes_fide_at_one_k_on_the_page_in_json_and_in_csv(client, answer, query, k):
    address = f"/elo?{query}&opponent={query[7:11]}&result=1"
    assert f"with K={k}," in words(client, address, "#answer")
    assert answer(address)["fide_outcomes"] == {"win": k / 2, "draw": 0, "loss": -k / 2}
    heading, win, *_ = client.get(address.replace("?", ".csv?")).text.splitlines()
    assert (heading.split(",")[-1], float(win.split(",")[-1])) == ("FIDE", k / 2)


def test_elo_has_no_fide_figure_for_a_game_that_fide_would_not_rate(answer):
    assert answer("/elo?rating=1500&opponent=1399")["fide_outcomes"] is None


@pytest.mark.parametrize("address", ["/elo?rating=2500&opponent=2450&result=1", "/streak?rating=2500&results=W"])
def test_a_k_that_was_assumed_does_not_arrive_as_entered(client, address):
    assert words(client, link(client, address, "See how FIDE"), "#k-note").endswith(
        "K is 10, because the rating has reached 2400."
    )


def test_a_streak_compares_the_two_methods_at_the_same_k(client, answer):
    by_game = answer("/streak?rating=2500&results=WWW&k=10")["ratings"][-1] - 2500
    assert f"+15.0 at K=10. Game by game, the same K gives +{by_game:.1f}." in words(
        client, "/streak?rating=2500&results=WWW"
    )


@pytest.mark.parametrize(
    ("prefix", "typed", "meant"),
    [
        ("/fr", "DDD", "0 0 0"),
        ("/es", "DDD", "0 0 0"),
        ("/fr", "VVV", "1 1 1"),
        ("/de", "VVV", "0 0 0"),
        ("", "DDD", "½ ½ ½"),
        ("/fr", "WDL", "1 ½ 0"),
    ],
)
def test_typed_letters_are_the_pages_own_and_become_numbers_in_links_and_fields(client, prefix, typed, meant):
    address = sent(client, f"{prefix}/streak?rating=1500", results=typed)
    page = parse(client.get(address))
    assert page.select_one("#results").string == meant
    for switch in (shared(client, address), *(each["href"] for each in page.select("a[hreflang]"))):
        assert dict(parse_qsl(urlsplit(switch).query))["results"] == meant


def test_letters_keep_their_language_under_another_prefix(answer):
    assert answer("/de/streak?rating=1500&results=VVV&letters=fr")["new_rating"] > 1500


def test_tiebreaks_from_a_card_are_estimates_until_withdrawals_are_settled(client, send, answer):
    address = send("/import", CARD, prefer="tournament").location
    assert "does not show which opponents withdrew" in words(client, shared(client, address), "#part-tiebreaks")
    assert (answer(address)["tiebreaks_estimated"], answer(address)["tiebreaks"]["values"]["BH"]) == (True, 4.5)
    settled = answer(shared(client, sent(client, address, missed="2", press="missed:none")))
    assert (settled["tiebreaks_estimated"], settled["tiebreaks"]["values"]["BH"]) == (False, 5.5)


def test_tiebreaks_from_a_whole_event_are_no_estimates(send, answer):
    table = "No;Name;Rtg;R1;R2\n1;Ann;1990;2w1;3b1\n2;Ben;1950;1b0;-0\n3;Cai;1930;-1;1w0"
    assert not answer(send("/import", table, player="Ann", prefer="tournament").location)["tiebreaks_estimated"]


def test_the_events_edition_of_the_tiebreak_rules_is_offered_and_read_from_its_date(client, send, answer):
    address = "/tournament?rating=1750&rounds=3&opp=&res=bye&pts=&opp=1700&res=1&pts=1&opp=1800&res=1&pts=2"
    earlier = link(client, address, "before March 2026")
    assert [answer(each)["tiebreaks"]["values"]["BH"] for each in (address, earlier)] == [4.5, 6]
    assert "rules=fide-2024" in link(client, earlier, "every tiebreak")
    dated = send("/import", f"Date\t2025/07/01 to 2025/07/05\n{CARD}", prefer="tournament").location
    assert "tiebreak_rules=fide-2024" in dated


def test_a_target_rating_cannot_be_reached_only_if_no_opponents_would_do(client, answer):
    address = "/tournament?rating=1750&rounds=9&opp=1450&res=1&target_rating="
    told = words(client, address + "1800", "#part-rating")
    assert "cannot" not in told
    assert "rated 1597 or more. Against opponents rated 1750, it takes 6½ points from the 8 games" in told
    assert [answer(f"{address}1800&field={field}")["fide"]["points_for_target"] for field in (1596, 1597)] == [None, 8]
    assert "cannot reach 1950" in words(client, address + "1950", "#part-rating")


def test_a_target_rating_is_safe_only_if_it_is_so_against_anyone(client):
    address = "/tournament?rating=1750&rounds=3&opp=2150&res=1&opp=2150&res=1&target_rating="
    assert "Losses to weaker ones could still cost it" in words(client, address + "1780", "#part-rating")
    assert "safe, whatever the results" in words(client, address + "1760", "#part-rating")


def norm_rows(*rows):
    return "&".join("opp={}&res={}&title={}&opp_fed={}".format(*row.replace("-", "").split(" ")) for row in rows)


EIGHT_OF_NINE = "/norm?fed=NOR&rounds=9&" + norm_rows(
    *("2450 0.5 GM GER", "2480 0.5 GM FRA", "2420 1 IM POL", "2400 0.5 IM GER"),
    *("2350 1 - ESP", "2330 1 - FRA", "2380 0.5 - NOR", "2390 0.5 - NOR"),
)


def test_a_norms_conditions_are_those_of_the_whole_event(client):
    im = parse(client.get(EIGHT_OF_NINE)).select("#working .title")[1]
    conditions = [" ".join(each.get_text().split()) for each in im.select("li")]
    assert [each.split()[0] for each in conditions] == ["Open", "Met", "Open", "Met", "Met", "Met", "Open"]
    assert "8 played and 1 to play, and 9 are needed" in conditions[0]
    assert "4, and 5 are needed" in conditions[2]


def test_a_norm_that_is_out_of_reach_names_the_condition(client):
    assert "What stands in the way: too few title holders" in words(
        client, EIGHT_OF_NINE.replace("title=IM", "title="), "#answer"
    )


def test_the_headline_is_the_best_norm_that_is_realistically_in_reach(client):
    address = EIGHT_OF_NINE.replace("2350&res=1&title=", "2350&res=1&title=GM")
    assert "GM norm is very unlikely" in words(client, address + "&aim=GM", "title")
    assert words(client, address, "title").startswith("The IM norm")


def test_a_club_player_is_not_told_that_a_norm_is_still_possible(client):
    address = "/tournament?rounds=9&opp=2450&res=0&title=IM&rating="
    assert not parse(client.get(address + "1750")).select("#part-norms")
    assert "very unlikely" in words(client, address + "1750&aim=IM", "#part-norms")
    assert "still possible" in words(client, address + "2380", "#part-norms")
    assert "too early to say" in words(client, "/norm?rounds=9&opp=2450&res=0&title=IM", "#answer")


@pytest.mark.parametrize("owns", [("1850", "", ""), ("", "1850", "")])
def test_the_rating_at_an_events_start_covers_that_event(answer, owns):
    rows = "opp=1798&res=1&event=1&own={}&opp=1897&res=1&event=&own={}&opp=1801&res=0&event=2&own={}"
    assert answer("/fide?rating=1922&k=40&" + rows.format(*owns))["change"] == pytest.approx(13.6)


@pytest.mark.parametrize("page", ["/fide?", "/tournament?rounds=1&"])
def test_the_k_that_was_worked_out_is_shown_and_offered_beside_a_typed_one(client, page):
    address = page + "rating=1800&opp=1800&res=1&junior=yes"
    assert words(client, address, "#k-found") == "These answers give K=40."
    assert "still in use" in words(client, address + "&k=20", "#k-found")
    for mended in (link(client, address + "&k=20", "Use K=40"), address + "&k=20&press=k:clear"):
        assert words(client, mended, "#k-note").endswith("K is 40, for a junior.")


def test_a_junior_past_2300_is_not_called_an_adult(client):
    assert "adult" not in words(
        client, "/fide?rating=2350&junior=yes&peak=2350&career_games=99&opp=2300&res=1", "#k-note"
    )


@pytest.mark.parametrize(
    "address",
    [
        "/tpr?opponents=1850+185+1900&score=2",
        *(f"/{slug}opp=1850&res=1&opp=185&res=1" for slug in ("fide?rating=1800&", "first-rating?", "norm?")),
    ],
)
def test_a_rating_far_from_the_others_is_pointed_out(client, address):
    assert "Opponent 2 is rated 185" in words(client, address, "#answer")


def test_tpr_names_the_one_opponent_whom_fide_would_not_rate(client):
    told = words(client, "/tpr?opponents=1550+1390+1600&score=2&rating=1500", "#answer")
    assert "Opponent 2 is below 1400" in told
    assert "would not rate these games" not in told


@pytest.mark.parametrize("page", ["/dwz?rating=1700&index=9&age=30&", "/dwz?rating=0&", "/first-rating?"])
def test_a_figure_is_not_final_while_games_are_to_play(client, page):
    played = page + "opp=1700&res=1&opp=1600&res=0&" * 2 + "opp=1650&res=1"
    assert "so far" not in (words(client, played, "#answer") + words(client, played, "title")).lower()
    going_on = played + "&opp=1800&res=" * 2
    assert words(client, going_on, ".sentence").startswith("So far,")
    assert "With 2 games still to play, the rating can end between" in words(client, going_on, "#answer")
    assert "There are still 2 games to play" in words(client, going_on, "title")


@pytest.mark.parametrize("slug", ["fide", "tournament", "tpr", "norm"])
def test_the_note_on_a_starred_rating_lasts_as_long_as_the_rating(client, send, slug):
    address = shared(client, send("/import", FIDES_PAGE, to=slug).location)
    assert "star beside 1900" in words(client, address, "#starred-note")
    assert "star beside 1900" in words(client, sent(client, address), "#starred-note")
    assert "starred" not in shared(
        client, address.replace("opp=1900", "opp=1750").replace("opponents=1900", "opponents=1750")
    )


def test_a_starred_rating_stays_marked_on_the_page_of_the_performance(client, send):
    onward = link(client, send("/import", FIDES_PAGE, to="fide").location, "See why the performance")
    assert "star beside 1900" in words(client, onward, "#starred-note")


def test_a_visitors_what_if_is_not_said_to_be_the_named_players(client):
    published = "/embed/fide?rating=1800&opp=1700&res=1&who=Anna"
    assert "of Anna" in words(client, sent(client, published), "#answer")
    for what_if in (sent(client, published, rating="1500"), link(client, published, "for a junior or a new")):
        assert "Anna" not in words(client, what_if, "#answer")
        assert "of Anna" in words(client, link(client, what_if, "Back to the published result"), "#answer")


def test_a_what_if_on_a_page_that_the_published_one_leads_to_is_not_the_named_players(client):
    published = "/embed/tournament?rating=1800&rounds=1&opp=1700&res=1&who=Anna"
    onward = link(client, published, "how the rating change")
    assert "of Anna" in words(client, onward, "#answer")
    assert "Anna" not in words(client, sent(client, onward, rating="1500"), "#answer")
    assert "Anna" not in words(
        client, link(client, sent(client, published, rating="1500"), "how the rating change"), "#answer"
    )


@pytest.mark.parametrize("page", ["/fide?", "/tournament?rounds=1&", "/embed/fide?"])
@pytest.mark.parametrize(("born", "junior"), [(2008, "yes"), (2007, "no")])
def test_an_old_links_year_of_birth_still_counts_but_goes_into_no_link(client, page, born, junior):
    reply = client.get(f"{page}rating=1800&opp=1800&res=1&born={born}&year=2026")
    assert str(born) not in reply.text
    assert ("junior", junior) in submitted(parse(reply).select_one("#form"))
    assert f"junior={junior}" in parse(reply).select_one("#answer")["data-address"]


def test_junior_wins_over_a_year_of_birth(answer):
    assert answer("/fide?rating=1800&opp=1800&res=1&born=2015&junior=no")["k"] == 20


def test_a_page_without_a_query_may_be_kept_by_anyone(client):
    assert client.get("/elo").headers["Cache-Control"] == "public, max-age=3600"
