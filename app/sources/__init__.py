"""Fetching a club's own file from an address that is allowed, and holding a copy of it in memory."""
