"""Values to JSON and back."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import GetCoreSchemaHandler, JsonValue, TypeAdapter
from pydantic_core import CoreSchema, core_schema

from rules.value import Value

V = TypeVar("V", bound=Value)

adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def encode(value: object, kind: Any) -> JsonValue:
    encoded: JsonValue = adapter(kind).dump_python(value, mode="json")
    return encoded


def decode(data: object, kind: Any) -> Any:
    return adapter(kind).validate_python(data)


def stored_kinds(base: type[V]) -> list[type[V]]:
    """Every class that declares a stored name, among this one and those below it."""
    kinds = [base]
    for kind in kinds:
        kinds.extend(kind.__subclasses__())
    return [kind for kind in dict.fromkeys(kinds) if kind.stored_as]


@cache
def _named(base: type[V], name: str) -> type[V]:
    for kind in stored_kinds(base):
        if kind.stored_as == name:
            return kind
    raise ValueError(f"unknown kind of {base.__name__}")


class Tagged:
    """Annotates a field that may hold any subclass of its type. The JSON then names the class."""

    @staticmethod
    def __get_pydantic_core_schema__(source: Any, _handler: GetCoreSchemaHandler) -> CoreSchema:
        base = getattr(source, "__origin__", source)

        def load(data: object) -> object:
            if isinstance(data, base):
                return data
            if not isinstance(data, dict) or not isinstance(data.get("type"), str):
                raise ValueError("no type is given")
            return decode(data.get("value"), _named(base, data["type"]))

        def dump(value: Value) -> JsonValue:
            if not value.stored_as:
                raise TypeError(f"{type(value).__name__} declares no stored name")
            return {"type": value.stored_as, "value": encode(value, type(value))}

        return core_schema.no_info_plain_validator_function(
            load, serialization=core_schema.plain_serializer_function_ser_schema(dump)
        )
