"""What a step decides, and what it declares in advance that it may decide."""

from collections.abc import Iterable
from typing import Literal

from attrs import field, frozen
from attrs.validators import optional

from trickcore._cards.card import Suit, suit_from_text
from trickcore._checks import a_line_of_text, check_kind, members_of, of_kind, sorted_seats, whole
from trickcore._errors import RulesError
from trickcore._rule_object import brief_repr
from trickcore._rules.play.dominoes import Dominoes
from trickcore._rules.play.tricks import Tricks
from trickcore._rules.scoring.scoring import Scoring
from trickcore._rules.teams import Teams


def _sides(teams: Iterable[Iterable[int]] | None) -> Teams | None:
    if teams is None:
        return None
    sides = members_of("Ruling.teams", teams, Iterable, "a list of seats")
    return tuple(sorted(map(sorted_seats, sides)))


@frozen(kw_only=True, repr=False)
class Ruling:
    """What a finished step has decided. Anything that you leave out stays as it was."""

    #: The trump suit. With ``"first_lead"``, it is the suit of the first card played. The
    #: contract's `Tricks` must have ``trump="by_step"``.
    trump: Suit | Literal["first_lead"] | None = field(default=None, converter=suit_from_text)
    #: The seat that becomes the declarer.
    declarer: int | None = None
    #: Seats that take no part in the play.
    sitting_out: tuple[int, ...] = field(default=(), converter=sorted_seats)
    #: The seat that takes the turned card into its hand.
    turned_card_to: int | None = None
    #: `True` to end the hand here, with no play and no score. With ``"without_trumps"``, that
    #: happens only if no later step makes trumps.
    thrown_in: bool | Literal["without_trumps"] = False

    #: A sentence that tells the players why the cards are dealt again. The same dealer deals, and
    #: this deal does not count. A step after the play can set only this field.
    deal_again: str | None = field(default=None, validator=optional(a_line_of_text))
    #: The seat that takes the kitty into its hand. No other seat sees those cards.
    kitty_to: int | None = None
    #: How many cards it takes from the top of the kitty. By default, all of them.
    kitty_size: int | None = field(default=None, validator=optional(whole(low=1)))
    #: Seats that now look at the cards that were dealt to them face down.
    looking: tuple[int, ...] = field(default=(), converter=sorted_seats)
    #: How many more cards each of those seats looks at, in the order dealt. By default, all the
    #: rest.
    look_size: int | None = field(default=None, validator=optional(whole(low=1)))
    #: The seats of each team in this hand. A team shares its points. To set this field, `play` or
    #: `scoring`, the step must declare ``Effects(rules=True)``.
    teams: tuple[tuple[int, ...], ...] | None = field(default=None, converter=_sides)
    #: The way to play this hand, instead of the contract's.
    play: Tricks | Dominoes | None = field(
        default=None, validator=of_kind(Tricks | Dominoes | None, "Tricks(...) or Dominoes(...)")
    )
    #: The scoring of this hand, instead of the contract's.
    scoring: Scoring | None = field(default=None, validator=of_kind(Scoring | None, "a Scoring"))

    def __attrs_post_init__(self) -> None:
        if self.kitty_size and self.kitty_to is None:
            raise RulesError("Ruling.kitty_size needs kitty_to, the seat that takes the cards")
        if self.look_size and not self.looking:
            raise RulesError("Ruling.look_size needs looking, the seats that look")
        if self.thrown_in != "without_trumps":
            check_kind("Ruling.thrown_in", self.thrown_in, bool, "True, False or 'without_trumps'")
        if self.trump != "first_lead":
            check_kind("Ruling.trump", self.trump, Suit | None, "a Suit, 'first_lead' or None")

    __repr__ = brief_repr


NO_RULING = Ruling()


@frozen(kw_only=True)
class Effects:
    """The things that a step may change. A step declares them in `Step.effects`.

    The declaration must be correct. The library uses it to check a contract when the contract is
    created, and to score a hand on a `~trickcore.Scoresheet`.
    """

    #: It may choose trumps.
    trump: bool = False
    #: It may name the declarer.
    declarer: bool = False
    #: It asks for bids, such as ``Call("bid", 3)``.
    bids: bool = False
    #: It may make a seat sit out.
    sitting_out: bool = False
    #: It may throw the hand in, or leave it without the trumps that it needs.
    thrown_in: bool = False
    #: It may leave a seat with more or fewer cards than it had.
    hand_size: bool = False
    #: It may set the teams, the way to play or the scoring. A step that does so must declare this.
    rules: bool = False
