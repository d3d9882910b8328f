"""Beginning a battle, by land or by sea: a challenge, an umpire's battle, or one played solo."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Generic

import discord

from bot.engine import GameEdit, GameView, Member, NewGame, NewSide, Status, Unreadable, side_party
from bot.errors import Refused
from bot.feature import Founding
from bot.features.empires.finding import H, find_lasting, house_of
from bot.gateway import Call, pick, player
from bot.i18n import N_, _
from bot.message import Note, small
from bot.screens import Scene, describes, find_game, game_between, next_step, reports
from rules.empires.challenge import Battle, BattleDeclined
from rules.empires.series import Wins
from rules.refusals import Refusal
from rules.sides import BySide, Side
from rules.state import GameState
from rules.table import UMPIRES, Party
from rules.value import Value


@dataclass(frozen=True)
class Battles(Generic[H]):
    """What lies behind one game's `battle`, `umpire` and `solo` commands."""

    kind: str
    state: GameState
    house_rules: type[H]
    procedure: type[Battle]
    not_a_player: str
    """The refusal of an umpire who names himself as a player."""
    not_the_umpire: str
    completed: Callable[[Battle, GameView], Battle] = lambda battle, _game: battle
    """Adds what the game remembers of earlier battles."""

    @property
    def founding(self) -> Founding:
        return Founding(self.state, self.house_rules(), usual_sides=N_("Britain, France"))

    async def house(self, call: Call, number: int | None) -> H:
        """Return the house rules of the game named, or else those in force in this channel."""
        return house_of(await find_lasting(call, number, self.house_rules), self.house_rules)

    async def challenge(
        self, call: Call, opponent: Member, number: int | None, *, open_forces: bool
    ) -> None:
        members, new = BySide[Member](call.caller, opponent), await self._one_off(call)
        async with game_between(call, members, number, new) as (edit, players):
            house = self._house_in(edit.view, new.house)
            battle = self.procedure(players, (Side.DEFENDER,), house, open_forces)
            await edit.begin(self.completed(battle, edit.view))

    async def umpire(
        self,
        call: Call,
        between: BySide[discord.Member],
        number: int | None,
        *,
        enter_forces: bool,
        open_forces: bool,
    ) -> str:
        if call.caller.user_id in (between.attacker.id, between.defender.id):
            raise Refused(_(self.not_a_player))
        members = BySide(player(between.attacker), player(between.defender))
        new = replace(await self._one_off(call), umpired=True)
        async with game_between(call, members, number, new) as (edit, players):
            me = edit.view.me
            if edit.view.one_off:
                await call.games.require_umpire_role()
            if not (me and (me.is_neutral_umpire if enter_forces else me.umpire)):
                raise Refused(_(self.not_the_umpire))
            house = self._house_in(edit.view, new.house)
            battle = self.procedure(players, tuple(Side), house, open_forces, enter_forces)
            await edit.begin(self.completed(battle, edit.view))
        return _("Both players are invited. The battle begins when they accept.")

    async def solo(
        self, call: Call, side: str, number: int | None, *, defending: bool, in_reply: bool = False
    ) -> Note:
        """Begin a battle against the computer. `in_reply` spares him DMs of what the reply asks."""
        call.require_postable()
        shared = await find_game(
            call,
            number,
            lambda each: each.has_place and each.kind == self.kind and not each.one_off,
            lambda each: bool(self._own_side(each)),
        )
        new = await self._one_off_solo(call)
        async with call.games.editing(shared.id) if shared else call.games.founding(new) as edit:
            played, own = edit.view, self._own_side(edit.view)
            if own is None or (shared and played.one_off):
                raise Refused(
                    _(
                        "Game {number} is not a series of battles between you and the computer "
                        "admiral. Leave out `game` for a single battle.",
                        number=played.number,
                    )
                )
            enemy = _enemy(played, side if shared else "")
            players = BySide(enemy, own) if defending else BySide(own, enemy)
            begun = await self._against_computer(edit, players, own, in_reply=in_reply)
        return next_step(edit.view, begun)

    async def with_ready_forces(self, call: Call, forces: BySide[Value]) -> Note:
        """Begin a single battle against the computer, and return its first question of tactics.

        Such a battle that he has under way here is shown instead, so a double tap begins one.
        """
        call.require_postable()
        game = await self._solo_under_way(call, has_forces=True)
        if game is None:
            players = BySide(side_party(1), side_party(2))
            async with call.games.founding(await self._one_off_solo(call)) as edit:
                await self._against_computer(edit, players, players.attacker)
                for _wait, prompt in edit.view.my_prompts():
                    await edit.answer(prompt.token, forces[Side(prompt.name)])
            game = edit.view
        game, _ended = await call.games.wait_for_computer(game)
        return next_step(game)

    async def with_own_forces(self, call: Call) -> Note:
        """Begin a battle against the computer, unless one here still waits for its forces."""
        game = await self._solo_under_way(call, has_forces=False)
        if game:
            return next_step(game)
        return await self.solo(call, "", None, defending=False, in_reply=True)

    async def _solo_under_way(self, call: Call, *, has_forces: bool) -> GameView | None:
        """Find his single battle against the computer here. Only its forces have no default."""
        for each in await call.games.here():
            if each.is_mine and each.one_off and each.kind == self.kind:
                with suppress(Unreadable):
                    game = await call.games.view(each.id)
                    fits = any(p.has_default == has_forces for _w, p in game.my_prompts())
                    if fits and computers(game) and game.status is Status.OPEN:
                        return game
        return None

    async def in_lasting_game(self, edit: GameEdit, players: BySide[Party], usual: H) -> int | None:
        """Begin a battle, under the `usual` rules if the game has none of its own for it.

        Each side that is not the caller's is invited.
        """
        game = edit.view
        if game.is_computers(players.defender):
            return await self._against_computer(edit, players, players.attacker)
        invited = tuple(side for side in Side if players[side] not in game.parties)
        battle = self.procedure(players, invited, self._house_in(game, usual))
        return await edit.begin(self.completed(battle, game))

    async def _against_computer(
        self, edit: GameEdit, players: BySide[Party], own: Party, *, in_reply: bool = False
    ) -> int | None:
        game = edit.view
        enemy = players.defender if own == players.attacker else players.attacker
        # The computer's force can stay secret only if there is a neutral umpire to enter it.
        umpired = bool(game.addresses(UMPIRES))
        givers, house = {enemy: UMPIRES if umpired else own}, house_of(game, self.house_rules)
        edit.join_in()
        battle = self.procedure(players, (), house, not umpired, mustered_by=givers)
        return await edit.begin(self.completed(battle, game), in_reply=in_reply)

    async def _one_off_solo(self, call: Call) -> NewGame:
        sides = [NewSide(player=call.caller), NewSide(computer=True)]
        return replace(await self._one_off(call), sides=sides)

    async def _one_off(self, call: Call) -> NewGame:
        return NewGame(self.kind, (), self.state, await self.house_here(call), one_off=True)

    async def house_here(self, call: Call) -> H:
        """Return the house rules for a single battle in this channel."""
        try:
            house = await self.house(call, None)
        except Refusal:  # Several games here have rules of their own.
            house = self.house_rules()
        own = {each.name: getattr(house, each.name) for each in fields(self.house_rules)}
        return self.house_rules(**own)

    def _house_in(self, game: GameView, usual: Value | None) -> H:
        """Return a game's house rules, or a single battle's if it is a host that has none."""
        house = game.house if isinstance(game.house, self.house_rules) else usual
        assert isinstance(house, self.house_rules)
        return house

    def _own_side(self, game: GameView) -> Party | None:
        """Return the viewer's side, if this is a game in which the computer has another."""
        seats = game.my_seats if game.kind == self.kind and computers(game) else []
        return side_party(seats[0].side) if seats else None


def computers(game: GameView) -> dict[str, Party]:
    sides = {name: side_party(number) for name, number in game.named_sides().items()}
    return {name: party for name, party in sides.items() if game.is_computers(party)}


def _enemy(game: GameView, typed: str) -> Party:
    sides = computers(game)
    if typed:
        return pick(typed, sides)
    if len(sides) > 1:
        raise Refused(_("The computer admiral has several sides. Say which, with `side`."))
    return next(iter(sides.values()))


@reports
def _declined(event: BattleDeclined, scene: Scene) -> Note:
    declines = _("**{who}** declines the battle.", who=scene.who(event.by))
    return Note(declines, scene.mention(event.enemy), small(scene.title))


@describes
def _wins(figure: Wins, scene: Scene) -> str:
    return _("{side}: wins", side=scene.side(figure.side))
