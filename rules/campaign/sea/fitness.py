"""The secret reasons for which a navy cannot sail: misplaced admirals, and troops left afloat."""

from collections.abc import Sequence

from rules.campaign.books import stacks
from rules.campaign.books.navy import Fleet, Marker
from rules.campaign.faults import CampaignFault
from rules.campaign.house import CampaignRules
from rules.campaign.sea.board import Board
from rules.campaign.sea.moves import Move
from rules.campaign.view import CampaignView
from rules.refusals import Illegal


def require_nothing_owed(view: CampaignView, markers: Sequence[Marker]) -> None:
    for nation in dict.fromkeys(marker.nation for marker in markers):
        if nation in view.navies and (owed := view.navies[nation].owed):
            admirals = tuple(fleet.admiral for fleet in owed)
            raise Illegal(CampaignFault.REMOVAL_OWED, admirals=admirals)


def require_fit(
    view: CampaignView, board: Board, moves: Sequence[Move], house: CampaignRules
) -> None:
    """Refuse moves that the books in this view forbid.

    It takes a view so that the refusal comes in the private preview. A public question cannot
    hold these facts.
    """
    fleets = {f.marker: f for books in view.navies.values() for f in books.navy.fleets}
    for move in moves:
        require_nothing_owed(view, move.markers)
        after = board.moved(move.markers, move.route[-1])
        if (short := _excess(after, fleets, house)) > _excess(board, fleets, house):
            raise Illegal(CampaignFault.OVERLOADED, short=short)
        board = after


def _excess(board: Board, fleets: dict[Marker, Fleet], house: CampaignRules) -> int:
    return sum(
        stacks.excess([fleets[marker] for marker in stack.markers], house)
        for stack in board.stacks(fleets)
    )
