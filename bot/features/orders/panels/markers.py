"""The panel on which a player places his markers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Self

from bot.engine import GameEdit, GameView, PromptView
from bot.features.orders.dispatches.pages import relay_button
from bot.features.orders.letters.briefing import opening_report
from bot.features.orders.letters.links import letters_button
from bot.features.orders.links import DISPATCHES, UNITS
from bot.features.orders.open_army import OpenArmy
from bot.features.orders.panels.briefing import briefing, briefing_pictures
from bot.features.orders.panels.stamping import CLEAR, IN_FULL, REPEAT, STAMP, Panel, PanelAt
from bot.features.orders.panels.typed_words import marker_words
from bot.i18n import N_, _
from bot.message import Button, Divider, Note, name, small, within
from bot.screens import Mode, answerable, lock_button, prompt_note
from rules.orders import markers
from rules.orders.commands import ClearMarkers, RepeatMarkers, StampMarkers
from rules.orders.faults import OrdersFault
from rules.orders.model.post import MARKERS, Doing
from rules.orders.typed_line import Selection
from rules.refusals import Illegal

_BRIEFING_ROOM = 1100


class MarkerPanel(Panel[Doing]):
    example = N_("all move; guns fire; 1/44 2/44 form")

    @classmethod
    def of(cls, game: GameView, prompt: PromptView, mode: Mode, page: int = 0) -> Self:
        at = PanelAt(game.id, "for" if mode else "own", prompt.token, page)
        return cls(OpenArmy.asked(game, prompt.to), prompt.to, at)

    async def pick(self, edit: GameEdit, places: Iterable[int]) -> None:
        if answerable(self.side.game, self.at.key, self.at.mode)[1].answered:
            raise Illegal(OrdersFault.LOCKED)
        await super().pick(edit, places)

    def units(self) -> list[int]:
        return self.side.army.units(held_by=[self.party])

    def verbs(self) -> Mapping[str, Doing]:
        return marker_words()

    def selection(self) -> Selection:
        return super().selection() if self.picked else Selection([], self.units(), is_the_rest=True)

    async def stamp(self, edit: GameEdit, entries: Sequence[tuple[Selection, Doing]]) -> Note:
        command = StampMarkers(self.side.party, self.party, tuple(entries))
        return self.objections(await edit.run(command))

    async def repeat(self, edit: GameEdit) -> Note:
        command = RepeatMarkers(self.side.party, self.party, tuple(self.selection().units))
        return self.objections(await edit.run(command))

    async def clear(self, edit: GameEdit) -> Note:
        command = ClearMarkers(self.side.party, self.party, tuple(self.selection().units))
        return self.objections(await edit.run(command))

    def objections(self, refused: markers.Refusals) -> Note:
        lines = (
            _("⚠️ {reason}. Not changed: {units}.", reason=name(fault), units=names)
            for fault, names in self.side.alike(refused, refused.__getitem__, 150)
        )
        return Note(*lines)

    def note(self) -> Note:
        wait, prompt = answerable(self.side.game, self.at.key, self.at.mode)
        return prompt_note(self.side.game, wait, prompt, panel=self.body(prompt))

    def body(self, prompt: PromptView) -> Note:
        side, news = self.side, list(briefing(self.side))
        shown, placed = within(news, _BRIEFING_ROOM), list(self.placed(170))
        abridged = shown != "\n".join(news) or placed != list(self.placed())
        relay = relay_button(side)
        return Note(
            opening_report(side),
            Note(_("**Since last turn**"), shown, briefing_pictures(side), relay, Divider())
            if news
            else None,
            Note(*placed) or _("You have no units to mark."),
            None if prompt.answered or not self.units() else self._controls(),
            Divider(),
            lock_button(side.game, prompt, self.at.mode, _("Lock")),
            Button(_("Orders"), UNITS.id(*side.address, 0)),
            Button(_("Dispatches"), DISPATCHES.id(*side.address, 0)),
            letters_button(side.game.id),
            Button(_("Show all"), IN_FULL.id(self.at)) if abridged else None,
        )

    def placed(self, room: int = 10**6) -> Iterator[str]:
        """A line for each marker with its units, then a warning for each order contradicted."""
        side, army, turn, units = (self.side, self.side.army, self.side.battle.turn, self.units())
        doings = {unit: markers.doing(army, unit, turn) for unit in units}
        for doing in Doing:
            if group := [unit for unit in units if doings[unit] is doing]:
                yield _(
                    "**{marker}** ({n}): {units}",
                    marker=name(doing),
                    n=len(group),
                    units=side.names(group, room),
                )
        against = markers.contradicted_tasks(army, units, turn)
        for task, names in side.alike(against, against.__getitem__, room):
            yield _(
                "⚠️ Against their orders (**{task}**), so they would test morale: {units}",
                task=name(task),
                units=names,
            )

    def _controls(self) -> Note:
        army = self.side.army
        target = (
            _("The next marker goes to {units}.", units=self.side.names(self.picked, 150))
            if self.picked
            else _(
                "Pick units, then a marker. With none picked it goes to all that have no marker "
                "of their own."
            )
        )
        return Note(
            self.menus(),
            small(target),
            *(Button(name(marker), STAMP.id(self.at, marker, self.aim)) for marker in MARKERS),
            Button(_("Clear") if self.picked else _("Clear all"), CLEAR.id(self.at, self.aim)),
            self.line_button(),
            Button(_("Same as last turn"), REPEAT.id(self.at, self.aim))
            if any(army.post(unit).last_mark for unit in self.units())
            else None,
        )
