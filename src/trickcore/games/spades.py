"""Spades: its options, and the rule objects that they select."""

from typing import Annotated, Literal, TypedDict, Unpack

from trickcore import CardSet, Contract, Game, Suit
from trickcore._checks import check_whole
from trickcore.games._options import Option, Preset, Spec, read_options
from trickcore.rules import (
    Alone,
    AtTarget,
    Bidding,
    BlindNil,
    DealersLeftLeads,
    Each,
    FollowSuit,
    InTurn,
    NilSwap,
    NoLead,
    Opposite,
    Step,
    TeamBids,
    Tricks,
    WholePack,
)

__all__ = ["OPTIONS", "Options", "contract", "game"]


class Options(TypedDict, total=False):
    """The keyword arguments of `game` and `contract`. See :doc:`/options`."""

    spades_lead: Annotated[
        Literal["once_broken", "never", "free"],
        Spec(
            "once_broken",
            "When a player who holds other suits may lead a spade: after one has been played, "
            "never, or at any time.",
        ),
    ]
    nil: Annotated[int, Spec(100, "The points that a bid of nil wins or loses.", minimum=0)]
    nil_tricks: Annotated[
        Literal["bags", "count"],
        Spec("bags", "Whether a nil bidder's tricks are bags, or count towards the team's bid."),
    ]
    bag_limit: Annotated[
        int, Spec(10, "With this many bags, a team loses 10 for each. 0 turns that off.", minimum=0)
    ]
    target: Annotated[int, Spec(500, "The match ends when a total reaches this.", minimum=1)]
    floor: Annotated[
        int | None,
        Spec(-200, "If set, the match also ends when a total falls to this negative number."),
    ]
    teams: Annotated[
        bool,
        Spec(True, "Players who sit opposite are partners. Three players never have partners."),
    ]
    players: Annotated[Literal[3, 4], Spec(4, "The number of players. Three play without 2♣.")]
    team_limit: Annotated[bool, Spec(True, "The bids of partners may add up to at most 13.")]
    least_bid: Annotated[
        int, Spec(0, "The bids of partners must add up to at least this, usually 4.", minimum=0)
    ]
    blind_nil: Annotated[
        int,
        Spec(
            0,
            "The points for a nil that is bid before seeing any card, usually 200. With 0, there "
            "is no blind nil.",
            minimum=0,
        ),
    ]
    blind_behind: Annotated[
        int, Spec(100, "How many points behind a side must be to bid a blind nil.", minimum=0)
    ]
    nil_pass: Annotated[
        int, Spec(0, "How many cards a nil bidder swaps with their partner.", minimum=0)
    ]
    blind_nil_pass: Annotated[
        int, Spec(2, "How many cards a blind nil bidder swaps with their partner.", minimum=0)
    ]


#: The options as data, with the defaults of `game`.
OPTIONS: tuple[Option, ...] = read_options(Options)

_CARDS_EACH = 13
_SPADES = CardSet.of(Suit.SPADES)
_LEADS = {"once_broken": [NoLead(_SPADES, until=_SPADES)], "never": [NoLead(_SPADES)], "free": []}


def _steps(opts: Options, has_partners: bool) -> list[Step]:
    steps: list[Step] = [BlindNil(behind=opts["blind_behind"])] if opts["blind_nil"] else []
    if not has_partners:
        return [*steps, Bidding(nil=True)]
    steps.append(Bidding(team_limit=opts["team_limit"], nil=True, least_bid=opts["least_bid"]))
    nil = check_whole("nil_pass", opts["nil_pass"], high=_CARDS_EACH)
    blind = check_whole("blind_nil_pass", opts["blind_nil_pass"], high=_CARDS_EACH)
    swap = NilSwap(nil=nil, blind_nil=blind if opts["blind_nil"] else 0)
    return [*steps, swap] if swap.nil or swap.blind_nil else steps


def _build(opts: Options) -> Game:
    seats, floor = opts["players"], opts["floor"]
    has_partners = opts["teams"] and seats == 4
    pack = CardSet.pack() - CardSet("2C" if seats == 3 else "")
    hand = Contract(
        name="spades",
        seats=seats,
        pack=pack,
        dealing=Each(len(pack) // seats, hands_face_down=True)
        if opts["blind_nil"]
        else WholePack(),
        teams=Opposite() if has_partners else Alone(),
        steps=_steps(opts, has_partners),
        play=Tricks([FollowSuit(), *_LEADS[opts["spades_lead"]]], DealersLeftLeads(), Suit.SPADES),
        scoring=TeamBids(
            nil=opts["nil"],
            nil_tricks=opts["nil_tricks"],
            bag_limit=opts["bag_limit"],
            blind_nil=opts["blind_nil"],
        ),
    )
    if floor is not None:
        check_whole("floor", floor, high=-1)
    return Game("spades", [hand], InTurn(), AtTarget(opts["target"], "play_on", floor=floor))


_DEFAULT = Preset(
    "spades", "Spades", "Partners bid for tricks, and spades are always trumps.", OPTIONS, _build
)
PRESETS = (_DEFAULT,)


def game(**options: Unpack[Options]) -> Game:
    """Return a game of Spades.

    >>> game(target=300)
    <Game 'spades': 4 seats, 1 contract>
    """
    return _DEFAULT.game(options)


def contract(**options: Unpack[Options]) -> Contract:
    """Return one hand of Spades, which starts with no bags."""
    return game(**options).contracts[0]
