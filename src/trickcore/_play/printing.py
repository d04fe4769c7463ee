"""A deal as text, for ``print`` and ``repr``."""

from collections.abc import Mapping

from trickcore._cards.cardset import CardSet
from trickcore._play.board import Board
from trickcore._wording import counted, listed


def title(board: Board) -> str:
    """The contract, with its trump or base."""
    if board.preamble.contract is None:
        return "no contract yet"
    trump = "" if board.preamble.trump is None else f", {board.preamble.trump} trumps"
    base = "" if board.base is None else f", base {board.base}"
    return f"{board.contract.name}{trump}{base}"


def summary(board: Board) -> str:
    """The contract, and who is to do what."""
    to_act, phase = board.to_act, board.phase
    if not to_act:
        return f"{title(board)}, over, scores {board.scores}"
    trick = "" if board.trick is None else f", trick {len(board.tricks) + 1}"
    verb = "choose" if phase == "moon" else phase
    return f"{title(board)}{trick}, seat{'s' * (len(to_act) > 1)} {listed(to_act)} to {verb}"


def printed(board: Board, hands: Mapping[int, CardSet], totals: tuple[int, ...] | None) -> str:
    """The table, showing the faces of the given hands."""
    trick, layout = board.trick, board.layout
    played = {} if trick is None else dict(trick.plays)
    total = "" if totals is None else "  total"
    lines = [summary(board), f"  seat  score{total}  card  hand"]
    for seat, (score, size) in enumerate(zip(board.scores, board.hand_sizes, strict=True)):
        mark = ">" if seat in board.to_act else " "
        total = "" if totals is None else f"{totals[seat]:7}"
        hand = hands.get(seat) or counted(size, "card")
        lines.append(f"{mark}{seat:5}{score:7}{total}  {played.get(seat, '')!s:>4}  {hand}")
    for seat, doubled in board.preamble.doubles:
        if doubled:
            lines.append(f"Seat {seat} doubled {listed(doubled)}.")
    if layout is not None:
        lines.append(str(layout))
    return "\n".join(lines)
