"""Directives that fill the manual from the library itself, so that the two cannot drift apart."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from trickcore import games
from trickcore.pictures import svg


def _values(option: games.Option) -> str:
    choices = ", ".join(f"`{choice!r}`" for choice in option.choices)
    least = "" if option.minimum is None else f" from {option.minimum}"
    others = {"flag": "`True`, `False`", "number": f"a whole number{least}"}
    return others.get(option.kind, f"a list of {choices}" if option.kind == "list" else choices)


class Options(SphinxDirective):
    """A game's options, and how its presets set them."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        game = getattr(games, self.arguments[0])
        lines = ["| Option | Values | Meaning |", "|---|---|---|"]
        lines += [f"| `{o.name}={o.default!r}` | {_values(o)} | {o.help} |" for o in game.OPTIONS]
        lines += ["", "| In `PRESETS` | | Sets |", "|---|---|---|"]
        for preset in game._PRESETS:
            changed = [f"`{o.name}={o.default!r}`" for o in preset.options if o not in game.OPTIONS]
            lines.append(f"| `{preset.name}` | {preset.help} | {', '.join(changed)} |")
        return self.parse_text_to_nodes("\n".join(lines))


class Picture(SphinxDirective):
    """Python code as in a notebook's cell: it is shown, and then its last line is drawn."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        *setup, last = self.content
        names: dict[str, object] = {}
        exec("\n".join(setup), names)
        code = "\n".join(self.content)
        drawing = f'<p style="overflow-x: auto">{svg(eval(last, names))}</p>'
        return [
            nodes.literal_block(code, code, language="python"),
            nodes.raw("", drawing, format="html"),
        ]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("options", Options)
    app.add_directive("picture", Picture)
    return {"parallel_read_safe": True}
