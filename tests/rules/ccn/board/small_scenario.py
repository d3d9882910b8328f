"""A scenario's text, for tests to add to and to spoil."""

SMALL = """\
title: L'été - "1809" #2
banners: 3
first: north
north
name: Blue
cards: 4
French line: C8
south
name: Red
cards: 5
British line: C2
"""
ADDED = len(SMALL.splitlines()) + 1
"""The number of a line added to it, which falls in the south's section."""
RIVER = "river: " + " ".join(f"{letter}5" for letter in "ABCDEFGHIJKLM")
