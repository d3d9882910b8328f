"""The set-up scripts, in a clone laid out as on Windows."""

import shutil
import subprocess

import pytest

from tests.harness.cli import ROOT, clean_environment


@pytest.fixture
def clone(tmp_path):
    clone = tmp_path / "My Documents"
    shutil.copytree(ROOT / "scripts", clone / "scripts", ignore=lambda *_: ["__pycache__"])
    for name in ("pyproject.toml", ".gitattributes"):
        shutil.copy(ROOT / name, clone)
    return clone


@pytest.mark.parametrize(
    ("script", "last"), [("run", "umpire run"), ("test", "pytest -q"), ("lint", "lint-imports")]
)
def test_the_scripts_find_a_windows_venv(clone, script, last):
    programs = clone / ".venv/Scripts"
    programs.mkdir(parents=True)
    # Git Bash finds pip.exe under both names.
    for name in ("pip.exe", "pip", "umpire", "pytest", "ruff", "mypy", "lint-imports"):
        (programs / name).write_text(f'#!/bin/sh\necho {name} "$@"\n')
        (programs / name).chmod(0o755)
    done = subprocess.run(
        [clone / "scripts" / script], env=clean_environment(), capture_output=True, text=True
    )
    assert "pip install" in done.stderr
    assert done.stdout.splitlines()[-1].startswith(last)
    assert not (clone / ".venv/bin").exists()


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_windows_checkout_keeps_the_scripts_line_ends(clone):
    for command in ("init", "add .", "-c core.autocrlf=true checkout-index --all --prefix=out/"):
        subprocess.run(["git", *command.split()], cwd=clone, capture_output=True, check=True)
    assert b"\r\n" in (clone / "out/pyproject.toml").read_bytes()
    assert b"\r\n" not in (clone / "out/scripts/setup").read_bytes()
