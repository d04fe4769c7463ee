"""The exported site in Chromium, with Pyodide from npm. Each start of Python takes seconds."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from examples.table.standalone import site_files
from examples.table.standalone.folder import write_folder
from trickcore import Match, records
from trickcore.games import PRESETS

from .hosting import OWN_GAMES, PATIENCE, ROOT
from .static_hosting import PYODIDE, Cdn, OldServer, export, served

MOVES_COMPARED = 8
PREFIX = "trickcore /games/cards/ "
EASY_HEARTS = {"preset": "hearts", "options": {"target": 10}, "level": "easy"}
EASY_SPADES = {"preset": "spades", "options": {}, "level": "easy"}


@pytest.fixture(scope="module")
def exported(chromium, tmp_path_factory):
    if not PYODIDE.exists():
        pytest.skip("the static site's tests need Pyodide: npm ci --prefix .ci/npm")
    site = tmp_path_factory.mktemp("exported")
    assert export(site, "--pyodide", PYODIDE).returncode == 0
    return site


@pytest.fixture
def site(exported, tmp_path):
    """A copy of the site, which `tmp_path` has under a sub-path."""
    return shutil.copytree(exported, tmp_path / "games/cards")


@pytest.fixture
def url(site, tmp_path):
    with served(tmp_path) as host:
        yield f"{host}/games/cards/"


def wait_until_cached(screen):
    screen.page.wait_for_function("navigator.serviceWorker.controller", timeout=PATIENCE * 1000)


def pass_three_cards(screen):
    screen.wait_for("to_pass")
    for card in screen.cards()[:3]:
        screen.card(card).press("Enter")
    screen.wait_for("to_play")


def play_out_the_hand(screen):
    while screen.wait_for("to_play", "hand_scored") == "to_play":
        screen.answer("to_play")


def downloaded_match(screen):
    screen.press("Settings")
    with screen.page.expect_download() as download:
        screen.press("Download this match")
    screen.press("Done")
    return records.loads(download.value.path().read_text("utf-8"))


def test_a_match_is_played_reloaded_and_played_on_offline(site, tmp_path, visit, expect):
    with served(tmp_path, OldServer) as host:
        setup = {**EASY_HEARTS, "options": {"target": 27}}
        screen = visit(f"{host}/games/cards", prefix=PREFIX, setup=setup, autoCollect=True)
        expect(screen.page.get_by_role("progressbar")).to_be_visible()
        assert screen.page.url == f"{host}/games/cards/"
        screen.faults[:] = [url for url in screen.faults if not url.startswith(f"{host}/games/")]
        screen.button("Deal").wait_for()
        expect(screen.button("Invite friends")).to_have_count(0)
        expect(screen.page.get_by_text("did not promise to keep your saved")).to_be_visible()
        screen.press("Deal")
        pass_three_cards(screen)
        play_out_the_hand(screen)
        screen.press("Continue")
        pass_three_cards(screen)
        hand = screen.cards()
        screen.page.reload()
        screen.wait_for("to_play")
        assert screen.cards() == hand
        wait_until_cached(screen)
        devtools = screen.page.context.new_cdp_session(screen.page)
        assert devtools.send("Page.getAppManifest")["errors"] == []

    # The server has stopped too, the tab is a new one, and the lobby has only IndexedDB.
    screen.page.evaluate(f"localStorage.clear(); localStorage['{PREFIX}pace'] = '\"instant\"'")
    screen.page.context.set_offline(True)
    closed, screen = screen, screen.new_tab(f"{host}/games/cards/index.html?from=home")
    closed.page.close()
    screen.page.get_by_role("link", name="Hearts, hand 2").click()
    screen.hand.first.wait_for()
    screen.wait_for("to_play")
    assert screen.cards() == hand
    screen.press("Hint")
    expect(screen.prompt).to_contain_text("Hint: ")
    screen.answer("to_play")
    screen.wait_for("trick_won")
    screen.press("Undo")
    expect(screen.hand).to_have_count(13)
    screen.page.evaluate(f"localStorage.setItem('{PREFIX}autoCollect', 'true')")
    play_out_the_hand(screen)

    match = downloaded_match(screen)
    assert match.game == PRESETS["hearts"].game({"target": 27})
    screen.press("Scorecard")
    scores = [str(score) for result in match.results for score in result.scores]
    assert len(scores) == 8
    expect(screen.page.locator("#notepad tbody td")).to_have_text(scores)


def test_a_new_export_replaces_the_cached_one_and_the_match_opens(site, url, visit, expect):
    setup = {**EASY_HEARTS, "options": {"target": 1, "ties": "shared"}}
    screen = visit(url, prefix=PREFIX, setup=setup, autoCollect=True)
    screen.press("Deal")
    pass_three_cards(screen)
    hand = screen.cards()
    wait_until_cached(screen)

    assert export(site, "--pyodide", PYODIDE, *(f"--game={g}" for g in OWN_GAMES)).returncode == 0
    scripts = next(site.glob("js-*")).name
    screen.page.reload()
    screen.page.locator(f"script[src^='{scripts}']").first.wait_for(state="attached")
    screen.wait_for("to_play")
    assert screen.cards() == hand
    caches = screen.page.evaluate("caches.keys()")
    assert [key for key in caches if key.startswith("trickcore ")] == [
        f"trickcore {url} {scripts.removeprefix('js-')}"
    ]

    play_out_the_hand(screen)
    screen.press("Continue")
    screen.press("Scorecard")
    screen.press("Turn to the statistics")
    expect(screen.page.locator("#notepad dd").first).to_have_text("1")
    screen.page.keyboard.press("Escape")

    # Every game is dealt, and reaches a move of the player's.
    screen.press("Settings")
    games = screen.page.get_by_label("Game", exact=True)
    titles = games.locator("option").all_inner_texts()
    assert len(titles) == len(PRESETS) + len(OWN_GAMES)
    for title in titles[1:]:
        games.select_option(label=title)
        screen.press("New match")
        if screen.button("Abandon it").is_visible():
            screen.press("Abandon it")
        expect(screen.page).to_have_title(re.compile(f"^(Your turn · )?{title}$"))
        asked = re.compile("^(to_|hand_scored|dealt_again|kitty_shown)")
        expect(screen.page.locator("#table")).to_have_attribute("data-asking", asked)
        screen.press("Settings")

    # The last match is of an own game, which the next export does not have.
    assert export(site, "--pyodide", PYODIDE).returncode == 0
    screen.page.reload()
    screen.press("Delete that match")
    screen.press("Delete it")
    expect(screen.page).to_have_url(url)
    screen.button("Deal").wait_for()
    expect(screen.page.get_by_text("Back to a table")).to_have_count(0)


def test_two_tabs_cannot_overwrite_each_other(url, visit, expect):
    first = visit(url, prefix=PREFIX, setup=EASY_SPADES, autoCollect=True)
    first.press("Deal")
    first.wait_for("to_call")
    second = first.new_tab(first.page.url)
    second.wait_for("to_call")
    expect(first.page.get_by_text("The table is open in another tab")).to_be_visible()

    # Now the second tab misses the news, as a frozen tab may, and so it tries to write.
    first.page.workers[0].evaluate("() => { BroadcastChannel.prototype.postMessage = () => {}; }")
    first.press("Play here")
    first.wait_for("to_call")
    first.centre.get_by_role("button", name="3", exact=True).click()
    first.wait_for("to_play")
    second.centre.get_by_role("button", name="5", exact=True).click()
    second.press("Play here")
    second.wait_for("to_play")
    moves = downloaded_match(second).deals[0].history
    assert [move.value for seat, move in moves if seat == 0] == [3]

    # Leaving deletes the match, and the other tab then goes to the lobby too.
    second.press("Settings")
    second.press("Leave")
    second.press("Give it up")
    second.button("Deal").wait_for()
    expect(second.page.get_by_text("Back to a table")).to_have_count(0)
    first.press("Play here")
    expect(first.page).to_have_url(url)


def test_full_storage_is_reported_and_the_move_is_not_made(url, visit, expect):
    screen = visit(url, prefix=PREFIX, setup=EASY_SPADES, autoCollect=True)
    screen.press("Deal")
    screen.wait_for("to_call")
    # Chromium checks the real quota only now and then.
    (worker,) = screen.page.workers
    worker.evaluate(
        """() => {
            const { put } = IDBObjectStore.prototype;
            IDBObjectStore.prototype.put = function (...values) {
                put.apply(this, values);
                IDBObjectStore.prototype.put = put;
                throw new DOMException("No room.", "QuotaExceededError");
            };
        }"""
    )
    screen.centre.get_by_role("button", name="3", exact=True).click()
    expect(screen.page.get_by_text("storage is full")).to_be_visible()
    screen.press("Try again")
    screen.wait_for("to_call")
    assert [move for seat, move in downloaded_match(screen).deals[0].history if seat == 0] == []

    worker.evaluate("() => { indexedDB.open = () => { throw new DOMException('No.'); }; }")
    other = screen.new_tab(url)
    other.button("Deal").wait_for()
    screen.press("Play here")
    expect(screen.page.get_by_text("refuses to store data for this site")).to_be_visible()


@pytest.mark.parametrize(
    ("file", "content", "reason"),
    [
        ("pyodide-*/*.wasm", None, r"pyodide\.asm\.wasm could not be downloaded \(status 404\)"),
        ("pyodide-*/*.wasm", b"<html>", "The browser could not run Python"),
        ("pyodide-*/pyodide.js", None, r"Failed to fetch .*pyodide\.js"),
        ("js-*/python.zip", None, r"python\.zip could not be downloaded"),
        ("js-*/blocks.js", None, "Its worker could not be loaded"),
        ("js-*/cards.js", None, "The table could not be downloaded"),
    ],
)
def test_a_failed_load_says_why(site, url, visit, expect, file, content, reason):
    (path,) = site.glob(file)
    if content is None:
        path.unlink()
    else:
        path.write_bytes(content)
    screen = visit(url)
    expect(screen.page.get_by_role("alert").filter(has_text=re.compile(reason))).to_be_visible()
    screen.page.close()
    screen.faults.clear()


def test_pyodide_from_another_host_is_kept_for_offline_play(exported, tmp_path, visit, monkeypatch):
    with served(PYODIDE, Cdn) as cdn, served(tmp_path) as host:
        monkeypatch.setattr(site_files, "PYODIDE_CDN", f"{cdn}/")
        bundle = next(exported.glob("js-*/python.zip")).read_bytes()
        write_folder(tmp_path, site_files.site_files(bundle, None))
        screen = visit(f"{host}/")
        wait_until_cached(screen)
    screen.page.context.set_offline(True)
    screen.page.reload()
    screen.press("Deal")
    screen.wait_for("to_pass")
    assert {fault.rsplit("/", 1)[0] for fault in screen.faults} == {cdn}
    screen.faults.clear()


def test_the_manuals_own_page_runs_the_library(exported, tmp_path, visit, expect):
    (page,) = re.findall(
        r"```html\n(.*?)```", (ROOT / "docs/publishing.md").read_text("utf-8"), re.S
    )
    (tmp_path / "index.html").write_text(
        page.replace(site_files.PYODIDE_CDN, "./pyodide/"), "utf-8"
    )
    shutil.copytree(PYODIDE, tmp_path / "pyodide")
    shutil.copy(next(exported.glob("js-*/python.zip")), tmp_path)
    with served(tmp_path) as host:
        hand = Match.start(PRESETS["hearts"].game(), seed=7).view(0).hand
        expect(visit(f"{host}/").page.locator("body")).to_have_text(str(hand))


def test_the_hard_bot_plays_every_game_as_it_does_in_cpython(exported, tmp_path):
    """Pyodide is a 32-bit Python, in which a length must be below 2**31."""
    script = f"""
import json, random, sys
sys.path.append("games")
from pathlib import Path
from examples.table.standalone.session import load_bundled_menu
from trickcore import Match
from trickcore.bots import SearchBot

moves, rng = [], random.Random(1)
for preset in load_bundled_menu(Path("games"))[0].presets.values():
    match = Match.start(preset.game({{}}), seed=1)
    for _ in range({MOVES_COMPARED}):
        move = SearchBot(worlds=16).choose(match.view(match.to_act[0]), rng)
        match = match.apply(match.to_act[0], move)
        moves.append(str(move))
print(json.dumps(moves))
"""
    assert export(tmp_path, *(f"--game={game}" for game in OWN_GAMES)).returncode == 0
    bundle = shutil.copy(next(tmp_path.glob("js-*/python.zip")), tmp_path)
    shutil.unpack_archive(bundle, tmp_path / "games")
    in_pyodide = f"""
        const pyodide = await (await import("{PYODIDE.as_uri()}/pyodide.mjs")).loadPyodide();
        const bundle = new Uint8Array((await import("node:fs")).readFileSync("python.zip"));
        pyodide.unpackArchive(bundle, "zip", {{ extractDir: "games" }});
        pyodide.runPython({json.dumps(script)});
    """
    ours, theirs = (
        json.loads(subprocess.check_output(command, cwd=tmp_path, timeout=4 * PATIENCE))
        for command in (
            [sys.executable, "-I", "-S", "-c", script],
            ["node", "--input-type=module", "-e", in_pyodide],
        )
    )
    assert len(ours) == MOVES_COMPARED * (len(PRESETS) + len(OWN_GAMES))
    assert theirs == ours
