"""The panel on which a player places his markers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from bot.engine import GameEdit, GameView, PromptView
from bot.features.orders.dispatches.pages import relay_button
from bot.features.orders.letters.briefing import opening_report
from bot.features.orders.letters.links import letters_button
from bot.features.orders.links import DISPATCHES, UNITS
from bot.features.orders.open_army import OpenArmy
from bot.features.orders.panels.briefing import briefing, briefing_pictures
from bot.features.orders.panels.stamping import (
    CLEAR,
    IN_FULL,
    INTENTS,
    REPEAT,
    STAMP,
    Panel,
    PanelAt,
)
from bot.features.orders.panels.typed_words import LINKS, arm_words, marker_words
from bot.features.orders.wording.record import with_intent
from bot.i18n import N_, _
from bot.message import Button, Divider, Menu, Note, labelled, name, small, within
from bot.screens import Mode, answerable, lock_button, prompt_note
from rules.orders import markers
from rules.orders.commands import ClearMarkers, RepeatMarkers, StampMarkers
from rules.orders.faults import OrdersFault
from rules.orders.model.post import MARKERS, NO_INTENT, Doing, Intent
from rules.orders.model.roster import Formation
from rules.orders.typed_line import Selection
from rules.orders.typed_markers import MarkerReader, Marking
from rules.refusals import Illegal

_BRIEFING_ROOM = 1100


class MarkerPanel(Panel[Marking]):
    example = N_("all move; {unit} fire at the guns")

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

    def verb(self, value: str) -> Marking:
        if value in MARKERS:
            return Marking(Doing(value))
        return Marking(Doing.FORM, Intent(formation=Formation(value)))

    def reader(self) -> MarkerReader:
        return MarkerReader(self.side.army.roster, self.units(), marker_words(), arm_words(), LINKS)

    def known_words(self) -> list[str]:
        return [name(each).lower() for each in (*MARKERS, *Formation)]

    def selection(self) -> Selection:
        return super().selection() if self.picked else Selection([], self.units(), is_the_rest=True)

    async def stamp(self, edit: GameEdit, entries: Sequence[tuple[Selection, Marking]]) -> Note:
        stamps = tuple((selection, each.marker) for selection, each in entries)
        intents = tuple(each.intent for _selection, each in entries)
        command = StampMarkers(self.side.party, self.party, stamps, intents)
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
            Note(*placed)
            or _("You have no units to mark. Lock all the same, so that the enemy cannot tell."),
            None if prompt.answered or not self.units() else self._controls(),
            Divider(),
            lock_button(side.game, prompt, self.at.mode, _("Lock")),
            Button(_("Orders"), UNITS.id(*side.address, 0)),
            Button(_("Dispatches"), DISPATCHES.id(*side.address, 0)),
            letters_button(side.game.id),
            Button(_("Show all"), IN_FULL.id(self.at)) if abridged else None,
        )

    def placed(self, room: int = 10**6) -> Iterator[str]:
        """A line for each marker with its units, what they aim at, and each order contradicted."""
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
        intents = {unit: markers.intent_of(army, unit, turn) for unit in units}
        aimed = [unit for unit in units if intents[unit] != NO_INTENT]
        if alike := side.alike(aimed, lambda unit: (doings[unit], intents[unit]), room // 2):
            lines = [labelled(names, with_intent(name(d), intent)) for (d, intent), names in alike]
            yield within([f"🎯 {line}" for line in lines], room * 2)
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
                "A marker says what a unit does this turn. Pick units, then a marker: with none "
                "picked, it goes to all that have none of their own. Press **Lock** when you are "
                "done."
            )
        )
        return Note(
            self.menus(),
            small(target),
            self._formation_menu(),
            *(Button(name(marker), STAMP.id(self.at, marker, self.aim)) for marker in MARKERS),
            Button(_("Clear") if self.picked else _("Clear all"), CLEAR.id(self.at, self.aim)),
            self.line_button(),
            Button(_("Targets"), INTENTS.id(self.at))
            if any(army.post(unit).mark for unit in self.units())
            else None,
            Button(_("Same as last turn"), REPEAT.id(self.at, self.aim))
            if any(army.post(unit).last_mark for unit in self.units())
            else None,
        )

    def _formation_menu(self) -> Menu | None:
        """The formations that some picked unit can take. Choosing one places the marker too."""
        arms = {self.side.army.roster[unit].arm for unit in super().selection().units}
        possible = {formation for arm in arms for formation in markers.formations_of(arm)}
        options = tuple((each, name(each)) for each in Formation if each in possible)
        hint = _("Change formation to…")
        return Menu(STAMP.id(self.at, "", self.aim), options, hint=hint) if options else None
