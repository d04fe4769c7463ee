"""Hearts: its options, its presets, and the rule objects that they select."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import Annotated, Any, Literal, TypedDict, Unpack, cast

from trickcore import CardSet, Contract, Deal, Game, RulesError, Scoring, Suit
from trickcore._checks import check_whole
from trickcore._moves.directions import Direction
from trickcore._rules.steps.passing import HOLD
from trickcore.games import _openspiel
from trickcore.games._options import Option, Preset, Spec, read_options, resolve, with_defaults
from trickcore.rules import (
    Alone,
    AtTarget,
    DealersLeftLeads,
    Each,
    FirstLead,
    FollowSuit,
    HolderLeads,
    HolderOfLowestLeads,
    InTurn,
    LeadLowest,
    Moon,
    NoLead,
    NotOnFirstTrick,
    NoTricksBonus,
    Opening,
    Opposite,
    Pass,
    PerCard,
    PlayRule,
    Reset,
    Sum,
    Tricks,
    WholePack,
)

__all__ = [
    "OPTIONS",
    "Options",
    "black_maria",
    "classic",
    "contract",
    "from_openspiel",
    "game",
    "omnibus",
    "spot",
    "to_openspiel",
]


class Options(TypedDict, total=False):
    """The keyword arguments of `game` and the presets. See :doc:`/options`."""

    opening: Annotated[
        Literal["two_of_clubs", "dealer_left", "any_club"],
        Spec(
            "two_of_clubs",
            "Who leads first, and what. The lowest club must be led; or the player on the dealer's "
            "left leads any card; or the holder of the lowest club leads any club.",
        ),
    ]
    queen_breaks_hearts: Annotated[
        bool, Spec(False, "Hearts may be led after Q♠ has been played too.")
    ]
    must_break_hearts: Annotated[
        bool, Spec(True, "A heart may not be led until one has been played.")
    ]
    points_on_first_trick: Annotated[
        bool, Spec(True, "Hearts and Q♠ may be played to the first trick.")
    ]
    hearts_instead_of_queen: Annotated[
        bool, Spec(False, "A leader who holds only hearts and Q♠ may always lead a heart.")
    ]
    passing: Annotated[
        Sequence[Direction] | None,
        Spec(None, "The direction of the pass in each hand. The default depends on the players."),
    ]
    pass_size: Annotated[int, Spec(3, "How many cards are passed.", minimum=1)]
    jack_of_diamonds: Annotated[
        int, Spec(0, "Points for taking J♦, usually -10. A moon does not need it.")
    ]
    no_tricks_bonus: Annotated[
        int, Spec(0, "Points for taking no trick, usually -5. Not given when the moon is shot.")
    ]
    moon: Annotated[
        Literal["add", "subtract", "choice", "off"],
        Spec(
            "add",
            "What happens if one player takes all the points. They are added to everyone else, or "
            "subtracted from that player, or that player chooses. With off, they score as usual.",
        ),
    ]
    target: Annotated[int, Spec(100, "The match ends when a total reaches this.", minimum=1)]
    ties: Annotated[
        Literal["shared", "play_on"],
        Spec("shared", "Whether tied players share the win, or the match goes on."),
    ]
    players: Annotated[Literal[3, 4, 5, 6], Spec(4, "The number of players.")]
    teams: Annotated[
        bool, Spec(False, "With four or six players, those who sit opposite are partners.")
    ]
    sun: Annotated[bool, Spec(False, "Shooting the moon with every trick counts double.")]
    reset: Annotated[bool, Spec(False, "A total that is exactly the target is halved.")]
    kitty: Annotated[
        bool,
        Spec(
            False,
            "With three, five or six players, no card is removed. Those left over lie face down, "
            "and go to whoever wins the first trick.",
        ),
    ]


#: The options as data, with the defaults of `game`.
OPTIONS: tuple[Option, ...] = read_options(Options)

_HEARTS = CardSet.of(Suit.HEARTS)
_CLUBS = CardSet.of(Suit.CLUBS)
_QUEEN = CardSet("QS")

_POINTS = PerCard(_HEARTS, 1) + PerCard(_QUEEN, 13)
_BLACK_MARIA_POINTS = _POINTS + PerCard("KS", 10) + PerCard("AS", 7)
_SPOT_POINTS = Sum([*(PerCard(card, int(card.rank)) for card in _HEARTS), PerCard(_QUEEN, 25)])

_PASSING: dict[int, Sequence[Direction]] = {
    3: ["left", "right", "hold"],
    4: ["left", "right", "across", "hold"],
    5: ["left", "right", "second_left", "second_right", "hold"],
    6: ["left", "right", "second_left", "second_right", "across", "hold"],
}


def _play(opts: Options, pack: CardSet) -> Tricks:
    lowest_club = min(pack & _CLUBS)
    rules: list[PlayRule] = [FollowSuit()]
    opening: Opening = DealersLeftLeads()
    if opts["opening"] != "dealer_left" and opts["kitty"]:
        opening = HolderOfLowestLeads(_CLUBS)
        rules.append(FirstLead(_CLUBS) if opts["opening"] == "any_club" else LeadLowest(_CLUBS))
    elif opts["opening"] != "dealer_left":
        opening = HolderLeads(lowest_club)
        rules.append(FirstLead(_CLUBS if opts["opening"] == "any_club" else lowest_club))
    if opts["must_break_hearts"]:
        breakers = _HEARTS | _QUEEN if opts["queen_breaks_hearts"] else _HEARTS
        spared = _QUEEN if opts["hearts_instead_of_queen"] else CardSet()
        rules.append(NoLead(_HEARTS, until=breakers, spared=spared))
    if not opts["points_on_first_trick"]:
        rules.append(NotOnFirstTrick(_HEARTS | _QUEEN))
    return Tricks(rules, opening, kitty="first_trick" if opts["kitty"] else "hidden")


def _scoring(opts: Options, scoring: Scoring) -> Scoring:
    if opts["no_tricks_bonus"]:
        scoring += NoTricksBonus(opts["no_tricks_bonus"])
    if opts["moon"] != "off":
        scoring = Moon(scoring, opts["moon"], sun=opts["sun"])
    if opts["jack_of_diamonds"]:
        scoring += PerCard("JD", opts["jack_of_diamonds"])
    return scoring


def _pass(direction: Direction, opts: Options) -> Pass:
    return HOLD if direction == "hold" else Pass(direction, opts["pass_size"])


def _build(opts: Options, points: Scoring = _POINTS, removed_for_three: str = "2D") -> Game:
    seats = opts["players"]
    removed = {3: removed_for_three, 4: "", 5: "2D 2C", 6: "2C 3C 2D 2S"}[seats]
    if opts["kitty"] and not removed:
        raise RulesError("kitty=True needs players=3, 5 or 6: four players leave no card over")
    pack = CardSet.pack() - CardSet("" if opts["kitty"] else removed)
    dealing = Each(len(pack) // seats) if opts["kitty"] else WholePack()
    if opts["teams"] and seats % 2:
        raise RulesError(f"teams=True needs players=4 or 6: {seats} seats cannot form partnerships")
    teams = Opposite() if opts["teams"] else Alone()
    hand = Contract(
        "hearts",
        _play(opts, pack),
        _scoring(opts, points),
        "low",
        pack,
        seats,
        dealing=dealing,
        teams=teams,
    )
    check_whole("pass_size", opts["pass_size"], high=hand.hand_size)
    passes = [_pass(direction, opts) for direction in opts["passing"] or _PASSING[seats]]
    reset = Reset(opts["target"], opts["target"] // 2) if opts["reset"] else None
    ending = AtTarget(opts["target"], opts["ties"])
    return Game("hearts", [hand], InTurn(passes), ending, reset=reset)


_DEFAULT = Preset("hearts", "Hearts", "Avoid the hearts and Q♠, or take them all.", OPTIONS, _build)
_CLASSIC = Preset(
    "classic_hearts",
    "Classic Hearts",
    "No points on the first trick.",
    with_defaults(OPTIONS, points_on_first_trick=False),
    _build,
)
_OMNIBUS = Preset(
    "omnibus",
    "Omnibus Hearts",
    "No points on the first trick, and J♦ is worth -10.",
    with_defaults(OPTIONS, points_on_first_trick=False, jack_of_diamonds=-10),
    _build,
)
_BLACK_MARIA = Preset(
    "black_maria",
    "Black Maria",
    "Three players. A♠ costs 7 and K♠ 10 as well, and there is no moon.",
    with_defaults(
        OPTIONS,
        players=3,
        passing=("right",),
        opening="dealer_left",
        must_break_hearts=False,
        moon="off",
    ),
    partial(_build, points=_BLACK_MARIA_POINTS, removed_for_three="2C"),
)
_SPOT = Preset(
    "spot",
    "Spot Hearts",
    "Each heart costs its rank and Q♠ 25. The match goes to 500.",
    with_defaults(OPTIONS, target=500),
    partial(_build, points=_SPOT_POINTS),
)

PRESETS = (_DEFAULT, _CLASSIC, _OMNIBUS, _BLACK_MARIA, _SPOT)


def game(**options: Unpack[Options]) -> Game:
    """Return a game of Hearts.

    >>> game(players=5, moon="choice")
    <Game 'hearts': 5 seats, 1 contract>
    """
    return _DEFAULT.game(options)


def classic(**options: Unpack[Options]) -> Game:
    """Return Hearts with no points on the first trick."""
    return _CLASSIC.game(options)


def omnibus(**options: Unpack[Options]) -> Game:
    """Return `classic` with J♦ worth -10."""
    return _OMNIBUS.game(options)


def black_maria(**options: Unpack[Options]) -> Game:
    """Return the British game for three players. A♠ and K♠ score too, and there is no moon."""
    return _BLACK_MARIA.game(options)


def spot(**options: Unpack[Options]) -> Game:
    """Return Hearts in which each heart costs its rank and Q♠ 25, played to 500."""
    return _SPOT.game(options)


def contract(direction: Direction = "hold", **options: Unpack[Options]) -> Contract:
    """Return the rules of one hand of Hearts, in which cards are passed in ``direction``.

    It accepts every option. ``passing``, ``target``, ``ties`` and ``reset`` belong to a match, so
    they have no effect here.
    """
    chosen: Options = resolve(OPTIONS, options)
    if direction == "hold" and (cycle := chosen["passing"]) and "hold" not in cycle:
        raise RulesError(f"passing is for a match: for one hand, give direction={cycle[0]!r}")
    return _cached_contract(_pass(direction, chosen), tuple(chosen.items()))


@lru_cache(maxsize=64)
def _cached_contract(passing: Pass, chosen: tuple[tuple[str, Any], ...]) -> Contract:
    """Build a contract. It is cached so that repeated calls share the contract's own caches."""
    return _build(cast(Options, dict(chosen))).contracts[0].swap(Pass, passing)


def from_openspiel(history: Iterable[int] | str, **options: Unpack[Options]) -> Deal:
    """Replay an OpenSpiel history, as a list of actions or as text, under these options.

    OpenSpiel's own defaults are ``points_on_first_trick=False, queen_breaks_hearts=True``.
    A history may stop anywhere after the deal. If it stops inside one seat's pass, that seat has
    not passed yet.
    """
    defaults = partial(contract, points_on_first_trick=False, queen_breaks_hearts=True)
    return _openspiel.read(history, partial(contract, **options), defaults)


def to_openspiel(deal: Deal) -> list[int]:
    """Return a hand of four-player Hearts as an OpenSpiel history, for its ``apply_action``.

    A hand that OpenSpiel could not play with any parameters raises `~trickcore.RecordError`.
    """
    return _openspiel.write(deal, partial(contract, opening="any_club", must_break_hearts=False))
