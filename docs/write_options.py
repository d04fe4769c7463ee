"""Writes the page of options from the games' own data: ``python docs/write_options.py``."""

from pathlib import Path
from types import ModuleType

from trickcore.games import Option, barbu, euchre, hearts, oh_hell, spades

PAGE = Path(__file__).with_name("options.md")
INTRODUCTION = """\
<!-- Written by write_options.py. -->
# Options

Each option is a keyword argument of the game's functions, and is shown here with its default.
[House rules](house-rules.md) shows how to use them, [the rules](rules.md) has the details, and
[the glossary](glossary.md) explains the terms.
"""


def values(option: Option) -> str:
    choices = ", ".join(f"`{choice!r}`" for choice in option.choices)
    least = "" if option.minimum is None else f" from {option.minimum}"
    others = {"flag": "`True`, `False`", "number": f"a whole number{least}"}
    return others.get(option.kind, f"a list of {choices}" if option.kind == "list" else choices)


def section(game: ModuleType) -> str:
    lines = [f"## {game.PRESETS[0].title}", "", "| Option | Values | Meaning |", "|---|---|---|"]
    lines += [f"| `{o.name}={o.default!r}` | {values(o)} | {o.help} |" for o in game.OPTIONS]
    if len(game.PRESETS) > 1:
        lines += ["", "| Name in `PRESETS` | Description | Options that it sets |", "|---|---|---|"]
        for preset in game.PRESETS:
            changed = [f"`{o.name}={o.default!r}`" for o in preset.options if o not in game.OPTIONS]
            lines.append(f"| `{preset.name}` | {preset.help} | {', '.join(changed)} |")
    return "\n".join([*lines, ""])


def page() -> str:
    return "\n".join([INTRODUCTION, *map(section, [hearts, barbu, spades, oh_hell, euchre])])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
