"""The umpire's record of what has changed on the table."""

from collections.abc import Mapping, Sequence

from bot.engine import GameEdit
from bot.features.orders.links import DESK
from bot.features.orders.open_army import OpenArmy
from bot.features.orders.panels.stamping import SHOW, STAMP, Panel, PanelAt
from bot.features.orders.panels.typed_words import news_words
from bot.features.orders.wording.sentences import state_lines
from bot.i18n import N_, _
from bot.message import Button, Menu, Note, labelled, name, small, within
from rules.orders.commands import RecordNews
from rules.orders.model.roster import Formation
from rules.orders.typed_line import Selection
from rules.orders.umpiring import Turnout

News = Formation | Turnout


def record_button(side: OpenArmy) -> Button:
    label = _("Record: {side}", side=side.game.sides[side.number - 1])
    return Button(label, SHOW.id(PanelAt(side.game.id, "record", str(side.number))))


class RecordPanel(Panel[News]):
    example = N_("1/44 square; 2/44 rout; cavalry tired")

    def units(self) -> list[int]:
        return self.side.army.roster.units()

    def verbs(self) -> Mapping[str, News]:
        return news_words()

    async def stamp(self, edit: GameEdit, entries: Sequence[tuple[Selection, News]]) -> Note:
        await edit.run(RecordNews(self.side.party, tuple(entries)))
        done = [labelled(self.side.names(each.units, 150), name(news)) for each, news in entries]
        return Note(within([f"✅ {line}" for line in done], 800))

    def note(self) -> Note:
        side, news = self.side, dict.fromkeys(news_words().values())
        return Note(
            _("### The state of {side}", side=side.title),
            within(state_lines(side, self.units()), 2000),
            small(_("Pick units, then what has happened to them.")),
            self.menus(),
            Menu(
                STAMP.id(self.at, "", ""),
                tuple((each, name(each)) for each in news),
                hint=_("What has happened"),
            )
            if self.picked
            else None,
            self.line_button(),
            Button(_("Desk"), DESK.id(side.game.id)),
        )
