"""Turning finished figures into text and chart geometry. Nothing here knows the rules of chess."""
