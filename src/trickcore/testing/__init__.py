"""Tools for testing your own games, bots and frontends. They need the extra ``testing``."""

try:
    from trickcore.testing._checks import check_contract, check_game
    from trickcore.testing._strategies import card_sets, cards, deals, hands, matches
except ModuleNotFoundError as error:
    error.add_note("trickcore.testing needs trickcore's extra: pip install '.[testing]'")
    raise
from trickcore.testing._position import position

__all__ = [
    "card_sets",
    "cards",
    "check_contract",
    "check_game",
    "deals",
    "hands",
    "matches",
    "position",
]
