"""The bot that searches by determinization and rollouts."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, final

from attrs import field, frozen

from trickcore import IllegalMove, Move, PickCards, View, prompts
from trickcore._checks import members_of, whole
from trickcore._engine.bot import Estimate
from trickcore.bots._input_checks import checked_rng, seat_to_move
from trickcore.bots._search.calls import likely_calls, search_calls
from trickcore.bots._search.cards import search_cards
from trickcore.bots._search.declarations import search_declarations
from trickcore.bots._search.doubles import search_doubles
from trickcore.bots._search.evaluation import Evaluation, evaluate_after_play
from trickcore.bots._search.picks import likely_picks, promising_passes, search_picks

_MAX_PICKS = 24


@final
@frozen
class SearchBot:
    """Guesses the hidden cards many times, and tries each move in every guess.

    It can make every kind of move, in any game that is built from trickcore's rules. It plays for
    the best chance of winning the match. In a single `~trickcore.Deal` it plays for the largest
    lead. It has no time limit, so the same view and ``rng`` always give the same move.
    """

    #: The number of guesses for each card to play. It uses half as many for other moves, and with a
    #: scoring of your own.
    worlds: int = field(default=2048, validator=whole(2, 2**16))

    def choose(self, view: View, rng: Random) -> Move:
        """Return the move that `estimate` ranks first."""
        seat_to_move(view)
        moves = view.legal_moves
        return moves[0] if len(moves) == 1 else self.estimate(view, rng)[0].move

    def estimate(
        self, view: View, rng: Random, moves: Iterable[Move] | None = None
    ) -> tuple[Estimate, ...]:
        """Return an estimate for each legal move, with the best move first.

        The best move does not always have the best `Estimate.score`. The order also depends on the
        other players' scores, on the totals, and on the contracts that are left for later hands.

        :param moves: The moves to estimate. By default these are all the legal moves. If there are
            very many, as when cards are passed, only the likely ones are estimated. Give
            ``view.legal_moves`` to estimate them all.
        """
        seat, prompt, rng = seat_to_move(view), view.prompt, checked_rng(rng)
        if moves is not None:
            moves = members_of("moves", moves, object, "a move")
            for move in moves:
                if refusal := view.check(move):
                    raise IllegalMove(refusal)
        elif isinstance(prompt, prompts.ToPass):
            moves = promising_passes(view, seat, prompt.size, max(self.worlds // 6, 2), rng)
        elif isinstance(prompt, prompts.ToPick):
            sizes: Sequence[int] = range(prompt.fewest, prompt.most + 1)
            if prompt.all_or_none:  # Such a pick is a privilege, so it comes first and wins a tie.
                sizes = sorted({0, prompt.most}, reverse=True)
            per_size = max(_MAX_PICKS // len(sizes), 1)
            lists = [likely_picks(view, prompt.cards, size)[:per_size] for size in sizes]
            moves = [PickCards(cards) for shortlist in lists for cards in shortlist]
        elif isinstance(prompt, prompts.ToCall):
            moves = likely_calls(prompt.calls)
        else:
            moves = list(view.legal_moves)
        if not moves:
            return ()
        found = zip(moves, self._search(view, seat, moves, rng), strict=True)
        ranked = sorted(found, key=lambda pair: -pair[1].utility)
        best = ranked[0][1].utility
        return tuple(Estimate(move, e.score, e.error, cost=best - e.utility) for move, e in ranked)

    def _search(self, view: View, seat: int, moves: Sequence[Any], rng: Random) -> list[Evaluation]:
        """Evaluate legal moves, which are all of the type that the phase asks for."""
        if view._state.board.played_out:
            return [evaluate_after_play(view, seat, move) for move in moves]
        worlds = self.worlds
        match view.phase:
            case "declare":
                return search_declarations(view, seat, moves, max(worlds // 2, 2), rng)
            case "pass" | "pick":
                return search_picks(view, seat, moves, max(worlds // 2, 2), rng)
            case "call":
                return search_calls(view, seat, moves, max(worlds // 2, 8), rng)
            case "double":
                return search_doubles(view, seat, moves, worlds, rng)
        return search_cards(view, seat, [move.card for move in moves], worlds, rng)
