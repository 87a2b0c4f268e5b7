from tests.pages import link, parse, submitted, words

WIN = "/elo?rating=1500&opponent=1600&result=1"


def test_the_answer_has_both_sides_and_fides_figure(client):
    answer = words(client, WIN, "#answer")
    for expected in (
        "from 1500 to 1520 (+20.5)",
        "expected to score 36%",
        "1580 (−20.5)",
        "Draw +4.5",
        "Loss −11.5",
        "would be +12.8",
    ):
        assert expected in answer


def test_before_the_game_all_three_results_are_links(client, answer):
    assert answer(link(client, "/elo?rating=1500&opponent=1600", "Loss"))["new_rating"] == 1488


def test_fide_is_not_quoted_below_its_floor(client):
    assert "would not rate" in words(client, "/elo?rating=1200&opponent=1600", "#answer")


def test_a_k_button_sets_k_without_complaining_about_an_unfinished_form(client):
    reply = client.get("/elo?rating=1500&opponent=&k=32&press=k:20")
    assert reply.status_code == 200
    assert ("k", "20") in submitted(parse(reply).select_one("#form"))


def test_the_prose_quotes_the_right_figures(client):
    prose = words(client, WIN, ".prose")
    for expected in ("gains 29.1", "only 2.9", "expects 0.76", "0.91", "says 0.92", "+12.8 and −7.2"):
        assert expected in prose
    assert "32 × (1 − 0.36) = +20.5. Your new rating is 1520." in prose


def test_a_parameter_given_twice_is_refused(refusal):
    assert "more than once" in refusal(f"{WIN}&rating=1800")["rating"]
