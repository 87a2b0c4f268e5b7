"""However much is wrong, the refusal is small."""

import pytest

from tests.pages import parse

WRONG_ROWS = "opp=x&" * 10_800


@pytest.mark.parametrize(("path", "most_bytes"), [("/norm", 150_000), ("/fide", 600_000), ("/norm.json", 3000)])
def test_thousands_of_wrong_rows(client, path, most_bytes):
    reply = client.get(f"{path}?{WRONG_ROWS}")
    assert reply.status_code == 400
    assert "there are 10800 rows" in reply.text
    assert len(reply.data) < most_bytes


def test_wrong_cells_are_all_marked_but_only_the_first_explained(client):
    reply = client.get("/fide?" + "opp=%22%22&res=%22%22&own=%22%22&event=%22%22&" * 1200)
    page = parse(reply)
    assert (len(page.select(".games [aria-invalid]")), len(page.select(".games .error"))) == (4 * 201, 30)
    assert len(reply.data) < 600_000


def test_the_first_faults_are_listed_and_the_rest_counted(client, refusal):
    address = "/fide?rating=1800" + "&opp=x&res=1" * 25
    page = parse(client.get(address))
    assert len(page.select("#faults li")) == 10
    assert page.select_one("#more-faults").string == "15 more faults are not listed."
    assert len(page.select(".games .error")) == 25
    assert refusal(address)["opp"].endswith("15 more faults are not listed.")


def test_rows_just_past_the_limit_are_all_kept_and_far_more_are_said_to_be_cut(client):
    few, many = (client.get("/norm?" + "opp=2400&res=1&" * rows) for rows in (30, 300))
    assert (few.text.count('value="2400"'), many.text.count('value="2400"')) == (30, 42)
    assert ("only the first" in few.text, "only the first 42 rows" in many.text) == (False, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "name"),
    [("/import", "text"), ("/standings", "text"), ("/standings", "heading"), ("/club-ratings", "start")],
)
@pytest.mark.parametrize("text", ['"' * 10_000_000, ('"' * 999 + "\n") * 2000], ids=["one line", "many lines"])
def test_very_long_text_is_not_sent_back(client, path, name, text):
    reply = client.post(path, data={name: text}, content_type="multipart/form-data")
    assert reply.status_code == 400
    assert len(reply.data) < 200_000


def test_long_text_within_the_limits_is_kept(send):
    text = "Nothing about chess stands in this line.\n" * 10_000
    assert parse(send("/standings", text)).select_one("#text").string == text


@pytest.mark.parametrize(
    ("path", "name", "values"),
    [
        ("/embed/club-ratings", "merge", ['"' * 3_000_000]),
        ("/club-ratings", "merge", ["a"] * 900),
        ("/embed/club-ratings", "list", ['"' * 3_000_000]),
        ("/embed/standings", "event", ['"' * 3_000_000]),
    ],
    ids=["a merge", "many merges", "list", "event"],
)
def test_no_other_field_is_sent_back_whole(client, path, name, values):
    reply = client.post(path, data={name: values}, content_type="multipart/form-data")
    assert (reply.status_code, len(reply.data) < 300_000) == (400, True)


def test_a_long_unknown_address_is_not_repeated_whole(client):
    assert len(client.get("/de/" + "é" * 9000).data) < 20_000
