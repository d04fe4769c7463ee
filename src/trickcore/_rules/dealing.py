"""How many cards each seat is dealt, and whether one is turned up."""

from abc import ABC, abstractmethod
from typing import Literal, final

from attrs import field, frozen

from trickcore._cards.cardset import CardSet
from trickcore._checks import a_flag, check_kind, whole
from trickcore._errors import RulesError
from trickcore._rule_object import Rule, brief_repr
from trickcore._wording import counted, short_repr


class Dealing(Rule, ABC):
    """Says how many cards each seat gets. Any cards that are left over are the :term:`kitty`."""

    __slots__ = ()

    @abstractmethod
    def hand_size(self, pack: CardSet, seats: int) -> int:
        """Return how many cards each seat is dealt."""

    @property
    def turn_up(self) -> bool | Literal["dealers_last"]:
        """Whether a card is turned face up after the deal.

        With `True` it is the next card of the pack. With ``"dealers_last"`` it is the dealer's last
        card, which stays in the dealer's hand.
        """
        return False

    @property
    def hands_face_down(self) -> bool:
        """Whether the seats do not see their cards at first.

        A seat then sees them when a step's `Ruling` lets it look, or when it has to choose one of
        them.
        """
        return False


@final
@frozen
class WholePack(Dealing):
    """The whole pack is dealt out evenly."""

    def hand_size(self, pack: CardSet, seats: int) -> int:
        return len(pack) // seats


@final
@frozen(repr=False)
class Each(Dealing):
    """Each seat is dealt this many ``cards``."""

    cards: int = field(validator=whole(low=1))
    #: See `Dealing.turn_up`.
    turn_up: bool | Literal["dealers_last"] = False
    #: See `Dealing.hands_face_down`.
    hands_face_down: bool = field(default=False, kw_only=True, validator=a_flag)

    __repr__ = brief_repr

    def hand_size(self, pack: CardSet, seats: int) -> int:
        return self.cards

    def describe(self) -> str:
        return f"Each player is dealt {counted(self.cards, 'card')}.{manner_in_words(self)}"


WHOLE_PACK = WholePack()


def checked_hand_size(dealing: Dealing, pack: CardSet, seats: int) -> int:
    """Return how many cards each seat gets, or raise if the pack cannot be dealt that way."""
    if isinstance(dealing, WholePack) and (not pack or len(pack) % seats):
        raise RulesError(f"{len(pack)} cards cannot be dealt evenly to {seats} seats")
    name, size, turn_up = type(dealing).__name__, dealing.hand_size(pack, seats), dealing.turn_up
    if type(size) is not int or size < 1:
        raise RulesError(f"{name}.hand_size must return 1 or more cards, not {short_repr(size)}")
    if type(turn_up) is not bool and turn_up != "dealers_last":
        raise RulesError(
            f"{name}.turn_up must be True, False or 'dealers_last', not {short_repr(turn_up)}"
        )
    check_kind(f"{name}.hands_face_down", dealing.hands_face_down, bool, "True or False")
    if size * seats + int(turn_up is True) > len(pack):
        turned = " and one to turn up" if turn_up is True else ""
        raise RulesError(
            f"a pack of {len(pack)} does not have {counted(size, 'card')} for each of "
            f"{seats} seats{turned}"
        )
    return size


def manner_in_words(dealing: Dealing) -> str:
    """Return sentences to follow another, on any cards that are dealt face down or turned up."""
    text = " Nobody looks at them yet." if dealing.hands_face_down else ""
    if dealing.turn_up == "dealers_last":
        text += " The dealer's last card is turned up for all to see, and the dealer keeps it."
    elif dealing.turn_up:
        text += " The next card is turned up."
    return text
