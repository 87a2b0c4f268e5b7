import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.display.colours import BLACK, WHITE, Colour, palette

channel = st.integers(0, 255)


def test_contrast_is_measured_as_wcag_does():
    assert BLACK.contrast(WHITE) == pytest.approx(21)
    assert Colour.from_hex("767676").contrast(WHITE) == pytest.approx(4.54, abs=0.01)


@given(st.builds(Colour, channel, channel, channel), st.booleans())
def test_any_accent_leaves_text_readable(accent, is_dark):
    colours = palette(accent, is_dark=is_dark)
    assert colours["on-accent"].contrast(accent) >= 4.5
    assert colours["link"].contrast(colours["tint"]) >= 4.5
