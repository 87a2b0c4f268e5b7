import pytest
from hypothesis import given
from hypothesis import strategies as st
from werkzeug.datastructures import MultiDict

from app.calculators.tpr import TprForm
from app.forms.numbers import UnreadableError, read_number, tidy, write_number


@pytest.mark.parametrize("text", ["3.5", "3,5", "3½", "3 ½", "3 1/2", " 3.50 ", "\u200e3.5", "3\xa01⁄2"])
def test_a_number_is_read_as_people_type_it(text):
    assert read_number(tidy(text)) == 3.5


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1,500", "could mean 1500 or 1.5"),
        ("31/2", "could mean 3½"),
        ("4/5", "two numbers"),
        ("-5", "negative"),
        ("nan", "not a number"),
        ("1e3", "not a number"),
        ("9" * 400, "too long"),
    ],
)
def test_doubtful_text_is_refused_with_the_reason(text, reason):
    with pytest.raises(UnreadableError, match=reason):
        read_number(text)


@given(st.floats(0.001, 4000))
def test_a_written_number_reads_back(value):
    assert float(read_number(write_number(value))) == value


@pytest.mark.parametrize("text", ["1850 0 1900", "1850,0,1900", "1850; unrated;1900;", "1850\r\n\r\n0\n1900"])
def test_a_list_takes_any_separator(text):
    assert TprForm(MultiDict({"opponents": text})).opponents.data == (1850, None, 1900)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1850 19x0", "opponent 2"),
        ("1,850 1,920", "one number or two"),
        ("1850,0 1920,0", "one number or two"),
    ],
)
def test_a_list_names_what_it_cannot_read(refusal, text, reason):
    assert reason in refusal(f"/tpr?score=1&opponents={text}")["opponents"]
