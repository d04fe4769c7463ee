"""The plain scorings: points for cards, for tricks and for going out."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import final

from attrs import field, frozen

from trickcore._cards.cardset import CardSet
from trickcore._cards.masks import PACK, bit_of
from trickcore._cards.naming import each_of
from trickcore._checks import check_whole, tuple_of, whole
from trickcore._errors import RulesError
from trickcore._rules.play.rules import nonempty_cards
from trickcore._rules.scoring.item import Award, ScoreItem
from trickcore._rules.scoring.outcome import Outcome
from trickcore._rules.scoring.scoring import (
    Scoring,
    TrickCountScoring,
    check_has_tricks,
    compile_scoring,
    leaves_of,
    signs_of,
)
from trickcore._rules.scoring.tally import CompiledScoring, Tally, Values
from trickcore._rules.teams import Teams
from trickcore._wording import counted, listed, ordinal


class _WonInPlay(Scoring):
    """A scoring that gives ``points`` for something that a trick holds or is."""

    __slots__ = ()
    points: int

    def _signs(self, pack: CardSet) -> set[int]:
        return signs_of(self.points)

    def _check(self, seats: int, tricks: int) -> None:
        check_has_tricks(self, tricks)


def _counts_by_team(by_seat: Sequence[int], among: int, teams: Teams) -> tuple[int, ...]:
    if len(teams) < len(by_seat):
        by_seat = [sum([by_seat[seat] for seat in team]) for team in teams]
    return tuple([(mask & among).bit_count() for mask in by_seat])


def _card_key(cards: int, tally: Tally, unwon: int) -> Hashable:
    return (unwon & cards).bit_count(), _counts_by_team(tally.card_masks, cards, tally.teams)


def _trick_key(tricks: int, tally: Tally, unwon: int) -> Hashable:
    return _counts_by_team(tally.trick_masks, tricks, tally.teams)


def _compile_tricks(mask: int, points: int) -> CompiledScoring:
    tricks = Values.each(mask, points)
    return CompiledScoring(tricks=tricks, keys=(partial(_trick_key, tricks.scoring),))


@final
@frozen
class PerCard(_WonInPlay):
    """Each of ``cards`` scores ``points`` for the seat that takes it in a trick."""

    cards: CardSet = field(converter=nonempty_cards)
    points: int = field(validator=whole())

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        scoring = self.cards._mask
        for number, trick in enumerate(outcome.tricks, 1):
            for card in trick.cards:
                if bit_of(card) & scoring:
                    yield ScoreItem(
                        trick.winner, self.points, str(card), kind="card", card=card, trick=number
                    )
        if (taker := outcome.kitty_taker) is not None:
            for card in outcome.kitty & self.cards:
                yield ScoreItem(taker, self.points, f"{card} in the kitty", kind="card", card=card)

    def describe(self) -> str:
        cards = each_of(self.cards)
        if len(self.cards) > 1 and not cards.startswith("each"):
            cards = f"each of {cards}"
        return f"Taking {cards} scores {counted(self.points, 'point')}."

    def _compile(self, tricks: int) -> CompiledScoring:
        cards = Values.each(self.cards._mask, self.points)
        return CompiledScoring(cards=cards, keys=(partial(_card_key, cards.scoring),))

    def _signs(self, pack: CardSet) -> set[int]:
        return signs_of(self.points) if self.cards & pack else set()


@final
@frozen
class PerTrick(_WonInPlay):
    """Each trick scores ``points`` for its winner."""

    points: int = field(validator=whole())

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        for number, trick in enumerate(outcome.tricks, 1):
            yield ScoreItem(
                trick.winner, self.points, f"trick {number}", kind="trick", trick=number
            )

    def describe(self) -> str:
        return f"Each trick scores {counted(self.points, 'point')}."

    def _compile(self, tricks: int) -> CompiledScoring:
        return _compile_tricks(PACK, self.points)


@final
@frozen
class ForTrick(_WonInPlay):
    """The trick with this ``number`` scores ``points`` for its winner.

    The first trick is 1. The last trick is -1, and the one before it is -2.
    """

    number: int = field(validator=whole())
    points: int = field(validator=whole())

    def __attrs_post_init__(self) -> None:
        if self.number == 0:
            raise RulesError("ForTrick.number must not be 0")

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        tricks = outcome.hand_size or (len(outcome.tricks) if outcome.is_over else 0)
        if 0 < (number := trick_number(self, tricks)) <= len(outcome.tricks):
            winner = outcome.tricks[number - 1].winner
            yield ScoreItem(winner, self.points, f"trick {number}", kind="trick", trick=number)

    def describe(self) -> str:
        which = f"{ordinal(abs(self.number))} trick"
        if self.number < 0:
            which = "last trick" if self.number == -1 else f"{which} from the end"
        return f"The {which} scores {counted(self.points, 'point')}."

    def _compile(self, tricks: int) -> CompiledScoring:
        number = trick_number(self, tricks)
        return _compile_tricks(1 << number - 1 if number > 0 else 0, self.points)

    def _check(self, seats: int, tricks: int) -> None:
        super()._check(seats, tricks)
        if abs(self.number) > tricks:
            raise RulesError(f"there is no trick {self.number} in a hand of {tricks} tricks")


def trick_number(scoring: ForTrick, tricks: int) -> int:
    """Return the number of the scoring trick, counted from the first, in a hand of this size."""
    return scoring.number if scoring.number > 0 else tricks + 1 + scoring.number


@final
@frozen
class NoTricksBonus(TrickCountScoring):
    """A seat, or a team, that ends the hand without a trick scores ``points``."""

    points: int = field(validator=whole())

    def _awards(self, tally: Tally) -> Iterator[Award]:
        for team in tally.teams:
            has_played = not set(team) <= set(tally.context.sitting_out)
            if tally.is_over and has_played and not tally.tricks(team):
                yield Award(team[0], self.points, "no tricks", details={"tricks": 0})

    def _key(self, tally: Tally, unwon: int) -> Hashable:
        return tuple(map(bool, map(tally.tricks, tally.teams)))

    def _signs(self, pack: CardSet) -> set[int]:
        return signs_of(self.points)

    def describe(self) -> str:
        return f"Taking no trick scores {counted(self.points, 'point')}."


def _prizes(points: Iterable[int]) -> tuple[int, ...]:
    prizes = tuple_of("GoingOut.points", points, int, "a whole number")
    return tuple(check_whole("each of GoingOut.points", prize) for prize in prizes)


@final
@frozen
class GoingOut(TrickCountScoring):
    """In dominoes, the seats score ``points`` in the order of going out.

    Give one number for each seat, including the seat that is last.
    """

    points: tuple[int, ...] = field(converter=_prizes)

    def _signs(self, pack: CardSet) -> set[int]:
        return signs_of(*self.points)

    def _awards(self, tally: Tally) -> Iterator[Award]:
        for place, (seat, points) in enumerate(zip(tally.out, self.points, strict=False), 1):
            yield Award(
                seat, points, f"{ordinal(place)} place", kind="place", details={"place": place}
            )

    def _key(self, tally: Tally, unwon: int) -> Hashable:
        return tally.out

    def describe(self) -> str:
        return f"The players score {listed(self.points)}, in the order of going out."

    def _check(self, seats: int, tricks: int) -> None:
        if tricks:
            raise RulesError("GoingOut scores dominoes: in tricks all seats go out together")
        if len(self.points) != seats:
            raise RulesError(f"GoingOut needs {seats} scores, one a seat, not {len(self.points)}")


def card_and_trick_values(scoring: Scoring, tricks: int) -> CompiledScoring:
    """Return the points that the built-in parts give for cards and tricks, ignoring wrappers."""
    leaves = [compile_scoring(part, tricks) for part in leaves_of(scoring)]
    return CompiledScoring.merged([leaf for leaf in leaves if leaf is not None])
