"""Reading the charts that ship with a game."""

import csv
from importlib import resources


def read_chart(package: str, name: str) -> list[dict[str, str]]:
    text = (resources.files(package) / "data" / f"{name}.csv").read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))
