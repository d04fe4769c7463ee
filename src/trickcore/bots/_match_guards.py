"""Guards against faulty bots and endless matches, for play that runs unattended."""

import traceback
from random import Random

from trickcore import Bot, Game, Match, RecordError, RulesError, TrickcoreError, View, records
from trickcore._checks import check_whole
from trickcore._rules.endings import number_of_hands
from trickcore._wording import short_repr

_DEFAULT_HAND_LIMIT = 1000


class BotError(TrickcoreError):
    """Raised when a bot in the `arena` or an environment raises an error or makes an illegal move.

    It has the bot's name and seat, the match before the bot's move, and a record of that match. The
    record is `None` if the game cannot be saved.
    """

    __module__ = "trickcore.bots"

    bot: str
    seat: int
    match: Match
    record: str | None

    def __init__(self, bot: str, seat: int, match: Match, cause: str) -> None:
        super().__init__(bot, seat, match, cause)
        self.bot, self.seat, self.match, self._cause = bot, seat, match, cause
        try:
            self.record = records.dumps(match)
        except RecordError:
            self.record = None

    def __str__(self) -> str:
        return f"bot {self.bot!r} at seat {self.seat} of {self.match!r} {self._cause}"


def check_bot(name: str, bot: object) -> None:
    if isinstance(bot, type) or not isinstance(bot, Bot):
        raise RulesError(f"{name} must be an object with choose(view, rng), not {short_repr(bot)}")


def apply_bot_move(match: Match, seat: int, view: View, name: str, bot: Bot, rng: Random) -> Match:
    try:
        move = bot.choose(view, rng)
    except Exception as error:
        raise BotError(name, seat, match, f"raised {error!r}\n{traceback.format_exc()}") from None
    if (refusal := match.check(seat, move)) is not None:
        raise BotError(name, seat, match, f"chose {short_repr(move)}, which is illegal: {refusal}")
    return match.apply(seat, move)


def hand_limit(game: Game, max_hands: int | None) -> int:
    """Return the most hands to play. A limit is needed since totals may never reach a target."""
    if max_hands is not None:
        return check_whole("max_hands", max_hands, low=1)
    return number_of_hands(game) or _DEFAULT_HAND_LIMIT
