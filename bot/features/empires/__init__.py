"""What the Empires in Arms games share on Discord, chiefly the upload of a club's own sheets.

A game declares its sheets with a subclass of `rulings.ReplaceSheet` and a `pages.SheetPages`, and
lists `words` among its feature's modules.
"""
