"""Writing a match or a scoresheet as text, with a check that the text loads again."""

import json
from collections.abc import Mapping
from typing import Any

from trickcore import Match, RecordError, Scoresheet
from trickcore._wording import short_repr
from trickcore.records._parsing import expect_object, parse, to_plain_data
from trickcore.records._record import loads, match_to_data
from trickcore.records._rules import RuleWriter
from trickcore.records._scoresheets import loads_scoresheet, sheet_to_data


def dumps(match: Match | Scoresheet, *, notes: Mapping[str, object] | None = None) -> str:
    """Return a match or a scoresheet as JSON text. A match can be saved at any point.

    The text has every player's cards, so keep it from the players. Read a match back with `loads`,
    and a scoresheet with `loads_scoresheet`.

    :param notes: JSON data of your own, such as the players' names. `loads_notes` returns it.
    :raises RecordError: if the text could not be loaded again.
    """
    if not isinstance(match, Match | Scoresheet):
        raise RecordError(f"a record is made from a Match, not from {short_repr(match)}")
    writer = RuleWriter()
    try:
        game = writer.write(match.game)
        data = (
            match_to_data(match, game) if isinstance(match, Match) else sheet_to_data(match, game)
        )
        if notes is not None:
            data["notes"] = _checked_notes(notes)
        text = json.dumps(data, ensure_ascii=False) + "\n"
        _check_round_trip(match, text.encode(), writer.custom_classes)
    except UnicodeEncodeError as error:
        excerpt = short_repr(error.object[max(error.start - 12, 0) : error.end])
        raise RecordError(f"this cannot be saved: {excerpt} is not valid Unicode") from None
    except ValueError as error:
        raise RecordError(f"this cannot be saved: {error}") from None
    return text


def _check_round_trip(saved: Match | Scoresheet, text: bytes, classes: set[type]) -> None:
    load = loads if isinstance(saved, Match) else loads_scoresheet
    try:
        loaded = load(text, classes)
    except RecordError as error:
        raise RecordError(f"it would not load again: {error}") from None
    if loaded.game != saved.game:
        raise RecordError(
            "its rules would not load as they are. Make each class of your own a frozen attrs "
            "class or dataclass, with all its state in annotated fields"
        )
    if _state(loaded) != _state(saved):
        raise RecordError("its hands do not follow from its start and its moves")


def _state(saved: Match | Scoresheet) -> object:
    return saved.totals, saved.winners, saved.deals if isinstance(saved, Match) else None


def _checked_notes(notes: Mapping[str, object]) -> dict[str, object]:
    if not isinstance(notes, Mapping) or to_plain_data(dict(notes)) != notes:
        raise RecordError(
            "the notes would not come back unchanged: they must be a dict of JSON data, with text "
            "for keys and lists for tuples"
        )
    return dict(notes)


def loads_notes(text: str | bytes) -> dict[str, Any]:
    """Return the notes that were saved with a match or a scoresheet; empty if there were none."""
    record = expect_object(parse(text), "the record")
    if not str(record.get("format")).startswith("trickcore-"):
        raise RecordError("this is not a saved match or scoresheet")
    return expect_object(record.get("notes", {}), "notes")
