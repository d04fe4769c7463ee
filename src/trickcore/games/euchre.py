"""Euchre: its options, and the rule objects that they select."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypedDict, Unpack

from trickcore import CardSet, Contract, Game, Rank
from trickcore.games._options import Option, Preset, Spec, read_options
from trickcore.rules import (
    AtTarget,
    Bowers,
    DealerPicksUp,
    DealersLeftLeads,
    DefendAlone,
    Each,
    FarmersHand,
    FollowSuit,
    GoAlone,
    InTurn,
    LonersLeftLeads,
    Makers,
    NameTrump,
    Opposite,
    OrderUp,
    PartnersBest,
    Step,
    Tricks,
)

__all__ = ["OPTIONS", "Options", "contract", "game"]


class Options(TypedDict, total=False):
    """The keyword arguments of `game` and `contract`. See :doc:`/options`."""

    stick_the_dealer: Annotated[
        bool, Spec(False, "If everyone else passes twice, the dealer must name trumps.")
    ]
    target: Annotated[int, Spec(10, "The first team to reach this wins.", minimum=1)]
    farmers_hand: Annotated[
        bool, Spec(False, "A player may swap three nines or tens for the three face-down cards.")
    ]
    partners_best: Annotated[
        bool,
        Spec(False, "A player who goes alone discards a card, and gets one from their partner."),
    ]
    defend_alone: Annotated[
        bool,
        Spec(False, "Against a player who goes alone, a defender may go alone too, to win 4."),
    ]
    loner_lead: Annotated[
        Literal["dealer_left", "loner_left"],
        Spec(
            "dealer_left",
            "Who leads when a player goes alone: the player on the dealer's left, or the player on "
            "the lone player's left.",
        ),
    ]


#: The options as data, with the defaults of `game`.
OPTIONS: tuple[Option, ...] = read_options(Options)

_NINE_TO_ACE = CardSet.of(*(rank for rank in Rank if rank >= Rank.NINE))


def _steps(opts: Options) -> Iterator[Step]:
    if opts["farmers_hand"]:
        yield FarmersHand(CardSet.of(Rank.NINE, Rank.TEN))
    yield OrderUp()
    yield DealerPicksUp()
    yield NameTrump(stick_the_dealer=opts["stick_the_dealer"])
    yield GoAlone()
    if opts["partners_best"]:
        yield PartnersBest()
    if opts["defend_alone"]:
        yield DefendAlone()


def _build(opts: Options) -> Game:
    opening = LonersLeftLeads() if opts["loner_lead"] == "loner_left" else DealersLeftLeads()
    euchred_alone = 4 if opts["defend_alone"] else None
    hand = Contract(
        name="euchre",
        pack=_NINE_TO_ACE,
        dealing=Each(5, turn_up=True),
        teams=Opposite(),
        steps=_steps(opts),
        play=Tricks([FollowSuit()], opening, trump="by_step", order=Bowers()),
        scoring=Makers(made=1, march=2, alone=4, euchred=2, euchred_alone=euchred_alone),
    )
    return Game("euchre", [hand], InTurn(), AtTarget(opts["target"]))


_DEFAULT = Preset(
    "euchre",
    "Euchre",
    "Five cards each. The team that makes trumps needs three tricks.",
    OPTIONS,
    _build,
)
PRESETS = (_DEFAULT,)


def game(**options: Unpack[Options]) -> Game:
    """Return a game of Euchre.

    >>> game(stick_the_dealer=True)
    <Game 'euchre': 4 seats, 1 contract>
    """
    return _DEFAULT.game(options)


def contract(**options: Unpack[Options]) -> Contract:
    """Return one hand of Euchre."""
    return game(**options).contracts[0]
