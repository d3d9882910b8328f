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


def tag_of(kind: type[Value]) -> str:
    """`naval.ChooseChit`: a class can move between the files of its package and keep its tag."""
    return f"{kind.__module__.split('.')[1]}.{kind.__name__}"


@cache
def _tagged(base: type[V], tag: str) -> type[V]:
    kinds = [base]
    for kind in kinds:
        if tag_of(kind) == tag:
            return kind
        kinds.extend(kind.__subclasses__())
    raise ValueError(f"unknown kind of {base.__name__}")


class Tagged:
    """Annotates a field that may hold any subclass of its type: the JSON then says which."""

    @staticmethod
    def __get_pydantic_core_schema__(source: Any, _handler: GetCoreSchemaHandler) -> CoreSchema:
        base = getattr(source, "__origin__", source)

        def load(data: object) -> object:
            if isinstance(data, base):
                return data
            if not isinstance(data, dict) or not isinstance(data.get("type"), str):
                raise ValueError("no type is given")
            return decode(data.get("value"), _tagged(base, data["type"]))

        def dump(value: Value) -> JsonValue:
            return {"type": tag_of(type(value)), "value": encode(value, type(value))}

        return core_schema.no_info_plain_validator_function(
            load, serialization=core_schema.plain_serializer_function_ser_schema(dump)
        )
