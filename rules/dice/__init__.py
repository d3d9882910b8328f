"""Dice: the notation, and the source and record that anyone can check."""

from rules.dice.expression import Request, Result
from rules.dice.notation import parse

__all__ = ["Request", "Result", "parse"]
