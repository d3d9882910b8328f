"""The words for a combat's troops, terrain, dice and refusals."""

from collections.abc import Iterator

from bot.i18n import N_, _, composed, ngettext
from bot.message import Words, labelled, name, signed
from rules.ccn import Battery, Ground, Position, Terrain, Unit
from rules.ccn.combat.count import Count, Reason
from rules.ccn.combat.flags import Bolster
from rules.ccn.combat.reactions import Reaction
from rules.ccn.faults import CombatFault
from rules.ccn.terrain import Obstacle
from rules.ccn.troops import ALL_TROOPS, Arm, Army, Kind, Troops
from rules.ccn.unit_names import UnitFault
from rules.ccn.units import Tactic
from rules.refusals import Refusal

ARMY_WORDS = Words(
    {
        Army.FRENCH: N_("French"),
        Army.BRITISH: N_("British"),
        Army.PORTUGUESE: N_("Portuguese"),
        Army.SPANISH: N_("Spanish"),
        Army.RUSSIAN: N_("Russian"),
        Army.AUSTRIAN: N_("Austrian"),
        Army.PRUSSIAN: N_("Prussian"),
        Army.ALLIED: N_("Dutch-German"),
    }
)
KIND_WORDS = Words(
    {
        Kind.LINE: N_("line"),
        Kind.LIGHT: N_("light infantry"),
        Kind.RIFLES: N_("rifles"),
        Kind.GRENZER: N_("Grenzers"),
        Kind.GRENADIER: N_("grenadiers"),
        Kind.YOUNG_GUARD: N_("Young Guard"),
        Kind.OLD_GUARD: N_("Old Guard"),
        Kind.GUARD_LIGHT: N_("Guard light infantry"),
        Kind.GUARD_GRENADIER: N_("Guard grenadiers"),
        Kind.RESERVE: N_("reserve infantry"),
        Kind.MILITIA: N_("militia"),
        Kind.LIGHT_CAVALRY: N_("light cavalry"),
        Kind.LANCER: N_("lancers"),
        Kind.MILITIA_LANCER: N_("militia lancers"),
        Kind.COSSACK: N_("Cossacks"),
        Kind.HEAVY_CAVALRY: N_("heavy cavalry"),
        Kind.CUIRASSIER: N_("cuirassiers"),
        Kind.GUARD_LIGHT_CAVALRY: N_("Guard light cavalry"),
        Kind.GUARD_HEAVY_CAVALRY: N_("Guard heavy cavalry"),
        Kind.FOOT_ARTILLERY: N_("foot artillery"),
        Kind.HORSE_ARTILLERY: N_("horse artillery"),
        Kind.GUARD_FOOT_ARTILLERY: N_("Guard foot artillery"),
        Kind.GUARD_HORSE_ARTILLERY: N_("Guard horse artillery"),
        Kind.LEADER: N_("leader"),
    }
)
TERRAIN_WORDS = Words(
    {
        Terrain.OPEN: N_("open ground"),
        Terrain.FOREST: N_("forest"),
        Terrain.TOWN: N_("town"),
        Terrain.HILL: N_("hill"),
        Terrain.FORD: N_("ford"),
        Terrain.BRIDGE: N_("bridge"),
        Terrain.QUARRY: N_("sand quarry"),
        Terrain.MARSH: N_("marsh"),
        Terrain.WALLED_GARDEN: N_("walled garden"),
        Terrain.WALLED_FARM: N_("walled farm or church"),
        Terrain.CASTLE: N_("castle"),
    }
)
TACTIC_WORDS = Words(
    {
        Tactic.BAYONET_CHARGE: N_("Bayonet Charge"),
        Tactic.BOMBARD: N_("Bombard"),
        Tactic.CAVALRY_CHARGE: N_("Cavalry Charge"),
        Tactic.COLD_STEEL: N_("Cold Steel"),
        Tactic.ELAN: N_("Elan"),
        Tactic.FIRE_AND_HOLD: N_("Fire and Hold"),
        Tactic.FORCE_MARCH: N_("Force March"),
        Tactic.LEADERSHIP: N_("Leadership"),
    }
)
REACTION_WORDS = Words(
    {
        Reaction.STAND: N_("Stand"),
        Reaction.SQUARE: N_("Form square"),
        Reaction.RETIRE: N_("Retire and reform"),
        Reaction.FIRST_STRIKE: N_("First Strike"),
    }
)
REASON_WORDS = Words(
    {
        Reason.BLOCKS: N_("for blocks"),
        Reason.HALF_UP: N_("for half the blocks after moving, rounded up"),
        Reason.HALF_DOWN: N_("for half the blocks after moving, rounded down"),
        Reason.GUNS: N_("for guns at range {range}"),
        Reason.TROOPS: N_("troop type"),
        Reason.SHOCK: N_("against infantry"),
        Reason.CARD: N_("card"),
        Reason.SQUARE: N_("square: one die at most"),
        Reason.OUT: N_("out of the {terrain}"),
        Reason.INTO: N_("into the {terrain}"),
    }
)
OBSTACLE_WORDS = Words(
    {
        Obstacle.UPHILL: N_("uphill"),
        Obstacle.DOWNHILL: N_("downhill"),
        Obstacle.HILL_TO_HILL: N_("hill to hill"),
        Obstacle.INTO_WORKS: N_("into field works"),
        Obstacle.OUT_OF_WORKS: N_("out of field works"),
    }
)
BOLSTER_WORDS = Words(
    {
        Bolster.LEADER: N_("leader"),
        Bolster.SUPPORT: N_("support"),
        Bolster.TROOPS: N_("troop type"),
        Bolster.TERRAIN: N_("terrain"),
        Bolster.WORKS: N_("field works"),
        Bolster.STRONGPOINT: N_("strongpoint"),
    }
)
COMBAT_FAULT_WORDS = Words(
    {
        CombatFault.NO_SUCH_TROOPS: N_("The {army} army has no {kind}."),
        CombatFault.BLOCKS: N_("A unit of that army's {kind} has from 1 to {most} blocks."),
        CombatFault.ONLY_INFANTRY_SQUARES: N_("Only infantry forms square."),
        CombatFault.SQUARE_MOVED: N_("A square cannot move."),
        CombatFault.CLOSED_TO_GUNS: N_("Artillery cannot enter a {terrain}."),
        CombatFault.LEADERS_DO_NOT_BATTLE: N_("A leader alone rolls no dice."),
        CombatFault.FIRE_AT_LEADER: N_("A lone leader can be attacked only in melee."),
        CombatFault.CAVALRY_FIRES: N_("Cavalry never fires."),
        CombatFault.OUT_OF_RANGE: N_(
            "Out of range: as it stands, the {kind} can reach {reach} hexes."
        ),
        CombatFault.MOVED_TOO_FAR: N_("Moved too far: for {kind} to battle, the limit is {most}."),
        CombatFault.FOOT_GUNS_MOVED: N_("Foot artillery moves or battles, never both."),
        CombatFault.LAST_GUN_MOVED: N_(
            "Horse artillery with one block cannot battle after moving."
        ),
        CombatFault.JUST_ENTERED: N_(
            "The {kind} cannot battle on the turn of entering a {terrain}."
        ),
        CombatFault.CARD_FORBIDS: N_("{card} does not let that unit make this attack."),
        CombatFault.NO_DICE: N_("That attack would roll no dice, so it cannot be made."),
        CombatFault.NOT_A_BATTERY: N_("Only artillery can join another unit's melee."),
        CombatFault.NO_COMBINED_ARMS: N_(
            "Guns can join only a melee by infantry or cavalry, against a unit."
        ),
        CombatFault.TOO_MANY_BATTERIES: N_("At most {limit} batteries can join a melee."),
        CombatFault.NO_REACTION: N_("Only a unit attacked in melee can react."),
        CombatFault.SQUARE_NEEDS_CAVALRY: N_("A square is formed only against a cavalry melee."),
        CombatFault.ALREADY_IN_SQUARE: N_("The unit is in square already."),
        CombatFault.SQUARE_NEEDS_CARDS: N_("Forming square needs more than two cards in hand."),
        CombatFault.FOUR_SQUARES: N_("A side can have at most four squares."),
        CombatFault.TOO_MANY_MASSES: N_(
            "A side can have only as many battalion masses as its full hand has cards."
        ),
        CombatFault.NO_SQUARE_HERE: N_("There can be no square in a {terrain}."),
        CombatFault.NO_SQUARE_IN_WORKS: N_(
            "No square is formed against a charge across field works."
        ),
        CombatFault.RETIRE_FROM_INFANTRY: N_(
            "Only cavalry attacked by infantry can retire and reform."
        ),
        CombatFault.NO_ROOM_TO_RETIRE: N_("Retiring needs two free hexes behind the unit."),
        CombatFault.TOO_MANY_WAYS: N_(
            "No odds: they stop at {dice} dice, or {ways} ways for a combat to go."
        ),
        CombatFault.NO_FIRST_STRIKE: N_("First Strike is not in play."),
        CombatFault.NO_BREAKTHROUGH: N_(
            "A bonus melee is for cavalry that has just won its first melee, and took the hex."
        ),
        CombatFault.ALREADY_WON: N_(
            "The game is won. `/game end` closes it; if that is a mistake, `/ccn score` or "
            "`/game rollback` mends it."
        ),
    }
)
UNIT_FAULT_WORDS = Words(
    {
        UnitFault.NOT_IN_ARMY: N_("The {army} army has no {kind}. It has: {known}."),
        UnitFault.UNKNOWN_KIND: N_("I don't know “{typed}”. The {army} army has: {known}."),
        UnitFault.UNKNOWN_ARMY: N_(
            "I don't know “{typed}”. Name an army and a unit, as in “French line”. "
            "The armies are: {known}."
        ),
    }
)


_TROOPS = {
    each: composed("troops", f"{ARMY_WORDS.by_member[each.army]} {KIND_WORDS.by_member[each.kind]}")
    for each in ALL_TROOPS
}


def troops_text(troops: Troops) -> str:
    return _(_TROOPS[troops])


def with_troops_named(refusal: Refusal) -> Refusal:
    """The refusal, with any troops that it suggests named in the reader's language."""
    names = {k: troops_text(fact) for k, fact in refusal.facts.items() if isinstance(fact, Troops)}
    return Refusal(refusal.reason, **refusal.facts | names)


def blocks_text(blocks: int) -> str:
    return ngettext("{n} block", "{n} blocks", blocks)


def dice_text(dice: int) -> str:
    return ngettext("{n} die", "{n} dice", dice)


def hexes_text(hexes: int) -> str:
    return ngettext("{n} hex", "{n} hexes", hexes)


def flags_text(flags: int) -> str:
    return ngettext("{n} flag", "{n} flags", flags)


def hand_text(cards: int) -> str:
    return ngettext("{n} card in hand", "{n} cards in hand", cards)


def iron_will_text(counters: int) -> str:
    return ngettext("{n} Iron Will counter", "{n} Iron Will counters", counters)


def room_text(room: int | None) -> str:
    if room is None:
        return _("ample room to retreat")
    return _("room to retreat {hexes}", hexes=hexes_text(room)) if room else _("no room to retreat")


def range_text(range_: int) -> str:
    return _("range {range}", range=range_)


def unit_text(unit: Unit, position: Position) -> str:
    """Describe a unit and its position in full, so that the other player can check them."""
    facts = [*_unit_facts(unit, position.ground)]
    if position.supported:
        facts.append(_("supported"))
    if position.retreat_room is not None:
        facts.append(room_text(position.retreat_room))
    return labelled(f"**{troops_text(unit.troops)}**", ", ".join(facts))


def battery_text(guns: Battery) -> str:
    return f"{unit_text(guns.unit, Position(guns.ground))}, {range_text(guns.range)}"


def _unit_facts(unit: Unit, ground: Ground) -> Iterator[str]:
    alone = unit.arm is Arm.LEADER
    yield _("alone") if alone else blocks_text(unit.blocks)
    yield name(ground.terrain)
    if ground.works:
        yield _("field works")
    if unit.moved:
        yield _("moved {hexes}", hexes=hexes_text(unit.moved))
    if unit.leader and not alone:
        yield _("leader")
    if unit.in_square:
        yield _("in square")
    if unit.tactic or unit.card_bonus:
        yield name(unit.tactic) if unit.tactic else _("card {dice}", dice=signed(unit.card_bonus))


def working(count: Count) -> str:
    """Explain a number of dice: `4 for blocks, +1 troop type, −2 into the forest`."""
    return ", ".join(
        f"{signed(term.dice) if index else term.dice} "
        + name(term.reason, terrain=name(term.terrain), range=count.range)
        for index, term in enumerate(count.terms)
    )


def workings(counts: tuple[Count, ...]) -> str:
    if len(counts) == 1:
        return working(counts[0])
    return "\n".join(labelled(name(c.troops.kind), working(c)) for c in counts)
