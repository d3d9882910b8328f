"""What every game's cases for `umpire resolve` and `umpire odds` have in common."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, ConfigDict, JsonValue

from rules.dice.pool import Draw
from rules.scripted import listed_dice


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Case(Strict, ABC):
    expect: JsonValue = None
    note: JsonValue = None

    @abstractmethod
    async def resolve(self) -> dict[str, Any]: ...

    @abstractmethod
    async def odds(self) -> dict[str, Any]: ...

    @staticmethod
    def draw(faces: Iterable[int] | None) -> Draw:
        return (
            listed_dice(faces) if faces is not None else lambda sides: secrets.randbelow(sides) + 1
        )
