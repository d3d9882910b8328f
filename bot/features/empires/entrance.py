"""Beginning a battle by buttons, by land or by sea."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from bot.declaration import Declaration
from bot.engine import GameView, Status, side_party
from bot.errors import Refused
from bot.features.empires.battles import Battles
from bot.gateway import Call, chosen_member, route, submitted
from bot.i18n import _
from bot.message import (
    Button,
    Divider,
    Field,
    Form,
    MemberMenu,
    Note,
    Tone,
    unescaped,
)
from bot.screens import Scene, next_step
from bot.screens.links import umpire_button
from rules.sides import BySide
from rules.table import Party
from rules.value import Value

_OF_KIND: dict[str, "BattleButtons"] = {}


@dataclass(frozen=True)
class BattleButtons(Declaration):
    """What one game of battles gives to the buttons that begin them."""

    kind: str
    title: str
    battles: Callable[[Mapping[str, str]], Battles[Any]]
    """Its battles on the terms typed into a form. With none typed, they are the usual ones."""
    ready_forces: BySide[Value]
    """The player has the attacker's, and the computer the defender's."""
    terms: Callable[[], tuple[Field, ...]] = tuple
    """What a form asks besides who fights."""

    def install(self) -> None:
        _OF_KIND[self.kind] = self

    async def ways(self, call: Call) -> Note:
        return Note(
            f"### {_(self.title)}",
            _("Each side picks a tactic, called a chit, in secret. I then fight the battle out."),
            Divider(),
            _("**Against the computer**, with ready forces or your own"),
            Button(_("Fight now"), fight_now.id(self.kind), Tone.MAIN),
            Button(_("Choose the forces"), own_forces.id(self.kind)),
            Divider(),
            _("**Against a member**"),
            MemberMenu(challenge.id(self.kind), _("Choose whom to challenge")),
            Divider(),
            _("**Between others**, with seats and deadlines"),
            umpire_button(self.kind),
        )


@route("battle-ready", in_place=False)  # So that the question comes below the channel's posts.
async def fight_now(call: Call, kind: str) -> Note:
    own = _OF_KIND[kind]
    return await own.battles({}).with_ready_forces(call, own.ready_forces)


@route("battle-solo")
async def own_forces(call: Call, kind: str) -> Note:
    return await _OF_KIND[kind].battles({}).solo(call, "", None, defending=False)


@route("battle-member")
async def challenge(call: Call, kind: str) -> Note:
    await _OF_KIND[kind].battles({}).challenge(call, chosen_member(call), None, open_forces=False)
    return Note(_("Challenge sent. I will ask for your forces once it is accepted."))


def status_buttons(game: GameView) -> Note:
    """In a series, the button that begins its next battle."""
    attackers, defenders = _possible_sides(game)
    if game.one_off or game.status is not Status.OPEN or not (attackers and defenders):
        return Note()
    return Note(Button(_("New battle"), ask_sides.id(game.id), Tone.MAIN))


def _possible_sides(game: GameView) -> tuple[list[Party], list[Party]]:
    """Who may attack and who defend: a player attacks an enemy, and an umpire pairs any two."""
    sides = [side_party(n) for n in range(1, len(game.sides) + 1) if n not in game.conceded]
    played = [side for side in sides if game.addresses(side)]
    if own := [side for side in played if side in game.parties]:
        others = (side for side in sides if side not in own)
        return own, [side for side in others if side in played or game.is_computers(side)]
    may_pair = game.is_mine and game.me and game.me.umpire and len(played) > 1
    return (played, played) if may_pair else ([], [])


@route("battle-sides")
async def ask_sides(call: Call, game_id: int) -> Form:
    game = await call.games.view(game_id)
    attackers, defenders = _possible_sides(game)
    if not (attackers and defenders):
        raise Refused(_("A battle takes two different players."))

    def menu(name: str, label: str, sides: list[Party], first: Party) -> Field:
        options = tuple((side, unescaped(Scene(game).who(side))) for side in sides)
        return Field(name, label, options=options, value=first)

    enemy = next(side for side in defenders if side != attackers[0])
    fields = (
        menu("attacker", _("Who attacks"), attackers, attackers[0]),
        menu("defender", _("Who defends"), defenders, enemy),
        *_OF_KIND[game.kind].terms(),
    )
    return Form(_("New battle"), fields, begin.id(game_id))


@route("battle-begin")
async def begin(call: Call, game_id: int) -> Note:
    typed = submitted(call)
    players = BySide(Party(typed["attacker"]), Party(typed["defender"]))
    async with call.games.editing(game_id) as edit:
        attackers, defenders = _possible_sides(edit.view)
        if players.attacker not in attackers or players.defender not in defenders:
            raise Refused(_("The players have changed since. Press **New battle** again."))
        if players.attacker == players.defender:
            raise Refused(_("A battle takes two different players."))
        begun = await _OF_KIND[edit.view.kind].battles(typed).in_series(edit, players)
    return next_step(edit.view, begun)
