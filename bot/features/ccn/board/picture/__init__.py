"""The board as a picture, and the key to it."""

from bot.features.ccn.board.picture.board import board_picture
from bot.features.ccn.board.picture.legend import legend_picture, legend_pictures

__all__ = ["board_picture", "legend_picture", "legend_pictures"]
