"""The rule objects that contracts and games are made of."""

from trickcore._rules.doubling import Doubling
from trickcore._rules.endings import AfterHands, AfterRounds, AtTarget
from trickcore._rules.openings import DealerLeads, DealersLeftLeads, HolderLeads
from trickcore._rules.passing import Pass
from trickcore._rules.play_rules import (
    FirstLead,
    FollowSuit,
    MustDiscard,
    MustOvertrump,
    MustTrump,
    NoLead,
    NotOnFirstTrick,
    PlayRule,
)
from trickcore._rules.points import ForTrick, GoingOut, NoTricksBonus, PerCard, PerTrick
from trickcore._rules.rule import Rule
from trickcore._rules.schedules import DealersChoice, InTurn
from trickcore._rules.scoring import Sum
from trickcore._rules.turn import Turn
from trickcore._rules.ways import Dominoes, Tricks
from trickcore._rules.wrappers import Moon, Partners

__all__ = [
    "AfterHands",
    "AfterRounds",
    "AtTarget",
    "DealerLeads",
    "DealersChoice",
    "DealersLeftLeads",
    "Dominoes",
    "Doubling",
    "FirstLead",
    "FollowSuit",
    "ForTrick",
    "GoingOut",
    "HolderLeads",
    "InTurn",
    "Moon",
    "MustDiscard",
    "MustOvertrump",
    "MustTrump",
    "NoLead",
    "NoTricksBonus",
    "NotOnFirstTrick",
    "Partners",
    "Pass",
    "PerCard",
    "PerTrick",
    "PlayRule",
    "Rule",
    "Sum",
    "Tricks",
    "Turn",
]
