"""What scripts/bench runs. docs/speed.md says what each figure is."""

import importlib
import json
import sys

BENCHMARKS = (
    "dice",
    "ccn_odds",
    "load",
    "restart",
    "age",
    "naval_odds",
    "land_odds",
    "board",
    "computer",
    "bystander",
)

figures: dict[str, float] = {}
for name in [name for name in BENCHMARKS if name in sys.argv] or BENCHMARKS:
    measured = importlib.import_module(f"scripts.benchmarks.{name}").measure()
    figures |= {key: round(figure, 3) for key, figure in measured.items()}
lines = (f"{key:30}{figure}" for key, figure in figures.items())
print(json.dumps(figures) if "--json" in sys.argv else "\n".join(lines))
