"""The README and the manual: every snippet runs, and their lists are complete."""

import doctest
import json
import re
import runpy
from pathlib import Path

import jsonschema
import pytest
from mypy import api
from sybil import Sybil
from sybil.evaluators.python import PythonEvaluator
from sybil.parsers.markdown import CodeBlockParser
from sybil.parsers.rest import DocTestParser

from trickcore import records

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```py" in text_of(p)], ids=lambda page: page.name
)
def test_every_snippet_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A blank line before each closing fence ends the last output of a doctest.
    copy = tmp_path / page.name
    copy.write_text(text_of(page).replace("\n```\n", "\n\n```\n"), encoding="utf-8")
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    document = Sybil([CodeBlockParser("python", PythonEvaluator()), DocTestParser(flags)]).parse(
        copy
    )
    document.namespace["__name__"] = __name__
    examples = list(document.examples())
    assert len(examples) == len(re.findall(r"^(```python|>>> )", text_of(page), re.MULTILINE))
    for example in examples:
        example.evaluate()


def test_the_readmes_program_is_the_quickstart():
    assert f"```python\n{text_of('examples/quickstart.py')}```" in text_of("README.md")


def test_the_readme_links_to_every_page():
    linked = set(re.findall(r"\]\((docs/[\w-]+\.md)\)", text_of("README.md")))
    assert linked == {f"docs/{page.name}" for page in PAGES[1:] if page.stem != "index"}


def test_the_page_of_options_is_current():
    written = runpy.run_path(ROOT / "docs/write_options.py")["page"]()
    assert text_of("docs/options.md") == written, "run docs/write_options.py"


def test_every_refusal_code_is_listed():
    source = "".join(map(text_of, ROOT.glob("src/**/*.py")))
    used = re.findall(r'(?:Refusal\(\s*|code: ClassVar\[str\] = )"(\w+)"', source)
    listed = re.findall(r"^\| `([a-z_]+)` \|", text_of("docs/refusals.md"), re.MULTILINE)
    assert set(listed) == set(used)


def test_the_sample_record_and_moves_load():
    page = text_of("docs/record-format.md")
    (sample,) = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    jsonschema.validate(json.loads(sample), records.schema("record"))
    assert records.loads(sample).deal.scores == (5, 0)
    rows = re.findall(r"^\| `(\w+)` \| `(\{.*\})` \|", page, re.MULTILINE)
    assert len(rows) == 8
    for name, text in rows:
        move = records.move_from_json(text)
        assert (type(move).__name__, records.to_json(move)) == (name, json.loads(text))


def program_of(page):
    """A page's snippets as one program, without those that are shown to raise."""
    parser, parts = doctest.DocTestParser(), []
    blocks = re.findall(r"^```(python|pycon|\{picture\})\n(.*?)^```", text_of(page), re.S | re.M)
    for kind, code in blocks:
        typed = parser.get_examples(code) if kind == "pycon" else []
        parts += [line.source for line in typed if not line.exc_msg] if typed else [code]
    return "".join(parts)


@pytest.mark.slow
def test_every_snippet_type_checks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for page in PAGES:
        (tmp_path / f"page_{page.stem.replace('-', '_')}.py").write_text(
            program_of(page), encoding="utf-8"
        )
    report, _, status = api.run(["--check-untyped-defs", "--follow-untyped-imports", "."])
    assert status == 0, report
