"""A combat's declaration, and what the players must do on their table afterwards."""

from collections.abc import Iterator

from bot.engine import Presented, Presenter
from bot.features.ccn.words import (
    battery_text,
    blocks_text,
    hand_text,
    hexes_text,
    iron_will_text,
    range_text,
    troops_text,
    unit_text,
)
from bot.i18n import N_, _
from bot.message import Divider, Note, Words, labelled, listed, name, small
from bot.screens import Scene, describes, reports
from rules.ccn import Attack
from rules.ccn.combat.outcome import Advance, Fate
from rules.ccn.combat.reactions import Reaction
from rules.ccn.tabletop.procedures import AtTheTable, Combat, Declared, Escape, Escaped, Settled
from rules.ccn.troops import Army, Trait
from rules.sides import Side

ADVANCE_WORDS = Words(
    {
        Advance.NONE: N_("It cannot advance."),
        Advance.STEP: N_("It may take the empty hex."),
        Advance.STEP_AND_MELEE: N_(
            "It may take the empty hex, and attack again from there: `/ccn bonus`."
        ),
        Advance.BREAKTHROUGH: N_(
            "It may take the empty hex, move one more, and attack again: `/ccn bonus`."
        ),
    }
)
POSTS = Presented(AtTheTable, Presenter(keeps_post=False))


def _kind(attack: Attack) -> str:
    if attack.is_bonus:
        return _("Bonus melee")
    return _("Melee") if attack.is_melee else _("Fire at {range}", range=range_text(attack.range))


@describes
def _combat(combat: Combat, scene: Scene) -> str:
    units = combat.attack.units
    return _(
        "{kind}: {attacker} against {defender}",
        kind=_kind(combat.attack),
        attacker=troops_text(units.attacker.troops),
        defender=troops_text(units.defender.troops),
    )


@describes
def _escape(escape: Escape, scene: Scene) -> str:
    return _("A leader's escape through {unit}", unit=troops_text(escape.enemy.troops))


@reports
def _declared(event: Declared, scene: Scene) -> Note:
    attack, positions = event.attack, event.field.positions
    facts = "; ".join(_camp_facts(event, scene))
    return Note(
        _("### {kind}, by {who}", kind=_kind(attack), who=scene.side(event.players.attacker)),
        unit_text(attack.units.attacker, positions.attacker),
        *(_("with {unit}", unit=battery_text(guns)) for guns in attack.batteries),
        _("against {unit}", unit=unit_text(attack.units.defender, positions.defender)),
        small(_("{facts}. If that is wrong, `/ccn score` corrects this.", facts=facts))
        if facts
        else None,
        Divider(),
    )


def _camp_facts(event: Declared, scene: Scene) -> Iterator[str]:
    """List the hand and Iron Will where they matter, since the attacker may have set them."""
    for side in Side:
        camp = event.camps[side]
        if side is Side.DEFENDER and event.attack.is_charge_on_infantry:
            yield labelled(scene.side(camp.player), hand_text(camp.hand))
        if event.attack.units[side].troops.army is Army.PRUSSIAN:
            yield labelled(scene.side(camp.player), iron_will_text(camp.iron_will))


@reports
def _settled(event: Settled, scene: Scene) -> Note:
    outcome, lines = event.outcome, []
    for side in (Side.DEFENDER, Side.ATTACKER):
        fate = outcome.fates[side]
        chores = [*_chores(fate, game_over=outcome.victor is not None)]
        if side is Side.DEFENDER and outcome.reaction is Reaction.FIRST_STRIKE:
            chores.append(_("discard First Strike, and replace it at the end of the turn"))
        if side is Side.DEFENDER and event.card_aside:
            chores.append(
                _("set aside card {number} from the left of the hand", number=event.card_aside)
            )
        line = (
            labelled(f"**{troops_text(fate.unit.troops)}**", listed(chores) or _("no change")) + "."
        )
        if side is Side.ATTACKER and outcome.advance is not Advance.NONE:
            line = f"{line} {name(outcome.advance)}"
        lines.append(line)
    fleeing = any(
        fate.unit.leader and not fate.unit.blocks for fate in map(outcome.fates.__getitem__, Side)
    )
    return Note(
        Divider(),
        _("**On the table**"),
        *lines,
        small(_("If the leader rides through an enemy unit: `/ccn escape`.")) if fleeing else None,
        None if scene.is_solo else scene.mention(event.players.attacker, event.players.defender),
    )


def _chores(fate: Fate, *, game_over: bool) -> Iterator[str]:
    unit, lost = fate.unit, fate.blocks_lost
    if lost and not unit.blocks:
        yield _("remove the unit")
        if fate.before.in_square and not unit.troops.has(Trait.FREE_SQUARE):
            yield _("take back its card")
    elif lost:
        yield _("remove {blocks} ({left} left)", blocks=blocks_text(lost), left=unit.blocks)
    if fate.leader_killed:
        yield _("remove the leader")
    if fate.retreated and (unit.blocks or unit.leader):
        yield _("retreat {hexes}", hexes=hexes_text(fate.retreated))
    if unit.leader and not unit.blocks and not game_over:
        yield _("move the leader back 1 to 3 hexes")
    if unit.blocks and unit.in_square and not fate.before.in_square:
        yield _("mark the square")
    if fate.iron_will_spent:
        yield _("spend {number} Iron Will", number=fate.iron_will_spent)


@reports
def _escaped(event: Escaped, scene: Scene) -> Note:
    if not event.lives:
        return Note(_("**The leader is killed.** Remove him."))
    return Note(
        _("**The leader rides on.**"),
        small(
            _("A second enemy hex takes another roll. A third kills him: note it in `/ccn score`.")
        ),
    )
