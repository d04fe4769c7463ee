"""What a step can ask for. These are plain data: `trickcore._engine.questions` acts on them."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Literal, final, get_args

from attrs import Factory, field, frozen

from trickcore._cards.cardset import CardSet, as_cardset
from trickcore._checks import (
    a_flag,
    a_line_of_text,
    among,
    members_of,
    of_kind,
    sorted_seats,
    whole,
)
from trickcore._errors import RulesError
from trickcore._moves.directions import Direction
from trickcore._moves.moves import Call
from trickcore._wording import counted


def _calls(calls: Iterable[Call]) -> tuple[Call, ...]:
    return tuple(dict.fromkeys(members_of("AskCall.calls", calls, Call, "a Call")))


@final
@frozen
class AskCall:
    """A step returns this to ask ``seat`` to make one of ``calls``."""

    seat: int
    calls: tuple[Call, ...] = field(converter=_calls)
    #: The prompt's sentence.
    question: str = field(default="Make a call.", validator=a_line_of_text)
    #: The text for a call's button. By default it is the call's name and value.
    labels: Mapping[Call, str] = field(
        factory=dict, kw_only=True, hash=False, validator=of_kind(Mapping, "a mapping")
    )
    #: Calls that a player might expect here, but that are not allowed now. A frontend can show them
    #: as disabled, with the step's `~Step.reason`.
    barred: tuple[Call, ...] = field(default=(), kw_only=True, converter=_calls)


@final
@frozen
class AskPick:
    """A step returns this to ask ``seat`` to pick from ``fewest`` to ``most`` of its cards.

    Everyone learns how many cards it picked. The cards move when the step ends, unless ``at_once``
    is true.
    """

    seat: int
    #: ``"discard"`` removes the cards from play, face down. ``"show"`` shows them to everyone, and
    #: they stay in the hand. ``"give"`` sends them to the seat ``to``, and no other seat sees them.
    action: Literal["discard", "show", "give"] = field(validator=among(["discard", "show", "give"]))
    fewest: int = field(default=1, validator=whole(low=0))
    #: By default, the same as ``fewest``.
    most: int = field(default=Factory(attrgetter("fewest"), takes_self=True), validator=whole(0))
    #: The seat that gets the cards, if the action is ``"give"``.
    to: int | None = field(default=None, kw_only=True)
    #: The only cards that may be picked. If you set this, ``fewest`` must be 0, because the seat
    #: may hold none of them. Everyone must also be able to see the picked cards.
    among: CardSet = field(default=CardSet.pack(), kw_only=True, converter=as_cardset)
    #: The prompt's sentence.
    question: str = field(kw_only=True, validator=a_line_of_text)
    #: Whether the seat must pick either ``most`` cards or none. ``fewest`` must be 0, and the
    #: ``question`` should say so.
    all_or_none: bool = field(default=False, kw_only=True, validator=a_flag)
    #: Whether everyone sees the cards that are discarded or given.
    face_up: bool = field(default=False, kw_only=True, validator=a_flag)
    #: Whether the cards move as soon as they are picked, so that the step's next pick can use them.
    at_once: bool = field(default=False, kw_only=True, validator=a_flag)

    @question.default
    def _default_question(self) -> str:
        to = "" if self.to is None else f" to seat {self.to}"
        return f"Pick {pick_size_in_words(self.fewest, self.most)} to {self.action}{to}."

    def __attrs_post_init__(self) -> None:
        if self.most < self.fewest:
            raise RulesError(f"a pick cannot be of {self.fewest} to {self.most} cards")
        if (self.action == "give") != (self.to is not None) or self.to == self.seat:
            raise RulesError("action='give' needs to=another seat, and other actions take no 'to'")
        if self.among != CardSet.pack() and (self.fewest or not is_public(self)):
            raise RulesError(
                "a pick among certain cards would tell the others what the seat holds, unless it "
                "is to show them or is face_up, and fewest is 0"
            )
        if self.all_or_none and (self.fewest or not self.most):
            raise RulesError("all_or_none needs fewest=0, and the number of cards as most")


def is_public(ask: AskPick) -> bool:
    """Return whether everyone sees the cards of a pick."""
    return ask.face_up or ask.action == "show"


def pick_size_in_words(fewest: int, most: int, all_or_none: bool = False) -> str:
    cards = counted(most, "card")
    if all_or_none:
        return f"either {cards} or none"
    if fewest == most:
        return cards
    return f"{fewest} to {cards}" if fewest else f"up to {cards}"


@final
@frozen
class AskPass:
    """A step returns this to ask all the seats to pass ``size`` cards at the same time.

    A step may do this only once. The engine calls `~Step.ask` again when all the seats have passed,
    and the cards move when the step ends.
    """

    direction: Direction = field(validator=among(get_args(Direction)))
    size: int = field(validator=whole(low=1))


@final
@frozen
class AskDouble:
    """A step returns this to ask ``seat`` which of the ``allowed`` seats it doubles.

    It must double all the seats in ``required``.
    """

    seat: int
    allowed: tuple[int, ...] = field(converter=sorted_seats)
    required: tuple[int, ...] = field(default=(), converter=sorted_seats)
    #: How many more times the seat must double the dealer, for the prompt.
    owed: int = field(default=0, kw_only=True, validator=whole(low=0))

    def __attrs_post_init__(self) -> None:
        if not self.allowed or not set(self.required) <= set(self.allowed):
            raise RulesError("AskDouble.allowed needs at least one seat, and all that are required")
