"""The harness must be able to fail."""

import logging
import os

import pytest
from discord import AllowedMentions, SelectOption, app_commands, ui
from simcord import HttpLogEntry

from bot.feature import Feature
from tests.harness import checks, openapi
from tests.harness.world import new_world


async def _misbehave(tmp_path, callback):
    command = app_commands.Command(name="oops", description="Misbehaves", callback=callback)
    async with new_world(tmp_path, features=[Feature("oops", "", "", [command])]) as world:
        await world.alice.member.slash(world.channel, "oops")


async def silent(interaction):
    pass


async def complains(interaction):
    logging.getLogger("somewhere").error("trouble")
    await interaction.response.send_message("fine")


async def requires_nothing(interaction):
    menu = ui.Select(min_values=0, options=[SelectOption(label="One")], required=True)
    await interaction.response.send_message(view=ui.View().add_item(menu))


async def edits_carelessly(interaction):
    await interaction.response.send_message("fine")
    message = await interaction.channel.send("Hello")
    await message.edit(view=None)


async def mentions_in_components(interaction):
    await interaction.response.send_message("fine")
    view = ui.LayoutView().add_item(ui.TextDisplay(interaction.user.mention))
    await interaction.channel.send(
        view=view, allowed_mentions=AllowedMentions(users=[interaction.user])
    )


@pytest.mark.parametrize(
    ("callback", "problem"),
    [
        (silent, "unanswered"),
        (complains, "trouble"),
        (requires_nothing, "ZERO_MIN_VALUES"),
        (edits_carelessly, "pings everyone"),
        (mentions_in_components, "a phone shows no text"),
    ],
)
async def test_a_misbehaving_command_fails_the_test(tmp_path, callback, problem):
    with pytest.raises(AssertionError, match=problem):
        await _misbehave(tmp_path, callback)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"name_localizations": {"fr": "Mêlée navale"}}, "bad name"),
        ({"integration_types": [0, 1]}, "server installs"),
        ({"description": "x" * 101}, "bad description"),
        ({"name_localizations": {"xx": "a"}}, "unknown locale"),
        ({"choices": [{"name": "a", "name_localizations": {"fr": "a" * 101}}]}, "bad choice"),
        (
            {
                "options": [
                    {"name": "a", "description": "One", "name_localizations": {"fr": "b"}},
                    {"name": "b", "description": "Two"},
                ]
            },
            "two options have one name in fr",
        ),
        ({"options": [{"name": "o", "description": "x" * 100}] * 80}, "8,000"),
    ],
)
def test_a_tree_that_discord_would_refuse_is_caught(change, problem):
    command = {"name": "naval", "description": "Battles", "integration_types": [0]}
    assert not list(checks.tree_problems([command]))
    assert problem in " ".join(checks.tree_problems([command | change]))


@pytest.mark.skipif(not os.environ.get(openapi.VARIABLE), reason=f"{openapi.VARIABLE} is not set")
def test_a_payload_outside_the_description_is_caught():
    def sent(nonce):
        body = {"content": "Hello", "nonce": nonce}
        return list(
            openapi.problems([HttpLogEntry("POST", "/channels/1/messages", {}, body, None)])
        )

    assert not sent("n" * 25)
    assert sent("n" * 26)
