"""A table with White, Black and the result in each row."""
