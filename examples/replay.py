"""Step through a saved match in the terminal, from one seat's side or with all hands open."""

import argparse
import importlib
import sys
from contextlib import suppress
from pathlib import Path

from trickcore import Match, TrickcoreError, events, records
from trickcore.bots import review
from trickcore.rules import Rule

HELP = """Enter: next move   b: back   n, p: next or previous hand   h 3: hand 3   m 17: move 17
s 2: seat 2's side   a: all hands open   r: review this player's hand   q: quit"""


def say(text: object) -> None:
    """Print, with S for ♠ on a terminal that has no ♠."""
    encoding, line = sys.stdout.encoding, str(text)
    if "♠".encode(encoding, "ignore") == b"":
        line = line.translate(str.maketrans("♣♦♥♠", "CDHS"))
    print(line.encode(encoding, "replace").decode(encoding))


def print_review(match: Match, hand: int, number: int, seat: int | None) -> None:
    """Print a search's review of a seat's moves in a hand, using only what that seat knew."""
    if seat is None:
        say("There is no move here to review.")
        return
    for decision in review(match, seat, hand=hand + 1):
        move, best = (
            decision.view.describe_move(decision.move),
            decision.view.describe_move(decision.best),
        )
        verdict = f"{best} is better by {decision.cost:.1f}" if decision.cost else "best"
        mark = "  <- played here" if decision.number == number else ""
        say(f"  move {decision.number}, {move}: {verdict}{mark}")


def browse(match: Match, seat: int | None) -> None:
    hands = records.replay(match)
    positions = [(hand, move) for hand, steps in enumerate(hands) for move in range(len(steps))]
    seats = [str(seat) for seat in range(len(hands[0][0].deal.hands))]
    index = 0
    while True:
        hand, move = positions[index]
        step = hands[hand][move]
        say(f"\n=== Hand {hand + 1} of {len(hands)}, move {move} of {len(hands[hand]) - 1} ===")
        # With all hands open, a move is shown as its own player saw it.
        for event in step.events(step.seat if seat is None else seat):
            # The table below lists the doubles.
            if not (isinstance(event, events.Doubled) and event.seats):
                say(event.describe())
        say(step.deal if seat is None else step.view(seat))

        target = (hand, move)
        match input("> ").lower().split():
            case []:
                target = positions[min(index + 1, len(positions) - 1)]
            case ["b"]:
                target = positions[max(index - 1, 0)]
            case ["n" | "p" as direction]:
                target = (hand + 1 if direction == "n" else hand - 1, 0)
            case ["h" | "m" as what, number] if number.isdecimal() and len(number) < 9:
                target = (int(number) - 1, 0) if what == "h" else (hand, int(number))
            case ["s", number] if number in seats:
                seat = int(number)
            case ["a"]:
                seat = None
            case ["r"] if seat in (None, step.seat):
                print_review(match, hand, move, step.seat)
            case ["r"]:
                say("That would show another seat's cards: open all hands first.")
            case ["q" | "quit"]:
                return
            case _:
                say(HELP)
        if target in positions:
            index = positions.index(target)
        else:
            say("The match has no such place.")


def load_rule_classes(path: Path | None) -> list[type[Rule]]:
    if path is None:
        return []
    sys.path.insert(0, str(path.resolve(strict=True).parent))
    values = vars(importlib.import_module(path.stem)).values()
    return [value for value in values if isinstance(value, type) and issubclass(value, Rule)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a record, as examples/play.py saves")
    parser.add_argument("--seat", type=int, help="see only what this seat saw")
    parser.add_argument(
        "--game", type=Path, metavar="FILE", help="the Python file of your own game"
    )
    args = parser.parse_args()
    try:
        match = records.load(args.file, load_rule_classes(args.game))
        match.view(args.seat)
    except (TrickcoreError, OSError, ImportError) as error:
        parser.exit(2, f"{error}\n")
    say(HELP)
    with suppress(EOFError, KeyboardInterrupt, BrokenPipeError):
        browse(match, args.seat)


if __name__ == "__main__":
    main()
