"""A table with a row for each player and a column for each round."""
