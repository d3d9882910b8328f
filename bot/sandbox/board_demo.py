"""Two plain players, who read only their panels: close with the enemy, and attack the weakest."""

import random
import re

from bot.sandbox.simulator import Player, Seen, Server
from rules.ccn.board.hexes import BY_LABEL, distance

_HEX = re.compile(r"\b[A-M][1-9]\b")
_NOT_A_MOVE = {"Back", "Take back", "Type a line", "My hand", "Whole board", "Leave square"}
_LIKED = re.compile(r"Forward|Assault|Attack, |Coordinated|Bayonet|Ignore \d|Battle back")
_DISLIKED = re.compile(r"First Strike|Short Supply|Grande|Rally|Cold Steel|Scout|off the board")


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
            while _offers_a_move(panel):
                panel = await self.step(player, panel)
            player, other = other, player

    async def step(self, player: Player, panel: Seen) -> Seen:
        offered = {menu.placeholder: [each.label for each in menu.options] for menu in panel.menus}
        if "Ordered: 0 " in panel.text:
            return await self._order(player, panel)
        attacks = offered.get("Attack", [])
        for mover in offered.get("Move a unit", []):
            if "leader" not in mover and not any(each.startswith(mover) for each in attacks):
                return await self._move(player, await player.choose(panel, mover, nth=-1))
        if attacks:
            weakest = min(attacks, key=lambda label: label[-2])  # Its target's blocks.
            return await player.press("Attack", await player.choose(panel, weakest))
        if buttons := [label for label in panel.buttons if label not in _NOT_A_MOVE]:
            return await player.press(max(buttons, key=self._appeal), panel)
        return await player.choose(panel, panel.options[0])

    def _appeal(self, label: str) -> float:
        return bool(_LIKED.search(label)) - bool(_DISLIKED.search(label)) + self._chance.random()

    async def _order(self, player: Player, panel: Seen) -> Seen:
        """Order the units nearest the enemy, dropping the last until the card allows the rest."""
        menu = panel.menus[0]
        labels = sorted(
            (each.label for each in menu.options),
            key=lambda label: ("leader" in label, self._gap(label, panel)),
        )[: menu.max_values]
        while "⚠️" in (reply := await player.choose(panel, *labels)).text:
            labels.pop()
        return reply

    async def _move(self, player: Player, page: Seen) -> Seen:
        if "Leave square" in page.buttons:
            return await player.press("Leave square", page)
        ends = sorted(label for label in (*page.buttons, *page.options) if _HEX.match(label))
        end = min(ends, key=lambda label: ("🎯" not in label, self._gap(label, page)))
        return await (player.press(end, page) if end in page.buttons else player.choose(page, end))

    def _gap(self, label: str, page: Seen) -> float:
        """The distance to the nearest enemy in the picture's alt text. Chance breaks ties."""
        enemies = _HEX.findall(page.text.partition("Far side:")[2].partition(".")[0])
        here = BY_LABEL[label[:2]]
        return min(distance(here, BY_LABEL[each]) for each in enemies) + self._chance.random()


def _offers_a_move(panel: Seen) -> bool:
    return "is over" not in panel.text and bool(panel.menus or set(panel.buttons) - _NOT_A_MOVE)


async def board(server: Server) -> None:
    opponents = Opponents(server, random.Random())
    await opponents.begin()
    await opponents.play_out()
