"""What a play rule is shown when a seat must play a card."""

from attrs import frozen

from trickcore._cards.cardset import CardSet, from_mask
from trickcore._cards.masks import mask_of
from trickcore._table.trick import Trick, players_of


class HandUnknown(BaseException):
    """Raised when a rule reads the hand during inference.

    It does not derive from `Exception`, so that a rule's own ``except`` does not catch it.
    """


@frozen(repr=False)
class Turn:
    """What a `PlayRule` may read when a seat must play a card.

    Avoid reading `hand` and `cards` if you can. From a rule that reads neither, the bots can tell
    exactly which cards a seat cannot hold.
    """

    #: The trick so far. It has no cards when the seat is to lead.
    trick: Trick
    #: The finished tricks of this hand.
    tricks: tuple[Trick, ...]
    _hand: int | None = None
    _cards: int | None = None

    @property
    def seat(self) -> int:
        """The seat to play."""
        players = players_of(self.trick)
        return players[len(self.trick.cards) % len(players)]

    @property
    def played(self) -> CardSet:
        """Every card that has been played in this hand, including those of the current trick."""
        tricks = (*self.tricks, self.trick)
        return from_mask(mask_of(card._index for trick in tricks for card in trick.cards))

    @property
    def hand(self) -> CardSet:
        """All the cards that the seat holds."""
        if self._hand is None:
            raise HandUnknown
        return from_mask(self._hand)

    @property
    def cards(self) -> CardSet:
        """The seat's cards that the earlier rules allow. There is always at least one."""
        if self._cards is None:
            raise HandUnknown
        return from_mask(self._cards)

    def __repr__(self) -> str:
        return f"<Turn of seat {self.seat} in trick {len(self.tricks) + 1}>"
