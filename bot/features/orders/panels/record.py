"""The umpire's record of what has changed on the table."""

from collections.abc import Mapping, Sequence
from typing import Self

from bot.engine.model.game import Game
from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.features.orders.links import DESK
from bot.features.orders.open_army import Papers, require_umpire
from bot.features.orders.panels.stamping import Panel, show, stamp
from bot.features.orders.panels.typed_words import news_words
from bot.features.orders.sentences import state_lines
from bot.gateway.call import Call
from bot.i18n import N_, _
from bot.message import Button, Menu, Note, labelled, name, small, within
from rules.orders.roster import Formation
from rules.orders.typed_line import Selection
from rules.orders.umpiring import Turnout, record
from rules.table import UMPIRES

_MODE = "record"
News = Formation | Turnout


def record_button(papers: Papers) -> Button:
    label = _("Record: {side}", side=papers.game.sides[papers.number - 1])
    return Button(label, show.id(papers.game.id, _MODE, papers.number, 0))


class RecordPanel(Panel[News]):
    modes = (_MODE,)
    example = N_("1/44 square; 2/44 rout; cavalry tired")

    @classmethod
    def open(cls, call: Call, game: Game, mode: str, key: str, page: int) -> Self:
        require_umpire(game, call.caller.user_id)
        return cls(Papers.of(game, call.caller.user_id, key), UMPIRES, mode, key, page)

    def begin_edit(self, action: Action) -> None:
        procedures.require_open(action.game)

    def units(self) -> list[int]:
        return self.papers.army.roster.units()

    def verbs(self) -> Mapping[str, News]:
        return news_words()

    def stamp(self, entries: Sequence[tuple[Selection, News]]) -> Note:
        papers, done = self.papers, []
        if not any(selection.units for selection, _news in entries):
            raise Refused(_("Pick the units first."))
        for selection, news in entries:
            papers.save(record(papers.battle, papers.army, selection.units, news))
            done.append("✅ " + labelled(papers.names(selection.units, 150), name(news)))
        return Note(within(done, 800))

    def note(self) -> Note:
        papers, news = self.papers, dict.fromkeys(news_words().values())
        return Note(
            _("### The state of {side}", side=papers.title),
            within(state_lines(papers, self.units()), 2000),
            small(_("Pick units, then what has happened to them.")),
            self.menus(),
            Menu(
                stamp.id(*self.address()),
                tuple((each, name(each)) for each in news),
                hint=_("What has happened"),
            )
            if self.picked
            else None,
            self.line_button(),
            Button(_("Desk"), DESK.id(papers.game.id)),
        )
