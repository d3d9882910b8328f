"""Panels on which units are picked and stamped: with markers, or with the umpire's news."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from bot.engine.model.game import Game
from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.features.orders.open_army import Papers
from bot.features.orders.panels.typed_words import arm_words
from bot.features.orders.picker import Picker
from bot.gateway.call import Call
from bot.gateway.router import chosen, offered, route, submitted
from bot.i18n import _
from bot.message import Button, Field, Form, Note, Tone, explain, name, small
from bot.screens import drafts
from rules.orders.names import Doubt
from rules.orders.typed_line import LineReader, Selection, with_bodies
from rules.refusals import Refusal
from rules.table import Party
from rules.value import Value

V = TypeVar("V", bound=str)
MAX_LINE = 2000
_PICKED = "picked"


class Panel(ABC, Generic[V]):
    modes: ClassVar[tuple[str, ...]]
    """The first part of its address, by which a button finds its kind again."""
    example: ClassVar[str]

    def __init__(self, papers: Papers, party: Party, mode: str, key: str, page: int = 0) -> None:
        self.papers, self.party, self.mode, self.key, self.page = papers, party, mode, key, page

    @classmethod
    @abstractmethod
    def open(cls, call: Call, game: Game, mode: str, key: str, page: int) -> Self:
        """Refuses anyone whose panel it is not."""

    @abstractmethod
    def units(self) -> list[int]: ...

    @abstractmethod
    def verbs(self) -> Mapping[str, V]:
        """By each word that may be typed for them."""

    @abstractmethod
    def stamp(self, entries: Sequence[tuple[Selection, V]]) -> Note:
        """Returns what there is to say about it."""

    @abstractmethod
    def note(self) -> Note: ...

    @abstractmethod
    def begin_edit(self, action: Action) -> None: ...

    def address(self, page: int | None = None) -> tuple[object, ...]:
        return self.papers.game.id, self.mode, self.key, self.page if page is None else page

    @property
    def picked(self) -> tuple[int, ...]:
        return self.papers.army.picked.get(self.party, ())

    def aimed(self, *words: str) -> tuple[object, ...]:
        """The address of a button that acts on the selection. It says if anything was picked."""
        return *self.address(), *words, *[_PICKED] * bool(self.picked)

    def selection(self) -> Selection:
        return Selection.of(self.papers.army.roster, set(self.picked), self.units())

    def pick(self, places: Sequence[int]) -> None:
        army = self.papers.army
        self.papers.save(replace(army, picked=army.picked | {self.party: tuple(places)}))

    def menus(self) -> Note:
        places = with_bodies(self.papers.army.roster, self.units())[1:]
        picker = Picker(self.papers, places, self.page)
        return Note(
            *picker.menus(lambda index: pick.id(*self.address(), index), self.picked),
            picker.more(lambda page: show.id(*self.address(page))),
        )

    def line_button(self) -> Button:
        return Button(_("Type a line"), line_form.id(*self.address()))


def _open(call: Call, game: Game, mode: str, key: str, page: str) -> Panel[Any]:
    kind = next(kind for kind in Panel.__subclasses__() if mode in kind.modes)
    return kind.open(call, game, mode, key, int(page))


@asynccontextmanager
async def editing_panel(call: Call, address: Sequence[str]) -> AsyncIterator[Panel[Any]]:
    async with call.engine.act(int(address[0]), call.caller) as action:
        panel = _open(call, action.game, *address[1:4])
        panel.begin_edit(action)
        yield panel


async def read_panel(call: Call, address: Sequence[str]) -> Panel[Any]:
    return _open(call, await call.engine.read(int(address[0]), call.caller), *address[1:4])


@route("panel")
async def show(call: Call, *address: str) -> Note:
    return (await read_panel(call, address)).note()


@route("panel-pick")
async def pick(call: Call, *address: str) -> Note:
    async with editing_panel(call, address) as panel:
        in_menu = set(map(int, offered(call)))
        elsewhere = [place for place in panel.picked if place not in in_menu]
        panel.pick([*elsewhere, *map(panel.papers.place, chosen(call))])
    return panel.note()


async def to_selection(
    call: Call, address: Sequence[str], change: Callable[[Any], Note | None]
) -> Note:
    """A button drawn for some units never falls on all, as the second of a double tap would."""
    async with editing_panel(call, address) as panel:
        if address[-1] == _PICKED and not panel.picked:
            return Note(_("No units were picked, so that tap changed nothing."), panel.note())
        remarks = change(panel)
        panel.pick(())
    return Note(remarks, panel.note())


@route("panel-stamp")
async def stamp(call: Call, *address: str) -> Note:
    """The verb is in a button's id, or is chosen from a menu."""
    [word] = [*address[4:5], *chosen(call)]

    def stamped(panel: Panel[Any]) -> Note:
        verb = next(verb for verb in panel.verbs().values() if verb == word)
        return panel.stamp([(panel.selection(), verb)])

    return await to_selection(call, address, stamped)


class TypedLine(Value, stored_as="orders.TypedLine"):
    text: str
    corrections: tuple[str, ...] = ()


@route("panel-line", opens_form=True)
async def line_form(call: Call, *address: str) -> Form:
    panel = await read_panel(call, address)
    procedures.require_open(panel.papers.game)  # Before a line is typed in vain.
    text = (await drafts.load(call, address[4], TypedLine)).text if address[4:] else ""
    field = Field(
        "line",
        _("Who does what. Later entries win"),
        _(panel.example),
        value=text,
        max_length=MAX_LINE,
    )
    return Form(_("Type a line"), (field,), line_typed.id(*panel.address()))


@route("panel-typed")
async def line_typed(call: Call, *address: str) -> Note:
    return await _apply(call, address, submitted(call)["line"])


@route("panel-meant")
async def corrected(call: Call, *address: str) -> Note:
    line = await drafts.load(call, address[4], TypedLine)
    return await _apply(call, address[:4], line.corrections[int(address[5])])


async def _apply(call: Call, address: Sequence[str], text: str) -> Note:
    try:
        async with editing_panel(call, address) as panel:
            reader = LineReader(panel.papers.army.roster, panel.units(), panel.verbs(), arm_words())
            remarks = panel.stamp(reader.read(text))
    except Refusal as refusal:
        return await _question(call, await read_panel(call, address), text, refusal)
    return Note(remarks, panel.note())


async def _question(call: Call, panel: Panel[Any], text: str, refusal: Refusal) -> Note:
    address, verbs = panel.address(), dict.fromkeys(panel.verbs().values())
    names, (start, end) = (
        (refusal.candidates, refusal.span) if isinstance(refusal, Doubt) else ((), (0, 0))
    )
    line = TypedLine(text[:MAX_LINE], tuple(f"{text[:start]}{each}{text[end:]}" for each in names))
    token = await drafts.save(call, line)
    return Note(
        f"❓ {explain(refusal)}",
        *(Button(each, corrected.id(*address, token, index)) for index, each in enumerate(names)),
        small(_("None of the line has been applied yet.")),
        small(_("Words I know: {words}.", words=", ".join(name(verb).lower() for verb in verbs))),
        Button(_("Correct it"), line_form.id(*address, token), Tone.MAIN),
        Button(_("Back"), show.id(*address)),
    )
