"""Oh Hell: its options, and the rule objects that they select."""

from typing import Annotated, Literal, TypedDict, Unpack

from trickcore import CardSet, Contract, Game, Scoring
from trickcore._checks import check_whole
from trickcore.games._options import Option, Preset, Spec, read_options, resolve
from trickcore.rules import (
    AfterHands,
    Bidding,
    DealersLeftLeads,
    Each,
    ExactBid,
    FollowSuit,
    InTurn,
    PerTrick,
    Tricks,
    TurnedSuitIsTrump,
)

__all__ = ["OPTIONS", "Options", "contract", "game"]


class Options(TypedDict, total=False):
    """The keyword arguments of `game` and `contract`. See :doc:`/options`."""

    players: Annotated[Literal[3, 4, 5, 6, 7], Spec(4, "The number of players.")]
    most_cards: Annotated[
        int, Spec(10, "The most cards that each player gets, if the pack has enough.", minimum=1)
    ]
    hands: Annotated[
        Literal["down_and_up", "down", "up", "up_and_down"],
        Spec(
            "down_and_up",
            "How the number of cards changes from hand to hand: down to one and up again, only "
            "down, only up, or up and down again.",
        ),
    ]
    hook: Annotated[
        bool, Spec(True, "The dealer may not make the bids add up to the number of tricks.")
    ]
    scoring: Annotated[
        Literal["tricks_plus_ten", "exact_only", "penalty"],
        Spec(
            "tricks_plus_ten",
            "What a player who misses their bid scores: 1 for each trick, nothing, or -1 for each "
            "trick too many or too few. An exact bid scores its tricks plus the bonus.",
        ),
    ]
    whole_pack: Annotated[
        bool, Spec(False, "The largest hand may use the whole pack. It then has no trumps.")
    ]
    bonus: Annotated[int, Spec(10, "The extra points for an exact bid.", minimum=0)]


#: The options as data, with the defaults of `game`.
OPTIONS: tuple[Option, ...] = read_options(Options)

_PACK_SIZE = len(CardSet.pack())


def _scoring(opts: Options) -> Scoring:
    return {
        "tricks_plus_ten": PerTrick(1) + ExactBid(opts["bonus"]),
        "exact_only": ExactBid(opts["bonus"], per_trick=1),
        "penalty": ExactBid(opts["bonus"], per_trick=1, per_miss=-1),
    }[opts["scoring"]]


def _largest_hand(opts: Options) -> int:
    return (_PACK_SIZE if opts["whole_pack"] else _PACK_SIZE - 1) // opts["players"]


def _dealing(cards: int, opts: Options) -> Each:
    return Each(cards, turn_up=cards * opts["players"] < _PACK_SIZE)


def _contract(cards: int, opts: Options) -> Contract:
    return Contract(
        name="oh_hell",
        seats=opts["players"],
        dealing=_dealing(cards, opts),
        steps=[TurnedSuitIsTrump(if_any=opts["whole_pack"]), Bidding(hook=opts["hook"])],
        play=Tricks([FollowSuit()], DealersLeftLeads(), trump="by_step"),
        scoring=_scoring(opts),
    )


def _build(opts: Options) -> Game:
    up = [*range(1, min(opts["most_cards"], _largest_hand(opts)) + 1)]
    down = up[::-1]
    orders = {"up": up, "down": down, "down_and_up": down + up[1:], "up_and_down": up + down[1:]}
    sizes = orders[opts["hands"]]
    schedule = InTurn(dealings=[_dealing(cards, opts) for cards in sizes])
    return Game("oh_hell", [_contract(sizes[0], opts)], schedule, AfterHands(len(sizes)))


_DEFAULT = Preset(
    "oh_hell",
    "Oh Hell",
    "Bid exactly how many tricks you will take, as the hands shrink and grow.",
    OPTIONS,
    _build,
)
PRESETS = (_DEFAULT,)


def game(**options: Unpack[Options]) -> Game:
    """Return a game of Oh Hell.

    >>> game(players=7).ending
    AfterHands(count=13)
    """
    return _DEFAULT.game(options)


def contract(cards: int, **options: Unpack[Options]) -> Contract:
    """Return one hand of Oh Hell, with this number of ``cards`` for each seat.

    It accepts every option, but ``most_cards`` and ``hands`` have no effect.
    """
    chosen: Options = resolve(OPTIONS, options)
    return _contract(check_whole("cards", cards, 1, _largest_hand(chosen)), chosen)
