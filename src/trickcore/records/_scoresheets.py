"""A scoresheet as JSON. Loading enters each hand again, so an impossible sheet is rejected."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any

from trickcore import Game, RecordError, Scoresheet
from trickcore._engine.manual_entry.entry import Entry
from trickcore._engine.scoresheet import MOST_LINES, Adjustment, blank_sheet, entries_of, with_entry
from trickcore.records._parsing import (
    SHEET_FORMAT,
    expect,
    expect_ints,
    expect_keys,
    expect_object,
    parse,
    read_version,
)
from trickcore.records._rules import RuleReader
from trickcore.records._versions import migrate_game
from trickcore.rules import Rule

VERSION = 2
#: Maps a scoresheet version to the record version in which its game is stored.
_GAME_VERSIONS = {1: 2, 2: 3}
_KEYS = ("format", "version", "game", "dealer", "totals", "carried", "hands", "adjustments")


def sheet_to_data(sheet: Scoresheet, game: object) -> dict[str, object]:
    """Return the JSON data of a scoresheet. ``game`` is the JSON data of its game."""
    initial = blank_sheet(sheet)
    return {
        "format": SHEET_FORMAT,
        "version": VERSION,
        "game": game,
        "dealer": sheet.first_dealer,
        "totals": initial.totals,
        "carried": initial.carried,
        "hands": list(map(_entry_to_data, entries_of(sheet))),
        "adjustments": [
            dict(zip(Adjustment._fields, each, strict=True)) for each in sheet.adjustments
        ],
    }


def _entry_to_data(entry: Entry) -> dict[str, object]:
    """Return the arguments that were given, with cards, suits and ranks as text."""
    taken = entry.taken and [cards.code for cards in entry.taken]
    as_text = {
        "taken": taken,
        "trump": entry.trump and entry.trump.code,
        "base": entry.base and entry.base.code,
    }
    hand = entry._asdict() | as_text
    return {k: v for k, v in hand.items() if v is not None and v is not False and v != ()}


def _migrate(record: dict[str, object], version: int) -> None:
    """Upgrade the JSON of an older scoresheet. Whatever is wrong is left for the reader."""
    migrate_game(record.get("game"), _GAME_VERSIONS[version])
    if version == 1:
        # It holds the scores and not what was entered, and they passed a weaker check.
        record.setdefault("adjustments", [])
        for hand in expect(record.get("hands", []), list, "hands"):
            if isinstance(hand, dict):
                hand["fixed"] = True


def loads_scoresheet(text: str | bytes, classes: Iterable[type[Rule]] = ()) -> Scoresheet:
    """Return the scoresheet that `dumps` wrote. Raise `~trickcore.RecordError` if it is invalid.

    :param classes: Your own rule classes, if the game uses any.
    """
    reader, record = RuleReader(classes), expect_object(parse(text), "the scoresheet")
    _migrate(record, read_version(record, "scoresheet", SHEET_FORMAT, VERSION))
    expect_keys(record, "the scoresheet", _KEYS, ["notes"])
    game, where = reader.read(record["game"], Game, "game"), "the scoresheet"
    hands, adjustments = (expect(record[key], list, key) for key in ("hands", "adjustments"))
    if len(hands) + len(adjustments) > MOST_LINES:
        raise RecordError(
            f"the scoresheet is over the limit of {MOST_LINES:,} hands and adjustments"
        )
    try:
        sheet = Scoresheet.start(
            game,
            expect(record["dealer"], int, "dealer"),
            totals=expect_ints(record["totals"], "totals"),
            carried=expect_ints(record["carried"], "carried") or None,
        )
        for where, line in _lines_in_order(hands, adjustments):  # noqa: B007 (It names an error.)
            if "after" in line:
                sheet = sheet.adjust(line["scores"], line["reason"])
            else:
                sheet = with_entry(sheet, line)
    except RecordError:
        raise
    except reader.error_type as error:
        raise RecordError(f"{where}: {error}") from error
    return sheet


def _lines_in_order(
    hands: list[object], adjustments: list[object]
) -> list[tuple[str, dict[str, Any]]]:
    """Return the hands with the adjustments between them, each with its name for errors."""
    lines: list[tuple[int, str, dict[str, object]]] = []
    for number, hand in enumerate(hands, 1):
        where = f"hand {number}"
        lines.append((number, where, expect_keys(hand, where, (), Entry._fields)))
    for number, each in enumerate(adjustments, 1):
        where = f"adjustment {number}"
        adjustment = expect_keys(each, where, Adjustment._fields)
        if not 0 <= (after := expect(adjustment["after"], int, where)) <= len(hands):
            raise RecordError(f"{where}: there is no hand {after} for it to follow")
        lines.append((after, where, adjustment))
    # The sort is stable, so an adjustment stays after the hand with its number.
    return [(where, line) for _, where, line in sorted(lines, key=itemgetter(0))]
