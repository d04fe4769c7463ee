"""The static table in Chromium: its size, the time to the first deal, and the hard bot's time.

Run it with ``python -m tests.benchmarks.static_site``, after ``npm ci --prefix .ci/npm``.
"""

import gzip
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.table.conftest import CHROMIUM_FLAGS
from tests.table.static_hosting import PYODIDE, export, served

RUNS = 5
HANDS = 4

#: Four hard bots play each preset in the site's own Pyodide. It returns each game's times.
TIME_DECISIONS = f"""
import json, sys, time
sys.path.append("/table")
from examples.table.bots import choose_move
from trickcore import Match
from trickcore.games import PRESETS

times = {{}}
for name, preset in PRESETS.items():
    for seed in range({HANDS}):
        match = Match.start(preset.game(), seed=seed)
        while not match.results:
            view, start = match.view(match.to_act[0]), time.perf_counter()
            move = choose_move("hard", view)
            if len(view.legal_moves) > 1:
                times.setdefault(name, []).append(time.perf_counter() - start)
            match = match.apply(match.to_act[0], move)
json.dumps(times)
"""
IN_A_WORKER = """([module, script]) => new Promise((resolve) => {
    const source = `import { startPython } from "${module}";
        postMessage(await startPython(${JSON.stringify(script)}, () => {}, console.error));`;
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    new Worker(url, { type: "module" }).onmessage = ({ data }) => resolve(JSON.parse(data));
})"""


def launch(playwright, profile):
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS
    )


def time_to_first_deal(page, url):
    start = time.perf_counter()
    page.goto(url)
    page.get_by_role("button", name="Deal", exact=True).click()
    page.locator("#hand .card").first.wait_for()
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "www/cards")
        export(site, "--pyodide", PYODIDE).check_returncode()
        files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
        plain, packed = sum(map(len, files)), sum(len(gzip.compress(file)) for file in files)
        print(f"Download: {plain / 1e6:.1f} MB, or {packed / 1e6:.1f} MB with gzip")
        with served(site.parent) as host:
            times = {"cold": [], "warm": []}
            for run in range(RUNS):
                # The browser is closed between the two visits, so only its disk is warm.
                for kind, found in times.items():
                    with launch(playwright, Path(scratch, f"profile{run}")) as browser:
                        page = browser.new_page()
                        found.append(time_to_first_deal(page, f"{host}/cards/"))
                        page.wait_for_timeout(8000 if kind == "cold" else 0)
            for kind, found in times.items():
                low, middle, high = min(found), statistics.median(found), max(found)
                print(f"First deal, {kind}: median {middle:.1f} s ({low:.1f} to {high:.1f})")
            module = f"{host}/cards/{next(site.glob('js-*')).name}/python.js"
            with launch(playwright, Path(scratch, "profile0")) as browser:
                page = browser.new_page()
                page.goto(f"{host}/cards/manifest.json")
                for name, found in page.evaluate(IN_A_WORKER, [module, TIME_DECISIONS]).items():
                    mean, most = statistics.fmean(found) * 1000, max(found) * 1000
                    print(f"{name}: {len(found)} decisions, mean {mean:.0f} ms, most {most:.0f} ms")


if __name__ == "__main__":
    main()
