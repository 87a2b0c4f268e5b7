import csv
import io
from dataclasses import replace
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from app.calculations.events import Round
from app.calculations.games import Result
from app.calculators.standings import SWISS_EXAMPLE, norms
from app.readers import read_event
from tests import made_up
from tests.made_up_open import as_full_table, as_full_trf, open_event, with_last_round_open
from tests.pages import link, parse, submitted, words

VIEWS = ("standings", "crosstable", "ratings", "prizes")
MASTERS = open_event(7, 26, 9, ratings=(2250, 2600))
CLUB = """\
No.;Name;Rating;Born;Sex;Club;R1;R2;R3
1;Álder, Ann;1980;1990;w;North;3w1;2b½;4w1
2;Birch, Bo;1925;2015;m;South;4b1;1w½;3b0
3;Cedar, Cy;1570;1950;m;North;1b0;4w1;2w1
4;Hazel, Hal;0;1990;m;North End;2w0;3b0;1b0"""


def by_number(result, key):
    return {each["number"]: each[key] for each in result["players"]}


def rows(reply):
    return list(csv.reader(io.StringIO(reply.text.removeprefix("\ufeff"))))


@pytest.fixture
def address(send):
    def of(text, **fields):
        return "/standings?" + urlsplit(send("/standings.json", text, **fields).json["url"]).query

    return of


def with_scoreless_guest():
    """A round robin of masters, whose unrated guest loses every game and whose second game had no moves."""
    event = made_up.round_robin(1, 11, forfeits=0)

    def result(own, other):
        return Result.LOSS if own == 11 or other == 1 else Result.WIN if own == 1 or other == 11 else Result.DRAW

    players = [
        replace(
            each,
            rating=None if each.number == 11 else 2400 + each.number,
            title="GM" if 1 < each.number < 8 else None,
            federation=("NOR", "SWE", "DEN", "FIN")[each.number % 4],
            rounds=tuple(r._replace(result=result(each.number, r.opponent)) if r.opponent else r for r in each.rounds),
        )
        for each in event.players
    ]
    text = as_full_trf(replace(event, players=tuple(players)), "092 Round robin")
    for cell in ("   9 w =", "   9 b =", "  10 w =", "  10 b ="):
        lines = text.split("\n")
        text = "\n".join(x.replace(cell, cell[:-1] + "D") if x[4:8].strip() in ("9", "10") else x for x in lines)
    return text


EVENTS = {
    "masters": as_full_trf(MASTERS),
    "rapid": as_full_trf(open_event(2, 20, 7, (1400, 2800), absences=0.15), "122 15 min + 10 sec"),
    "guest": with_scoreless_guest(),
    "double round robin": as_full_trf(made_up.round_robin(2, 11, cycles=2), "192 FIDE_DOUBLEROUNDROBIN"),
}


@pytest.mark.parametrize("kind", EVENTS)
def test_every_figure_is_that_of_the_players_own_calculators(standings, send, answer, kind):
    def own(number, slug):
        found = send("/import.json", EVENTS[kind], player=number, to=slug).json["url"]
        return answer(f"/{slug}?{urlsplit(found).query}")

    players = standings(EVENTS[kind], view="ratings")["players"]
    people = read_event(EVENTS[kind]).people
    for player in players:
        if player["rating"]:
            fide = own(player["number"], "fide")
            assert [player[key] for key in ("k", "change", "new_rating", "tpr", "first_rating")] == [
                *(fide[key] for key in ("k", "change", "new_rating", "tpr")),
                None,
            ]
        else:
            first = own(player["number"], "first-rating")
            assert (player["k"], player["first_rating"]) == (None, first["rating"] if first["published"] else None)
        titles = {"GM": [], "IM": ["GM"]}.get(player["title"], ["GM", "IM", "WGM", "WIM"])
        made = own(player["number"], "norm")["norms"]
        is_woman = people[player["number"]].sex == "w"
        assert player["norms"] == [each for each in titles if made[each]["achieved"] and (is_woman or each[0] != "W")]
    assert any(each["norms"] for each in players) == (kind in ("masters", "guest"))


@pytest.mark.parametrize("kind", EVENTS)
@pytest.mark.parametrize("view", VIEWS)
def test_an_upload_and_its_link_give_the_same_answers(client, send, kind, view):
    fields = {"view": view, "prizes": "100 50; U18: 30; 50+: 20; women: 25", "ks": "2:15", "sharing": "hort"}
    posted = send("/standings.json", EVENTS[kind], **fields).json
    query = urlsplit(posted["url"]).query
    assert client.get(f"/standings.json?{query}").json == posted
    assert client.get(f"/standings.csv?{query}").text == send("/standings.csv", EVENTS[kind], **fields).text
    pages = client.get(f"/standings?{query}"), send("/standings", EVENTS[kind], **fields)
    assert len({str(parse(each).select_one("#table")) for each in pages}) == 1


def test_the_plain_standings_gain_no_key(standings):
    assert list(standings(CLUB, prizes="10")["players"][0]) == ["number", "name", "rating", "rank", "points", "values"]


def test_k_comes_from_the_player_then_everyone_then_the_file_then_the_rules(standings):
    text = CLUB.replace("Sex", "K").replace(";w;", ";15;").replace(";m;", ";;")
    assert by_number(standings(text, view="ratings"), "k") == {1: 15, 2: 40, 3: 20, 4: None}
    assert by_number(standings(text, view="ratings", k=30, ks="3:10"), "k") == {1: 30, 2: 30, 3: 10, 4: None}


def test_a_button_corrects_one_k_and_the_players_link_follows(client, address, answer):
    page = parse(client.get(address(CLUB, view="ratings", ks="1:10 2:10")))
    button = page.select_one("[aria-label='K 20 for Birch, Bo']")
    page = parse(client.get("/standings", query_string=[*submitted(page.form), (button["name"], button["value"])]))
    assert page.select_one("#ks")["value"] == "1:10 2:20"
    found = answer(page.find("a", string="Birch, Bo")["href"])
    assert found.get("fide", found)["k"] == 20


@pytest.mark.parametrize(
    ("ks", "reason"), [("9:40", "nobody has the number 9"), ("1:0", "“1:0”"), ("40", "“40”"), ("1:10 1:20", "two")]
)
def test_a_k_that_cannot_be_used_is_refused(send, ks, reason):
    assert reason in send("/standings.json", CLUB, ks=ks).json["errors"]["ks"][0]


def test_a_k_for_nobody_is_refused_on_the_page_of_a_loaded_event(client, address):
    event = parse_qs(urlsplit(address(CLUB)).query)["event"][0]
    reply = client.get("/standings", query_string={"event": event, "ks": "77:20"})
    assert reply.status_code == 400
    assert "nobody has the number 77" in reply.text


def test_the_highlights(client, address):
    found = words(client, address(CLUB, view="ratings"), ".highlights")
    assert "Largest gain+16.2 Cedar, Cy" in found
    assert "355 points Cedar, Cy (1570) beat Birch, Bo (1925)" in found


def test_who_needs_what_comes_true_in_the_last_round(client, address, standings):
    paired = address(as_full_trf(with_last_round_open(MASTERS)), view="ratings")
    needs = [" ".join(each.get_text().split()) for each in parse(client.get(paired)).select("#norms-ahead li")]
    phrases = {"1": ("a win", "a draw", "only"), "0.5": ("a draw", "only"), "0": ("only",)}
    foretold = 0
    for player in standings(EVENTS["masters"], view="ratings")["players"]:
        for title in ("GM", "IM", "WGM", "WIM") if player["games"][-1]["res"] in phrases else ():
            starts = tuple(f"{title} norm: {player['name']} needs {x}" for x in phrases[player["games"][-1]["res"]])
            is_foretold = any(each.startswith(starts) for each in needs)
            foretold += is_foretold
            if is_foretold != (title in player["norms"]):
                assert f"{title} norm: {player['name']}, with" in words(client, paired, "#norms-made")
    assert foretold > 1


def test_before_the_pairing_the_report_says_what_the_opponent_must_be(client, address):
    text = as_full_table(replace(MASTERS, players=tuple(replace(p, rounds=p.rounds[:8]) for p in MASTERS.players)))
    assert "enter the number of rounds" in words(client, address(text, view="ratings"))
    assert "They must be rated" in words(client, address(text, view="ratings", total_rounds=9), "#norms-ahead")


def test_norms_that_there_was_no_time_for_are_null_and_named(standings, monkeypatch):
    monkeypatch.setattr(norms, "_MOST_SEARCHES", 0)
    result = standings(EVENTS["masters"], view="ratings")
    assert next(each["name"] for each in result["players"] if each["norms"] is None) in result["warnings"][-1]


def without_colours(event):
    players = (replace(p, rounds=tuple(each._replace(colour="") for each in p.rounds)) for p in event.players)
    return replace(event, players=tuple(players))


def after_three_rounds(event):
    def played(index, each):
        return each if index < 3 or not each.opponent else Round(None, each.opponent, each.colour)

    return replace(
        event, players=tuple(replace(p, rounds=tuple(map(played, range(99), p.rounds))) for p in event.players)
    )


@pytest.mark.parametrize(
    "text",
    [
        as_full_table(open_event(1, 30, 7, absences=0.15)),
        as_full_trf(without_colours(open_event(2, 12, 5, absences=0.15))),
        made_up.as_us_chess(made_up.swiss(3)),
        made_up.as_vega(made_up.swiss(4)),
        made_up.as_grid(made_up.round_robin(5, 7)),
        made_up.as_grid(made_up.round_robin(6, 4, cycles=2)),
        as_full_trf(made_up.round_robin(7, 4, cycles=4), "092 Round robin"),
        as_full_trf(after_three_rounds(made_up.round_robin(8, 12)), "092 Round robin"),
        SWISS_EXAMPLE.replace("Alder", "=1+1"),
    ],
    ids=["swiss", "no colours", "us", "vega", "grid", "double grid", "four cycles", "part of a grid", "formula"],
)
def test_the_crosstables_csv_reads_back_as_the_same_event(send, standings, text):
    def facts(content):
        result = standings(content, view="ratings", rules="fide-2026")
        for player in result["players"]:
            del player["k_origin"]
            if result["format"] == "round-robin":
                player["games"] = sorted(
                    (each["opponent"], each["res"]) for each in player["games"] if each["opponent"]
                )
        return result["format"], result["players"]

    assert facts(send("/standings.csv", text, view="crosstable").data) == facts(text)


def test_a_swiss_has_a_cell_for_each_round_and_a_round_robin_one_for_each_opponent(send):
    assert rows(send("/standings.csv", SWISS_EXAMPLE, view="crosstable"))[1][4:8] == ["5w1", "3b½", "2w1", "4b½"]
    grid = rows(send("/standings.csv", CLUB, view="crosstable", format="round-robin"))
    assert (grid[0][-5:], grid[1][-5:]) == (["1", "2", "3", "4", "Points"], ["*", "½", "1", "1", "2.5"])


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(
    ("only", "kept"), [("north", ["Álder", "Cedar"]), ("ann alder;Hazel", ["Álder", "Hazel"]), ("2\r\nZed", ["Birch"])]
)
def test_only_hides_rows_but_never_in_json(client, address, answer, view, only, kept):
    chosen, whole = (address(CLUB, view=view, prizes="10 5", only=each) for each in (only, ""))
    for path in (chosen, "/embed" + chosen):
        assert [each.get_text().split(",")[0] for each in parse(client.get(path)).select("th[scope=row]")] == kept
    assert [row[2].split(",")[0] for row in rows(client.get(chosen.replace("?", ".csv?")))[1:] if row[2]] == kept
    assert answer(chosen) == answer(whole)
    assert ("match no player or club: “Zed”" in words(client, chosen)) == ("Zed" in only)


def next_round(client, first, text):
    form = parse(client.get(link(client, first, "Upload the next round"))).select_one("#form")
    sent = {}
    for name, value in submitted(form):
        sent.setdefault(name, []).append(value)
    return client.post("/standings.json", data={**sent, "text": text}).json


def test_the_next_round_keeps_what_was_chosen_but_not_the_round(client, address):
    chosen = {"heading": "Cup", "only": "North", "k": "30", "ks": "2:10", "prizes": "9\nU14: 5", "order": "SB"}
    found = next_round(client, address(CLUB, round=1, view="prizes", sharing="hort", **chosen), CLUB)
    carried = {name: values[0] for name, values in parse_qs(urlsplit(found["url"]).query).items()}
    assert carried.items() >= {**chosen, "round": "3", "view": "prizes", "sharing": "hort"}.items()


def test_a_corrected_k_follows_its_player_to_a_new_number(client, address):
    first = address(CLUB, view="ratings", ks="2:10")
    swapped = CLUB.replace("Birch, Bo", "@").replace("Cedar, Cy", "Birch, Bo").replace("@", "Cedar, Cy")
    assert by_number(next_round(client, first, swapped)["result"], "k")[3] == 10
    assert "“Birch, Bo”, K 10" in next_round(client, first, CLUB.replace("Birch", "Beech"))["errors"]["ks"][0]


def test_removing_the_last_tiebreak_leaves_none_and_a_preset_brings_its_list(client, address):
    form = parse(client.get(address(CLUB, order="SB"))).form
    sent = [(name, "" if value == "SB" else value) for name, value in submitted(form)]
    assert client.get("/standings.json", query_string=sent).json["result"]["order"] == []
    presets = form.select("#named-order option")
    sent.append(("named_order", next(each["value"] for each in presets if "direct encounter" in each.string)))
    sent.remove(("named_order", ""))
    assert client.get("/standings.json", query_string=sent).json["result"]["order"][0] == "DE"
    assert len(presets) < 7


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_embeds_and_downloads_under_the_heading(client, address, view):
    found = address(CLUB, view=view, heading='Grüne "Liga"\r\n/ 7', prizes="10")
    embed = parse(client.get(f"/embed{found}&show=result"))
    assert embed.h1.string == 'Grüne "Liga" / 7'
    assert "Read as" not in embed.get_text()
    assert ".5" not in embed.select_one("#table").get_text() or view == "ratings"
    name = client.get(found.replace("?", ".csv?")).headers["Content-Disposition"]
    assert unquote(name) == f"attachment; filename=Grune-Liga-7-{view}.csv; filename*=UTF-8''Grüne-Liga-7-{view}.csv"


def test_another_view_of_a_published_report_is_no_what_if(client, address):
    ratings = link(client, f"/embed{address(CLUB)}&show=result&theme=dark", "Ratings")
    assert "theme=dark" in ratings
    assert "Ratings after round 3" in words(client, ratings)
    assert "what-if" not in words(client, ratings)


def test_the_web_page_holds_every_view_and_asks_for_nothing(send):
    reply = send("/standings.html", CLUB.replace("Hazel", "<img src=x>"), prizes="€10", heading="Cup")
    page = parse(reply)
    assert reply.headers["Content-Disposition"] == "attachment; filename=Cup-report.html"
    assert [len(each.select("th[scope=row]")) for each in page.select("section")] == [4, 4, 4, 1]
    assert not page.select("script, img, form, button, [src]")
    assert {each["href"] for each in page.select("[href]")} == {"data:,", *(f"#{view}" for view in VIEWS)}
    assert "url(" not in reply.text
    assert "@import" not in reply.text


@pytest.mark.slow
def test_an_event_too_large_for_a_link_has_every_view_and_download_but_no_embed(client, send):
    page = parse(send("/standings", made_up.as_trf(made_up.swiss(1, 500, 9))))
    assert "too large for a link" in page.select_one("#answer").get_text()
    assert not page.find("a", string="Embed this")
    sent = {name: value for name, value in submitted(page.form) if name != "order"}
    for button in page.select(".views button"):
        view = parse(client.post("/standings", data={**sent, button["name"]: button["value"]}))
        assert view.select_one("#table h2").string.startswith(button.string)
    assert all(client.post(each["formaction"], data=sent).status_code == 200 for each in page.select("[data-download]"))
