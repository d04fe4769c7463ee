"""An immutable, fully typed rules engine for trick-taking card games."""

import typing as _typing

from trickcore._cards.card import Card, Rank, Suit
from trickcore._cards.cardset import CardSet
from trickcore._errors import NotationError, RecordError, RulesError, TrickcoreError
from trickcore._play.bot import Bot
from trickcore._play.deal import Deal
from trickcore._play.game import Game
from trickcore._play.match import Match
from trickcore._play.moves import ChooseMoon, Declare, Double, Move, PassCards, Play
from trickcore._play.refusal import IllegalMove, Refusal
from trickcore._play.result import Result
from trickcore._play.view import View
from trickcore._rules.contract import Contract
from trickcore._rules.outcome import Outcome, ScoreItem
from trickcore._rules.scoring import Scoring
from trickcore._table.layout import Layout
from trickcore._table.trick import Trick
from trickcore.prompts import Prompt

__all__ = [
    "Bot",
    "Card",
    "CardSet",
    "ChooseMoon",
    "Contract",
    "Deal",
    "Declare",
    "Double",
    "Event",
    "Game",
    "IllegalMove",
    "Layout",
    "Match",
    "Move",
    "NotationError",
    "Outcome",
    "PassCards",
    "Play",
    "Prompt",
    "Rank",
    "RecordError",
    "Refusal",
    "Result",
    "RulesError",
    "ScoreItem",
    "Scoring",
    "Suit",
    "Trick",
    "TrickcoreError",
    "View",
]

if _typing.TYPE_CHECKING:
    from trickcore.events import Event
else:

    def __getattr__(name: str) -> object:
        # Making the event classes would be a sixth of the import, and a search never needs them.
        if name != "Event":
            raise AttributeError(f"module 'trickcore' has no attribute {name!r}")
        from trickcore.events import Event

        return Event
