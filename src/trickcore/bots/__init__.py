"""Computer players, and the tools to write and measure your own."""

from trickcore import Bot
from trickcore.bots._random_bot import RandomBot
from trickcore.bots._rule_bot import RuleBot

__all__ = ["Bot", "RandomBot", "RuleBot"]
