"""Saving and replaying games, and converting them to JSON.

A record holds every player's cards and the seed. **Send players only views and events.**
"""

from trickcore.records._files import load, load_notes, load_scoresheet, save
from trickcore.records._from_json import event_from_json, game_from_json, refusal_from_json
from trickcore.records._moves import move_from_json
from trickcore.records._pbn import deals_from_pbn, hands_from_pbn, hands_to_pbn
from trickcore.records._record import loads
from trickcore.records._replay import Step, replay
from trickcore.records._saving import dumps, loads_notes
from trickcore.records._schema import schema
from trickcore.records._scoresheets import loads_scoresheet
from trickcore.records._to_json import Json, to_json
from trickcore.records._views import view_from_json

__all__ = [
    "Json",
    "Step",
    "deals_from_pbn",
    "dumps",
    "event_from_json",
    "game_from_json",
    "hands_from_pbn",
    "hands_to_pbn",
    "load",
    "load_notes",
    "load_scoresheet",
    "loads",
    "loads_notes",
    "loads_scoresheet",
    "move_from_json",
    "refusal_from_json",
    "replay",
    "save",
    "schema",
    "to_json",
    "view_from_json",
]
