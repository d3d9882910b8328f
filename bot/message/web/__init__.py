"""Notes as one HTML file that needs nothing else, to be read in a browser."""

from bot.message.web.page import Card, Section, WebPage
from bot.message.web.writing import WebFile, web_file

__all__ = ["Card", "Section", "WebFile", "WebPage", "web_file"]
