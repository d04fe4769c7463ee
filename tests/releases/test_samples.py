"""What users saved with a release opens whole, plays on, and can be saved again."""

import json
from pathlib import Path

import pytest

from tests.releases.samples import CLASSES, SKAT_CLASSES, summary_of_match, summary_of_sheet
from tests.schemas import PUBLISHED
from trickcore import records

RELEASES = Path(__file__).parents[1] / "data" / "releases"


def classes_for(path):
    return SKAT_CLASSES if "skat" in path.name else CLASSES


def samples(kind):
    return [
        pytest.param(index.with_name(f"{name}.json"), expected, id=f"{index.parent.name}-{name}")
        for index in sorted(RELEASES.glob("*/expected.json"))
        for name, expected in json.loads(index.read_bytes()).items()
        if name.startswith(kind)
    ]


@pytest.mark.parametrize(("path", "expected"), samples("match"))
def test_a_saved_match_opens_and_plays_on(path, expected):
    match = records.load(path, classes_for(path))
    assert summary_of_match(match) == expected["summary"]
    assert records.load_notes(path) == expected["notes"]
    text = records.dumps(match)
    assert records.loads(text, classes_for(path)) == match
    PUBLISHED["record"].validate(json.loads(text))


@pytest.mark.parametrize(("path", "expected"), samples("sheet"))
def test_a_saved_scoresheet_opens_and_takes_another_hand(path, expected):
    sheet = records.load_scoresheet(path, classes_for(path))
    assert summary_of_sheet(sheet) == expected["summary"]
    assert records.load_notes(path) == expected["notes"]
    assert list(sheet.add(**expected["next_hand"]).totals) == expected["later_totals"]
    assert records.loads_scoresheet(records.dumps(sheet), classes_for(path)) == sheet
