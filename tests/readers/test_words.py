"""The readers' sentences: their plurals, and the words that readers make up."""

import pytest

from app.display.reader_words import format_note
from app.i18n.languages import use_language
from app.model.notes import Note, ReadError
from app.readers import read
from app.tokens import events
from tests.pseudo import PSEUDO

SHEET = "Round;White;Black;Result\n1;Alder;Birch;1-0\n1;Cedar;bye;{}\n2;Cedar;Alder;0-1"
NAMELESS = '[White "?"]\n[Black "Alder"]\n[Result "1-0"]\n\n1-0'


@pytest.mark.parametrize(
    ("note", "words"),
    [
        (Note("no-result", numbers=(4,)), "Row 4 has"),
        (Note("no-result", numbers=(1, 4)), "Rows 1 and 4 have"),
        (Note("dates-missing", numbers=(3,)), "Check this line: 3."),
        (Note("dates-missing", numbers=(3, 5)), "Check these lines: 3 and 5."),
        (Note("rounds-assumed", numbers=(1,)), "shows 1 round,"),
        (Note("rounds-assumed", numbers=(5,)), "shows 5 rounds,"),
        (Note("and-more", count=3), "and 3 more"),
        (Note("too-many-lines", most=20_000), "more than 20,000 lines"),
    ],
)
def test_a_sentence_agrees_with_its_numbers(note, words):
    assert words in format_note(note)


@pytest.mark.parametrize("code", ["game", "and-more", "groups-apart", "short-rows"])
def test_a_note_without_its_values_cannot_be_said(code):
    with pytest.raises(LookupError):
        format_note(Note(code))


def test_a_bye_is_not_named_as_an_opponent():
    with pytest.raises(ReadError) as fault:
        read(SHEET.format("7")).event()
    assert format_note(fault.value.note) == "line 3: the bye has no score that can be read. Enter 1, ½ or 0."
    notes = read(SHEET.format("postponed")).event().notes
    assert "These games are unfinished, and were left out: a bye for Cedar." in map(format_note, notes)


def test_a_missing_name_is_translated_in_a_sentence_but_not_in_a_token():
    with use_language(PSEUDO):
        assert "Player" not in format_note(Note("game", name="Player 3", other="Alder"))
        token = events.pack(read(NAMELESS).event())
    assert token == events.pack(read(NAMELESS).event())
