"""The modules that declare this folder's routes and words."""

from bot.features.ccn.board.matches import ending, rematch, report, results, score

MODULES = [ending, rematch, report, results, score]
