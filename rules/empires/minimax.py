"""Solving a small zero-sum game exactly, by the simplex method."""

from collections.abc import Sequence
from fractions import Fraction

from rules.value import Value


class Solution(Value):
    value: Fraction
    mix: tuple[Fraction, ...]
    """How often to play each row, so that no column holds its player below the value."""


def solve(payoffs: Sequence[Sequence[Fraction]]) -> Solution:
    """Find the row player's best mix and the game's value. The payoffs are his.

    With every payoff made positive, the column player's problem is to maximise sum(y) subject to
    Ay <= 1. The optimum is 1 / value, and the dual solution is the row player's mix, to scale.
    """
    rows, columns = len(payoffs), len(payoffs[0])
    lift = 1 - min(map(min, payoffs))
    tableau = [
        [*(payoff + lift for payoff in row), *(Fraction(i == j) for j in range(rows)), Fraction(1)]
        for i, row in enumerate(payoffs)
    ]
    tableau.append([Fraction(-1)] * columns + [Fraction(0)] * (rows + 1))
    basis = list(range(columns, columns + rows))
    # Taking the first of several candidates, both to enter and to leave, rules out cycling (Bland).
    while gains := [column for column, cost in enumerate(tableau[-1]) if cost < 0]:
        entering = gains[0]
        _ratio, _variable, leaving = min(
            (row[-1] / row[entering], basis[i], i)
            for i, row in enumerate(tableau[:-1])
            if row[entering] > 0
        )
        _pivot(tableau, leaving, entering)
        basis[leaving] = entering
    *duals, optimum = tableau[-1][columns:]
    return Solution(1 / optimum - lift, tuple(dual / optimum for dual in duals))


def _pivot(tableau: list[list[Fraction]], row: int, column: int) -> None:
    unit = [cell / tableau[row][column] for cell in tableau[row]]
    for i, old in enumerate(tableau):
        tableau[i] = [cell - old[column] * step for cell, step in zip(old, unit, strict=True)]
    tableau[row] = unit
