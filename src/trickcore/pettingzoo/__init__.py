"""A PettingZoo environment for any game or contract. It needs the extra ``pettingzoo``."""

try:
    from trickcore.pettingzoo._env import Env
except ModuleNotFoundError as error:
    error.add_note("trickcore.pettingzoo needs trickcore's extra: pip install '.[pettingzoo]'")
    raise

__all__ = ["Env"]
