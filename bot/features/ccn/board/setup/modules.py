"""The modules of this folder that declare routes or words."""

from bot.features.ccn.board.setup import open_challenge, opponents, panel, pasting, saving

MODULES = (open_challenge, opponents, panel, pasting, saving)
