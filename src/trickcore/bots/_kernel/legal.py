"""A contract's play rules, applied to the hand in every lane."""

from trickcore import Suit, Trick
from trickcore._cards.card import CARDS, SUIT_LENGTH
from trickcore._cards.masks import indexes
from trickcore._rules.clause import Clause
from trickcore._rules.play_rules import legal_cards
from trickcore._table.trick import played_trick
from trickcore.bots._kernel.lanes import any_of, by_bit, by_lane
from trickcore.bots._kernel.table import Rows, Table, rows_of
from trickcore.rules import Tricks


class ByClause:
    """Built-in rules: each clause narrows all the lanes at once, as `Clause.allowed` does one."""

    def __init__(self, clauses: tuple[Clause, ...], table: Table) -> None:
        self._table, self._clauses = table, clauses
        self._binding = [table.every] * len(clauses)

    def legal(self) -> Rows:
        table = self._table
        rows = rows_of(table.hand())
        for clause, binding in zip(self._clauses, self._binding, strict=True):
            if binding and clause.applies(table.place == 0, table.tricks == 0):
                rows = self._narrowed(rows, clause, binding)
        return rows

    def _narrowed(self, rows: Rows, clause: Clause, binding: int) -> Rows:
        table, every = self._table, self._table.every
        # For each suit: the ranks that are always allowed, and the lanes that allow the rest.
        fixed = [clause.cards >> SUIT_LENGTH * suit for suit in range(len(rows))]
        extra = list(table.led) if clause.led_suit else [0] * len(rows)
        overtrump = table.trump if clause.trumps == "winning" else None
        if table.trump is not None and clause.trumps == "any":
            extra[table.trump] = every

        able, winning = 0, []
        for suit, row in enumerate(rows):
            if suit == overtrump:
                winning = table.beats([every if s == suit else 0 for s in range(len(rows))])
                able |= any_of(held & wins for held, wins in zip(row, winning, strict=True))
                continue
            needed = fixed[suit] & ~(clause.spared >> SUIT_LENGTH * suit) & _WHOLE_SUIT
            able |= any_of(row[rank] for rank in indexes(needed))
            able |= extra[suit] and extra[suit] & any_of(row)
        waived = able & binding ^ every

        narrowed = []
        for suit, row in enumerate(rows):
            keep, ranks = waived | extra[suit], fixed[suit]
            if suit == overtrump:
                row = [held & (waived | wins) for held, wins in zip(row, winning, strict=True)]
            elif ranks & _WHOLE_SUIT:
                row = [held if ranks >> rank & 1 else held & keep for rank, held in enumerate(row)]
            else:
                row = [held & keep for held in row]
            narrowed.append(row)
        return narrowed

    def played(self, cards: list[int]) -> None:
        for i, clause in enumerate(self._clauses):
            if clause.until and self._binding[i]:
                lapsing = any_of(cards[index] for index in indexes(clause.until))
                self._binding[i] ^= self._binding[i] & lapsing


_WHOLE_SUIT = (1 << SUIT_LENGTH) - 1


class ByAsking:
    """Rules with a user's among them: each lane's hand is taken out, and put to every rule."""

    def __init__(self, play: Tricks, trump: Suit | None, table: Table) -> None:
        self._table, self._rules = table, play.rules
        self._count = table.every.bit_length()
        self._tricks: list[tuple[Trick, ...]] = [()] * self._count
        self._trick = [
            played_trick(seat.bit_length() - 1, b"", table.seats, trump)
            for seat in by_lane(table.turn, self._count)
        ]

    def legal(self) -> Rows:
        hands = by_lane(self._table.hand(), self._count)
        lanes = zip(self._trick, self._tricks, hands, strict=True)
        return rows_of(by_bit((legal_cards(self._rules, *lane) for lane in lanes), len(CARDS)))

    def played(self, cards: list[int]) -> None:
        for lane, card in enumerate(by_lane(cards, self._count)):
            if card:
                was = self._trick[lane]
                down = bytes([*(c._index for c in was.cards), card.bit_length() - 1])
                trick = played_trick(was.leader, down, was.seats, was.trump)
                if trick.is_complete:
                    self._tricks[lane] += (trick,)
                    trick = played_trick(trick.winner, b"", trick.seats, trick.trump)
                self._trick[lane] = trick
