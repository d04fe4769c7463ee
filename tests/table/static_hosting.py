"""Exports the static site, and serves a folder on loopback as a plain file server does."""

import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from .hosting import PATIENCE, ROOT

#: `.ci/run` installs this with npm.
PYODIDE = ROOT / ".ci/npm/node_modules/pyodide"


def export(*arguments):
    """Run the export command as a user does, and return the finished process."""
    command = [sys.executable, "-m", "examples.table.export", *map(str, arguments)]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
    assert "Traceback" not in run.stderr
    return run


class PlainFiles(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class OldServer(PlainFiles):
    """A server that lacks the types of Pyodide's files, and does not add a slash to a URL."""

    def do_GET(self):
        if self.path.endswith("/cards"):
            self.path += "/"
        super().do_GET()

    def guess_type(self, path):
        is_new = path.endswith((".wasm", ".mjs"))
        return "application/octet-stream" if is_new else super().guess_type(path)


class Cdn(PlainFiles):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


@contextmanager
def served(folder, handler=PlainFiles):
    """Yield the URL of a server for the folder."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
