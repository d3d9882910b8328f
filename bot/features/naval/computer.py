"""The computer admiral: its answers, and the rulings that give it a side or an absentee's pick."""

from fractions import Fraction
from functools import partial

from discord import app_commands

from bot.engine import ComputerAnswers, GameView, Mix, PromptView, WaitView, side_party
from bot.engine.rulings.pacing import DelegatePick
from bot.engine.rulings.seating import SeatComputer
from bot.errors import Refused
from bot.gateway import Call, pick
from bot.i18n import N_, _
from bot.message import Note
from bot.screens import Scene, describes, game_command, other_rules, rule, suggesting
from bot.workers import off_the_loop
from rules.empires.minimax import Solution
from rules.naval import HouseRules
from rules.naval.computer import NavalBattle, best_mix
from rules.naval.engagement import AcceptBattle, ChooseChit, FightOn
from rules.sides import Side
from rules.table import Party


async def _accept(game: GameView, wait: WaitView, prompt: PromptView) -> Mix:
    return [(True, Fraction(1))]


async def _solved(wait: WaitView, prompt: PromptView) -> Solution:
    """Solve the day's battle that a question is about."""
    battle, question, side = wait.procedure, prompt.question, Side(prompt.name)
    assert isinstance(battle, NavalBattle)
    assert isinstance(question, ChooseChit | FightOn)
    enemy = (
        battle.supposed_enemy(side, question)
        if isinstance(question, ChooseChit)
        else question.enemy
    )
    house = battle.house.on_day(question.day)
    return await off_the_loop(partial(best_mix, side, question.force, enemy, house), features=False)


async def _chit(game: GameView, wait: WaitView, prompt: PromptView) -> Mix:
    return list(zip(prompt.question.choices(), (await _solved(wait, prompt)).mix, strict=True))


async def _fight_on(game: GameView, wait: WaitView, prompt: PromptView) -> Mix:
    return [((await _solved(wait, prompt)).value >= 0, Fraction(1))]


ACCEPTS = ComputerAnswers(AcceptBattle, _accept)
PICKS = ComputerAnswers(ChooseChit, _chit)
FIGHTS_ON = ComputerAnswers(FightOn, _fight_on)


def _chits_owed(game: GameView) -> list[PromptView]:
    return [prompt for wait in game.waits for prompt in wait.owed if prompt.kind is ChooseChit]


def _absentees(game: GameView) -> dict[str, Party]:
    return {Scene(game).who(prompt.to): prompt.to for prompt in _chits_owed(game)}


@describes
def _seat_computer(ruling: SeatComputer, scene: Scene) -> str:
    return _("The computer admiral takes over {side}.", side=scene.side(side_party(ruling.side)))


@describes
def _delegate_pick(ruling: DelegatePick, scene: Scene) -> str:
    return _("The computer admiral picks the chit for {who}.", who=scene.who(ruling.party))


@game_command("computer", N_("Give a side to the computer admiral"), side=N_("Which side"))
@app_commands.autocomplete(side=suggesting(lambda game, _interaction: game.named_sides()))
async def seat_computer(call: Call, game: GameView, side: str) -> Note:
    if not isinstance(game.house, HouseRules):
        raise other_rules(game)
    return await rule(call, game.id, SeatComputer(pick(side, game.named_sides())))


@game_command(
    "pick", N_("Have the computer admiral pick an absentee's chit"), absentee=N_("Whose chit")
)
@app_commands.autocomplete(absentee=suggesting(lambda game, _interaction: _absentees(game)))
async def delegate_pick(call: Call, game: GameView, absentee: str) -> Note:
    absentees = _absentees(game)
    if not absentees:
        raise Refused(
            _(
                "Nobody in that game has a chit to pick just now. `/game status` shows what "
                "it waits for."
            )
        )
    party = pick(absentee, absentees)
    tokens = tuple(prompt.token for prompt in _chits_owed(game) if prompt.to == party)
    return await rule(call, game.id, DelegatePick(party, tokens))
