"""Every game and tool, in the order that /help lists them."""

from bot.ccn.board.feature import BOARD
from bot.ccn.feature import CCN
from bot.desk.feature import DESK
from bot.dice.feature import DICE
from bot.naval.campaign.feature import CAMPAIGN
from bot.naval.feature import NAVAL
from bot.orders.feature import ORDERS

FEATURES = (NAVAL, CAMPAIGN, CCN, BOARD, ORDERS, DICE, DESK)
