"""Lists what today's code stores, and compares it with the checked-in lists: see scripts/schema."""

import dataclasses
import sys
import types
import typing
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from bot.catalogue import install
from bot.engine import stored_kinds
from bot.engine.formats.codec import Tagged
from bot.engine.formats.documents import Stored
from bot.engine.formats.upgrades import FORMAT
from bot.gateway.router import ROUTES
from rules.table import Question
from rules.value import Value

HERE = Path(__file__).parent
HEADER = "# Written by scripts/schema, which only adds. A ? marks what has a default.\n"


class Field(NamedTuple):
    type: str
    values: tuple[str, ...] = ()
    """Of the enumerations in its type."""
    optional: bool = False


def stored_today():
    """The fields of each stored class, by its stored name."""
    models = [Stored]
    for model in models:
        models.extend(model.__subclasses__())
    kinds = (kind for kind in (*stored_kinds(Value), *models) if kind.stored_as)
    return {
        kind.stored_as: dict(_fields(kind))
        for kind in kinds
        if not kind.stored_as.startswith("tests.")
    }


def routes_today():
    """The arguments of each route, each under its position and its name."""
    return {
        name: {f"{n}:{each}": field for n, (each, field) in enumerate(_arguments(route), 1)}
        for name, route in ROUTES.items()
    }


def _arguments(route):
    for each in route.parameters:
        hint = route.hints[each.name]
        if hasattr(hint, "_fields"):
            yield from ((n, field_of(part)) for n, part in typing.get_type_hints(hint).items())
        else:
            yield each.name, field_of(hint, optional=each.default is not each.empty)


def _fields(kind):
    hints = typing.get_type_hints(kind, include_extras=True)
    if issubclass(kind, BaseModel):
        for name, info in kind.model_fields.items():
            yield name, field_of(hints[name], optional=not info.is_required())
        return
    for each in dataclasses.fields(kind):
        required = each.default is each.default_factory is dataclasses.MISSING
        yield each.name, field_of(hints[each.name], optional=not required)
    if issubclass(kind, Question):
        yield "(answer)", field_of(kind.answer_type)


def field_of(hint, *, optional=False):
    values = []
    return Field(_spelt(hint, values), tuple(dict.fromkeys(values)), optional)


def _spelt(hint, values):
    """A type as JSON holds it, with no Python name in it. Gathers its enumerations' values."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Annotated:
        return "tagged" if Tagged in arguments else _spelt(arguments[0], values)
    if origin is typing.Literal:
        values += (str(each) or '""' for each in arguments)
        return "enum"
    if origin:
        inner = [_spelt(each, values) for each in arguments if each is not ...]
        if origin in (typing.Union, types.UnionType):
            return "|".join(dict.fromkeys(inner))
        return f"{'list' if origin is tuple else _spelt(origin, values)}[{','.join(inner)}]"
    if isinstance(hint, typing.NewType):
        return _spelt(hint.__supertype__, values)
    if isinstance(hint, type) and issubclass(hint, Enum):
        values += (str(member.value) or '""' for member in hint)
        return "enum"
    if isinstance(hint, type) and issubclass(hint, Value | Stored):
        assert hint.stored_as, f"{hint.__name__} is stored, and must declare its stored name"
        return hint.stored_as
    return "null" if hint is types.NoneType else hint.__name__


def read(file):
    listed, fields = {}, None
    for line in file.read_text("utf-8").splitlines()[1:] if file.exists() else ():
        if line.startswith(" "):
            name, kind, *values = line.split()
            fields[name.rstrip("?")] = Field(kind, tuple(values), name.endswith("?"))
        else:
            fields = listed[line] = {}
    return listed


def written(listed):
    lines = []
    for owner, fields in sorted(listed.items()):
        lines.append(owner)
        for name, field in fields.items():
            lines.append(" ".join([f"  {name}{'?' * field.optional}", field.type, *field.values]))
    return HEADER + "\n".join(lines) + "\n"


def breaks(old, new):
    """Each difference that would stop something stored earlier from being read."""
    for owner, fields in old.items():
        if owner not in new:
            yield f"{owner} is gone"
            continue
        for name, was in fields.items():
            now = new[owner].get(name)
            if now is None:
                yield f"{owner}: {name} is gone"
            elif now.type != was.type:
                yield f"{owner}: {name} was {was.type}, and is {now.type}"
            elif lost := set(was.values) - set(now.values):
                yield f"{owner}: {name} has lost {', '.join(sorted(lost))}"
            elif was.optional and not now.optional:
                yield f"{owner}: {name} has lost its default"
        for name, now in new[owner].items():
            if name not in fields and not now.optional:
                yield f"{owner}: {name} is new, and needs a default"


def lists():
    """Each checked-in file that today's code must match, with what it would hold."""
    install()
    return {HERE / f"format-{FORMAT}.txt": stored_today(), HERE / "routes.txt": routes_today()}


def main():
    for file, today in lists().items():
        if found := list(breaks(read(file), today)):
            sys.exit("\n".join([f"{file.name} allows additions only:", *found]))
        file.write_text(written(today), "utf-8")


if __name__ == "__main__":
    main()
