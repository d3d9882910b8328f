"""Running the umpire command."""

import json
import os
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from bot.cli.main import app

ROOT = Path(__file__).parents[2]
UMPIRE = str(Path(sys.executable).with_name("umpire"))


def in_process(*arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def resolve(*cases):
    return _answers("resolve", cases)


def odds(*cases):
    return _answers("odds", cases)


def _answers(command, cases):
    result = in_process(command, "-", stdin="\n".join(map(json.dumps, cases)))
    return [json.loads(line) for line in result.stdout.splitlines()]


def clean_environment(**variables):
    kept = {k: v for k, v in os.environ.items() if k not in ("DISCORD_TOKEN", "DATABASE_URL")}
    return kept | variables


def as_process(*arguments, cwd, **variables):
    return subprocess.run(
        [UMPIRE, *map(str, arguments)],
        cwd=cwd,
        env=clean_environment(**variables),
        capture_output=True,
        text=True,
        timeout=120,
    )


def verify(record):
    data = record if isinstance(record, bytes) else json.dumps(record).encode()
    result = in_process("verify", "-", stdin=data)
    return result.exit_code, result.stdout
