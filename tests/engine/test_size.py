from bot.message import name
from rules.ccn.board.cards import Card
from tests.harness import board


async def test_a_board_game_stores_each_block_once_and_then_only_those_that_change(world):
    def blocks_stored():
        return world.sql("SELECT document FROM games")[0][0].count('"strength"')

    await board.begun(world)
    on_the_board = len(world.game().state.field.blocks)
    assert blocks_stored() == on_the_board

    await world.alice.press(name(Card.ATTACK_CENTRE))
    await board.typed(world.alice, "H4-H5")
    assert blocks_stored() == on_the_board + 1
