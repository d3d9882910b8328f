"""Each result in the log, unless it was rolled back, is in the game's figures."""

from collections import Counter

from bot.engine import Entry
from rules.campaign.battle.fleet_action import FleetAction
from rules.campaign.books.ledger import Reason, lines_on
from rules.ccn.board.play.events import Won
from rules.ccn.tabletop.procedures import Settled
from rules.land import engagement as land
from rules.naval.engagement import BattleFought
from rules.sides import Side

_FOUGHT = {"naval": BattleFought, "land": land.BattleFought}


class ResultCheck:
    def __init__(self, club):
        self._club = club

    async def __call__(self, _changed):
        game = self._club.game
        if game.kind in _FOUGHT:
            fought = self._told(_FOUGHT[game.kind])
            won = (b.players[b.outcome.winner] for b in fought if b.outcome.winner)
            assert Counter(won) == Counter(game.state.wins), "the wins are not those reported"
        elif game.kind == "campaign":
            self._check_ledgers(game)
        elif game.kind == "ccn":
            booked = sum(score.banners for score in game.state.books.values())
            fates = (each.outcome.fates[side] for each in self._told(Settled) for side in Side)
            assert booked == sum(fate.banners for fate in fates), "the banners are not those won"
        elif game.kind == "board" and self._told(Won):
            assert game.is_over, "a game that was won goes on"

    def _check_ledgers(self, game):
        """A battle is a line in two ledgers. One that is still under way may not be, yet."""
        lines = [line for navy in game.state.navies.values() for line in _ledger(navy)]
        booked = sum(line.reason is Reason.BATTLE for line in lines) / 2
        under_way = sum(isinstance(each.procedure, FleetAction) for each in game.running)
        reported = len(self._told(BattleFought))
        assert reported - under_way <= booked <= reported, f"{booked} of {reported} battles booked"

    def _told(self, kind):
        game = self._club.game
        found = "SELECT document FROM entries WHERE game_id = ? AND document LIKE ?"
        rows = self._club.world.sql(found, game.id, f"%{kind.stored_as}%")
        entries = (Entry.load(document) for (document,) in rows)
        standing = (entry for entry in entries if entry.step not in game.undone)
        return [event for entry in standing for event in entry.events if isinstance(event, kind)]


def _ledger(navy):
    return [*(line for page in navy.closed_pages for line in lines_on(page)), *navy.ledger]
