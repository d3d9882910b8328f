"""The base of every stored document, and the one loader that upgrades an old one."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, model_validator

from bot.engine.formats.upgrades import FORMAT, upgraded


class Stored(BaseModel):
    """A part of a document that changes in place. Like a `Value`, it declares its stored name."""

    model_config = ConfigDict(extra="forbid")
    stored_as: ClassVar[str] = ""

    def __init_subclass__(cls, stored_as: str = "") -> None:
        super().__init_subclass__()
        cls.stored_as = stored_as or cls.stored_as


class Document(Stored):
    """Carries its format number, and is upgraded wherever it is read, even inside an export."""

    format: int = FORMAT

    @classmethod
    def load(cls, text: str | bytes) -> Self:
        return cls.model_validate_json(text)

    def dump(self) -> str:
        return self.model_dump_json()

    @model_validator(mode="before")
    @classmethod
    def _upgrade(cls, data: Any) -> Any:
        is_stored = isinstance(data, dict) and "format" in data
        return upgraded(cls.stored_as, data) if is_stored else data
