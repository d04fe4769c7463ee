"""The events that `Match.events <trickcore.Match.events>` returns: what has happened in a game.

Every seat gets the same events, numbered from 0. If a seat may not see an event's cards, that field
is `None`. `CardsReceived` also differs, because it names the seat that passed cards to the viewer.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias, final

from attrs import field, frozen

from trickcore._cards.card import Card, Rank, Suit
from trickcore._cards.cardset import CardSet
from trickcore._checks import namer
from trickcore._moves.moves import Call, Declare, call_in_words, declaration_in_words
from trickcore._table.trick import Trick
from trickcore._wording import counted, listed, ordinal, sentence

if TYPE_CHECKING:
    from trickcore._rules.result import Result

__all__ = [
    "Called",
    "CardPlayed",
    "CardTurned",
    "CardsGiven",
    "CardsPassed",
    "CardsPicked",
    "CardsReceived",
    "CardsSeen",
    "DealtAgain",
    "Declared",
    "Doubled",
    "Event",
    "HandDealt",
    "HandScored",
    "KittyShown",
    "KittyTaken",
    "MatchEnded",
    "MoonChosen",
    "SatOut",
    "SidesSet",
    "Skipped",
    "ThrownIn",
    "TrickWon",
    "TrumpMade",
    "TurnedCardTaken",
    "WentOut",
]

# `trickcore.records` checks fields marked "seat" or "scores" against the number of seats.
_Seat: TypeAlias = Annotated[int, "seat"]
_SeatNamer: TypeAlias = Callable[[int], str]


@frozen
class _Event(ABC):
    #: The event's position among all the events, counting from 0.
    number: int

    def describe(self, names: Sequence[str] | None = None) -> str:
        """Return the event as a sentence, with the players' ``names`` instead of seat numbers."""
        return self._text("Seat {}".format if names is None else namer(names))

    @abstractmethod
    def _text(self, name: _SeatNamer) -> str: ...


@final
@frozen
class HandDealt(_Event):
    """A hand was dealt. ``cards`` are the viewer's own, and empty if they were dealt face down."""

    hand_number: int
    dealer: _Seat
    cards: CardSet | None

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.dealer)} dealt hand {self.hand_number}."


@final
@frozen
class Declared(_Event):
    """The dealer chose the contract."""

    seat: _Seat
    contract: str
    trump: Suit | None
    base: Rank | None

    def _text(self, name: _SeatNamer) -> str:
        words = declaration_in_words(Declare(self.contract, self.trump, self.base))
        return f"{name(self.seat)} declared {words}."


@final
@frozen
class CardsPassed(_Event):
    """A seat chose the cards that it passes. Only that seat sees ``cards``."""

    seat: _Seat
    to: _Seat
    cards: CardSet | None

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.seat)} passed {self.cards or 'cards'} to {name(self.to)}."


@final
@frozen
class CardsReceived(_Event):
    """All the seats have passed, and the cards have moved. The viewer got ``cards`` from
    ``giver``.
    """

    giver: _Seat | None
    cards: CardSet | None

    def _text(self, name: _SeatNamer) -> str:
        if self.giver is None:
            return "The passed cards changed hands."
        return f"{self.cards} came from {name(self.giver)}."


@final
@frozen
class Doubled(_Event):
    """A seat took its turn to double ``seats``, which may be none."""

    seat: _Seat
    seats: tuple[_Seat, ...]

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.seat)} doubled {listed(map(name, self.seats)) or 'nobody'}."


@final
@frozen
class CardTurned(_Event):
    """A card was turned face up after the deal."""

    card: Card

    def _text(self, name: _SeatNamer) -> str:
        return f"{self.card} was turned up."


@final
@frozen
class Called(_Event):
    """A seat made a call, such as a bid."""

    seat: _Seat
    call: Call
    #: A few words to show beside the seat, such as ``Bid 3`` or ``Nil``.
    label: str = field(kw_only=True, eq=False, repr=False)
    #: What the seat did, in the words of the step that asked it, such as ``bid nil``.
    description: str = field(kw_only=True, eq=False, repr=False)

    @label.default
    def _default_label(self) -> str:
        return self.call.label

    @description.default
    def _default_description(self) -> str:
        return f"called {call_in_words(self.call)}"

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.seat)} {self.description}."


@final
@frozen
class CardsPicked(_Event):
    """A seat picked ``count`` cards. Unless they are face up, only that seat sees ``cards``."""

    seat: _Seat
    action: Literal["discard", "show", "give"]
    #: The seat that receives the cards, if the action is ``"give"``.
    to: _Seat | None
    count: int
    cards: CardSet | None

    def _text(self, name: _SeatNamer) -> str:
        verb = {"discard": "discarded", "show": "showed", "give": "gave"}[self.action]
        what = self.cards or (counted(self.count, "card") if self.count else "nothing")
        receiver = "" if self.to is None else f" to {name(self.to)}"
        return f"{name(self.seat)} {verb} {what}{receiver}."


@final
@frozen
class CardsGiven(_Event):
    """Cards that ``giver`` picked have reached seat ``to``. Only those two see hidden cards."""

    giver: _Seat
    to: _Seat
    cards: CardSet | None

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.to)} got {self.cards or 'cards'} from {name(self.giver)}."


@final
@frozen
class TrumpMade(_Event):
    """The trump suit was set. ``seat`` chose it, or is `None` if no seat did."""

    trump: Suit
    seat: _Seat | None

    def _text(self, name: _SeatNamer) -> str:
        if self.seat is None:
            return f"{self.trump.name.title()} are trumps."
        return f"{name(self.seat)} made {self.trump.name.lower()} trumps."


@final
@frozen
class TurnedCardTaken(_Event):
    """A seat took the turned card into its hand."""

    seat: _Seat
    card: Card

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.seat)} took up {self.card}."


@final
@frozen
class SatOut(_Event):
    """A seat takes no part in the play of this hand."""

    seat: _Seat

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.seat)} sat out."


@final
@frozen
class ThrownIn(_Event):
    """The hand is :term:`thrown in`: it is not played, and nobody scores."""

    def _text(self, name: _SeatNamer) -> str:
        return "The hand was thrown in."


@final
@frozen
class DealtAgain(_Event):
    """The deal is void: it has no score, and the same dealer deals the hand again."""

    #: Why, as a sentence.
    reason: str

    def _text(self, name: _SeatNamer) -> str:
        return f"{sentence(self.reason)} The cards are dealt again."


@final
@frozen
class CardsSeen(_Event):
    """A seat looked at ``count`` of its face-down cards. Only that seat sees ``cards``."""

    seat: _Seat
    count: int
    cards: CardSet | None

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.seat)} looked at {self.cards or counted(self.count, 'card')}."


@final
@frozen
class KittyTaken(_Event):
    """A seat took ``count`` cards from the kitty. Only that seat sees ``cards``."""

    seat: _Seat
    count: int
    cards: CardSet | None

    def _text(self, name: _SeatNamer) -> str:
        cards = self.cards or counted(self.count, "face-down card")
        return f"{name(self.seat)} picked up {cards}."


@final
@frozen
class KittyShown(_Event):
    """The play is over, and all see the face-down cards. ``seat`` takes them, if any does."""

    cards: CardSet
    seat: _Seat | None

    def _text(self, name: _SeatNamer) -> str:
        taker = "" if self.seat is None else f", which went to {name(self.seat)}"
        return f"The face-down cards were shown: {self.cards}{taker}."


@final
@frozen
class SidesSet(_Event):
    """A step decided the teams for this hand."""

    teams: tuple[tuple[_Seat, ...], ...]

    def _text(self, name: _SeatNamer) -> str:
        sides = [listed(map(name, team)) for team in sorted(self.teams, key=len)]
        return f"The sides are {' against '.join(sides)}."


@final
@frozen
class CardPlayed(_Event):
    """A card went to the trick or the layout."""

    seat: _Seat
    card: Card

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.seat)} played {self.card}."


@final
@frozen
class TrickWon(_Event):
    """A trick was finished, and ``seat`` won it."""

    seat: _Seat
    trick: Trick

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.seat)} took {self.trick}."


@final
@frozen
class Skipped(_Event):
    """In dominoes, a seat had no card that fits."""

    seat: _Seat

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.seat)} could not play."


@final
@frozen
class WentOut(_Event):
    """In dominoes, a seat played its last card. ``place`` counts from 1."""

    seat: _Seat
    place: int

    def _text(self, name: _SeatNamer) -> str:
        return f"{name(self.seat)} went out {ordinal(self.place)}."


@final
@frozen
class MoonChosen(_Event):
    """The seat that shot the moon chose how it scores."""

    seat: _Seat
    choice: Literal["add", "subtract"]

    def _text(self, name: _SeatNamer) -> str:
        how = "add the points to the others" if self.choice == "add" else "subtract the points"
        return f"{name(self.seat)} shot the moon and chose to {how}."


@final
@frozen
class HandScored(_Event):
    """A hand ended. ``totals`` include it, and are `None` in a `~trickcore.Deal` alone."""

    result: Result
    totals: Annotated[tuple[int, ...], "scores"] | None

    def _text(self, name: _SeatNamer) -> str:
        result = self.result
        moon = "".join(
            f"{listed(map(name, team))} {item.reason}. "
            for item in result.items
            for team in result.contract._compiled.scoring_teams
            if item.kind == "moon" and item.seat in team
        )
        scores = ", ".join(f"{name(seat)} {score}" for seat, score in enumerate(result.scores))
        return f"{moon}Hand {result.number} scored: {scores}."


@final
@frozen
class MatchEnded(_Event):
    """The match is over."""

    totals: Annotated[tuple[int, ...], "scores"]
    winners: tuple[_Seat, ...]

    def _text(self, name: _SeatNamer) -> str:
        return f"{listed(map(name, self.winners))} won with {self.totals[self.winners[0]]}."


Event: TypeAlias = (
    HandDealt
    | Declared
    | CardsPassed
    | CardsReceived
    | Doubled
    | CardPlayed
    | TrickWon
    | Skipped
    | WentOut
    | MoonChosen
    | HandScored
    | MatchEnded
    | CardTurned
    | Called
    | CardsPicked
    | CardsGiven
    | TrumpMade
    | TurnedCardTaken
    | SatOut
    | ThrownIn
    | DealtAgain
    | CardsSeen
    | KittyTaken
    | KittyShown
    | SidesSet
)
