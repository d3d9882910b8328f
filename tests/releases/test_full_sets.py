"""Today's code shows and plays each release's stored games as that release did.

If this fails, write a migration, or keep the old route. If only the wording has changed, and on
purpose, list the change in `wording.REWORDED`. A set's folder is never written again.

Besides what is asserted here, the harness fails a test that logs an error or leaves an
interaction unanswered.
"""

import pytest

from tests.releases import visits
from tests.releases.frozen import FULL_SETS, read
from tests.releases.wording import lost

pytestmark = pytest.mark.slow

each_set = pytest.mark.parametrize("folder", FULL_SETS, ids=lambda folder: folder.name)
ROUNDS = [
    pytest.param(folder, number, id=f"{folder.name}-{number + 1}")
    for folder in FULL_SETS
    for number in range(visits.count_rounds(folder))
]


async def assert_still_seen(folder, visit, *, in_order=True):
    then, now = read(folder / "seen.json.gz")[visit], await visits.visit_all(folder, visit)
    assert any(then.values())
    complaints = [
        f"{title} no longer shows:\n{text}\n\nIt shows:\n" + "\n\n".join(now.get(title, ()))
        for title, texts in then.items()
        for text in lost(texts, now.get(title, []), in_order=in_order)[:1]
    ]
    assert not complaints, "\n\n".join(complaints)


def test_the_first_release_has_its_full_set():
    assert "0.1.0-full" in [folder.name for folder in FULL_SETS]


@each_set
async def test_every_game_opens_and_its_status_dice_and_log_say_what_they_said(folder):
    await assert_still_seen(folder, "games")


@each_set
async def test_the_letters_that_were_owed_are_delivered(folder):
    """Two games' letters to one person may arrive in either order."""
    await assert_still_seen(folder, "letters", in_order=False)


@each_set
async def test_every_game_under_way_rolls_back_into_its_old_snapshots(folder):
    await assert_still_seen(folder, "rollbacks")


@each_set
async def test_every_export_is_imported_as_the_game_that_it_was(folder):
    await assert_still_seen(folder, "imports")


@each_set
async def test_the_dice_that_verified_still_do(folder):
    await assert_still_seen(folder, "dice")


@pytest.mark.parametrize(("folder", "number"), ROUNDS)
async def test_old_buttons_menus_and_forms_do_what_they_did(folder, number):
    complaints = await visits.use_round(folder, number)
    assert not complaints, "\n\n".join(complaints)


@each_set
async def test_every_game_under_way_can_be_finished(folder):
    complaints = await visits.finish_all(folder)
    assert not complaints, "\n\n".join(complaints)
