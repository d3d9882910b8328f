"""Orders of battle, read from the spreadsheets that people keep and written back."""

from bot.features.orders.armies.oob.reading import example, read_oob
from bot.features.orders.armies.oob.report import Problem, Reading
from bot.features.orders.armies.oob.vocabulary import read_arm
from bot.features.orders.armies.oob.writing import write_oob

__all__ = ["Problem", "Reading", "example", "read_arm", "read_oob", "write_oob"]
