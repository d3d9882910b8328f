"""Orders of battle, read from the spreadsheets that people keep and written back."""

from bot.orders.oob.reading import example, read_oob
from bot.orders.oob.report import Problem, Reading
from bot.orders.oob.vocabulary import read_arm
from bot.orders.oob.writing import write_oob

__all__ = ["Problem", "Reading", "example", "read_arm", "read_oob", "write_oob"]
