"""A grid: a row and a column for each player, with no order of rounds and no colours."""
