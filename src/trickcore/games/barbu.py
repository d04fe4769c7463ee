"""Barbu: its seven contracts, its options, and the club game."""

from typing import Annotated, Literal, TypedDict, Unpack

from attrs import evolve

from trickcore import CardSet, Contract, Game, Rank, Suit
from trickcore.games._options import Option, Preset, Spec, read_options, with_defaults
from trickcore.rules import (
    DealersChoice,
    Dominoes,
    Doubling,
    FollowSuit,
    ForTrick,
    GoingOut,
    MustDiscard,
    MustOvertrump,
    MustTrump,
    NoLead,
    PerCard,
    PerTrick,
    Tricks,
)

__all__ = [
    "DOMINOES",
    "NO_HEARTS",
    "NO_KING",
    "NO_LAST_TWO",
    "NO_QUEENS",
    "NO_TRICKS",
    "OPTIONS",
    "TRUMPS",
    "Options",
    "classic",
    "game",
]

_HEARTS = CardSet.of(Suit.HEARTS)
_QUEENS = CardSet.of(Rank.QUEEN)
_KING = CardSet("KH")
_ACE = CardSet("AH")

#: Each trick scores -2.
NO_TRICKS: Contract = Contract(
    name="no_tricks", play=Tricks(rules=[FollowSuit()]), scoring=PerTrick(-2)
)
#: A♥ scores -6, and each other heart -2.
NO_HEARTS: Contract = Contract(
    name="no_hearts",
    play=Tricks(rules=[FollowSuit(), NoLead(_HEARTS, until=_HEARTS), MustDiscard(_HEARTS)]),
    scoring=PerCard(_ACE, -6) + PerCard(_HEARTS - _ACE, -2),
)
#: Each queen scores -6.
NO_QUEENS: Contract = Contract(
    name="no_queens",
    play=Tricks(rules=[FollowSuit(), MustDiscard(_QUEENS)]),
    scoring=PerCard(_QUEENS, -6),
)
#: K♥ scores -20.
NO_KING: Contract = Contract(
    name="no_king",
    play=Tricks(rules=[FollowSuit(), NoLead(_HEARTS, until=_HEARTS), MustDiscard(_KING)]),
    scoring=PerCard(_KING, -20),
)
#: The twelfth trick scores -10, and the thirteenth -20.
NO_LAST_TWO: Contract = Contract(
    name="no_last_two",
    play=Tricks(rules=[FollowSuit()]),
    scoring=ForTrick(12, -10) + ForTrick(13, -20),
)
#: Each trick scores 5, in a trump suit of the declarer's choice.
TRUMPS: Contract = Contract(
    name="trumps",
    play=Tricks(rules=[FollowSuit(), MustTrump()], trump="declared"),
    scoring=PerTrick(5),
)
#: The seats score 45, 20, 5 and -5, in the order of going out.
DOMINOES: Contract = Contract(
    name="dominoes", play=Dominoes(ace="low", base="first_card"), scoring=GoingOut([45, 20, 5, -5])
)

_PENALTY_CARDS = {"no_hearts": _HEARTS, "no_queens": _QUEENS, "no_king": _KING}


class Options(TypedDict, total=False):
    """The keyword arguments of `game` and `classic`. See :doc:`/options`."""

    declarer: Annotated[
        Literal["seven_in_a_row", "rotating"],
        Spec(
            "seven_in_a_row",
            "Whether one player deals seven hands in a row, or players take turns.",
        ),
    ]
    forced_discard: Annotated[
        bool, Spec(True, "If you cannot follow suit, you must discard any penalty card.")
    ]
    hearts_lead: Annotated[
        Literal["once_broken", "never", "free"],
        Spec(
            "once_broken",
            "When a player who holds other suits may lead a heart in No Hearts and No King: after "
            "one has been played, never, or at any time.",
        ),
    ]
    overtrump: Annotated[
        bool, Spec(False, "You must play a trump only if it beats the trick so far.")
    ]
    dominoes_ace: Annotated[
        Literal["low", "high"], Spec("low", "Whether the ace is low or high in dominoes.")
    ]
    dominoes_base: Annotated[
        Literal["first_card", "declared"],
        Spec(
            "first_card", "Whether the first card or the dealer decides the base rank in dominoes."
        ),
    ]
    stop_early: Annotated[
        bool, Spec(False, "A hand ends with the trick that takes the last penalty card.")
    ]
    doubling: Annotated[
        bool, Spec(False, "Players make side bets, and must double each declarer twice.")
    ]


#: The options as data, with the defaults of `game`.
OPTIONS: tuple[Option, ...] = read_options(Options)


def _with_early_stop(contract: Contract) -> Contract:
    if contract.name not in _PENALTY_CARDS or not isinstance(contract.play, Tricks):
        return contract
    return contract.swap(Tricks, evolve(contract.play, stop_after=_PENALTY_CARDS[contract.name]))


def _build(opts: Options) -> Game:
    game = Game(
        name="barbu",
        contracts=[NO_TRICKS, NO_HEARTS, NO_QUEENS, NO_KING, NO_LAST_TWO, TRUMPS, DOMINOES],
        schedule=DealersChoice(rotating=opts["declarer"] == "rotating"),
    )
    game = game.swap(Dominoes, Dominoes(opts["dominoes_ace"], opts["dominoes_base"]))
    if not opts["forced_discard"]:
        game = game.drop(MustDiscard)
    if opts["hearts_lead"] == "never":
        game = game.swap(NoLead, NoLead(_HEARTS))
    if opts["hearts_lead"] == "free":
        game = game.drop(NoLead)
    if opts["overtrump"]:
        game = game.swap(MustTrump, MustOvertrump())
    if opts["stop_early"]:
        game = evolve(game, contracts=map(_with_early_stop, game.contracts))
    if opts["doubling"]:
        game = game.add(Doubling(duty=2, declarer_only=["trumps", "dominoes"]))
    return game


_DEFAULT = Preset("barbu", "Barbu", "Each player deals seven different contracts.", OPTIONS, _build)
_CLASSIC = Preset(
    "classic_barbu",
    "Club Barbu",
    "With doubling, free discards, overtrumping and a declared base.",
    with_defaults(
        OPTIONS,
        doubling=True,
        forced_discard=False,
        hearts_lead="never",
        overtrump=True,
        dominoes_ace="high",
        dominoes_base="declared",
    ),
    _build,
)

PRESETS = (_DEFAULT, _CLASSIC)


def game(**options: Unpack[Options]) -> Game:
    """Return a game of Barbu.

    >>> game(declarer="rotating")
    <Game 'barbu': 4 seats, 7 contracts>
    """
    return _DEFAULT.game(options)


def classic(**options: Unpack[Options]) -> Game:
    """Return Barbu as clubs play it, with doubling."""
    return _CLASSIC.game(options)
