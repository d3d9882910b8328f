"""The parts of a battle's report that are the same by land and by sea."""

from collections.abc import Iterable, Sequence
from enum import Enum, StrEnum
from typing import Protocol

from bot.i18n import ngettext
from bot.message import Note, labelled, listed, name, signed, small
from bot.screens import Scene
from rules.empires.charts import Damage
from rules.sides import BySide, Side, by_side
from rules.table import Party


class Modifier(Protocol):
    @property
    def cause(self) -> Enum: ...
    @property
    def amount(self) -> int: ...


class Volley(Protocol):
    @property
    def die(self) -> int: ...
    @property
    def modifiers(self) -> Sequence[Modifier]: ...
    @property
    def row(self) -> int: ...
    @property
    def damage(self) -> Damage: ...
    @property
    def factors(self) -> int: ...


def forces_note(heading: str, players: BySide[Party], forces: BySide[str], scene: Scene) -> Note:
    lines = (labelled(f"**{scene.who(players[side])}**", forces[side]) for side in Side)
    return Note(heading, *lines, small(scene.title))


def told_apart(nations: BySide[str]) -> BySide[str]:
    """Name each side by its nation, adding which side it is if both have the same."""
    if nations.attacker != nations.defender:
        return nations
    return by_side(lambda side: f"{nations[side]} ({name(side)})")


def players_text(parties: Iterable[Party], nations: Iterable[StrEnum], scene: Scene) -> str:
    """List a side's players. `France (Bob)` is just `Bob` if France is among the nations named."""
    named = {word.casefold() for nation in nations for word in (nation.value, name(nation))}

    def shortened(party: Party) -> str:
        side, who = scene.side(party), scene.who(party)
        return who[len(side) + 2 : -1] if side != who and side.casefold() in named else who

    return listed(map(shortened, parties))


def modified(number: int, modifiers: Iterable[Modifier]) -> str:
    return ", ".join([str(number), *(f"{signed(m.amount)} {name(m.cause)}" for m in modifiers)])


def volley_working(volley: Volley, table: str, strength: int) -> str:
    working = ngettext(
        "Table {table} · 🎲 {die} → row {row} · {percent}% of {guns} = {n} factor",
        "Table {table} · 🎲 {die} → row {row} · {percent}% of {guns} = {n} factors",
        volley.factors,
        table=table,
        die=modified(volley.die, volley.modifiers),
        row=volley.row,
        percent=volley.damage.percent,
        guns=strength,
    )
    return small(working)
