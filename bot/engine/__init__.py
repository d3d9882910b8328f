"""Runs and stores games, with no Discord.

Screens use what is exported here, events and rulings.
"""

from bot.engine.access.drafts import Drafts, token_in
from bot.engine.access.editing import Answered, GameEdit
from bot.engine.access.files import MAX_FILE
from bot.engine.access.founding import NewGame, NewSide
from bot.engine.access.games import Editing, Games
from bot.engine.access.library import TitleTaken
from bot.engine.access.rematches import AlreadyFollowed
from bot.engine.events import Look
from bot.engine.formats.codec import stored_kinds
from bot.engine.loading import Unreadable
from bot.engine.model import (
    CHANNEL_DICE,
    COMPUTER,
    AtDeadline,
    Caller,
    ClosedPost,
    ClosedPrompt,
    Closing,
    Entry,
    GameView,
    Member,
    Person,
    PromptView,
    PublicGame,
    Seat,
    Status,
    StepView,
    WaitView,
    person_party,
    side_party,
)
from bot.engine.model.views import NotAccepted, Undoing
from bot.engine.play.answers import Outcome
from bot.engine.play.commands import Instruct
from bot.engine.play.computer import ComputerAnswers, Mix, can_stand_in
from bot.engine.play.presenters import OnePost, Presented, Presenter
from bot.engine.rulings.deciding import Ruling, voters_of
from bot.store.database import Unavailable
from bot.store.games import Heading
from bot.store.library import Saved
from bot.store.results import PlayerRecord, ScenarioRecord

__all__ = [
    "CHANNEL_DICE",
    "COMPUTER",
    "MAX_FILE",
    "AlreadyFollowed",
    "Answered",
    "AtDeadline",
    "Caller",
    "ClosedPost",
    "ClosedPrompt",
    "Closing",
    "ComputerAnswers",
    "Drafts",
    "Editing",
    "Entry",
    "Exported",
    "GameEdit",
    "GameView",
    "Games",
    "Heading",
    "Instruct",
    "Look",
    "Member",
    "Mix",
    "NewGame",
    "NewSide",
    "NotAccepted",
    "OnePost",
    "Outcome",
    "Person",
    "PlayerRecord",
    "Presented",
    "Presenter",
    "PromptView",
    "PublicGame",
    "Ruling",
    "Saved",
    "ScenarioRecord",
    "Seat",
    "Status",
    "StepView",
    "TitleTaken",
    "Unavailable",
    "Undoing",
    "Unreadable",
    "WaitView",
    "can_stand_in",
    "person_party",
    "side_party",
    "stored_kinds",
    "token_in",
    "voters_of",
]
