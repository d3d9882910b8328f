"""A player's markers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from bot.engine.model.game import Game
from bot.engine.model.running import Prompt, Running
from bot.engine.play import answers
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.features.orders.dispatches.pages import relay_button
from bot.features.orders.links import DISPATCHES, ROLL
from bot.features.orders.open_army import Papers
from bot.features.orders.panels.briefing import briefing
from bot.features.orders.panels.stamping import Panel, read_panel, show, stamp, to_selection
from bot.features.orders.panels.typed_words import marker_words
from bot.gateway.call import Call
from bot.gateway.router import route
from bot.i18n import N_, _
from bot.message import Button, Divider, Note, name, small, within
from bot.screens.prompts import STANDING_IN, Mode, answerable, lock_button, prompt_note
from rules.orders import markers
from rules.orders.orders import Task
from rules.orders.post import MARKERS, Doing
from rules.orders.typed_line import Selection

_OWN = "own"
_BRIEFING_ROOM = 1100


class MarkerPanel(Panel[Doing]):
    modes = (_OWN, *STANDING_IN)
    example = N_("all move; guns fire; 1/44 2/44 form")

    @classmethod
    def of(cls, game: Game, prompt: Prompt, mode: Mode, page: int = 0) -> Self:
        party = prompt.question.to
        return cls(Papers.asked(game, party), party, mode[0] if mode else _OWN, prompt.token, page)

    @classmethod
    def open(cls, call: Call, game: Game, mode: str, key: str, page: int) -> Self:
        standing = () if mode == _OWN else STANDING_IN
        return cls.of(game, answerable(call, game, key, standing)[1], standing, page)

    @property
    def _asked(self) -> tuple[Running, Prompt]:
        return answers.open_prompt(self.papers.game, self.key)

    @property
    def _standing(self) -> Mode:
        return () if self.mode == _OWN else STANDING_IN

    def begin_edit(self, action: Action) -> None:
        running, prompt = self._asked
        if prompt.answered:
            raise Refused(_("Your markers are locked. Unlock them to change one."))
        if running.journal.proxies.get(self.party) != action.actor.party:
            answers.sign(action, running, prompt, standing_in=bool(self._standing))

    def units(self) -> list[int]:
        return self.papers.army.units(held_by=[self.party])

    def verbs(self) -> Mapping[str, Doing]:
        return marker_words()

    def selection(self) -> Selection:
        return super().selection() if self.picked else Selection([], self.units())

    def stamp(self, entries: Sequence[tuple[Selection, Doing]]) -> Note:
        army, refused = markers.stamp(self.papers.army, self.papers.battle.turn, entries)
        self.papers.save(army)
        return self.objections(refused)

    def repeat(self) -> Note:
        papers = self.papers
        army, refused = markers.repeat(papers.army, papers.battle.turn, self.selection().units)
        papers.save(army)
        return self.objections(refused)

    def clear(self) -> None:
        self.papers.save(self.papers.army.posting(self.selection().units, mark=None))

    def objections(self, refused: markers.Refusals) -> Note:
        lines = (
            _(
                "⚠️ {reason}. Not changed: {units}.",
                reason=name(fault),
                units=self.papers.names((u for u in refused if refused[u] is fault), 150),
            )
            for fault in dict.fromkeys(refused.values())
        )
        return Note(*lines)

    def note(self) -> Note:
        return prompt_note(self.papers.game, *self._asked, panel=self.body(self._asked[1]))

    def body(self, prompt: Prompt) -> Note:
        papers, news = self.papers, list(briefing(self.papers))
        shown, placed = within(news, _BRIEFING_ROOM), list(self.placed(170))
        abridged = shown != "\n".join(news) or placed != list(self.placed())
        relay = None if self._standing else relay_button(papers)
        return Note(
            Note(_("**Since last turn**"), shown, relay, Divider()) if news else None,
            Note(*placed) or _("You have no units to mark."),
            None if prompt.answered or not self.units() else self._controls(),
            Divider(),
            lock_button(papers.game, prompt, self._standing, _("Lock")),
            Button(_("Orders"), ROLL.id(*papers.address, 0)),
            Button(_("Dispatches"), DISPATCHES.id(*papers.address, 0)),
            Button(_("Show all"), in_full.id(*self.address())) if abridged else None,
        )

    def placed(self, room: int = 10**6) -> Iterator[str]:
        papers, army, turn, units = (
            self.papers,
            self.papers.army,
            self.papers.battle.turn,
            self.units(),
        )
        doings = {unit: markers.doing(army, unit, turn) for unit in units}
        for doing in Doing:
            if group := [unit for unit in units if doings[unit] is doing]:
                yield _(
                    "**{marker}** ({n}): {units}",
                    marker=name(doing),
                    n=len(group),
                    units=papers.names(group, room),
                )
        by_order: dict[Task, list[int]] = {}
        for unit in units:
            if markers.contradicts_order(army, unit, turn) and (order := army.instruction(unit)):
                by_order.setdefault(order.task, []).append(unit)
        for task, against in by_order.items():
            yield _(
                "⚠️ Against their orders (**{task}**), so they would test morale: {units}",
                task=name(task),
                units=papers.names(against, room),
            )

    def _controls(self) -> Note:
        army = self.papers.army
        target = (
            _("The next marker goes to {units}.", units=self.papers.names(self.picked, 150))
            if self.picked
            else _(
                "Pick units, then a marker. With none picked it goes to all that have no marker "
                "of their own."
            )
        )
        return Note(
            self.menus(),
            small(target),
            *(Button(name(marker), stamp.id(*self.aimed(marker))) for marker in MARKERS),
            Button(_("Clear") if self.picked else _("Clear all"), clear.id(*self.aimed())),
            self.line_button(),
            Button(_("Same as last turn"), repeat.id(*self.aimed()))
            if any(army.post(unit).last_mark for unit in self.units())
            else None,
        )


@route("markers-repeat")
async def repeat(call: Call, *address: str) -> Note:
    return await to_selection(call, address, MarkerPanel.repeat)


@route("markers-clear")
async def clear(call: Call, *address: str) -> Note:
    return await to_selection(call, address, MarkerPanel.clear)


@route("markers-all")
async def in_full(call: Call, *address: str) -> Note:
    panel = await read_panel(call, address)
    assert isinstance(panel, MarkerPanel)
    return Note(*briefing(panel.papers), *panel.placed(), Button(_("Back"), show.id(*address)))
