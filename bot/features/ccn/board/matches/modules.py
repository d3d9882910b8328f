"""The modules that declare this folder's routes and words."""

from bot.features.ccn.board.matches import ending, report, results, score

MODULES = [ending, report, results, score]
