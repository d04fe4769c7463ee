"""What is worth taking in a contract, learnt by showing its scoring some made-up hands.

Asking the scoring, and not reading its fields, is what lets the bots play a user's own.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean, pstdev

from attrs import evolve, frozen

from trickcore import Contract, Outcome, ScoreItem
from trickcore._cards.card import CARDS
from trickcore._cards.masks import indexes
from trickcore._rules.outcome import add_up
from trickcore._rules.scoring import checked_items
from trickcore._table.trick import played_trick
from trickcore.rules import Dominoes

_PROBES = 96
_SIGNIFICANT = 4.0  # standard errors


@frozen
class Stakes:
    """Values to the seat that takes something. Above 0 is good, whichever score is best."""

    #: By card index, and by trick counting from 0.
    cards: tuple[float, ...]
    tricks: tuple[float, ...]
    #: Whether tricks are worth winning, all told; in dominoes, whether going out early is.
    eager: bool
    #: Whether the seat opposite scores what this one takes.
    partners: bool = False
    #: Whether taking every trick turns a loss into a gain.
    moon: bool = False
    #: About how many points a hand puts in play.
    scale: float = 1.0


def sign(contract: Contract) -> int:
    return 1 if contract.best == "high" else -1


def lead_over_others(scores: Sequence[float], seat: int) -> float:
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


@lru_cache(maxsize=256)
def stakes_of(contract: Contract) -> Stakes:
    good, seats = sign(contract), contract.seats
    if isinstance(contract.play, Dominoes):
        scores = contract.scoring.score(Outcome(seats=seats, out=range(seats)))
        eager = good * scores[0] >= good * scores[-1]
        return Stakes((), (), eager, scale=max(max(scores) - min(scores), 1))

    rng = Random(0)
    cards, tricks = [0.0] * len(CARDS), [0.0] * contract.hand_size
    partners, unexplained = False, []
    for _ in range(_PROBES):
        outcome = _made_up(contract, rng)
        running = checked_items(contract.scoring, evolve(outcome, is_over=False))
        won = list(_by_trick(running, outcome))
        for number, item in won:
            winner = outcome.tricks[number].winner
            if item.seat != winner:
                partners |= item.seat == (winner + seats // 2) % seats and item.kind == "partner"
            elif item.card is not None:
                cards[item.card._index] += good * item.points / _PROBES
            else:
                tricks[number] += good * item.points / _PROBES
        final, explained = contract.scoring.score(outcome), add_up((i for _, i in won), seats)
        unexplained.append(
            (outcome, [good * (f - e) for f, e in zip(final, explained, strict=True)])
        )
    _explain(unexplained, cards, tricks)

    sweep = contract.scoring.score(_made_up(contract, rng, winner=0))
    total = sum(cards) + sum(tricks)
    return Stakes(
        cards=tuple(round(value, 6) for value in cards),
        tricks=tuple(round(value, 6) for value in tricks),
        eager=total > 0,
        partners=partners,
        moon=total < 0 < good * lead_over_others(sweep, 0),
        scale=max(sum(map(abs, [*cards, *tricks])), pstdev(unexplained[0][1]), 1),
    )


def _by_trick(items: Iterable[ScoreItem], outcome: Outcome) -> Iterator[tuple[int, ScoreItem]]:
    """The items that name a card or a trick, each after its trick's number, counting from 0."""
    holding = {card: n for n, trick in enumerate(outcome.tricks) for card in trick.cards}
    for item in items:
        if item.trick is not None and 0 < item.trick <= len(outcome.tricks):
            yield item.trick - 1, item
        elif item.card in holding:
            yield holding[item.card], item


def _made_up(contract: Contract, rng: Random, winner: int | None = None) -> Outcome:
    """The pack in random tricks, each won by a random seat or by ``winner``."""
    seats, pack = contract.seats, list(indexes(contract.pack._mask))
    rng.shuffle(pack)
    tricks = []
    for start in range(0, len(pack), seats):
        cards = bytes(pack[start : start + seats])
        seat = rng.randrange(seats) if winner is None else winner
        leader = (seat - played_trick(0, cards, seats, None).winner) % seats
        tricks.append(played_trick(leader, cards, seats, None))
    return Outcome(tricks, moon="add")


def _explain(
    probes: list[tuple[Outcome, list[int]]], cards: list[float], tricks: list[float]
) -> None:
    """Put points that name no trick down to the cards and tricks that clearly go with them."""
    seats = len(probes[0][1])
    noise = pstdev([point for _, points in probes for point in points]) / len(probes) ** 0.5
    if not noise:
        return
    by_card: dict[int, list[float]] = {}
    by_trick: list[list[float]] = [[] for _ in tricks]
    for outcome, points in probes:
        for gains, trick in zip(by_trick, outcome.tricks, strict=True):
            gains.append(lead_over_others(points, trick.winner))
            for card in trick.cards:
                by_card.setdefault(card._index, []).append(gains[-1])
    usual = fmean(map(fmean, by_trick))
    limit = _SIGNIFICANT * noise * seats / (seats - 1)
    for index, gains in by_card.items():
        if abs(fmean(gains) - usual) > limit:
            cards[index] += fmean(gains) - usual
            usual -= (fmean(gains) - usual) / len(tricks)
    for number, gains in enumerate(by_trick):
        if abs(fmean(gains) - usual) > limit:
            tricks[number] += fmean(gains)
        elif abs(usual) > limit / len(tricks) ** 0.5:
            tricks[number] += usual
