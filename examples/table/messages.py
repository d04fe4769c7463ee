"""Parses and validates the requests that a browser sends."""

import json
import re
from typing import Any, TypeAlias

Frame: TypeAlias = dict[str, Any]

MAX_NAME_LENGTH = 16

_TEXT_OR_NULL = (str, type(None))
#: Every request, with the JSON types of its fields.
REQUESTS: dict[str, dict[str, tuple[type, ...]]] = {
    "hello": {"token": _TEXT_OR_NULL},
    "ping": {},
    "describe": {"setup": (dict,)},
    "statistics": {},
    "create": {"name": (str,), "setup": (dict,)},
    "open": {"table": (str,)},
    "sit": {"name": (str,), "invite": (str,)},
    "replace": {"player": (int,)},
    "resume": {},
    "free": {"player": (int,)},
    "leave": {},
    "configure": {"setup": (dict,)},
    "deal": {"at": (int,)},
    "check": {"at": (int,), "move": (dict,)},
    "move": {"at": (int,), "move": (dict,)},
    "undo": {"at": (int,)},
    "hint": {"at": (int,)},
    "record": {},
    "delete": {"table": (str,)},
}
#: The fields that a request may leave out.
_OPTIONAL: dict[str, dict[str, tuple[type, ...]]] = {
    "open": {"since": (int,), "seat_link": (str,)},
}
_TYPE_NAMES = {str: "text", int: "a whole number", dict: "an object", type(None): "null"}


class Rejected(Exception):
    """Raised when a request is refused. It has a stable code and a message for the player."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.frame: Frame = {"type": "error", "code": code, "message": message}


def read_request(text: str | bytes, max_bytes: int) -> Frame:
    if isinstance(text, bytes):
        raise Rejected("malformed", "A message must be text, not binary.")
    if len(text.encode()) > max_bytes:
        raise Rejected("too_large", f"A message may be at most {max_bytes} bytes.")
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        raise Rejected("malformed", "The message is not JSON.") from None
    kind = request.get("type") if isinstance(request, dict) else None
    if not isinstance(kind, str) or kind not in REQUESTS:
        raise Rejected("malformed", f"A message needs a type, one of: {', '.join(REQUESTS)}.")
    optional = {name: types for name, types in _OPTIONAL.get(kind, {}).items() if name in request}
    return read_fields(request, kind, {"type": (str,), **REQUESTS[kind], **optional})


def read_fields(data: Frame, what: str, fields: dict[str, tuple[type, ...]]) -> Frame:
    if data.keys() != fields.keys():
        raise Rejected("malformed", f"'{what}' takes exactly these fields: {', '.join(fields)}.")
    for name, kinds in fields.items():
        # The exact type is compared, because `True` is an instance of `int`.
        if type(data[name]) not in kinds:
            wanted = " or ".join(_TYPE_NAMES[kind] for kind in kinds)
            raise Rejected("malformed", f"In '{what}', '{name}' must be {wanted}.")
    return data


def read_name(text: str) -> str:
    name = " ".join(text.split())
    # Persian and many emoji are spelt with these two invisible joiners.
    visible = re.sub("[\u200c\u200d]", "", name)
    if not visible.strip() or len(name) > MAX_NAME_LENGTH or not visible.isprintable():
        raise Rejected("bad_name", f"A name is 1 to {MAX_NAME_LENGTH} printable characters.")
    return name


def read_token(text: str) -> str:
    if not re.fullmatch(r"[\w-]{43}", text, re.ASCII):
        raise Rejected("bad_token", "That is not a token: send null to be given one.")
    return text
