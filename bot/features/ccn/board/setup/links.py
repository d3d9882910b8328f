"""The addresses of the start panel's controls, so that no page has to import the rest."""

from bot.gateway import Address

START = Address[[]]("board-start")
"""Opens a new panel, as `/board start` does."""

# The first argument of each is the token of the draft.
PANEL = Address[str]("board-setup")
OPPONENT = Address[str]("board-opponent")
SAVE = Address[str]("board-save")
ASK_DELETE = Address[str, str]("board-ask-delete")
EDIT = Address[str]("board-edit")
PASTE = Address[str, str]("board-paste")
"""Its last argument is the token of any text that was refused, or ""."""
