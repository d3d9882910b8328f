"""The cards, in our own words, and the board's refusals."""

from bot.features.ccn.board.colours import coloured
from bot.features.ccn.board.special.terms import special_terms
from bot.i18n import N_, _, ngettext
from bot.message import Words, labelled, name, plain, small, within
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.cards import Card
from rules.ccn.board.faults import BoardFault
from rules.ccn.board.hexes import OFF_THE_BOARD, SIDES, Hex, label
from rules.ccn.board.ordering import Pick
from rules.ccn.board.scenario import Scenario

CARD_WORDS = Words(
    {
        Card.SCOUT_LEFT: N_("Scout, left"),
        Card.SCOUT_CENTRE: N_("Scout, centre"),
        Card.SCOUT_RIGHT: N_("Scout, right"),
        Card.PROBE_LEFT: N_("Probe, left"),
        Card.PROBE_CENTRE: N_("Probe, centre"),
        Card.PROBE_RIGHT: N_("Probe, right"),
        Card.ATTACK_LEFT: N_("Attack, left"),
        Card.ATTACK_CENTRE: N_("Attack, centre"),
        Card.ATTACK_RIGHT: N_("Attack, right"),
        Card.ASSAULT_LEFT: N_("Assault, left"),
        Card.ASSAULT_CENTRE: N_("Assault, centre"),
        Card.ASSAULT_RIGHT: N_("Assault, right"),
        Card.COORDINATED_ADVANCE: N_("Coordinated Advance"),
        Card.FLANK_ATTACK: N_("Flank Attack"),
        Card.FORWARD: N_("Forward"),
        Card.RECON_IN_FORCE: N_("Recon in Force"),
        Card.BAYONET_CHARGE: N_("Bayonet Charge"),
        Card.BOMBARD: N_("Bombard"),
        Card.CAVALRY_CHARGE: N_("Cavalry Charge"),
        Card.COUNTER_ATTACK: N_("Counter-Attack"),
        Card.ELAN: N_("Elan"),
        Card.FIRE_AND_HOLD: N_("Fire and Hold"),
        Card.FIRST_STRIKE: N_("First Strike"),
        Card.FORCE_MARCH: N_("Force March"),
        Card.COLD_STEEL: N_("Cold Steel"),
        Card.GRANDE_MANOEUVRE: N_("La Grande Manoeuvre"),
        Card.LEADERSHIP: N_("Leadership"),
        Card.RALLY: N_("Rally"),
        Card.SHORT_SUPPLY: N_("Short Supply"),
    }
)
BOARD_FAULT_WORDS = Words(
    {
        BoardFault.NOT_YOURS: N_("You have nothing in {hex}."),
        BoardFault.CANNOT_BE_ORDERED: N_(
            "This card cannot order the unit or leader in {hex}. Choose another."
        ),
        BoardFault.TOO_MANY_ORDERS: N_("This card can order only {most} of these: {hexes}."),
        BoardFault.NOT_TOGETHER: N_("This card cannot order all of those together."),
        BoardFault.ORDERS_GIVEN: N_("To change the order of {hex}, take back its move first."),
        BoardFault.NOT_ORDERED: N_("{hex} has no order, so it cannot move or attack."),
        BoardFault.MOVES_OVER: N_("Nothing is ordered or moved after the first attack."),
        BoardFault.HAS_MOVED: N_("{hex} cannot move again this turn."),
        BoardFault.OUT_OF_REACH: N_("{hex} cannot reach {end}."),
        BoardFault.NO_EXIT: N_("{hex} cannot leave the board this turn."),
        BoardFault.MUST_STAY_IN_SQUARE: N_(
            "{hex} cannot leave square. It must be in one, with no enemy cavalry beside it."
        ),
        BoardFault.LEADER_IN_SQUARE: N_(
            "The leader in {hex} can go only once his unit has left square."
        ),
        BoardFault.HAS_BATTLED: N_("{hex} cannot battle any more this turn."),
        BoardFault.ONLY_MARCHES: N_(
            "Under La Grande Manoeuvre a unit can battle only if it alone is ordered."
        ),
        BoardFault.NO_ENEMY: N_("There is no enemy in {hex}."),
        BoardFault.ENGAGED: N_("{hex} is beside an enemy unit, so it cannot fire."),
        BoardFault.NO_SIGHT: N_("{hex} has no line of sight to {target}."),
        BoardFault.BONUS_FIRST: N_("Make the bonus melee first, or give it up."),
        BoardFault.NOTHING_TO_TAKE_BACK: N_("There is nothing to take back."),
        BoardFault.ONE_ATTACK: N_("Type one attack at a time, after the moves."),
        BoardFault.UNREADABLE: N_(
            "I cannot read “{typed}”. A move is C3-D4, an attack D4xD5, and with guns D4xD5+B3."
        ),
        BoardFault.NO_SUCH_HEX: N_("There is no hex {typed}."),
    }
)

_ROOM_FOR_TERMS = 2000
_EFFECTS = {
    Card.COORDINATED_ADVANCE: N_("one order on each flank, and two in the centre."),
    Card.FLANK_ATTACK: N_("two orders on each flank."),
    Card.FORWARD: N_("two orders in each section."),
    Card.RECON_IN_FORCE: N_("one order in each section."),
    Card.BAYONET_CHARGE: N_(
        "four infantry may go two hexes and still melee, but not fire. Guards +1 die."
    ),
    Card.BOMBARD: N_(
        "four batteries each go three hexes, or stand and battle at +2 dice. Guards +3."
    ),
    Card.CAVALRY_CHARGE: N_(
        "four cavalry or horse batteries. Cavalry may go three hexes, and has +1 die. Guards +2."
    ),
    Card.COUNTER_ATTACK: N_("repeats the enemy's last card, with left and right swapped."),
    Card.ELAN: N_(
        "roll a die for each card in hand. Each infantry, cavalry or artillery face orders such a"
        " unit, and a flag orders anyone. They have +1 die."
    ),
    Card.FIRE_AND_HOLD: N_(
        "four infantry or batteries, with no enemy beside them, stand and fire at +1 die."
    ),
    Card.FIRST_STRIKE: N_(
        "keep it to roll first when attacked in melee. Played now, it orders nothing."
    ),
    Card.FORCE_MARCH: N_(
        "all the infantry of one section may go two hexes. After two, only light, elite or led "
        "units battle."
    ),
    Card.COLD_STEEL: N_("every unit beside an enemy may melee at +1 die, without moving."),
    Card.GRANDE_MANOEUVRE: N_(
        "four units or leaders go four hexes and do not battle. One alone may take an ordinary "
        "order."
    ),
    Card.LEADERSHIP: N_(
        "orders every leader, and each unit whose leader stays with it, at +1 die."
    ),
    Card.RALLY: N_(
        "roll a die for each card in hand. Each infantry, cavalry or artillery face gives a block"
        " back to such a unit, and orders it."
    ),
    Card.SHORT_SUPPLY: N_("sends any one unit, yours or the enemy's, to its own back row."),
}


def effect_text(card: Card) -> str:
    if card in _EFFECTS:
        return _(_EFFECTS[card])
    if card.is_scout:
        return _("one order there. Then draw two cards and keep one.")
    [orders] = card.orders(command=0).values()
    return (
        ngettext("{n} order there.", "{n} orders there.", orders)
        if orders
        else _("an order there for each card in hand.")
    )


def marked(effect: str, *, idle: bool) -> str:
    """A card's effect, with a warning if it could order nobody."""
    return _("{effect} ⚠️ It can order nobody now.", effect=effect) if idle else effect


def card_text(card: Card, *, idle: bool = False) -> str:
    return labelled(f"**{name(card)}**", marked(effect_text(card), idle=idle))


def terms_text(scenario: Scenario, *, whole: bool = False) -> str:
    """The rules of a scenario. Unless `whole`, only as many lines as one message has room for."""
    names = [coloured(scenario.field, side, plain(scenario.names[side])) for side in SIDES]
    start = _(
        "First turn: {first}. Banners to win: {number}. Cards in hand: {hands}",
        first=names[scenario.first],
        number=scenario.field.to_win,
        hands=", ".join(f"{names[side]} {scenario.hands[side]}" for side in SIDES),
    )
    terms = [small(start), *(small(f"• {term}") for term in special_terms(scenario, names))]
    return "\n".join(terms) if whole else within(terms, _ROOM_FOR_TERMS)


def hex_text(place: Hex) -> str:
    return _("off the board") if place == OFF_THE_BOARD else label(place)


def pick_text(field: Battlefield, pick: Pick) -> str:
    unit = field.blocks[pick.place].unit
    if pick.leader:
        return _("{hex} the leader alone", hex=label(pick.place))
    blocks = f" ({unit.blocks})" if unit.blocks else ""
    return f"{label(pick.place)} {name(unit.troops.kind)}{blocks}"
