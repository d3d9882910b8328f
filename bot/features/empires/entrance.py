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
from bot.screens import Scene, needs_two_players, next_step, require_its_channel, umpire_button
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

    def button(self, game: GameView, label: str, tone: Tone = Tone.PLAIN) -> Button:
        """Begins such a battle in a lasting game: a series of them, or a campaign."""
        return Button(label, ask_sides.id(game.id, self.kind), tone)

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
    return await _OF_KIND[kind].battles({}).with_own_forces(call)


@route("battle-member")
async def challenge(call: Call, kind: str) -> Note:
    await _OF_KIND[kind].battles({}).challenge(call, chosen_member(call), None, open_forces=False)
    return Note(_("Challenge sent. I will ask for your forces once it is accepted."))


def status_buttons(game: GameView) -> Note:
    """In a series, the button that begins its next battle."""
    attackers, defenders = _possible_sides(game, game.kind)
    if game.one_off or game.status is not Status.OPEN or not (attackers and defenders):
        return Note()
    return Note(_OF_KIND[game.kind].button(game, _("New battle"), Tone.MAIN))


def _possible_sides(game: GameView, kind: str) -> tuple[list[Party], list[Party]]:
    """Who may attack and who defend: a player attacks an enemy, and an umpire pairs any two."""
    sides = [side_party(n) for n in range(1, len(game.sides) + 1) if n not in game.conceded]
    played = [side for side in sides if game.addresses(side)]
    if own := [side for side in played if side in game.parties]:
        computers = [side for side in sides if game.kind == kind and game.is_computers(side)]
        return own, [side for side in sides if side in played + computers and side not in own]
    may_pair = game.is_mine and game.is_umpire and len(played) > 1
    return (played, played) if may_pair else ([], [])


@route("battle-sides")
async def ask_sides(call: Call, game_id: int, kind: str) -> Form:
    game = await call.games.view(game_id)
    game.require_open()
    if game.kind != kind:  # The battle takes the house rules in force in the campaign's channel.
        require_its_channel(call, game)
    attackers, defenders = _possible_sides(game, kind)
    if not (attackers and defenders):
        raise needs_two_players()

    def menu(name: str, label: str, sides: list[Party], first: Party) -> Field:
        options = tuple((side, unescaped(Scene(game).who(side))) for side in sides)
        return Field(name, label, options=options, value=first)

    enemy = next(side for side in defenders if side != attackers[0])
    fields = (
        menu("attacker", _("Who attacks"), attackers, attackers[0]),
        menu("defender", _("Who defends"), defenders, enemy),
        *_OF_KIND[kind].terms(),
    )
    return Form(_("New battle"), fields, begin.id(game_id, kind))


@route("battle-begin")
async def begin(call: Call, game_id: int, kind: str) -> Note:
    typed = submitted(call)
    battles = _OF_KIND[kind].battles(typed)
    usual = await battles.house_here(call)
    players = BySide(Party(typed["attacker"]), Party(typed["defender"]))
    async with call.games.editing(game_id) as edit:
        attackers, defenders = _possible_sides(edit.view, kind)
        if players.attacker not in attackers or players.defender not in defenders:
            raise Refused(_("The players have changed since. Press the button again."))
        if players.attacker == players.defender:
            raise needs_two_players()
        begun = await battles.in_lasting_game(edit, players, usual)
    return next_step(edit.view, begun)
