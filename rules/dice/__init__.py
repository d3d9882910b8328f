"""Dice: the notation, its odds, and the source and record that anyone can check."""

from rules.dice.exact_odds import Odds, odds
from rules.dice.expression import Request, Result
from rules.dice.notation import parse

__all__ = ["Odds", "Request", "Result", "odds", "parse"]
