"""What a module brings to the bot. Importing it changes nothing: start-up installs it."""

from abc import ABC, abstractmethod
from types import ModuleType


class Declaration(ABC):
    """A route, or the words for something, kept in a top-level name of its module."""

    @abstractmethod
    def install(self) -> None: ...


def install_declared(module: ModuleType) -> None:
    for each in vars(module).values():
        # A class, such as the way to put a question, carries its declaration.
        declared = vars(each).get("declaration") if isinstance(each, type) else each
        if isinstance(declared, Declaration):
            declared.install()
