import importlib
import pkgutil
from collections import defaultdict

import bot
import rules
from bot.games.codec import tag_of
from rules.value import Value


def descendants(kind):
    for each in kind.__subclasses__():
        yield each
        yield from descendants(each)


def test_no_two_values_share_a_tag():
    """Some fields hold any `Value` at all, so a clash anywhere could load as the wrong class."""
    for package in (rules, bot):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    modules = defaultdict(list)
    for kind in set(descendants(Value)):
        modules[tag_of(kind)].append(kind.__module__)
    assert modules["naval.ChooseChit"] == ["rules.naval.engagement"]
    assert {tag: found for tag, found in modules.items() if len(found) > 1} == {}
