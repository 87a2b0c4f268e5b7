"""Pasted text and files in; events and games out. One module for each layout, and no Flask."""
