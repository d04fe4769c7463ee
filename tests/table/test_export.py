"""The export command: what it writes, what it keeps and what it refuses."""

import json
import re
import zipfile

import pytest

from examples.table.standalone.errors import ExportError
from examples.table.standalone.folder import FILE_LIST, write_folder
from examples.table.standalone.site_files import PYODIDE_CDN, PYODIDE_VERSION, site_files

from .hosting import ROOT, complaint
from .static_hosting import export

GAME = "from trickcore.games import hearts\nGAME = hearts.game(target={target})\n"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_site_has_a_games_imports_and_no_path_of_this_computer(tmp_path):
    (tmp_path / "club").mkdir()
    (tmp_path / "club/limits.py").write_text("TARGET = 30\n")
    game = tmp_path / "short.py"
    game.write_text("from club.limits import TARGET\n" + GAME.format(target="TARGET"))
    assert export(tmp_path / "site", "--game", game).returncode == 0

    site = contents(tmp_path / "site")
    with zipfile.ZipFile(next(tmp_path.glob("site/js-*/python.zip"))) as bundle:
        packed = {name: bundle.read(name) for name in bundle.namelist()}
    assert {"club/limits.py", "own-games/short.py", "attrs/LICENSE"} <= packed.keys()
    everything = b"".join([*site.values(), *packed.values()])
    assert str(tmp_path).encode() not in everything
    assert str(ROOT).encode() not in everything
    hosts = set(re.findall(r"https://\w[^\"]*/", site["service-worker.js"].decode()))
    assert hosts == {PYODIDE_CDN}


def test_a_bad_game_is_reported_as_the_server_reports_it(tmp_path):
    game = tmp_path / "bad.py"
    game.write_text(GAME.format(target="'many'"))
    run = export(tmp_path / "site", "--game", game)
    assert run.returncode == 1
    assert run.stderr.startswith(f"Cannot play {game}, line 2: RulesError")
    assert run.stderr == complaint("--game", game)
    assert not (tmp_path / "site").exists()


def test_a_game_that_needs_another_library_is_refused(tmp_path):
    game = tmp_path / "needy.py"
    game.write_text("import tqdm\n" + GAME.format(target=30))
    run = export(tmp_path / "site", "--game", game)
    assert run.returncode == 1
    assert f"Cannot play {game}, line 1: ModuleNotFoundError" in run.stderr
    assert "only the standard library" in run.stderr


def test_a_game_that_imports_a_module_only_during_play_is_refused(tmp_path):
    (tmp_path / "late.py").write_text("")
    game = tmp_path / "lazy.py"
    game.write_text(
        "from attrs import frozen\nfrom trickcore import Scoring\n"
        "@frozen\nclass Late(Scoring):\n    def itemise(self, outcome):\n"
        "        import late\n        return []\n"
        + GAME.format(target=30)
        + "GAME = GAME.add(Late())\n"
    )
    run = export(tmp_path / "site", "--game", game)
    assert f"Cannot play a hand of {game}: ModuleNotFoundError" in run.stderr


@pytest.mark.parametrize(
    "mine",
    [
        {"index.html": "mine"},
        {FILE_LIST: '["index.html"]'},
        {FILE_LIST: '{"trickcore": ["../outside.txt"]}'},
    ],
)
def test_a_folder_that_no_export_wrote_is_left_alone(tmp_path, mine):
    site = tmp_path / "site"
    site.mkdir()
    for name, text in {**mine, "../outside.txt": "mine"}.items():
        (site / name).write_text(text)
    before = contents(tmp_path)
    with pytest.raises(ExportError, match="no export wrote it"):
        write_folder(site, {"index.html": b"new"})
    assert contents(tmp_path) == before


def test_a_file_is_not_taken_for_a_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    run = export(tmp_path / "notes")
    assert (run.returncode, (tmp_path / "notes").read_text()) == (1, "mine")
    assert run.stderr.startswith(f"Cannot export to {tmp_path / 'notes'}")


def test_a_new_export_replaces_the_old_one_and_keeps_what_was_added(tmp_path):
    write_folder(tmp_path, site_files(b"first", None))
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_folder(tmp_path, second := site_files(b"second", None))
    found = contents(tmp_path)
    del found[FILE_LIST]
    assert found == {**second, "CNAME": b"mine"}
    assert len(list(tmp_path.glob("js-*"))) == 1
    with pytest.raises(ExportError, match="your own CNAME"):
        write_folder(tmp_path, {"CNAME": b"new"})


def test_a_folder_that_is_not_pyodide_is_refused(tmp_path):
    with pytest.raises(ExportError, match=f"npm install pyodide@{PYODIDE_VERSION}"):
        site_files(b"", tmp_path)


def test_the_tests_and_the_manual_use_the_pinned_pyodide():
    package = json.loads((ROOT / ".ci/npm/package.json").read_text("utf-8"))
    assert package["devDependencies"]["pyodide"] == PYODIDE_VERSION
    manual = (ROOT / "docs/publishing.md").read_text("utf-8")
    assert set(re.findall(r"pyodide(?:@|/v)([\d.]+)", manual)) == {PYODIDE_VERSION}
