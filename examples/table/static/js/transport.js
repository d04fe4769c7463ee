// How the page reaches the Python that runs the match: here, through a WebSocket to the server.
//
// The static site replaces this one module with standalone/static/js/transport.js.

/** Whether the match runs in this browser, where no friend can join it. */
export const IS_SOLO = false;

/** The start of each key in local and session storage. */
export const STORAGE_PREFIX = "trickcore.";

/** An element for the lobby that warns if saved matches are at risk, or `null`. */
export const storageNote = null;

export const openSocket = () =>
  new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
