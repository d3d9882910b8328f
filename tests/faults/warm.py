"""Imported by the process that each life is forked from: does once what every life would do."""

import gc
from importlib import import_module

from bot.catalogue import install
from bot.engine import stored_kinds
from bot.engine.formats.codec import adapter
from bot.features.ccn.board.picture import board_picture
from bot.features.ccn.board.scenarios import shipped
from rules.ccn.board.hexes import SIDES
from rules.value import Value

for _name in ("bot.cli.main", "bot.cli.serve", "aiosqlite", "sqlalchemy.dialects.sqlite"):
    import_module(_name)
install()
for _kind in stored_kinds(Value):
    adapter(_kind)
for _side in SIDES:
    board_picture(next(iter(shipped().values())).field, _side).draw()
gc.freeze()
