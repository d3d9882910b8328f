import json
import subprocess
import sys
from functools import cache
from urllib.parse import quote

import pytest

from tests.harness.cli import ROOT, clean_environment

SECRET, TOKEN, PASSWORD = "ambush_at_the_ford", "MTIz.made-up.token", 'swörd"fish@sea'


@cache
def logged(log_format):
    environment = clean_environment(
        PLAYERS_SECRET=SECRET,
        PASSWORD=PASSWORD,
        DISCORD_TOKEN=TOKEN,
        DATABASE_URL=f"postgresql://umpire:{quote(PASSWORD)}@127.0.0.1/umpire",
        LOG_FORMAT=log_format,
        LOG_LEVEL="DEBUG",
    )
    command = [sys.executable, "-m", "tests.cli.mishaps"]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr


@pytest.mark.parametrize("log_format", ["text", "json"])
@pytest.mark.slow
def test_no_error_puts_a_secret_in_the_log(log_format):
    assert "Sent [withheld] and [withheld]" in logged(log_format)
    for secret in (SECRET, TOKEN, "fish"):
        assert secret not in logged(log_format)


@pytest.mark.parametrize(
    "clue",
    [
        "in refused_by_discord",
        "HTTPException, status 400, code 50035",
        "SQLITE_ERROR",
        "No space left on device",
        "got 429. Retrying in 1.50 s",
        "in task",
        "UserWarning at",
        "in __del__",
    ],
)
def test_the_log_still_says_what_went_wrong(clue):
    assert clue in logged("text")


@pytest.mark.slow
def test_each_line_is_one_object():
    entries = [json.loads(line) for line in logged("json").splitlines()]
    assert all(entry.keys() >= {"time", "level", "logger", "message"} for entry in entries)
    first = entries[0]
    assert first["message"] == f"Error {first['reference']} while playing"
    assert first["trace"][-1] == "KeyError"
