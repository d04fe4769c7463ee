"""The plain scorings: points for cards, for tricks and for going out."""

from collections.abc import Iterable, Iterator
from typing import final

from attrs import field, frozen

from trickcore._cards.cardset import CardSet
from trickcore._cards.naming import each_of
from trickcore._checks import check_whole, tuple_of, whole
from trickcore._errors import RulesError
from trickcore._rules.outcome import Outcome, ScoreItem
from trickcore._rules.play_rules import some_cards
from trickcore._rules.scoring import Scoring
from trickcore._wording import counted, listed, ordinal


class _Plain(Scoring):
    """A scoring that wraps no other, and is for tricks unless it says otherwise."""

    __slots__ = ()
    points: int | tuple[int, ...]

    def _may_ask(self) -> bool:
        return False

    def _may_be_positive(self) -> bool:
        return max(self.points if isinstance(self.points, tuple) else [self.points]) > 0

    def _check(self, seats: int, tricks: int) -> None:
        if not tricks:
            raise RulesError(f"{type(self).__name__} cannot score dominoes, which has no tricks")


@final
@frozen
class PerCard(_Plain):
    """Each of ``cards`` scores ``points`` for the seat that takes it in a trick."""

    cards: CardSet = field(converter=some_cards)
    points: int = field(validator=whole())

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        scoring = self.cards._mask
        for number, trick in enumerate(outcome.tricks, 1):
            for card in trick.cards:
                if card._bit & scoring:
                    yield ScoreItem(
                        trick.winner, self.points, str(card), kind="card", card=card, trick=number
                    )

    def describe(self) -> str:
        cards = each_of(self.cards)
        if len(self.cards) > 1 and not cards.startswith("each"):
            cards = f"each of {cards}"
        return f"Taking {cards} scores {counted(self.points, 'point')}."


@final
@frozen
class PerTrick(_Plain):
    """Each trick scores ``points`` for its winner."""

    points: int = field(validator=whole())

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        for number, trick in enumerate(outcome.tricks, 1):
            yield ScoreItem(
                trick.winner, self.points, f"trick {number}", kind="trick", trick=number
            )

    def describe(self) -> str:
        return f"Each trick scores {counted(self.points, 'point')}."


@final
@frozen
class ForTrick(_Plain):
    """The trick with this ``number``, counting from 1, scores ``points`` for its winner."""

    number: int = field(validator=whole(low=1))
    points: int = field(validator=whole())

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        for trick in outcome.tricks[self.number - 1 : self.number]:
            reason = f"trick {self.number}"
            yield ScoreItem(trick.winner, self.points, reason, kind="trick", trick=self.number)

    def describe(self) -> str:
        return f"The {ordinal(self.number)} trick scores {counted(self.points, 'point')}."

    def _check(self, seats: int, tricks: int) -> None:
        super()._check(seats, tricks)
        if self.number > tricks:
            raise RulesError(f"there is no trick {self.number} in a hand of {tricks} tricks")


@final
@frozen
class NoTricksBonus(_Plain):
    """A seat that ends the hand without a trick scores ``points``."""

    points: int = field(validator=whole())

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        if outcome.is_over:
            winners = {trick.winner for trick in outcome.tricks}
            for seat in range(outcome.seats):
                if seat not in winners:
                    yield ScoreItem(seat, self.points, "no tricks")

    def describe(self) -> str:
        return f"Taking no trick scores {counted(self.points, 'point')}."


def _prizes(points: Iterable[int]) -> tuple[int, ...]:
    prizes = tuple_of("GoingOut.points", points, int, "a whole number")
    return tuple(check_whole("each of GoingOut.points", prize) for prize in prizes)


@final
@frozen
class GoingOut(_Plain):
    """In dominoes, the seats score ``points`` in the order of going out, the last included."""

    points: tuple[int, ...] = field(converter=_prizes)

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        for place, (seat, points) in enumerate(zip(outcome.out, self.points, strict=False), 1):
            yield ScoreItem(seat, points, f"{ordinal(place)} place", kind="place")

    def describe(self) -> str:
        return f"The seats score {listed(self.points)}, in the order of going out."

    def _check(self, seats: int, tricks: int) -> None:
        if tricks:
            raise RulesError("GoingOut scores dominoes: in tricks all seats go out together")
        if len(self.points) != seats:
            raise RulesError(f"GoingOut needs {seats} scores, one a seat, not {len(self.points)}")
