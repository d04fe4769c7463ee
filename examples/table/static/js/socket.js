// The connection: matches replies to requests, and reconnects when it closes or times out.

import { IS_SOLO, openSocket } from "./transport.js";

const OFFLINE = { code: "offline", message: "The connection is down. Reconnecting…" };
const MIN_RETRY_MS = 250;
const MAX_RETRY_MS = 4000;
/** A browser is not told when the network loses a connection, so an idle one is pinged. */
const PING_INTERVAL_MS = 8000;
/** The connection is dropped after this long without a reply. A hint takes longer to compute. */
const TIMEOUT_MS = 7000;
const HINT_TIMEOUT_MS = 20000;

let socket;
let listeners;
let pending = [];
let retryDelay = MIN_RETRY_MS;
let timer;
/** What the server says to do, if it refuses this page's address. */
let advice = null;

/** Send a request. The promise resolves to the `ok` frame, or rejects with the `error` frame. */
export function request(type, fields = {}) {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.reject(OFFLINE);
  socket.send(JSON.stringify({ type, ...fields }));
  return new Promise((resolve, reject) => {
    pending.push({ type, resolve, reject });
    if (pending.length === 1) resetTimer();
  });
}

function setTimer(milliseconds, action) {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}

function resetTimer() {
  // Messages within the browser are never lost, however long they take.
  if (IS_SOLO) return;
  // A ping's error needs no handling: either it got a reply, or a reconnection has started.
  if (!pending.length) setTimer(PING_INTERVAL_MS, () => request("ping").catch(() => {}));
  else setTimer(pending[0].type === "hint" ? HINT_TIMEOUT_MS : TIMEOUT_MS, reconnect);
}

function receive({ data }) {
  const frame = JSON.parse(data);
  const answered = ["ok", "error"].includes(frame.type) && pending.shift();
  // An update does not delay the next ping, or the server would drop a page that only listens.
  if (answered || pending.length) resetTimer();
  if (frame.type === "ok") answered.resolve(frame);
  else if (frame.type === "error") answered.reject(frame);
  else listeners[frame.type](frame);
}

/** Drop the connection and open a new one. A dead one would take minutes to close by itself. */
export function reconnect(reason) {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  for (const { reject } of pending) reject(OFFLINE);
  pending = [];
  listeners.close(reason ? `${reason} Trying again…` : (advice ?? OFFLINE.message));
  setTimer(retryDelay, connect);
  retryDelay = Math.min(retryDelay * 2, MAX_RETRY_MS);
}

/** Ask the server whether it refuses this page's address, which a failed socket does not reveal. */
async function explainRefusal() {
  const query = new URLSearchParams({ origin: location.origin });
  // If the server cannot be reached at all, the usual message is right.
  const reply = await fetch(`refusal?${query}`)
    .then((response) => response.json())
    .catch(() => ({}));
  advice = reply.advice ?? null;
  if (advice && socket?.readyState !== WebSocket.OPEN) listeners.close(advice);
}

function connect() {
  let opened = false;
  socket = openSocket();
  socket.onopen = async () => {
    opened = true;
    advice = null;
    if (await listeners.open()) retryDelay = MIN_RETRY_MS;
  };
  socket.onmessage = receive;
  socket.onclose = ({ reason }) => {
    reconnect(reason);
    if (!opened && !IS_SOLO) explainRefusal();
  };
  if (!IS_SOLO) setTimer(TIMEOUT_MS, reconnect);
}

/**
 * Connect, and reconnect when needed. `open()` resolves to whether the server accepted the page.
 * `close` receives a message for the player. Each other listener is named after a frame type.
 */
export function startConnection(pageListeners) {
  listeners = pageListeners;
  connect();
}
