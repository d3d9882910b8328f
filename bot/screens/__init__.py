"""What every game shows: prompts, the status post, forms, rulings and finding a game."""

from bot.screens.afterwards import Afterwards, own_report
from bot.screens.answering import absentees, answerable, asked, take_answer
from bot.screens.finding import (
    SET_ASIDE,
    GameNumber,
    Number,
    find_game,
    numbered,
    other_rules,
    require_game,
)
from bot.screens.game_commands import game_command, suggesting
from bot.screens.hints import game_buttons, idle_hint, idle_text
from bot.screens.house_rules import HouseSettings, Setting, on_or_off, settings_of
from bot.screens.invitations import INVITATION, invitation
from bot.screens.kit import KeptText, confirmation, correct_it, keeping_text, refilled
from bot.screens.matches import match
from bot.screens.prompts import (
    CHOOSE,
    CHOOSE_FROM,
    OPEN,
    OPEN_FORM,
    controls,
    due_text,
    lock_button,
    next_step,
    prompt_note,
    waiting_for,
)
from bot.screens.purposes import purpose
from bot.screens.rulings import rule, ruling_reply, vote
from bot.screens.scene import ComputerName, Scene
from bot.screens.status_posts import open_button
from bot.screens.wording import (
    Asking,
    ChoiceOrFormAsking,
    FormAsking,
    Mode,
    PanelAsking,
    asking,
    asks,
    describe,
    describes,
    duty_of,
    entry_note,
    event_note,
    narrates,
    recaps,
    reports,
)

__all__ = [
    "CHOOSE",
    "CHOOSE_FROM",
    "INVITATION",
    "OPEN",
    "OPEN_FORM",
    "SET_ASIDE",
    "Afterwards",
    "Asking",
    "ChoiceOrFormAsking",
    "ComputerName",
    "FormAsking",
    "GameNumber",
    "HouseSettings",
    "KeptText",
    "Mode",
    "Number",
    "PanelAsking",
    "Scene",
    "Setting",
    "absentees",
    "answerable",
    "asked",
    "asking",
    "asks",
    "confirmation",
    "controls",
    "correct_it",
    "describe",
    "describes",
    "due_text",
    "duty_of",
    "entry_note",
    "event_note",
    "find_game",
    "game_buttons",
    "game_command",
    "idle_hint",
    "idle_text",
    "invitation",
    "keeping_text",
    "lock_button",
    "match",
    "narrates",
    "next_step",
    "numbered",
    "on_or_off",
    "open_button",
    "other_rules",
    "own_report",
    "prompt_note",
    "purpose",
    "recaps",
    "refilled",
    "reports",
    "require_game",
    "rule",
    "ruling_reply",
    "settings_of",
    "suggesting",
    "take_answer",
    "vote",
    "waiting_for",
]
