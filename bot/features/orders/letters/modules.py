"""The modules of this folder that declare routes or words."""

from bot.features.orders.letters import checklist, enquiries, news, pages, reporting, rides, writing

MODULES = (checklist, enquiries, news, pages, reporting, rides, writing)
