"""A masked policy plays Hearts against three of our bots, through PettingZoo.

It needs the extra ``pettingzoo``. Put a trained network in the place of `policy`.
"""

import numpy as np
from numpy.typing import NDArray

from trickcore.bots import RuleBot
from trickcore.games import hearts
from trickcore.pettingzoo import Env

EPISODES = 50


def policy(mask: NDArray[np.generic]) -> int:
    """Prefer low cards. The first 52 actions are the cards, in four suits of rising rank."""
    logits = -(np.arange(len(mask)) % 13)
    return int(np.argmax(np.where(mask, logits, -np.inf)))


def main() -> None:
    env = Env(hearts.contract(), opponents=dict.fromkeys([1, 2, 3], RuleBot()))
    total = 0.0
    for episode in range(EPISODES):
        env.reset(seed=episode)
        for _ in env.agent_iter():
            seen, reward, terminated, truncated, _info = env.last()
            total += reward
            env.step(None if terminated or truncated or not seen else policy(seen["action_mask"]))
    print(f"Mean reward over {EPISODES} hands: {total / EPISODES:.1f}")


if __name__ == "__main__":
    main()
