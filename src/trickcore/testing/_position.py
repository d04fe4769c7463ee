"""Setting a position up from text."""

from collections.abc import Sequence

from attrs import evolve

from trickcore import (
    CardSet,
    Contract,
    Deal,
    Declare,
    IllegalMove,
    Play,
    Rank,
    RulesError,
    Scoring,
    Suit,
    Trick,
)
from trickcore._cards.card import rank_from_text, suit_from_text
from trickcore._cards.cardset import card_list, repeats_in_words
from trickcore._checks import check_kind, tuple_of
from trickcore._rules.dealing import WHOLE_PACK
from trickcore._rules.scoring.points import trick_number
from trickcore._rules.scoring.scoring import needs_of, rewritten
from trickcore._rules.steps.passing import HOLD
from trickcore.rules import DealerLeads, ForTrick, PerTrick, Tricks
from trickcore.testing._hand_filling import fill_for_dominoes, fill_for_tricks


def position(
    contract: Contract,
    *,
    hand: CardSet | str,
    trick: str = "",
    before: Sequence[str] = (),
    layout: str = "",
    others: Sequence[CardSet | str] = (),
    trump: Suit | str | None = None,
    base: Rank | str | None = None,
) -> Deal:
    """Return a deal in which seat 0 holds ``hand``, and it is seat 0's turn to play.

    >>> from trickcore.games import barbu
    >>> position(barbu.NO_QUEENS, trick="5S", hand="3C QC QD").legal_cards
    CardSet.parse('QC QD')

    For a contract of tricks, the deal uses a smaller pack, so that these are the last cards of the
    hand. Your own rules see only a shorter hand. A `~trickcore.rules.ForTrick` keeps its distance
    from the last trick, and is dropped if its trick is already past.

    For dominoes, the deal uses the whole pack, and cards that cannot be played are added to
    ``hand``.

    The contract's passing and its other steps are left out. So is any built-in scoring that needs
    their calls.

    :param trick: The cards already played to this trick, by the seats just before seat 0.
    :param before: The earlier tricks, each with its first card first.
    :param layout: In dominoes, the cards on the table, in the order played.
    :param others: The cards of seats 1, 2 and so on. By default, any cards that fit the play so
        far.
    :param trump: The trump suit, if the contract has no fixed one.
    :param base: The base rank in dominoes, if the contract has no fixed one.
    """
    check_kind("the contract", contract, Contract, "a Contract")
    check_kind("trick", trick, str, 'cards as text, such as "2C 5C"')
    check_kind("layout", layout, str, 'cards as text, such as "8C 9C"')
    suit, rank = suit_from_text(trump), rank_from_text(base)
    check_kind("base", rank, Rank | None, "a Rank or None")
    before = tuple_of("before", before, str, "a trick as text")
    held = [CardSet(cards) for cards in (hand, *tuple_of("others", others, CardSet | str, "cards"))]
    held += [CardSet()] * (contract.seats - len(held))
    named = card_list(" ".join([*map(str, held), trick, *before, layout]))
    if duplicates := repeats_in_words(named):
        raise RulesError(f"{duplicates} in the position more than once")
    wrong_arguments = layout if isinstance(contract.play, Tricks) else (trick or before)
    if wrong_arguments:
        raise RulesError("a layout is for dominoes, and tricks are for the other contracts")
    spare = contract.pack - CardSet(named)
    if isinstance(contract.play, Tricks):
        play = contract.play
        if play.trump == "by_step":
            play = evolve(play, trump=suit)
        tricks = _parse_tricks(
            [*before, trick], contract.seats, play, contract._compiled.fixed_trump or suit
        )
        plays = [each for one_trick in tricks for each in one_trick.plays]
        hands = fill_for_tricks(play, held, tricks, spare)
        contract = _shorten_contract(contract, play, hands)
    else:
        plays, hands = fill_for_dominoes(
            contract.play, held, card_list(layout), spare, contract._compiled.fixed_base or rank
        )
        contract = evolve(contract, passing=HOLD, steps=())

    deal = Deal.start(contract, hands, plays[0][0] if plays else 0)
    try:
        if contract._compiled.declared_with:
            deal = deal.apply(deal.dealer, Declare(contract.name, suit, rank))
        for seat, card in plays:
            deal = deal.apply(seat, Play(card))
    except IllegalMove as error:
        raise RulesError(f"the position cannot be reached: {error}") from None
    if deal.to_act != (0,):
        raise RulesError("the position cannot be reached: seat 0 would have no card to play")
    return deal


def _parse_tricks(texts: list[str], seats: int, play: Tricks, trump: Suit | None) -> list[Trick]:
    """Return the tricks, each led by the previous winner, with seat 0 to play in the last."""
    tricks: list[Trick] = []
    for text in reversed(texts):
        trick = Trick(0, text, seats, trump, order=play.order)
        if trick.is_complete != bool(tricks):
            raise RulesError(
                f"earlier tricks need {seats} cards, and the current one fewer: {text!r}"
            )
        leader = tricks[0].leader - trick.winner if tricks else -len(trick.cards)
        tricks.insert(0, evolve(trick, leader=leader % seats))
    return tricks


def _shorten_contract(contract: Contract, play: Tricks, hands: list[CardSet]) -> Contract:
    pack = CardSet(card for hand in hands for card in hand)
    missing = contract.hand_size - len(hands[0])
    needy = [part for part, _ in needs_of(contract.scoring)]

    def renumber(part: Scoring) -> Scoring | None:
        if not isinstance(part, ForTrick):
            return None if part in needy else part
        number = trick_number(part, contract.hand_size) - missing
        return ForTrick(number, part.points) if number > 0 else None

    return evolve(
        contract,
        pack=pack,
        passing=HOLD,
        dealing=WHOLE_PACK,
        steps=(),
        play=evolve(
            play,
            opening=DealerLeads(),
            stop_after=play.stop_after & pack,
            kitty="hidden" if play.kitty == "hidden" else "shown",
        ),
        scoring=rewritten(contract.scoring, renumber) or PerTrick(0),
    )
