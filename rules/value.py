"""The base of every state, question and event."""

from dataclasses import Field, dataclass, field
from typing import Any, ClassVar, Self, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value:
    """Makes each subclass a frozen dataclass.

    A subclass that is stored says under what name: `class Won(Event, stored_as="ccn.Won")`. The
    class can then be renamed or moved freely. Its stored name and its fields' names cannot change,
    and a new field needs a default.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    # A stored field that the class no longer has is an error, and is never dropped.
    __pydantic_config__: ClassVar = {"extra": "forbid"}
    stored_as: ClassVar[str] = ""

    def __init_subclass__(cls, stored_as: str = "") -> None:
        super().__init_subclass__()
        cls.stored_as = stored_as
        dataclass(frozen=True)(cls)

    def __deepcopy__(self, _memo: object) -> Self:
        """Nothing in a value changes, so a copy of what holds it can share it."""
        return self
