import io

import openpyxl
import pytest

from app.readers.text.decoding import decode

TABLE = "1\t{}\t1800\t2w½\t2b1\n2\tBen\t1700\t1b½\t1w0"


def test_the_chosen_code_page_is_used_and_said(standings):
    result = standings(TABLE.format("Ibáñez").encode("cp1252"), encoding="windows-1252")
    assert result["players"][0]["name"] == "Ibáñez"
    assert "in your file as Windows-1252" in result["warnings"][0]


@pytest.mark.parametrize("encoding", ["auto", "windows-1250", "windows-1251"])
@pytest.mark.parametrize("saved_as", ["utf-8", "utf-16"])
def test_unicode_needs_no_choice_and_no_warning(standings, encoding, saved_as):
    result = standings(TABLE.format("Ibáñez").encode(saved_as), encoding=encoding)
    assert (result["players"][0]["name"], result["warnings"]) == ("Ibáñez", [])


def test_a_half_survives_the_central_european_page(standings):
    assert standings(TABLE.format("Ann").encode("cp1252"), encoding="windows-1250")["players"][0]["points"] == 1.5


def test_an_unknown_encoding_is_refused(send):
    assert list(send("/standings.json", TABLE.encode(), encoding="ebcdic").json["errors"]) == ["encoding"]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_passed_over(state):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["old", "games"])
    workbook.create_sheet().append(["new", "games"])
    workbook.worksheets[0].sheet_state, workbook.active = state, 1
    workbook.save(saved)
    assert decode(saved.getvalue()) == ("new\tgames", [])
