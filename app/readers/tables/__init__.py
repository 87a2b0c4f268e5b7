"""Texts that are tables. Each is cut into columns, every column gets a role, and the roles say how it is read."""
