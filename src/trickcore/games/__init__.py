"""The games that come with trickcore, and their options as data."""

from collections.abc import Mapping
from types import MappingProxyType

from trickcore.games import barbu, hearts
from trickcore.games._options import Option, Preset

__all__ = ["PRESETS", "Option", "Preset", "barbu", "hearts"]

#: Every preset of every game, by name: all that a menu needs.
PRESETS: Mapping[str, Preset] = MappingProxyType(
    {preset.name: preset for preset in (*hearts._PRESETS, *barbu._PRESETS)}
)
