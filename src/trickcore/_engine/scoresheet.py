"""The public side of a match: its results, and what follows from them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from operator import add, sub
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict, Unpack, final

from attrs import evolve, frozen

from trickcore._cards.card import Card, Rank, Suit
from trickcore._checks import (
    as_int,
    check_kind,
    check_seat,
    check_whole,
    is_a_line_of_text,
    members_of,
    one_for_each,
)
from trickcore._engine.chain import Chain
from trickcore._engine.next_hand import doubles_against, next_setup
from trickcore._errors import RulesError
from trickcore._rules.contract import Contract
from trickcore._rules.game import Game
from trickcore._rules.result import Result
from trickcore._rules.scoring.bids import check_bags
from trickcore._rules.teams import check_partners_alike
from trickcore._wording import counted, short_repr

if TYPE_CHECKING:
    from trickcore._engine.manual_entry.entry import Entry

#: The limits keep a sheet within the size of file that can be loaded.
MOST_LINES, _LONGEST_REASON = 5000, 100


class Adjustment(NamedTuple):
    #: The number of hands before it.
    after: int
    scores: tuple[int, ...]
    reason: str


class Hand(TypedDict, total=False):
    """The keyword arguments of `Scoresheet.add`."""

    scores: Iterable[int] | None
    tricks: Iterable[int] | None
    taken: Iterable[Iterable[Card | str] | str] | None
    out: Iterable[int] | None
    bids: Iterable[int | None] | None
    doubles: Mapping[int, Iterable[int]] | Iterable[tuple[int, Iterable[int]]]
    declarer: int | None
    alone: bool
    lone_defender: int | None
    blind: Iterable[int]
    moon: Literal["add", "subtract"] | None
    trump: Suit | str | None
    base: Rank | str | None
    carried: Iterable[int] | None
    thrown_in: bool


@final
@frozen(repr=False)
class Scoresheet:
    """The scores of a match: its finished hands, its totals and its winners. It is immutable.

    Every `Match` has one. To keep the score of a game that is played with real cards, call `start`,
    and then `add` after each hand.
    """

    game: Game
    #: The seat that dealt the first hand.
    first_dealer: int
    #: Each seat's total.
    totals: tuple[int, ...]
    #: What each seat carried into the first hand.
    _first_carried: tuple[int, ...] = ()
    _results: Chain[Result] = Chain()
    #: The hands that were entered, and the adjustments. Any hands that a `Match` played come first,
    #: and are not listed here.
    _lines: Chain[Entry | Adjustment] = Chain()
    #: The seats that won. It is empty until the match is over.
    winners: tuple[int, ...] = ()

    @classmethod
    def start(
        cls,
        game: Game,
        dealer: int = 0,
        *,
        totals: Iterable[int] | None = None,
        carried: Iterable[int] | None = None,
    ) -> Scoresheet:
        """Return an empty sheet.

        :param dealer: The seat that deals first.
        :param totals: The total that each seat starts with. By default it is 0.
        :param carried: The :term:`carried count` that each seat starts with, such as its bags in
            Spades.
        """
        check_kind("the game", game, Game, "a Game")
        check_seat(dealer, game.seats, "dealer")
        if carried is not None and not any(each._compiled.carried_name for each in game.contracts):
            raise RulesError(f"nothing is carried from hand to hand in {game.name!r}")
        totals = (0,) * game.seats if totals is None else one_for_each("totals", totals, game.seats)
        counts = () if carried is None else one_for_each("carried", carried, game.seats)
        check_partners_alike("totals", totals, game._compiled.teams)
        check_partners_alike("carried", counts, game._compiled.teams)
        for contract in game.contracts:
            check_bags(contract.scoring, counts)
        return cls(game, dealer, totals, counts)

    @property
    def results(self) -> tuple[Result, ...]:
        """The result of each finished hand."""
        return self._results.all

    @property
    def adjustments(self) -> tuple[tuple[int, tuple[int, ...], str], ...]:
        """Each use of `adjust`, as ``(number of hands before it, scores, reason)``."""
        return tuple([line for line in self._lines.all if isinstance(line, Adjustment)])

    @property
    def hands_played(self) -> int:
        """How many hands are finished."""
        return self._results.length

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return bool(self.winners)

    @property
    def dealer(self) -> int:
        """The seat that deals the next hand."""
        name = type(self.game.schedule).__name__
        return check_seat(self.game.schedule.dealer(self), self.game.seats, f"dealer ({name})")

    @property
    def carried(self) -> tuple[int, ...]:
        """Each seat's :term:`carried count` for the next hand. It is empty if the game has none."""
        return self._results.newest.carried if self._results.length else self._first_carried

    def contracts_left(self, seat: int) -> tuple[Contract, ...]:
        """Return the contracts that a seat has still to declare, in a game such as Barbu."""
        check_seat(seat, self.game.seats)
        return () if self.winners else tuple(self.game.schedule.contracts_left(self, seat))

    def doubles_owed(self, seat: int) -> tuple[int, ...]:
        """Return how many more times a seat must double each declarer in this round."""
        seats, doubling = self.game.seats, self.game.doubling
        check_seat(seat, seats)
        if doubling is None or self.winners:
            return (0,) * seats
        made = [doubles_against(self, dealer)[seat] for dealer in range(seats)]
        owed = [max(doubling.duty - count, 0) for count in made]
        owed[seat] = 0
        return tuple(owed)

    def add(
        self,
        contract: Contract | str | None = None,
        *,
        scores: Iterable[int] | None = None,
        tricks: Iterable[int] | None = None,
        taken: Iterable[Iterable[Card | str] | str] | None = None,
        out: Iterable[int] | None = None,
        bids: Iterable[int | None] | None = None,
        doubles: Mapping[int, Iterable[int]] | Iterable[tuple[int, Iterable[int]]] = (),
        declarer: int | None = None,
        alone: bool = False,
        moon: Literal["add", "subtract"] | None = None,
        trump: Suit | str | None = None,
        base: Rank | str | None = None,
        carried: Iterable[int] | None = None,
        thrown_in: bool = False,
        lone_defender: int | None = None,
        blind: Iterable[int] = (),
    ) -> Scoresheet:
        """Return the sheet with one more hand, which is scored exactly as it would be in a `Match`.

        Give either the hand's ``scores``, or what happened in it, such as ``tricks`` and ``bids``.
        Each list has one entry for each seat. With a scoring of your own, you must give ``scores``.

        >>> from trickcore.games import spades
        >>> Scoresheet.start(spades.game()).add(bids=[4, 3, 3, 2], tricks=[5, 2, 4, 2]).totals
        (72, -50, 72, -50)

        :param contract: The contract or its name. It is needed if the dealer has a choice.
        :param scores: The scores before any doubling or reset.
        :param tricks: How many tricks each seat took.
        :param taken: The cards that each seat took. You may leave out cards that score nothing.
            Give the cards of a kitty to the seat that won it.
        :param out: In dominoes, the seats in the order of going out. You may leave out the last.
        :param bids: Each seat's bid, or `None` for a seat that did not bid.
        :param doubles: For each seat that doubled, the seats that it doubled.
        :param declarer: The seat that chose trumps.
        :param alone: Whether the declarer played without a partner.
        :param lone_defender: The seat that played alone against the declarer.
        :param blind: The seats that bid a blind nil.
        :param moon: The shooter's choice, if someone shot the moon.
        :param trump: The trump suit, to show on a scorecard.
        :param base: The base rank in dominoes, to show on a scorecard.
        :param carried: The carried counts after the hand. They are needed only if the other
            arguments do not decide them.
        :param thrown_in: Whether the hand was :term:`thrown in`. Do not enter a :term:`void deal`
            at all.
        :raises RulesError: if the hand is impossible, or if more must be given to score it.
        """
        hand = Hand(
            scores=scores,
            tricks=tricks,
            taken=taken,
            out=out,
            bids=bids,
            doubles=doubles,
            declarer=declarer,
            alone=alone,
            lone_defender=lone_defender,
            blind=blind,
            moon=moon,
            trump=trump,
            base=base,
            carried=carried,
            thrown_in=thrown_in,
        )
        return with_entry(self, {"contract": contract, **hand})

    def replace(
        self, number: int, contract: Contract | str | None = None, **hand: Unpack[Hand]
    ) -> Scoresheet:
        """Return the sheet with an earlier hand corrected, and every later hand scored again.

        :param number: The hand's number, counting from 1.
        :param contract: By default, the hand keeps its contract.
        :param hand: The same arguments as for `add`. They replace all that was entered for the
            hand.
        :raises RulesError: if a later hand is no longer possible. The error names that hand.
        """
        number = check_whole("the hand's number", as_int(number))
        if not 1 <= number <= self.hands_played:
            played = counted(self.hands_played, "hand")
            raise RulesError(f"there is no hand {short_repr(number)}: the sheet has {played}")
        if unknown := hand.keys() - Hand.__annotations__.keys():
            raise TypeError(f"replace() got an unexpected keyword argument {unknown.pop()!r}")
        sheet, later = self, []
        while sheet.hands_played >= number:
            later.append((_last_line(sheet), sheet))
            sheet = sheet.undo()
        later.pop()
        contract = self.results[number - 1].contract if contract is None else contract
        sheet = with_entry(sheet, {"contract": contract, **hand})
        for line, old_sheet in reversed(later):
            sheet = _with_line_again(sheet, line, old_sheet)
        return sheet

    def adjust(self, scores: Iterable[int], reason: str) -> Scoresheet:
        """Return the sheet with points added that belong to no hand, such as a penalty.

        The next dealer stays the same. The new totals can end the match, or reopen one that had
        ended.

        :param scores: The points to add to each seat's total. Partners must get the same number.
        :param reason: One line of up to 100 characters.
        """
        from trickcore._engine.manual_entry.entry import savable_numbers

        scores = savable_numbers("scores", scores, self.game.seats)
        check_partners_alike("scores", scores, self.game._compiled.teams)
        if not is_a_line_of_text(reason) or len(reason) > _LONGEST_REASON:
            wanted = f"a line of up to {_LONGEST_REASON} characters"
            raise RulesError(f"the reason must be {wanted}, not {short_repr(reason)}")
        lines = _lines_with(self, Adjustment(self.hands_played, scores, reason))
        return _with_winners(evolve(self, totals=tuple(map(add, self.totals, scores)), lines=lines))

    def undo(self) -> Scoresheet:
        """Return the sheet without its last line, which is a hand or an adjustment."""
        lines, results = self._lines, self._results
        if lines.length and isinstance(last := lines.newest, Adjustment):
            totals = tuple(map(sub, self.totals, last.scores))
            return _with_winners(evolve(self, totals=totals, lines=lines.without_last()))
        if not results.length:
            raise RulesError("there is no hand to take back")
        totals = tuple(map(sub, self.totals, results.newest.scores))
        lines = lines.without_last() if lines.length else lines
        return evolve(self, totals=totals, results=results.without_last(), lines=lines, winners=())

    def __repr__(self) -> str:
        state = "over" if self.winners else f"before hand {hand_number(self)}"
        return f"<Scoresheet of {self.game.name}, {state}, totals {self.totals}>"


def hand_number(sheet: Scoresheet) -> int:
    """Return the number of the hand being played, or of the last one if the match is over."""
    return sheet.hands_played if sheet.winners else sheet.hands_played + 1


def blank_sheet(sheet: Scoresheet) -> Scoresheet:
    """Return the sheet as it was before its first hand or adjustment."""
    totals = sheet.totals
    for scores in [r.scores for r in sheet.results] + [each for _, each, _ in sheet.adjustments]:
        totals = tuple(map(sub, totals, scores))
    return Scoresheet(sheet.game, sheet.first_dealer, totals, sheet._first_carried)


def with_result(sheet: Scoresheet, result: Result) -> Scoresheet:
    """Return the sheet with one more hand, without checking whether the match has ended."""
    totals, results = tuple(map(add, sheet.totals, result.scores)), sheet._results.appended(result)
    first_carried, lines = sheet._first_carried, sheet._lines
    return Scoresheet(sheet.game, sheet.first_dealer, totals, first_carried, results, lines)


def after_hand(sheet: Scoresheet, result: Result) -> Scoresheet:
    """Return the sheet with one more hand, and with the winners if that ends the match."""
    return _with_winners(with_result(sheet, result))


def _with_winners(sheet: Scoresheet) -> Scoresheet:
    """Ask the ending whether the match is over. It is not before its first hand."""
    if not (sheet.hands_played and (ending := sheet.game.ending).is_over(sheet)):
        return evolve(sheet, winners=()) if sheet.winners else sheet
    name = f"{type(ending).__name__}.winners"
    seats = members_of(name, ending.winners(sheet), int, "a seat")
    if not (winners := sorted({check_seat(seat, sheet.game.seats) for seat in seats})):
        raise RulesError(f"{name} must return at least one seat")
    return evolve(sheet, winners=tuple(winners))


def with_entry(sheet: Scoresheet, given: Mapping[str, Any]) -> Scoresheet:
    """Return the sheet with one more hand, given as the fields of an `Entry`."""
    # A match has no use for these modules, so they are imported late.
    from trickcore._engine.manual_entry.entry import read_entry
    from trickcore._engine.manual_entry.result import result_of

    setup = next_setup(sheet)
    entry = read_entry(given, setup)
    sheet = evolve(sheet, lines=_lines_with(sheet, entry))
    return after_hand(sheet, result_of(entry, setup, sheet.hands_played + 1))


def _lines_with(sheet: Scoresheet, line: Entry | Adjustment) -> Chain[Entry | Adjustment]:
    if max(sheet._lines.length, sheet.hands_played) >= MOST_LINES:
        raise RulesError(f"a scoresheet holds up to {MOST_LINES:,} hands and adjustments")
    return sheet._lines.appended(line)


def entries_of(sheet: Scoresheet) -> list[Entry]:
    """Return an entry for each hand. Those that were played in a `Match` are fixed."""
    from trickcore._engine.manual_entry.entry import entry_of

    entered = [line for line in sheet._lines.all if not isinstance(line, Adjustment)]
    return [*map(entry_of, sheet.results[: sheet.hands_played - len(entered)]), *entered]


def _last_line(sheet: Scoresheet) -> Entry | Adjustment:
    from trickcore._engine.manual_entry.entry import entry_of

    return sheet._lines.newest if sheet._lines.length else entry_of(sheet._results.newest)


def _with_line_again(sheet: Scoresheet, line: Entry | Adjustment, old: Scoresheet) -> Scoresheet:
    """Add a line after an earlier one was replaced. ``old`` is the sheet that ended with it."""
    if isinstance(line, Adjustment):
        return sheet.adjust(line.scores, line.reason)
    result = old._results.newest
    if sheet.carried != old.undo().carried:
        # The hand starts with other bags or the like, so it must tell again what it leaves.
        line = line._replace(fixed=False, carried=None)
    try:
        if not sheet.winners and sheet.dealer != result.dealer:
            raise RulesError(f"seat {sheet.dealer} would deal it, and not seat {result.dealer}")
        return with_entry(sheet, line._asdict())
    except RulesError as error:
        raise RulesError(f"hand {result.number} would no longer fit: {error}") from None
