"""The umpire's record of what has changed on the table."""

from collections.abc import Iterator, Sequence

from bot.engine import GameEdit
from bot.features.orders.links import DESK
from bot.features.orders.open_army import OpenArmy, require_umpire
from bot.features.orders.panels.stamping import SHOW, STAMP, Panel, PanelAt
from bot.features.orders.panels.typed_words import LOSS_WORDS, arm_words, news_words
from bot.features.orders.wording.record import death_line
from bot.features.orders.wording.sentences import state_lines
from bot.gateway import Call, chosen, route
from bot.i18n import N_, _
from bot.message import (
    MOST_OPTIONS,
    Button,
    Menu,
    Note,
    labelled,
    name,
    shorten,
    signed,
    small,
    unescaped,
    within,
)
from bot.screens import Scene
from rules.orders.commands import GiveCommand, RecordNews
from rules.orders.faults import OrdersFault
from rules.orders.model.roster import ARMY, Formation
from rules.orders.record.casualties import RecordDeath, RecordLosses
from rules.orders.record.typed_news import Losses, News, NewsReader
from rules.orders.succession import Fate
from rules.orders.typed_line import Selection
from rules.orders.umpiring import Turnout
from rules.refusals import Illegal
from rules.table import UMPIRES, Party

_STATES = (*Formation, *Turnout)
_FATES = (Fate.KILLED, Fate.ALIVE)
_LOSSES = (*range(1, 13), 15, 20, 25, 30, 40, 50, 100, -1, -2, -3, -5, -10, -50)
_VACANCIES_OFFERED = 2


def record_button(side: OpenArmy) -> Button:
    label = _("Record: {side}", side=side.game.sides[side.number - 1])
    return Button(label, SHOW.id(_panel_at(side)))


def _panel_at(side: OpenArmy) -> PanelAt:
    return PanelAt(side.game.id, "record", str(side.number))


class RecordPanel(Panel[News]):
    example = N_("{unit} -2 disordered; cavalry tired")

    def units(self) -> list[int]:
        return self.side.army.roster.units()

    def places(self) -> list[int]:
        """The army itself comes last. It is there for its commander."""
        return [*list(self.side.army.roster.under())[1:], ARMY]

    def verb(self, value: str) -> News:
        named: dict[str, News] = {each: each for each in (*_STATES, *_FATES)}
        return named.get(value) or Losses(int(value))

    def reader(self) -> NewsReader:
        return NewsReader(self.side.army.roster, news_words(), arm_words(), LOSS_WORDS)

    def known_words(self) -> list[str]:
        return ["-2", "+2", *(name(each).lower() for each in (*_STATES, *_FATES))]

    async def stamp(self, edit: GameEdit, entries: Sequence[tuple[Selection, News]]) -> Note:
        side, done = self.side, []
        states = [(each, news) for each, news in entries if isinstance(news, Formation | Turnout)]
        if states or not entries:
            await edit.run(RecordNews(side.party, tuple(states)))
        for each, news in entries:
            places = self._generals(each) if isinstance(news, Fate) else each.units
            if isinstance(news, Losses):
                await edit.run(RecordLosses(side.party, tuple(places), news.count))
            elif isinstance(news, Fate):
                for general in places:
                    await edit.run(RecordDeath(side.party, general, news is Fate.KILLED))
            done.append(labelled(side.names(places, 150), _news_text(news, len(places))))
        return Note(within([f"✅ {line}" for line in done], 600))

    def _generals(self, selection: Selection) -> list[int]:
        """Those whom a death would strike. A unit among them is kept, so as to be refused."""
        places = [*selection.bodies, *selection.named] or selection.grouped
        if not places:
            raise Illegal(OrdersFault.NONE_PICKED)
        return places

    def note(self) -> Note:
        side = self.side
        return Note(
            _("### The state of {side}", side=side.title),
            within(state_lines(side, self.units()), 2000),
            within([death_line(side, death) for death in reversed(side.army.deaths)], 500),
            *self._successions(),
            small(_("Pick units, then what has happened to them. For a general, pick his group.")),
            self.menus(),
            self._news_controls() if self.picked else None,
            self.line_button(),
            Button(_("Desk"), DESK.id(side.game.id)),
        )

    def _news_controls(self) -> Note:
        army = self.side.army
        states = tuple((each, name(each)) for each in _STATES)
        losses = tuple((str(count), _losses_label(count)) for count in _LOSSES)
        are_generals = all(army.roster[place].is_general for place in self.picked)
        is_alive = not set(self.picked).issubset(army.vacant)
        has_died = any(map(army.death_of, self.picked))
        return Note(
            Menu(STAMP.id(self.at, "", ""), states, hint=_("What has happened")),
            Menu(STAMP.id(self.at, "", self.aim), losses, hint=_("Casualties, for each unit")),
            Button(_("General killed"), STAMP.id(self.at, Fate.KILLED, self.aim))
            if are_generals and is_alive
            else None,
            Button(_("Not killed after all"), STAMP.id(self.at, Fate.ALIVE, self.aim))
            if are_generals and has_died
            else None,
        )

    def _successions(self) -> Iterator[Menu]:
        """A menu of players for the first few vacant commands. A picked one comes first."""
        side, scene = self.side, Scene(self.side.game)
        seats = [seat.party for seat in side.game.seats if seat.side == side.number and seat.holder]
        if side.party in side.army.commanders():
            # The side is waited for as a whole, and a lone player's own name would ask him twice.
            seats = [side.party, *(seats if len(seats) > 1 else ())]
        options = tuple((seat, unescaped(scene.who(seat))) for seat in seats[:MOST_OPTIONS])
        vacant = sorted(side.army.vacant, key=lambda each: each not in self.picked)
        for general in vacant[:_VACANCIES_OFFERED] if options else ():
            hint = _("Give {command} to…", command=shorten(side.labels[general], 22))
            yield Menu(give.id(*side.address, general), options, hint=hint)


def _losses_label(count: int) -> str:
    return signed(-count) if count > 0 else _("{n}, to correct", n=signed(-count))


def _news_text(news: News, units: int) -> str:
    if not isinstance(news, Losses):
        return name(news)
    return _("{n} each", n=signed(-news.count)) if units > 1 else signed(-news.count)


@route("record-successor")
async def give(call: Call, game_id: int, number: int, general: int) -> Note:
    seat = Party(chosen(call)[0])
    async with call.games.editing(game_id) as edit:
        require_umpire(edit.view)
        side = OpenArmy.of(edit.view, number)
        if general not in side.army.vacant:
            raise Illegal(OrdersFault.OVERTAKEN)
        await edit.run(GiveCommand(side.party, general, seat))
    side = OpenArmy.of(edit.view, number)
    done = _("✅ {who} has that command.", who=Scene(side.game).who(seat))
    return Note(done, RecordPanel(side, UMPIRES, _panel_at(side)).note())
