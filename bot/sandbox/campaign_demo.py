"""Seven players take a campaign from January to April 1805. The dice decide the battles."""

from collections.abc import Iterable

from bot.sandbox.simulator import Player, Seen, Server

_NAVIES = """\
Britain, Gibraltar, 20S 7H 3f, Nelson
Britain, off Brest, 16S 2f
Britain, Bay of Biscay, 10S 2f
France, Toulon, 12S 10H 2f, Villeneuve
France, Brest, 8S 2H
France, Rochefort, 4S 2H 1f
Spain, Cadiz, 15S 6H 2f, Gravina
Russia, Kronstadt, 20S 4f, Ushakov
Britain, money 40, manpower 6
France, money 30, manpower 10
Spain, money 10"""
_QUARTER = {
    "Britain": {"victory": "8", "money": "45", "manpower": "4", "ships": "3S 1f"},
    "France": {"victory": "10", "money": "30", "manpower": "8", "ships": "2H", "status": "1"},
    "Spain": {"victory": "6", "money": "15"},
    "Russia": {"victory": "7", "money": "12"},
    "Turkey": {"victory": "5"},
    "Austria": {"victory": "7"},
    "Prussia": {"victory": "6", "status": "-1"},
}
_AFTER_A_MOVE = ("Pass for the whole phase", "Melee", "Break off", "Name the port")
"""The answers that the players give to whatever a move or a battle asks of them."""


def _done_buttons(post: Seen) -> list[str]:
    return [label for label in post.buttons if label.startswith("Done")]


class Club:
    def __init__(self, server: Server) -> None:
        self._server, self._umpire = server, server.uma
        server.add_guests()
        players = [each for each in server.players if each is not server.uma]
        self.players = dict(zip(_QUARTER, players, strict=True))
        self.britain, self.france, self.spain, self.russia = players[:4]
        self.pages: dict[str, Seen] = {}
        """Private pages that are worth showing, by heading."""

    async def play(self) -> None:
        for part in (self.set_up, self.january, self.february, self.march, self.april):
            await part()
        self.pages["The public page"] = await self.russia.type("campaign map")
        navy = self.pages["Britain's navy"] = await self.britain.type("campaign navy")
        self.pages["Britain's ledger"] = await self.britain.press("Ledger", navy)

    async def set_up(self) -> None:
        umpire = self._umpire
        await umpire.type("campaign start", month=1, year=1805, name="The Third Coalition")
        for power, player in self.players.items():
            await umpire.type("game seat", player=player, side=power)
            await player.press("Accept")
        # So that January has its interception, whatever the die shows.
        await umpire.type("game rules", setting="Interception in a stack's own area", value="6")
        page = await umpire.type("campaign map")
        page = await umpire.fill("Wars and alliances", page, wars="Britain-France")
        preview = await umpire.fill("Enter navies from a list", page, list=_NAVIES)
        self.pages["The umpire's list, previewed"] = preview
        await umpire.press("Run the sequence", await umpire.press("Enter them", preview))

    async def january(self) -> None:
        """France and Spain ally, and Britain intercepts a squadron out of Rochefort."""
        await self._all_press("No declaration")
        await self._agree("ally")
        await self._reinforce()
        await self.britain.press("Move first")
        await self._finish(self.britain, self.russia)
        await self._sail(self.france, "3 Bay of Biscay > Ferrol")
        await self._intercept(self.britain, "Britain 3")
        await self._fight_on(british_port="Plymouth", french_port="Rochefort")
        await self._sail_on(self.france)
        await self._finish(self.france, self.spain)
        await self._land()

    async def february(self) -> None:
        """Spain declares war, and the Brest fleet runs the blockade."""
        await self.spain.fill("Declare war", self.spain.dms[-1], targets="britain")
        await self._all_press("No declaration", but=[self.spain])
        await self._all_press("No orders")
        await self._reinforce()
        await self.britain.press("Move first")
        await self._finish(self.britain, self.russia)
        await self._sail(self.france, "2 Western Approaches")
        await self._intercept(self.britain, "Britain 2")
        await self._fight_on(british_port="Plymouth", french_port="Brest")
        await self._sail_on(self.france)
        await self._finish(self.france, self.spain)
        await self._land()

    async def march(self) -> None:
        """The allies move together, and Nelson attacks them. The quarter ends."""
        await self._all_press("No declaration")
        await self._agree("combine")
        await self._reinforce()
        await self.britain.press("After France and Spain")
        await self._finish(self.russia)
        for ally in (self.france, self.spain):
            await self._sail(ally, "1 Cape Trafalgar", "Sail and finish")
            await self._fight_on()
        await self._sail(self.britain, "1 Cape Trafalgar")
        await self._fight_on()
        targets = await self.britain.press("Attack")
        await self.britain.press(targets.buttons[0], targets)
        await self._fight_on()
        await self._finish(self.britain)
        await self._land()
        for power, player in self.players.items():
            await player.fill("Economic form", player.dms[-1], **_QUARTER[power])

    async def april(self) -> None:
        """A quiet month, in which Russia books a point that it has won on the table."""
        await self._all_press("No declaration")
        await self._all_press("No orders")
        await self._reinforce()
        await self.britain.press("Move first")
        await self._finish(self.britain, self.russia, self.france, self.spain)
        page = await self.russia.type("campaign map")
        await self.russia.fill("Change PP: Russia", page, change="1", why="Georgia is conquered")
        await self._land()

    async def _all_press(self, label: str, but: Iterable[Player] = ()) -> None:
        for player in self.players.values():
            if player not in but:
                await player.press(label, player.dms[-1])

    async def _agree(self, order: str) -> None:
        """Have France and Spain name each other in their political orders."""
        for player, other in ((self.france, "spain"), (self.spain, "france")):
            await player.fill("Give orders", player.dms[-1], **{order: other})
        await self._all_press("No orders", but=[self.france, self.spain])

    async def _reinforce(self) -> None:
        await self._finish(self.britain, self.france, self.spain, self.russia)

    async def _land(self) -> None:
        if "Move first" in self._status().buttons:  # France has no choice when it is combined.
            await self.france.press("Move first")
        while "Land phase" in self._status().text:
            await self._finish(*self._awaited())

    async def _finish(self, *players: Player) -> None:
        for player in players:
            if player in self._awaited():  # Not if a battle has left him no fleet.
                post, nth = self._status(), self._awaited().index(player)
                labels = _done_buttons(post)
                await player.press(labels[nth], post, labels[:nth].count(labels[nth]))

    async def _sail(self, player: Player, moves: str, button: str = "Sail") -> None:
        turn = self._status()
        form = await player.click("Move", turn, self._awaited().index(player))
        preview = await player.submit(form, moves=moves)
        self.pages.setdefault("A naval turn, as the channel shows it", turn)
        self.pages.setdefault("Its moves, previewed", preview)
        await player.press(button, preview)

    async def _sail_on(self, player: Player) -> None:
        """Finish the moves that a battle interrupted, if he has won it."""
        if "interrupted" in self._status().text:
            await player.press("Sail", await player.fill("Move", self._status()))
            await self._fight_on()

    async def _intercept(self, player: Player, stack: str) -> None:
        """Try with one stack, in the first place that the enemy enters."""
        self.pages.setdefault("The enemy's chance to intercept", self._status())
        form = await player.click("Intercept", self._status())
        assert form.modal
        stacks, places = (each["component"]["options"] for each in form.modal["components"])
        picked = next(each["value"] for each in stacks if each["label"].startswith(stack))
        where = min(each["value"] for each in places)
        reply = await player.submit(form, stack=picked, where=where)
        if "Try to intercept" in reply.buttons:
            await player.press("Try to intercept", reply)

    async def _fight_on(self, british_port: str = "Gibraltar", french_port: str = "Toulon") -> None:
        """Answer every question until it is again someone's turn."""
        havens = {self.britain: british_port, self.france: french_port, self.spain: "Cadiz"}
        while not _done_buttons(post := self._status()):
            player = self._awaited()[0]
            prompt = player.dms[-1] if "Open my prompt" in post.buttons else post
            label = next((each for each in _AFTER_A_MOVE if each in prompt.buttons), None)
            if label == "Name the port":
                await player.fill(label, prompt, place=havens[player])
            else:
                await player.press(label or prompt.buttons[0], prompt)

    def _status(self) -> Seen:
        return next(post for post in reversed(self._server.posts) if "⏳" in post.text)

    def _awaited(self) -> list[Player]:
        lines = [line for line in self._status().text.splitlines() if line.startswith("⏳")]
        return [each for line in lines for each in self.players.values() if each.name in line]
