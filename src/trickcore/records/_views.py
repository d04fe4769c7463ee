"""Reading a view back from JSON, by replaying its moves as its seat saw them."""

from typing import Any

from attrs import evolve

from trickcore import (
    Card,
    CardSet,
    Contract,
    Game,
    Play,
    Rank,
    RecordError,
    Result,
    ScoreItem,
    Scoresheet,
    Suit,
    View,
)
from trickcore._engine.hand_state import HandSetup, dealt_again
from trickcore._engine.next_hand import next_setup
from trickcore._engine.scoresheet import with_result
from trickcore._engine.view_builder import ViewBuilder
from trickcore.records._from_json import DoublingTurn, MessageReader, Seat, check_same, read_message
from trickcore.records._moves import read_sent_move
from trickcore.records._parsing import expect, expect_ints, expect_object, get_field, read_cards
from trickcore.records._to_json import to_json

_WHERE = "the view"


def view_from_json(data: object, game: Game | Contract) -> View:
    """Read a view of this game from the output of `to_json`, as data or as text.

    The view has the same prompt, legal moves and refusals as the original, and a bot makes the same
    choice from it. Its `~trickcore.View.results` have their scores, but not their calls or the
    reasons for the scores.

    :param game: The game. For a view of a single `~trickcore.Deal`, give its contract.
    :raises RecordError: if no deal could produce this view.
    """
    with read_message(data, _WHERE) as message:
        reader = _ViewReader(game, message)
        sheet, setup = reader.read_sheet_and_setup()
        view = reader.replay(setup, sheet)
        check_same(message, to_json(view), _WHERE)
    return view


class _ViewReader(MessageReader):
    def __init__(self, game: Game | Contract, message: dict[str, object]) -> None:
        super().__init__(game)
        self._message = message

    def field(self, key: str, hint: object) -> Any:
        return self.read(get_field(self._message, key, _WHERE), hint, f"{_WHERE}, {key}")

    def _list(self, key: str) -> list[object]:
        return expect(get_field(self._message, key, _WHERE), list, f"{_WHERE}, {key}")

    def _ints(self, key: str) -> tuple[int, ...]:
        return expect_ints(self._list(key), f"{_WHERE}, {key}")

    def read_sheet_and_setup(self) -> tuple[Scoresheet | None, HandSetup]:
        game, dealer = self.game, self.field("dealer", Seat)
        if get_field(self._message, "game", _WHERE) is None:
            if len(game.contracts) > 1:
                raise RecordError(f"{_WHERE} is of a lone deal: give its contract, and not a game")
            return None, HandSetup(game.contracts, dealer)

        rows = [expect_object(row, f"{_WHERE}, results") for row in self._list("results")]
        totals = self._ints("totals")
        scores = [expect_ints(row.get("scores"), f"{_WHERE}, results, scores") for row in rows]
        if any(len(each) != game.seats for each in (totals, *scores)):
            raise RecordError(f"{_WHERE}: totals and scores need a number for each seat")
        carried = self._ints("carried_before")
        first = self.read(rows[0].get("dealer"), Seat, f"{_WHERE}, results") if rows else dealer
        start = [total - sum(each[seat] for each in scores) for seat, total in enumerate(totals)]
        if len(carried) not in (0, game.seats):
            raise RecordError(f"{_WHERE}, carried_before: expected a number for each seat")
        sheet = Scoresheet(game, first, tuple(start), carried)
        setup, winners = next_setup(sheet), self.field("winners", tuple[Seat, ...])
        for number, row in enumerate(rows, 1):
            is_last = bool(winners) and number == len(rows)
            if is_last:
                carried = self._ints("carried")
            # The ending is not evaluated again, because it may need data that the rows leave out.
            sheet = with_result(sheet, self._read_result(row, number, carried, setup))
            if not is_last:
                setup = next_setup(sheet)
        return evolve(sheet, winners=winners), setup

    def _read_result(
        self, row: dict[str, object], number: int, carried: tuple[int, ...], setup: HandSetup
    ) -> Result:
        where, dealer = f"{_WHERE}, result {number}", setup.dealer
        contract = next((c for c in setup.contracts if c.name == row.get("contract")), None)
        if contract is None:
            raise RecordError(f"{where}: its contract was not open to seat {dealer}")
        trump = self.read(row.get("trump"), Suit | None, where)
        base = self.read(row.get("base"), Rank | None, where)
        doubles = self.read(row.get("doubles", []), tuple[DoublingTurn, ...], f"{where}, doubles")
        scores = expect_ints(row["scores"], where)
        items = tuple(ScoreItem(s, n, "this hand", kind="entered") for s, n in enumerate(scores))
        return Result(
            number, dealer, contract, trump, base, doubles, items, scores, carried=carried
        )

    def replay(self, setup: HandSetup, sheet: Scoresheet | None) -> View:
        seat = self.field("seat", Seat | None)
        dealt = CardSet() if seat is None else read_cards(self._list("dealt"), f"{_WHERE}, dealt")
        setup = dealt_again(setup, self.field("redeals", int))
        turned, kitty = self.field("turned", Card | None), self.field("kitty", CardSet)
        drawn = list(self.field("drawn", tuple[CardSet, ...]))
        builder = ViewBuilder(setup, turned, seat, dealt, kitty)
        plays = list(self._list("plays"))

        def apply_plays() -> None:
            where = f"{_WHERE}, plays"
            for pair in (expect(each, list, where) for each in plays):
                if len(pair) != 2:
                    raise RecordError(f"{where}: expected a seat and its card")
                player, card = self.read(pair[0], Seat, where), self.read(pair[1], Card, where)
                builder.apply(player, Play(card))
            plays.clear()

        def draw() -> None:
            for transfer in builder.unseen_receipts():
                if not transfer.is_between_seats:
                    builder.receive(transfer, drawn.pop(0) if drawn else CardSet())

        draw()
        where = f"{_WHERE}, steps"
        for step in (expect_object(each, where) for each in self._list("steps")):
            if builder.state.question is None:
                apply_plays()
            mover = self.read(step.get("seat"), Seat, where)
            if step.get("move") is None:
                builder.apply_hidden(mover, expect(step.get("size"), int, f"{where}, size"))
            else:
                builder.apply(mover, read_sent_move(step["move"], where))
            draw()
        apply_plays()
        if builder.unseen_receipts():
            raise RecordError(f"{where}: the cards that seat {seat} was given are missing")
        to_act = self.field("to_act", tuple[Seat, ...])
        return builder.view(to_act[0] if to_act else None, sheet)
