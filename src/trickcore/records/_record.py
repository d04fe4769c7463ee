"""A match as a record: its game, its seed and its moves. Loading plays the moves again."""

import re
from collections.abc import Iterable

from trickcore import Card, Game, IllegalMove, Match, Move, Play, RecordError
from trickcore._engine.match import deals_finished
from trickcore._engine.scoresheet import blank_sheet
from trickcore._moves.moves import PLAYS
from trickcore._wording import short_repr
from trickcore.records._moves import read_move
from trickcore.records._parsing import (
    expect,
    expect_ints,
    expect_keys,
    expect_object,
    parse,
    read_card_list,
    read_code,
    read_version,
)
from trickcore.records._rules import RuleReader
from trickcore.records._to_json import to_json
from trickcore.records._versions import VERSION, apply_implied_moves, migrate_record, relax_steps
from trickcore.rules import Rule

FORMAT = "trickcore-match"
MAX_HANDS = 20_000
# Loading time grows with hands × rule objects. The limit is this number plus two for each move.
MAX_WORK = 20_000

_KEYS = ("format", "version", "game", "seed", "dealer", "totals", "carried", "deals", "moves")
_PLAY_BY_CODE = {play.card.code: play for play in PLAYS}
_SEED = re.compile(r"-?[0-9]{1,78}")


def match_to_data(match: Match, game: object) -> dict[str, object]:
    """Return the JSON data of a match. ``game`` is the JSON data of its game."""
    initial = blank_sheet(match.scoresheet)
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game,
        # The seed is text, because JavaScript would round a number of 128 bits.
        "seed": str(match.seed),
        "dealer": initial.first_dealer,
        "totals": initial.totals,
        "carried": initial.carried,
        "deals": [
            [" ".join(card.code for card in hand) for hand in dealt.as_given()]
            for dealt in match._state.chosen
        ],
        "moves": [
            [
                (seat, move.card.code if type(move) is Play else to_json(move))
                for seat, move in moves
            ]
            for moves in (deal.history for deal in match.deals)
        ],
    }


def _check_length(hands: int, moves: int, rule_count: int) -> None:
    if hands > MAX_HANDS:
        raise RecordError(f"the match is over the limit of {MAX_HANDS:,} hands")
    if hands * rule_count > MAX_WORK + 2 * moves:
        raise RecordError(
            f"{hands:,} hands under {rule_count} rule objects are over the limit: the two numbers "
            f"multiplied may be up to {MAX_WORK:,} more than twice the number of moves"
        )


def loads(text: str | bytes, classes: Iterable[type[Rule]] = ()) -> Match:
    """Return the match in a record.

    >>> from trickcore.games import barbu
    >>> from trickcore.records import dumps
    >>> match = Match.start(barbu.classic(), seed=7)
    >>> loads(dumps(match)) == match
    True

    :param classes: Your own rule classes, if the game uses any. Nothing else is ever imported or
        run.
    :raises RecordError: if the record is not valid. The error says where and why.
    """
    reader = RuleReader(classes)
    record = expect_object(parse(text), "the record")
    version = read_version(record, "match", FORMAT, VERSION)
    migrate_record(record, version)
    expect_keys(record, "the record", _KEYS, ["notes"])
    game = reader.read(record["game"], Game, "game")
    try:
        return _replay(record, version, game, reader)
    except RecordError:
        if not relax_steps(record, version):
            raise
    reader.rule_count = 0
    return _replay(record, version, reader.read(record["game"], Game, "game"), reader)


def _replay(record: dict[str, object], version: int, game: Game, reader: RuleReader) -> Match:
    fixed_deals, hands = (expect(record[key], list, key) for key in ("deals", "moves"))
    move_count = sum(len(moves) for moves in hands if isinstance(moves, list))
    _check_length(max(len(fixed_deals), len(hands)), move_count, reader.rule_count)
    if not _SEED.fullmatch(seed := expect(record["seed"], str, "seed")):
        raise RecordError(f"seed: expected up to 78 digits, not {short_repr(seed)}")
    dealer = expect(record["dealer"], int, "dealer")
    deals = [
        [read_card_list(hand, f"deal {number}") for hand in expect(deal, list, f"deal {number}")]
        for number, deal in enumerate(fixed_deals, 1)
    ]
    totals, carried = (expect_ints(record[key], key) or None for key in ("totals", "carried"))
    try:
        match = Match.start(game, int(seed), dealer, deals, totals=totals, carried=carried)
    except reader.error_type as error:
        raise RecordError(str(error)) from error
    for number, moves in enumerate(hands, 1):
        moves = expect(moves, list, f"hand {number}")
        match = _play_hand(match, number, moves, reader.error_type, version)
    return match


def _play_hand(
    match: Match, hand: int, moves: list[object], error_type: type[Exception], version: int
) -> Match:
    if deals_finished(match) >= hand and not moves:
        return match  # A step ended this deal before anyone had moved.
    if match.is_over or deals_finished(match) < hand - 1:
        reason = (
            "the match is already over" if match.is_over else f"hand {hand - 1} is not finished"
        )
        raise RecordError(f"hand {hand}: {reason}")
    for number, entry in enumerate(moves, 1):
        if deals_finished(match) >= hand:
            raise RecordError(f"hand {hand}, move {number}: the hand is already over")
        seat, move = _read_entry(entry, hand, number)
        try:
            match = apply_implied_moves(match.apply(seat, move), move, version)
        except IllegalMove as error:
            message = error.refusal.message
            reason = message[:1].lower() + message[1:] if message[1:2].islower() else message
            where = f"hand {hand}, move {number}"
            raise RecordError(f"{where}: seat {seat} cannot {_printable(move)}: {reason}") from None
        except error_type as error:
            raise RecordError(f"hand {hand}, move {number}: {error}") from error
    return match


def _printable(move: Move) -> str:
    text = str(move)
    return text if text.isprintable() and len(text) < 200 else short_repr(text)


def _read_entry(entry: object, hand: int, number: int) -> tuple[int, Move]:
    if type(entry) is not list or len(entry) != 2:
        raise RecordError(f"hand {hand}, move {number}: expected a list of a seat and its move")
    seat, move = entry
    if type(seat) is int and type(move) is str and move in _PLAY_BY_CODE:
        return seat, _PLAY_BY_CODE[move]
    where = f"hand {hand}, move {number}"
    seat = expect(seat, int, f"{where}, seat")
    if type(move) is str:
        return seat, Play(read_code(move, Card, where))
    return seat, read_move(move, where)
