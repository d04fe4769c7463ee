// How the page reaches the Python that runs the match: here, in a Web Worker.
//
// This module replaces the server's transport.js, and exports the same names.

import { el } from "./dom.js";
import { askToKeepStorage, keepOfflineCopy, watchForNewExport } from "./offline.js";
import { hideStatus, showProblem, showProgress } from "./status.js";

export const IS_SOLO = true;

/** Sites in other folders of the same host share the storage, so keys have this site's folder. */
export const STORAGE_PREFIX = `trickcore ${new URL(".", location.href).pathname} `;

export const storageNote = el("div", { role: "status" });

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const isVisible = () => document.visibilityState === "visible";
const nextVisibilityChange = () =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/** Resolves when the next session may start. */
let mayStart = new Promise((resolve) => {
  async function fail(reason) {
    worker.terminate();
    await showProblem("The table could not start", reason, "Try again");
    location.reload();
  }
  worker.onerror = ({ message }) => fail(message ?? "Its worker could not be loaded.");
  worker.onmessage = ({ data }) => {
    if (data.type === "progress") showProgress(data.text, data.fraction);
    else if (data.type === "failed") fail(data.reason);
    else resolve();
  };
});

/** Tell the player why a session has ended. Resolves when they want to go on. */
async function explainEnd({ cause, detail }) {
  if (cause === "other_tab") {
    const text = "Your matches are saved. Only one tab can play at a time.";
    const pressed = showProblem("The table is open in another tab", text, "Play here");
    // Coming back to this tab is as good as pressing the button.
    return Promise.race([pressed, nextVisibilityChange()]);
  }
  const text = {
    full: "The browser’s storage is full, so the last move was not made. Free some space first.",
    refused: `The browser refuses to store data for this site. Allow it in the settings. ${detail}`,
    failed: detail,
  }[cause];
  const heading = cause === "failed" ? "The table has stopped" : "Your match cannot be saved";
  return showProblem(heading, text, "Try again");
}

/** One session with the worker. It has the parts of a WebSocket that socket.js uses. */
class WorkerSocket {
  readyState = WebSocket.CONNECTING;
  #channel = new MessageChannel();

  constructor() {
    this.#channel.port1.onmessage = ({ data }) => this.#receive(data);
    mayStart.then(async () => {
      // A session takes the storage from other tabs, which a tab in the background must not do.
      if (!isVisible()) await nextVisibilityChange();
      worker.postMessage(STORAGE_PREFIX, [this.#channel.port2]);
    });
  }

  send(text) {
    this.#channel.port1.postMessage(text);
  }

  close() {
    this.send("");
    this.#channel.port1.close();
  }

  #receive(data) {
    if (typeof data === "string") {
      hideStatus();
      return this.onmessage({ data });
    }
    if (data.type === "open") {
      this.readyState = WebSocket.OPEN;
      return this.onopen();
    }
    mayStart = explainEnd(data);
    this.onclose({});
  }
}

export const openSocket = () => new WorkerSocket();

const addNote = (text) => storageNote.append(el("p.aside", {}, text));

showProgress("Downloading Python…", 0);
watchForNewExport();
askToKeepStorage(addNote);
// The worker has downloaded the large files by then, so they are not downloaded twice.
mayStart.then(() => keepOfflineCopy(addNote));
