"""Collects the files of the static site: the table's page, the bundle of Python, and Pyodide."""

import hashlib
import json
import re
from pathlib import Path
from string import Template

from .errors import ExportError

PYODIDE_VERSION = "314.0.8"
PYODIDE_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
#: The files that Pyodide needs to start. Earlier versions have other files, and no sqlite3.
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)

_HERE = Path(__file__).parent
#: A file in the second folder replaces the file of the same name in the first.
_STATIC_FOLDERS = (_HERE.parent / "static", _HERE / "static")
_HEAD = """\
    <link rel="stylesheet" href="css/status.css">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="art/icon-192.png">
"""


def site_files(bundle: bytes, pyodide: Path | None) -> dict[str, bytes]:
    """Return the site's files by name. Without ``pyodide`` the page loads it from the CDN."""
    static = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in _STATIC_FOLDERS
        for path in sorted(folder.rglob("[!.]*.*"))
    }
    on_cdn = {name: PYODIDE_CDN + name for name in _PYODIDE_FILES}
    runtime, urls = ({}, on_cdn) if pyodide is None else _copy_of_pyodide(pyodide)
    static["js/pyodide-files.js"] = f"export default {json.dumps(urls, indent=2)};\n".encode()
    static["js/python.zip"] = bundle
    # This covers Pyodide too, because its URLs have its version or its own digest.
    version = _digest(static)

    # A file server lets browsers cache for as long as they like. With the version in the names
    # of the code's folders, a page never mixes the code of two exports.
    def versioned(text: str) -> str:
        return re.sub(r'(^|")(js|css)/', rf"\1\2-{version}/", text)

    service_worker = Template(static.pop("service-worker.js").decode())
    script = '    <script type="module"'
    # This script is inline, because it must run even if no other file can be loaded.
    head = f"{_HEAD}    <script>{static.pop('js/load-errors.js').decode()}</script>\n"
    page = static.pop("index.html").decode().replace(script, head + script)
    files = {**runtime, **{versioned(name): content for name, content in static.items()}}
    cached = json.dumps(sorted({"./", *files, *urls.values()}), indent=2)
    # These two name the others, so they come last and are written last.
    files["index.html"] = versioned(page).encode()
    files["service-worker.js"] = service_worker.safe_substitute(
        version=json.dumps(version), files=cached
    ).encode()
    return files


def _copy_of_pyodide(folder: Path) -> tuple[dict[str, bytes], dict[str, str]]:
    """Return Pyodide's files by their names in the site, and those names by the original ones."""
    if missing := [name for name in _PYODIDE_FILES if not (folder / name).is_file()]:
        raise ExportError(
            f"Cannot use {folder} as Pyodide: it has no {missing[0]}. Run "
            f"'npm install pyodide@{PYODIDE_VERSION}', and give --pyodide node_modules/pyodide."
        )
    contents = {name: (folder / name).read_bytes() for name in _PYODIDE_FILES}
    digest = _digest(contents)
    # Some servers do not know that .mjs is JavaScript, and then browsers refuse to run it.
    urls = {name: f"pyodide-{digest}/{name.replace('.mjs', '.js')}" for name in contents}
    return {urls[name]: content for name, content in contents.items()}, urls


def _digest(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()[:10]
