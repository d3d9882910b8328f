"""A club's own charts and lists: reading and checking an upload, and putting it in force.

A game declares its sheets with a subclass of `rulings.ReplaceSheet` and a `pages.SheetPages`.
"""
