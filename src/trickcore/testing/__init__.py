"""Tools for testing your own games, bots and frontends.

The Hypothesis strategies need the optional dependency ``testing``. The other functions do not.
"""

import typing as _typing

from trickcore.testing._checks import check_contract, check_game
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

if _typing.TYPE_CHECKING:
    from trickcore.testing._strategies import card_sets, cards, deals, hands, matches
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'trickcore.testing' has no attribute {name!r}")
        from trickcore.testing import _strategies

        return getattr(_strategies, name)
