"""The sandbox's web page: simcord's preview, with what it lacks for playing a game."""

from bot.sandbox.page.serving import page_for

__all__ = ["page_for"]
