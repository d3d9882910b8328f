"""The base of every state, question and event."""

from dataclasses import Field, dataclass
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """Makes each subclass a frozen dataclass.

    Values are stored under their package and class name, with their field names. Renaming any of
    these needs a migration; adding a field with a default does not.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)
