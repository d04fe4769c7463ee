"""Play Hearts, Barbu or another game in the terminal, against computer players.

The frontend knows no rule of any game. It prints events, shows a view, and lets the engine read
a line of text as a move and say why a move is refused.
"""

import argparse
import codecs
import importlib
import io
import itertools
import os
import random
import shlex
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from trickcore import (
    Bot,
    Game,
    Match,
    Move,
    RecordError,
    Result,
    RulesError,
    Suit,
    TrickcoreError,
    View,
    events,
    prompts,
    records,
)
from trickcore.bots import LEVELS, SearchBot
from trickcore.games import PRESETS
from trickcore.rules import Rule

OPTIONS = {o.name: o for preset in reversed([*PRESETS.values()]) for o in preset.options}
NAMES = ["you", "Ant", "Bee", "Cat", "Doe", "Elk", "Fox", "Gnu", "Hen"]
HELP = (
    "Type a card (QS, 10h), cards to pass (2c 5d AS), a contract (no king, trumps S, dominoes 8), "
    "whom to double (Ant Cat, 1 3, or nobody), add or subtract for a moon, a call (3, pass, "
    "hearts, alone), or cards to pick (9c, all, or none). The words of a hint will do too. At any "
    "prompt: hint, undo, score, rules, help, quit."
)


def say(text: str, indent: str = "") -> None:
    """Print sentences, wrapped between words to fit the terminal."""
    width = max(shutil.get_terminal_size().columns - 1, 20)
    for line in text.splitlines():
        sentences = line[:1].upper() + line[1:] if line.startswith(NAMES[0]) else line
        hanging = " " * len(indent)
        print(
            textwrap.fill(
                sentences,
                width,
                initial_indent=indent,
                subsequent_indent=hanging,
                break_on_hyphens=False,
            )
        )


def show_table(view: View, names: Sequence[str]) -> None:
    contract = "no contract yet" if view.contract is None else view.contract.name.replace("_", " ")
    trump = [] if view.trump is None else [f"{view.trump} trumps"]
    turned = [] if view.turned is None else [f"{view.turned} turned up"]
    print(f"\n--- Hand {view.hand_number}: {', '.join([contract, *turned, *trump])} ---")
    played = {} if view.trick is None else dict(view.trick.plays)
    for seat, name in enumerate(names):
        score, total = view.scores[seat], view.totals[seat] if view.totals else 0
        row = f" {seat} {name.title():4} score {score:4}  total {total:4}"
        print(f"{row}   {played.get(seat, '')!s:4} {', '.join(seat_notes(view, seat))}".rstrip())
    if view.layout is not None:
        print(view.layout)
    for cards in filter(None, view.hand_by_suit):
        print(" ", *(f"[{card}]" if card in view.legal_cards else f" {card} " for card in cards))
    if view.seat is not None and (unseen := view.hand_sizes[view.seat] - len(view.hand)):
        print(f"  {unseen} of your cards are face down.")


def seat_notes(view: View, seat: int) -> Iterator[str]:
    """Yield the notes to show beside a seat in a game with partners or calls."""
    if seat != view.seat and any({seat, view.seat} <= set(team) for team in view.teams):
        yield "your partner"
    if view.contract is not None:
        yield from (view.contract.call_label(call) for caller, call in view.calls if caller == seat)
    yield from (f"showed {card}" for shower, card in view.shown if shower == seat)
    if seat in view.sitting_out:
        yield "sits out"
    elif view.tricks and (view.calls or len(view.teams) < view.seats):
        yield f"took {sum(trick.winner == seat for trick in view.tricks)}"
    if view.contract and view.carried and view.contract.scoring.carried_name:
        yield f"{view.contract.scoring.carried_name} {view.carried[seat]}"


def show_scorecard(view: View, names: Sequence[str]) -> None:
    rows = [(f"{r.number:3} {r.contract.name.replace('_', ' ')}", r.scores) for r in view.results]
    print(f"\n{'':18}", *(f"{name.title():>6}" for name in names))
    for label, scores in [*rows, ("    total", view.totals or ())]:
        print(f"{label:18}", *(f"{score:6}" for score in scores))


def explain_score(result: Result, names: Sequence[str]) -> None:
    """Print the items of a score, apart from the plain points for cards and tricks."""
    for item in result.items:
        if item.points and item.kind not in ("card", "trick", "partner"):
            say(f"{names[item.seat]} {item.points:+}: {item.describe(names)}", "    ")


def ask_for_move(view: View, names: Sequence[str]) -> Move | None:
    """Ask for a legal move, and return it, or `None` for undo. Raise `EOFError` to quit."""
    show_table(view, names)
    while True:
        say(view.prompt.describe(names))
        if isinstance(view.prompt, prompts.ToCall):
            say(" | ".join(view.prompt.labels), "  ")
        line = input("> ").strip()
        match line.lower():
            case "quit" | "exit":
                raise EOFError
            case "undo":
                return None
            case "" | "help" | "?":
                say(HELP)
            case "rules":
                say(view.game.describe() if view.game else "")
            case "score":
                show_scorecard(view, names)
            case "hint":
                for estimate in SearchBot().estimate(view, random.Random())[:3]:
                    words = view.describe_move(estimate.move, names)
                    print(f"  {words}: expect {estimate.score:.1f} +/- {estimate.error:.1f}")
            case _:
                try:
                    move = view.parse_move(line, names)
                    if (refusal := view.check(move)) is None:
                        return move
                    say(refusal.message)
                except TrickcoreError as error:
                    say(str(error))


def undo_my_last_move(match: Match, me: int) -> Match:
    if not any(seat == me for deal in match.deals for seat, _ in deal.history):
        print("You have no move to take back.")
        return match
    while True:
        mover = next(deal.history[-1][0] for deal in reversed(match.deals) if deal.history)
        match = match.undo()
        if mover == me:
            return match


class SaveFile:
    """The file that a match is saved in after every move, with any notes that it had."""

    def __init__(self, path: Path | None, notes: Mapping[str, object]) -> None:
        self.path, self._notes = path or unused_path(), notes or None

    def save(self, match: Match) -> None:
        """Save to the path or, if that fails, under a new name in the current folder."""
        try:
            records.save(match, self.path, notes=self._notes)
        except OSError as error:
            print(f"Could not save: {error}", file=sys.stderr)
            self.path = unused_path()
            records.save(match, self.path, notes=self._notes)


def unused_path() -> Path:
    names = (Path(f"match-{number}.json") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def play(
    match: Match, me: int | None, bot: Bot, rng: random.Random, file: SaveFile | None
) -> Match:
    """Play until the match ends or the player leaves, and return it as it then stands."""
    names = (NAMES[1:] if me is None else NAMES)[: match.game.seats]
    # A resumed match is shown from the start of its current hand.
    seen = max(e.number for e in match.events(me) if isinstance(e, events.HandDealt))
    with suppress(EOFError, KeyboardInterrupt, BrokenPipeError):
        while True:
            if file is not None:
                file.save(match)
            for event in match.events(me, since=seen):
                seen += 1
                say(event.describe(names), "  " if isinstance(event, events.CardPlayed) else "* ")
                if isinstance(event, events.HandScored):
                    explain_score(event.result, names)
                    show_scorecard(match.view(me), names)
            if match.is_over:
                break
            seat = match.to_act[0]
            move = (
                ask_for_move(match.view(me), names)
                if seat == me
                else bot.choose(match.view(seat), rng)
            )
            if move is None:
                match = undo_my_last_move(match, seat)
                seen = len(match.events(me))
            else:
                match = match.apply(seat, move)
    return match


def build_parser() -> argparse.ArgumentParser:
    """Build the parser from the games' option data, so a new option needs no change here."""
    parser = argparse.ArgumentParser(description="Play a card game against the computer.")
    parser.add_argument("game", nargs="?", choices=list(PRESETS), help="by default, hearts")
    parser.add_argument(
        "--game", dest="file", type=Path, metavar="FILE", help="a Python file that defines GAME"
    )
    parser.add_argument("--level", choices=list(LEVELS), default="hard", help="by default, hard")
    parser.add_argument("--seed", type=int, help="the same seed gives the same deals")
    parser.add_argument("--watch", action="store_true", help="let computers take every seat")
    parser.add_argument("--save", type=Path, metavar="FILE", help="where to save each move")
    parser.add_argument("--resume", type=Path, metavar="FILE", help="go on with a saved match")
    group = parser.add_argument_group("house rules, each for the game that has it")
    for name, option in OPTIONS.items():
        same_name = [o for preset in PRESETS.values() for o in preset.options if o.name == name]
        choices = dict.fromkeys(str(choice) for o in same_name for choice in o.choices)
        values = {"flag": "yes|no", "number": "N", "list": "A,B,..."}.get(option.kind)
        group.add_argument(
            f"--{name.replace('_', '-')}",
            metavar=values or "|".join(choices),
            help=option.help,
            nargs="?" if option.kind == "flag" else None,
            const="yes" if option.kind == "flag" else None,
        )
    return parser


def load_game_file(path: Path) -> tuple[Game, list[type[Rule]]]:
    """Return the `GAME` of a Python file, and the rule classes that a record of it may name."""
    if not path.is_file() or path.suffix != ".py":
        raise FileNotFoundError(f"{path} is not a Python file")
    sys.path.insert(0, str(path.absolute().parent))
    names = vars(importlib.import_module(path.stem))
    if not isinstance(game := names.get("GAME"), Game):
        raise RulesError(f"{path} must define GAME, as a Game")
    return game, [v for v in names.values() if isinstance(v, type) and issubclass(v, Rule)]


def start_or_resume(args: argparse.Namespace) -> Match:
    typed = {name: text for name in OPTIONS if (text := getattr(args, name)) is not None}
    if args.save and args.save != args.resume and args.save.exists():
        raise FileExistsError(f"{args.save} exists: --resume it, or choose another name")
    if args.resume and (typed or args.game or args.seed is not None):
        raise RulesError("a resumed match keeps its own game, rules and seed")
    if args.file and (typed or args.game):
        raise RulesError("a game from a file keeps its own rules")
    game, classes = load_game_file(args.file) if args.file else (None, [])
    if args.resume:
        try:
            return records.load(args.resume, classes)
        except RecordError as error:
            raise RecordError(
                str(error).replace("pass it in classes=", "give --game FILE")
            ) from None
    preset = PRESETS[args.game or "hearts"]
    options = OPTIONS | {option.name: option for option in preset.options}
    rules = {name: options[name].parse(text) for name, text in typed.items()}
    return Match.start(game or preset.game(rules), args.seed)


def command_to_open(match: Match, path: Path, level: str, game: Path | None = None) -> str:
    """Return a command that can be pasted into a shell, in any folder."""
    script, file = Path(__file__).absolute(), str(path.absolute())
    words = [sys.executable, str(script), "--resume", file, "--level", level]
    if match.is_over:
        words = [sys.executable, str(script.with_name("replay.py")), file]
    if game is not None:
        words += ["--game", str(game.absolute())]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def configure_streams() -> None:
    """Print S for ♠ on a terminal that has no ♠, and tolerate invalid bytes from the keyboard."""

    def replace_suits(error: UnicodeError) -> tuple[str, int]:
        start, end, text = (getattr(error, name) for name in ("start", "end", "object"))
        letters = {str(suit): suit.code for suit in Suit}
        return "".join(letters.get(char, "?") for char in text[start:end]), end

    codecs.register_error("suits", replace_suits)
    for stream, errors in ((sys.stdout, "suits"), (sys.stderr, "suits"), (sys.stdin, "replace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def main() -> None:
    configure_streams()
    parser = build_parser()
    args = parser.parse_args()
    try:
        match = start_or_resume(args)
        notes = records.load_notes(args.resume) if args.resume else {}
    except (TrickcoreError, OSError) as error:
        parser.exit(2, f"{error}\n")
    if not args.watch:
        say(f"{HELP}\nThe cards that you may play are in [brackets].\n\n")
    file = SaveFile(args.save or args.resume, notes) if args.save or not args.watch else None
    me, bot = None if args.watch else 0, LEVELS[args.level]
    try:
        match = play(match, me, bot, random.Random(args.seed), file)
    except (RecordError, OSError) as error:
        parser.exit(1, f"The game has stopped, so that no move is lost: {error}\n")
    if file is not None:
        command = command_to_open(match, file.path, args.level, args.file)
        print(f"\nSaved. Open it with:\n{command}", file=sys.stderr)


if __name__ == "__main__":
    main()
