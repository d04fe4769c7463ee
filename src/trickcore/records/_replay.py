"""Stepping through a match that has been played."""

from attrs import frozen

from trickcore import Deal, Match, Move, View
from trickcore._checks import check_kind
from trickcore._engine.deal import events_of, replayed
from trickcore._engine.scoresheet import Scoresheet, after_hand, blank_sheet, hand_number
from trickcore.events import Event


@frozen(repr=False)
class Step:
    """One position in a replay: just after a deal, or just after a move."""

    #: The seat that has just moved; `None` just after the deal.
    seat: int | None
    #: The move that was just made; `None` just after the deal.
    move: Move | None
    #: The hand at this position, with every player's cards.
    deal: Deal
    _before: Deal | None
    _sheet: Scoresheet

    def view(self, seat: int | None) -> View:
        """Return what a seat saw at this step. The totals are those from before the hand."""
        return View(self.deal._state.view(seat, self._sheet))

    def events(self, seat: int | None) -> tuple[Event, ...]:
        """Return the events that a seat saw in this step, numbered within the hand."""
        seen = 0 if self._before is None else len(self._before.events(seat))
        totals = self._sheet.totals
        after = tuple(total + score for total, score in zip(totals, self.deal.scores, strict=True))
        return events_of(self.deal, seat, 0, hand_number(self._sheet), after)[seen:]

    def __repr__(self) -> str:
        what = "the deal" if self.move is None else f"seat {self.seat}, {self.move}"
        return f"<Step in hand {hand_number(self._sheet)}: {what}>"


def replay(match: Match) -> tuple[tuple[Step, ...], ...]:
    """Return every step: ``replay(match)[h][m]`` is ``match.deals[h]`` after ``m`` moves."""
    check_kind("the match", match, Match, "a Match")
    sheet = blank_sheet(match.scoresheet)
    hands = []
    for deal in match.deals:
        steps = [Step(None, None, replayed(deal), None, sheet)]
        for seat, move in deal.history:
            before = steps[-1].deal
            steps.append(Step(seat, move, before.apply(seat, move), before, sheet))
        hands.append(tuple(steps))
        if deal.is_over and not deal.is_void:
            sheet = after_hand(sheet, match.results[sheet.hands_played])
    return tuple(hands)
