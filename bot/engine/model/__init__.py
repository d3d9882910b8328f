"""What a game consists of: its people, its procedures under way, its log and its messages."""

from bot.engine.model.entry import Entry
from bot.engine.model.game import Game
from bot.engine.model.outgoing import (
    Ask,
    ClosedPost,
    Envelope,
    Nudge,
    Outgoing,
    Recap,
    Refresh,
    Report,
    StatusPost,
    Undelivered,
)
from bot.engine.model.people import COMPUTER, Caller, Member, Person, Seat, person_party, side_party
from bot.engine.model.public import CHANNEL_DICE, AtDeadline, HiddenRoll, Motion, PublicGame, Status
from bot.engine.model.running import Closing, Journal, JournalRoll, KeptRoll, Prompt, Running, Wait
from bot.engine.model.step import Saved, Snapshot, Step
from bot.engine.model.views import ClosedPrompt, GameView, PromptView, StepView, WaitView

__all__ = [
    "CHANNEL_DICE",
    "COMPUTER",
    "Ask",
    "AtDeadline",
    "Caller",
    "ClosedPost",
    "ClosedPrompt",
    "Closing",
    "Entry",
    "Envelope",
    "Game",
    "GameView",
    "HiddenRoll",
    "Journal",
    "JournalRoll",
    "KeptRoll",
    "Member",
    "Motion",
    "Nudge",
    "Outgoing",
    "Person",
    "Prompt",
    "PromptView",
    "PublicGame",
    "Recap",
    "Refresh",
    "Report",
    "Running",
    "Saved",
    "Seat",
    "Snapshot",
    "Status",
    "StatusPost",
    "Step",
    "StepView",
    "Undelivered",
    "Wait",
    "WaitView",
    "person_party",
    "side_party",
]
