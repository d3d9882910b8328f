"""Two plain players, who read only their panels: close with the enemy, and attack."""

import random
import re

from bot.sandbox.simulator import Player, Seen, Server
from rules.ccn.board.hexes import BY_LABEL, distance

_HEX = re.compile(r"\b[A-M][1-9]\b")
_NOT_A_MOVE = {"Back", "Take back", "Type it", "My hand", "Leave square"}


class Opponents:
    def __init__(self, server: Server, chance: random.Random) -> None:
        self._server, self._chance = server, chance

    async def begin(self) -> None:
        alice, bob = self._server.alice, self._server.bob
        await alice.press("Begin", await alice.type("board start", opponent=bob))
        await bob.press("Accept")

    async def play_out(self) -> None:
        player, other = self._server.alice, self._server.bob
        while "is over" not in (panel := await player.type("board turn")).text:
            while panel.buttons or panel.menus:
                panel = await self.step(player, panel)
            player, other = other, player

    async def step(self, player: Player, panel: Seen) -> Seen:
        menus = {menu.placeholder: menu for menu in panel.menus}
        orders = menus.get("Order units")
        if orders and not any(option.default for option in orders.options):
            labels = [
                option.label for option in orders.options if "leader" not in option.label
            ] or [orders.options[0].label]
            for count in range(min(orders.max_values, len(labels)), 0, -1):
                reply = await player.choose(panel, *self._chance.sample(labels, count))
                if "⚠️" not in reply.text:
                    return reply
        attacks = [option.label for option in menus["Attack"].options] if "Attack" in menus else []
        movers = menus["Move a unit"].options if "Move a unit" in menus else []
        for mover in (each.label for each in movers if "leader" not in each.label):
            if not any(attack.startswith(mover) for attack in attacks):
                return await self._move(player, await player.choose(panel, mover, nth=-1))
        if attacks:
            return await player.press(
                "Attack", await player.choose(panel, self._chance.choice(attacks))
            )
        if buttons := [label for label in panel.buttons if label not in _NOT_A_MOVE]:
            return await player.press(self._chance.choice(buttons), panel)
        return await player.choose(panel, panel.options[0])

    async def _move(self, player: Player, page: Seen) -> Seen:
        """Towards the middle of the board, where the armies then meet."""
        if "Leave square" in page.buttons:
            return await player.press("Leave square", page)
        ends = [label for label in (*page.buttons, *page.options) if _HEX.match(label)]
        end = min(
            ends,
            key=lambda label: distance(BY_LABEL[label[:2]], BY_LABEL["G5"]) + self._chance.random(),
        )
        return await (player.press(end, page) if end in page.buttons else player.choose(page, end))


async def board(server: Server) -> None:
    opponents = Opponents(server, random.Random())
    await opponents.begin()
    await opponents.play_out()
