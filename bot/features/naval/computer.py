"""The computer admiral: its answers, and the rulings that give it a side or an absentee's pick."""

from fractions import Fraction
from functools import partial

from discord import app_commands

from bot.engine.model.game import Game
from bot.engine.model.letters import StatusPost
from bot.engine.model.people import side_party
from bot.engine.model.running import Prompt
from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.engine.play.computer import Mix, weigh
from bot.engine.rulings.deciding import Ruling
from bot.errors import Refused
from bot.gateway.call import Call, Interaction
from bot.gateway.options import pick
from bot.i18n import N_, _
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant, suggesting
from bot.screens.rulings import rule
from bot.screens.scene import Scene
from bot.screens.wording import describes
from bot.workers import off_the_loop
from rules.campaign.fleet_action import FleetAction
from rules.naval import Chit, HouseRules
from rules.naval.computer import best_mix, supposed_enemy
from rules.naval.engagement import AcceptBattle, ChooseChit, Engagement
from rules.sides import Side
from rules.table import Party


@weigh.register
async def _accept(question: AcceptBattle, name: str, battle: Engagement | FleetAction) -> Mix:
    return [(True, Fraction(1))]


@weigh.register
async def _chit(question: ChooseChit, name: str, battle: Engagement | FleetAction) -> Mix:
    side = Side(name)
    enemy = supposed_enemy(battle, side, question)
    solution = await off_the_loop(partial(best_mix, side, question.force, enemy, battle.house))
    return list(zip(Chit, solution.mix, strict=True))


class SeatComputer(Ruling, stored_as="naval.SeatComputer"):
    side: int

    def check(self, action: Action) -> None:
        game, party = action.game, side_party(self.side)
        if not isinstance(game.house, HouseRules):
            raise Refused(_("Game {number} is played by other rules.", number=game.number))
        if game.is_computers(party):
            raise Refused(_("The computer admiral has that side already."))
        if game.addresses(party):
            raise Refused(_("That side has a player. Empty the seat first, with `/game replace`."))

    async def apply(self, action: Action) -> None:
        game = action.game
        seats = (seat for seat in game.seats if seat.side == self.side)
        (next(seats, None) or game.add_seat(self.side)).computer = True
        for running in game.running:
            action.post(StatusPost(running.id))


class DelegatePick(Ruling, stored_as="naval.DelegatePick"):
    party: Party
    tokens: tuple[str, ...]
    """Of the prompts meant, so that a proposal agreed to late cannot reach a later battle."""

    def _prompts(self, game: Game) -> list[Prompt]:
        return [prompt for prompt in _chits_owed(game) if prompt.token in self.tokens]

    def check(self, action: Action) -> None:
        procedures.require_open(action.game)
        if not self._prompts(action.game):
            raise _no_chit_owed()

    async def apply(self, action: Action) -> None:
        for prompt in self._prompts(action.game):
            prompt.delegated = True


@describes
def _seat_computer(ruling: SeatComputer, scene: Scene) -> str:
    return _("The computer admiral takes over {side}.", side=scene.side(side_party(ruling.side)))


@describes
def _delegate_pick(ruling: DelegatePick, scene: Scene) -> str:
    return _("The computer admiral picks the chit for {who}.", who=scene.who(ruling.party))


def _chits_owed(game: Game) -> list[Prompt]:
    owed = (prompt for running in game.running for prompt in running.wait.owed)
    return [prompt for prompt in owed if isinstance(prompt.question, ChooseChit)]


def _no_chit_owed() -> Refused:
    return Refused(_("No chit is waiting to be picked there."))


def _absentees(game: Game) -> dict[str, Party]:
    return {Scene(game).who(p.question.to): p.question.to for p in _chits_owed(game)}


@game_command("computer", N_("Give a side to the computer admiral"), side=N_("Which side"))
@app_commands.autocomplete(side=suggesting(lambda game, _interaction: game.named_sides()))
async def seat_computer(interaction: Interaction, side: str, game: GameNumber = None) -> None:
    call = Call(interaction)
    found = await meant(call, game)
    await call.reply(await rule(call, found.id, SeatComputer(pick(side, found.named_sides()))))


@game_command(
    "pick", N_("Have the computer admiral pick an absentee's chit"), absentee=N_("Whose chit")
)
@app_commands.autocomplete(absentee=suggesting(lambda game, _interaction: _absentees(game)))
async def delegate_pick(interaction: Interaction, absentee: str, game: GameNumber = None) -> None:
    call = Call(interaction)
    found = await meant(call, game)
    absentees = _absentees(found)
    if not absentees:
        raise _no_chit_owed()
    party = pick(absentee, absentees)
    tokens = tuple(prompt.token for prompt in _chits_owed(found) if prompt.question.to == party)
    await call.reply(await rule(call, found.id, DelegatePick(party, tokens)))
