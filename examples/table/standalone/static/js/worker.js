// The Web Worker: starts Python, and runs a session of session.py for each port from the page.

import { TakenOver, takeFile } from "./blocks.js";
import { BUNDLE, startPython } from "./python.js";

const START_TABLE = `
import sys
from pathlib import Path

sys.path.append("${BUNDLE}")
from examples.table.standalone.session import load_bundled_menu, serve

menu, notes = load_bundled_menu(Path("${BUNDLE}"))

async def run(page, stored):
    await serve(page, stored.to_bytes(), menu, notes)

run
`;

/** A Python error's message is its whole traceback, whose last line is the error itself. */
const lastLine = (error) => String(error?.message).trim().split("\n").at(-1);

function fail(reason) {
  postMessage({ type: "failed", reason });
  self.close();
}

const report = (text, fraction) => postMessage({ type: "progress", text, fraction });

function causeOf(error) {
  if (error instanceof TakenOver) return "other_tab";
  return error?.name === "QuotaExceededError" ? "full" : "refused";
}

async function runSession(serve, siteName, port) {
  let inbox;
  const messages = new ReadableStream({ start: (controller) => (inbox = controller) }).getReader();
  port.onmessage = ({ data }) => inbox.enqueue(data);

  /** Only the first call reaches the page, because it closes the port. */
  function end(cause, detail) {
    port.postMessage({ type: "ended", cause, detail });
    port.close();
    inbox.enqueue("");
  }
  function onStorageError(error) {
    end(causeOf(error), `(${lastLine(error)})`);
    return false;
  }

  const file = await takeFile(siteName, onStorageError).catch(onStorageError);
  if (!file) return;
  const page = {
    receive: async () => (await messages.read()).value,
    send: (text) => port.postMessage(text),
    store(blocks) {
      const changed = blocks.toJs({ dict_converter: (entries) => [...entries] });
      return file.store(changed).then(() => true, onStorageError);
    },
  };
  port.postMessage({ type: "open" });
  try {
    await serve(page, file.bytes);
    end("failed", "Your matches are saved.");
  } catch (error) {
    console.error(error);
    end("failed", lastLine(error));
  }
  file.close();
}

startPython(START_TABLE, report, fail).then(
  (serve) => {
    self.onmessage = ({ data, ports }) => runSession(serve, data, ports[0]);
    postMessage({ type: "ready" });
  },
  (error) => {
    console.error(error);
    fail(lastLine(error));
  },
);
