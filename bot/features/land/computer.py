"""The computer general's answers."""

from fractions import Fraction
from functools import partial

from bot.engine import ComputerAnswers, GameView, Mix, PromptView, WaitView
from bot.workers import off_the_loop
from rules.land import Orders
from rules.land.engagement import Engagement, FightOn, GiveOrders
from rules.land.odds.advice import Advice, best_mix
from rules.land.odds.forecast import odds_table
from rules.refusals import Illegal
from rules.sides import BySide, Side


async def _advice(wait: WaitView, prompt: PromptView) -> Advice | None:
    """Solve the day that a question is about, unless the armies are too large for the odds."""
    battle, question, side = wait.procedure, prompt.question, Side(prompt.name)
    assert isinstance(battle, Engagement)
    assert isinstance(question, GiveOrders | FightOn)
    enemy = question.enemy or question.force  # An unseen enemy is supposed to be its match.
    forces = BySide(enemy, enemy).replacing(side, question.force)
    work = partial(odds_table, forces, battle.ground, battle.house, question.day)
    try:
        return best_mix(side, await off_the_loop(work, features=False))
    except Illegal:
        return None


async def _chit(game: GameView, wait: WaitView, prompt: PromptView) -> Mix:
    if advice := await _advice(wait, prompt):
        return [(Orders(chit), share) for chit, share in advice.mix.items()]
    usual = prompt.question.defaults()
    return [(orders, Fraction(1, len(usual))) for orders in usual]


async def _fight_on(game: GameView, wait: WaitView, prompt: PromptView) -> Mix:
    advice = await _advice(wait, prompt)
    return [(bool(advice and advice.value >= 0), Fraction(1))]


PICKS = ComputerAnswers(GiveOrders, _chit)
FIGHTS_ON = ComputerAnswers(FightOn, _fight_on)
