"""The table's sources use the library's public names, and name nothing from any game."""

import ast
import re

from trickcore.games import PRESETS

from .hosting import ROOT

TABLE = ROOT / "examples" / "table"
NOT_THE_LIBRARY = ("self", "super()", "os")


def private_names(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            names = [*(node.module or "").split("."), *(alias.name for alias in node.names)]
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) not in NOT_THE_LIBRARY:
            names = [node.attr]
        else:
            continue
        yield from (name for name in names if name.startswith("_") and not name.endswith("__"))


def test_the_server_uses_no_private_name():
    used = [name for file in TABLE.rglob("*.py") for name in private_names(file.read_text("utf-8"))]
    assert used == []


def test_no_preset_option_or_contract_is_named():
    names = {*PRESETS}
    for preset in PRESETS.values():
        names |= {option.name for option in preset.options}
        names |= {contract.name for contract in preset.game().contracts}
    # These are also the names of two suits and of two kinds of score item.
    names -= {"hearts", "trumps", "moon", "reset"}
    sources = "".join(
        file.read_text("utf-8") for file in [*TABLE.rglob("*.py"), *TABLE.rglob("*.js")]
    )
    quoted = set(re.findall(r"""(?:===? |case )["'](\w+)["']""", sources))
    assert quoted
    assert quoted & names == set()
    assert [name for name in names if "_" in name and name in sources] == []
