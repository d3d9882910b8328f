"""A naval turn's names and refusals."""

from collections.abc import Iterable

from bot.features.campaign.places import place_name
from bot.features.campaign.words import marker_text
from bot.i18n import N_, _
from bot.message import FactWording, Words, plain
from rules.campaign.books.navy import Marker
from rules.campaign.books.places import Place
from rules.campaign.sea.board import Stack
from rules.campaign.sea.faults import SeaFault
from rules.campaign.sea.moves import Passage

PLACE_WORDING = FactWording(Place, place_name)
SEA_FAULT_WORDS = Words(
    {
        SeaFault.UNREADABLE: N_(
            "I cannot read “{typed}”. Give the fleets' numbers and then their route, as in "
            "`1 2 Channel > off Brest; 3 Gibraltar`."
        ),
        SeaFault.TOO_LONG: N_("One message enters at most {limit} places. Send the rest after it."),
        SeaFault.NOT_YOURS: N_("{nation} {number} is not one of your fleets on the board."),
        SeaFault.NOT_A_STACK: N_(
            "Fleets that move together must start in one place, and those are in: {places}."
        ),
        SeaFault.ALREADY_THERE: N_("Those fleets are already there: {place}."),
        SeaFault.STOPPED: N_(
            "{nation} {number} has fought, and moves no further in this naval phase."
        ),
        SeaFault.MOVES_OVER: N_(
            "In the naval phase moves come before attacks, and you have attacked."
        ),
        SeaFault.ENEMY_PORT: N_(
            "An enemy fleet lies in {place}. In the naval phase a port is attacked from its box: "
            "move to “off {place}”."
        ),
        SeaFault.TWO_KINDS: N_("{place} cannot be both a sea and a port."),
        SeaFault.NO_ATTACK: N_(
            "You cannot make that attack. You must be at war with that fleet and in the same "
            "place, and each stack attacks only once in a naval phase."
        ),
        SeaFault.NO_INTERCEPTION: N_(
            "That stack cannot intercept there. A blockader intercepts only in his box, and any "
            "other stack only at sea."
        ),
        SeaFault.ONE_TRY: N_("In a naval phase each stack has one try at each moving stack."),
        SeaFault.PICK_FLEETS: N_(
            "Pick exactly {count} fleets. Among them there must be an admiral for every two."
        ),
        SeaFault.RETREAT_TO_PORT: N_("You retreat to a port of your own, and {place} is not one."),
        SeaFault.RETREAT_TO_SEA: N_(
            "The enemy retreats to an adjacent sea area, and {place} is not one."
        ),
        SeaFault.BLOCKADED: N_("{place} is blockaded, so you cannot retreat to it."),
    }
)


def fleets_text(markers: Iterable[Marker]) -> str:
    return ", ".join(map(marker_text, markers))


def stack_name(stack: Stack) -> str:
    return f"{fleets_text(stack.markers)} ({place_name(stack.place)})"


def passage_text(passage: Passage) -> str:
    move = passage.move
    route = " → ".join(plain(place_name(place)) for place in (passage.origin, *move.route))
    line = f"⚓ **{fleets_text(move.markers)}** · {route}"
    return " · ".join([line, _("seeking battle")]) if move.seeks_battle else line
