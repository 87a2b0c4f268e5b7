"""One player's own sheet, with a row for each opponent."""
