"""A view of a hand that is being played somewhere else."""

from collections.abc import Iterable

from trickcore import Card, CardSet, Contract, Move, PassCards, RulesError, Scoresheet, View
from trickcore._cards.card import as_card
from trickcore._cards.cardset import card_list
from trickcore._checks import check_in_order, check_kind, check_seat, tuple_of
from trickcore._engine.hand_state import HandSetup
from trickcore._engine.next_hand import next_setup
from trickcore._engine.places import KITTY
from trickcore._engine.questions import PassQuestion, PickQuestion
from trickcore._engine.view_builder import ViewBuilder
from trickcore._rules.steps.asks import is_public
from trickcore._wording import short_repr


def view_from_moves(
    rules: Contract | Scoresheet,
    seat: int,
    hand: Iterable[Card | str] | str,
    moves: Iterable[tuple[int, Move]],
    dealer: int = 0,
    received: Iterable[Card | str] | str = (),
    turned: Card | str | None = None,
) -> View:
    """Build a seat's view from its own cards and the moves that it has seen.

    It must be that seat's turn after the last move.

    >>> from trickcore import Play
    >>> from trickcore.games import barbu
    >>> hand = "2C 3C 4C 5C 2D 3D 4D QD 2H 3H 4H QH 5H"
    >>> view_from_moves(barbu.NO_QUEENS, 1, hand, [(0, Play("5S"))]).legal_cards
    CardSet.parse('QD QH')

    :param rules: A contract. Or a scoresheet, for the next hand of its match.
    :param hand: The seat's cards as they were dealt. If it sees them a few at a time, give them in
        that order.
    :param moves: Each move as ``(seat, move)``. Leave out the cards that other seats passed or
        picked in secret. Such a pick is assumed to have the fewest cards that are allowed.
    :param dealer: The seat that dealt. It is ignored if you give a scoresheet.
    :param received: The cards that the seat got from other seats or from the kitty, in order.
    :param turned: The card that was turned up, if one was.
    :raises RulesError: if a move is impossible. The error says why.
    """
    check_kind("rules", rules, Contract | Scoresheet, "a Contract or a Scoresheet")
    if isinstance(rules, Contract):
        sheet, setup = None, HandSetup((rules,), check_seat(dealer, rules.seats, "dealer"))
    else:
        sheet, setup = rules, next_setup(rules)
    seats = setup.contracts[0].seats
    turned = None if turned is None else as_card(turned)
    unseen, gifts = list(card_list(hand)), list(card_list(received))
    dealt = CardSet() if setup.contracts[0].dealing.hands_face_down else CardSet(unseen)
    builder = ViewBuilder(setup, turned, check_seat(seat, seats), dealt)

    def skip_hidden_moves() -> None:
        receive_gifts()
        while (question := builder.state.question) is not None and seat not in question.to_act:
            if isinstance(question, PassQuestion):
                builder.apply_hidden(question.to_act[0], question.ask.size)
            elif isinstance(question, PickQuestion) and not is_public(question.ask):
                builder.apply_hidden(question.ask.seat, question.ask.fewest)
            else:
                break
            receive_gifts()

    def receive_gifts() -> None:
        for transfer in builder.unseen_receipts():
            if transfer.is_look:
                builder.receive(transfer, CardSet(unseen[: transfer.size]))
                del unseen[: transfer.size]
                continue
            if len(gifts) > transfer.size:
                check_in_order("received, if it is more than one gift,", received)
            if len(gifts) < transfer.size:
                source = "the kitty" if transfer.source == KITTY else f"seat {transfer.source}"
                raise RulesError(f"give the cards that came from {source} as received")
            builder.receive(transfer, CardSet(gifts[: transfer.size]))
            del gifts[: transfer.size]

    for number, pair in enumerate(tuple_of("moves", moves, tuple | list, "a seat and a move"), 1):
        if len(pair) != 2 or not isinstance(pair[1], Move):
            raise RulesError(f"move {number} must be a seat and a move, not {short_repr(pair)}")
        mover, move = check_seat(pair[0], seats), pair[1]
        skip_hidden_moves()
        try:
            if mover != seat and isinstance(move, PassCards):
                raise RulesError("leave out the other seats' passes, and give received instead")
            builder.apply(mover, move)
        except RulesError as error:
            raise RulesError(f"move {number}, seat {mover} cannot {move}: {error}") from None
    skip_hidden_moves()
    if gifts:
        raise RulesError(f"nobody has given seat {seat} {CardSet(gifts)}")
    view = builder.view(seat, sheet)
    if seat not in view.to_act:
        raise RulesError(f"it is not the turn of seat {seat}. {view.prompt.text}")
    return view
