// The line to the server: matches replies to requests, and redials when it drops.

const OFFLINE = { code: "offline", message: "The connection is down. Reconnecting…" };
const LONGEST_WAIT = 4000;

let socket;
let awaited = [];

/** Send a request. The promise gives the `ok` frame, or fails with the `error` frame. */
export function ask(type, fields = {}) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.reject(OFFLINE);
  socket.send(JSON.stringify({ type, ...fields }));
  return new Promise((resolve, reject) => awaited.push({ resolve, reject }));
}

export function dial(listeners, wait = 250) {
  socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  socket.onopen = listeners.open;
  socket.onmessage = ({ data }) => {
    wait = 250;
    const frame = JSON.parse(data);
    if (frame.type === "ok") awaited.shift().resolve(frame);
    else if (frame.type === "error") awaited.shift().reject(frame);
    else listeners[frame.type](frame);
  };
  socket.onclose = ({ reason }) => {
    for (const { reject } of awaited) reject(OFFLINE);
    awaited = [];
    listeners.close(reason ? `${reason} Trying again…` : OFFLINE.message);
    setTimeout(dial, wait, listeners, Math.min(wait * 2, LONGEST_WAIT));
  };
}
