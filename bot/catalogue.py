"""Every game and tool, in the order that /help lists them."""

from bot.features.campaign.feature import CAMPAIGN
from bot.features.ccn.board.feature import BOARD
from bot.features.ccn.tabletop.feature import CCN
from bot.features.dice.feature import DICE
from bot.features.manage.feature import DESK
from bot.features.naval.feature import NAVAL
from bot.features.orders.feature import ORDERS

FEATURES = (NAVAL, CAMPAIGN, CCN, BOARD, ORDERS, DICE, DESK)
