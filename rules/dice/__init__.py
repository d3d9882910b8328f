"""Dice: the notation, its odds, and the source and record that anyone can check."""

from rules.dice.expression import Request, Result
from rules.dice.notation import parse
from rules.dice.probability.exact_odds import Odds, odds

__all__ = ["Odds", "Request", "Result", "odds", "parse"]
