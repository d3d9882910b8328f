import subprocess

import pytest

from bot import i18n
from tests.harness import battles
from tests.harness.cli import ROOT


def test_the_template_holds_every_message(tmp_path):
    subprocess.run([ROOT / "scripts" / "messages", tmp_path / "fresh.pot"], check=True)
    kept = (i18n.LOCALES / "umpire.pot").read_text()
    assert (tmp_path / "fresh.pot").read_text() == kept, "run scripts/messages"


@pytest.fixture
def finnish(tmp_path, monkeypatch):
    (tmp_path / "fi.po").write_text('msgid "Melee"\nmsgstr "Kahakka"\n')
    monkeypatch.setattr(i18n, "LOCALES", tmp_path)
    i18n.catalogue.cache_clear()
    yield
    i18n.catalogue.cache_clear()


async def test_private_messages_follow_the_reader_and_public_ones_the_game(world, finnish):
    with world.speaking("fi"):
        await battles.mustered(world)
        assert "**Kahakka** is recorded" in (await world.alice.press("Kahakka")).text
        await world.bob.press("Evade")
    assert "picked **Melee**" in world.last_post
