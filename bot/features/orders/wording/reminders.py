"""What orders and markers bind a unit to. The table applies these: we only remind it."""

from bot.i18n import N_
from rules.orders.model.orders import Task
from rules.orders.model.post import Doing

OF_ORDERS = {
    Task.STRATEGY: N_("Write as you like. Conditions are welcome."),
    Task.ATTACK: N_(
        "Closes to fire or charge. Must countercharge, unless it is infantry charged by cavalry. "
        "Follows a recoil, and pursues a retreat or rout for at least a turn, but may turn on a "
        "new attacker. +1 morale when it charges."
    ),
    Task.SUPPORT: N_(
        "Moves with its friend and helps by fire alone. May countercharge. Follows a recoil, but "
        "a retreat or rout only in an uncontrolled advance."
    ),
    Task.HOLD: N_(
        "Stays put, with no countercharge or pursuit. May follow up for one turn, unless the "
        "charger is in retreat or worse. +1 morale after a turn with no move or change of "
        "formation."
    ),
    Task.COVER: N_(
        "Places itself by its friend. Fires, or charges an enemy who comes within reach. May "
        "follow a recoil, and pursues for one turn at most. A regiment's battalions cover each "
        "other unasked, as a lesser duty."
    ),
    Task.DEFEND: N_(
        "Keeps its position by fire, or by charging an enemy who comes within reach. May follow a "
        "recoil, and pursues for one turn at most."
    ),
    Task.SKIRMISH: N_("Skirmishing or formed, it fires, avoids contact and evades a charge."),
    Task.RAID: N_("Seeks the enemy's flanks and rear, and may do so by fire."),
    Task.EXPLOIT: N_("Takes advantage of any enemy retreat, rout or flight."),
    Task.FIRE_SUPPORT: N_(
        "Fires to help its friends carry out their orders, and may move to do so."
    ),
    Task.INTERDICT: N_("Keeps the enemy out of its zone, and fires on any who are in it."),
    Task.NEUTRALISE: N_("Fires to put its target out of action, by losses or by morale."),
    Task.STORM: N_("Joins its battalion to assault a building or hard cover."),
    Task.SERVE_GUNS: N_("Joins its battery to replace gunners or right overturned guns."),
    Task.FORTIFY: N_("Joins its battalion to hold a building or hard cover."),
}

_COMPELLED = N_("Its order is suspended until it is steady again.")
OF_MARKERS = {
    Doing.FLIGHT: _COMPELLED,
    Doing.ROUT: _COMPELLED,
    Doing.RETREAT: _COMPELLED,
    Doing.CHARGING_ON: N_("The second turn of a charge."),
    Doing.CHARGE: N_("Moves before the others."),
    Doing.EVADE: N_("Withdraws from an enemy who charges or seeks contact."),
    Doing.MOVE: N_(
        "Forward. Infantry charged by cavalry moves for half the turn before it may start to form "
        "square."
    ),
    Doing.FORM: N_("To any other formation."),
    Doing.STILL_FORMING: N_("Finishes the change that it began."),
    Doing.FALL_BACK: N_("To the rear, in line or deployed."),
    Doing.FIRE: N_("Stands and fires."),
    Doing.REST: N_("Recovers one fatigue point."),
    Doing.NOTHING: N_("Neither moves nor fires in the first half."),
}
