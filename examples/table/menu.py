"""The menu of games: the library's presets and bot levels, and the user's own games."""

from dataclasses import dataclass, replace
from typing import Any

from trickcore import Game, RulesError
from trickcore.bots import LEVELS
from trickcore.games import PRESETS, Preset
from trickcore.rules import AfterHands, AtTarget, Rule

from .game_files import GameFile
from .messages import MAX_NAME_LENGTH, Frame, Rejected, read_fields
from .own_games import PREFIX, OwnGame

#: This limit keeps every total exact in JavaScript and in SQLite.
MAX_OPTION_VALUE = 10_000
DEFAULT_LEVEL = "hard"

_OPTION_FIELDS = ("name", "kind", "choices", "default", "help", "minimum", "optional")
_SETUP_FIELDS: dict[str, tuple[type, ...]] = {"preset": (str,), "options": (dict,), "level": (str,)}


@dataclass(frozen=True)
class Setup:
    """The host's choices for a match."""

    preset: Preset | OwnGame
    options: dict[str, Any]
    level: str

    @property
    def title(self) -> str:
        return self.preset.title

    @property
    def is_own_game(self) -> bool:
        return isinstance(self.preset, OwnGame)

    @property
    def classes(self) -> tuple[type[Rule], ...]:
        return self.preset.classes if isinstance(self.preset, OwnGame) else ()

    def game(self) -> Game:
        return self.preset.game(self.options)

    def to_json(self) -> Frame:
        return {"preset": self.preset.name, "options": self.options, "level": self.level}


class Menu:
    def __init__(self) -> None:
        self.presets: dict[str, Preset | OwnGame] = {**PRESETS}

    def add(self, own: OwnGame) -> None:
        if own.name in self.presets:
            raise RulesError("another game's file has that name")
        # A variant has the name of its original game, and statistics are grouped by title.
        if any(preset.title == own.title for preset in self.presets.values()):
            own = replace(own, title=f"{own.title} ({own.file.path.stem})")
        self.presets[own.name] = own

    @property
    def files(self) -> dict[str, GameFile]:
        """The file of each own game, by the game's name on the menu."""
        return {name: own.file for name, own in self.presets.items() if isinstance(own, OwnGame)}

    def read_setup(self, data: Frame) -> Setup:
        """Validate a setup that a browser has sent, and return it."""
        read_fields(data, "setup", _SETUP_FIELDS)
        if data["preset"] not in self.presets:
            raise Rejected("bad_setup", f"The preset must be one of: {', '.join(self.presets)}.")
        if data["level"] not in LEVELS:
            raise Rejected("bad_setup", f"The level must be one of: {', '.join(LEVELS)}.")
        for name, value in data["options"].items():
            if isinstance(value, int) and abs(value) > MAX_OPTION_VALUE:
                raise Rejected("bad_setup", f"{name} must be within ±{MAX_OPTION_VALUE}")
        setup = self.stored_setup(data)
        try:
            setup.game()
        except RulesError as error:
            raise Rejected("bad_setup", str(error)) from None
        return setup

    def stored_setup(self, data: Frame) -> Setup:
        """Return a setup from the database. Raise `Rejected` if its game is not on the menu."""
        if data["preset"] not in self.presets:
            file = data["preset"].removeprefix(PREFIX)
            raise Rejected(
                "game_missing",
                f"This table plays the game in {file}. It is kept, and will open again when "
                f"that game is added with --game {file}.",
            )
        return Setup(self.presets[data["preset"]], data["options"], data["level"])

    def to_json(self) -> Frame:
        presets = [
            {
                "name": preset.name,
                "title": preset.title,
                "help": preset.help,
                "options": [{k: getattr(o, k) for k in _OPTION_FIELDS} for o in preset.options],
            }
            for preset in self.presets.values()
        ]
        return {
            "presets": presets,
            "levels": list(LEVELS),
            "default_level": DEFAULT_LEVEL,
            "name_length": MAX_NAME_LENGTH,
        }


def describe_rules(title: str, game: Game) -> Frame:
    """Return a game's rules as JSON, with the library's descriptions."""
    ending = game.ending
    return {
        "title": title,
        "text": game.describe(),
        "contracts": [contract.name for contract in game.contracts],
        "ending": ending.describe(),
        "target": ending.points if isinstance(ending, AtTarget) else None,
        "floor": ending.floor if isinstance(ending, AtTarget) else None,
        "hands": ending.count if isinstance(ending, AfterHands) else None,
        "doubling": None if game.doubling is None else game.doubling.describe(),
    }
