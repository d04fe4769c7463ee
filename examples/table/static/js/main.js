// Starts the page, and sends each of the server's frames to the part that shows it.

import { byId } from "./dom.js";
import { watchInput } from "./input.js";
import { drawHome, drawWaitingRoom } from "./lobby.js";
import { openNotepad } from "./notepad.js";
import { drawPeople, maySit, urlParams } from "./people.js";
import { drawTable, setUpPlay } from "./play.js";
import { continuePlayback, enqueueFrame, jumpTo } from "./playback.js";
import { reportChanges } from "./presence.js";
import { setUpPretzels } from "./pretzels.js";
import { shownVersion } from "./progress.js";
import { applySettings, openSettings } from "./settings.js";
import { presetOf } from "./setup.js";
import { reconnect, request, startConnection } from "./socket.js";
import { state } from "./state.js";
import { localStore, removeSavedTable, saveTable } from "./storage.js";
import { formatList } from "./words.js";

async function openTable(table) {
  // The server replays the moves that this tab has not shown.
  const since = state.latest?.version ?? shownVersion(table);
  await request("open", { table, since, seat_link: urlParams.get("seat") ?? undefined });
  urlParams.set("table", table);
  if (urlParams.has("seat")) {
    // Otherwise the address bar would reveal the link, and a reconnection would use it again.
    urlParams.delete("seat");
    history.replaceState(null, "", `#${urlParams}`);
  }
}

function showConnectionError(message) {
  state.offline = Boolean(message);
  byId("offline").textContent = message;
  byId("offline").hidden = !message;
  if (state.view) drawTable();
}

async function onConnected() {
  const { token, menu, address, tables, notes } = await request("hello", {
    token: localStore.token,
  });
  const firstTime = !state.menu;
  localStore.token = token;
  Object.assign(state, { menu, address, tables, notes });
  if (urlParams.has("table")) await openTable(urlParams.get("table"));
  else if (firstTime) drawHome(openTable);
  showConnectionError("");
  if (firstTime && state.view && maySit()) openSettings();
  return true;
}

function onRefused(error) {
  if (error.code === "bad_token") {
    localStore.token = null;
    location.reload();
  } else if (error.code === "no_such_table" && state.table) {
    // The table was deleted while this tab was disconnected.
    location.replace("./");
  } else if (error.code === "offline" || state.table || !state.menu) {
    reconnect(error.message);
  } else {
    if (error.code === "no_such_table") removeSavedTable(urlParams.get("table"));
    urlParams.delete("seat");
    showConnectionError("");
    drawHome(openTable, error);
  }
}

/** Update the lobby's list of tables. A finished match with no other people is removed. */
function updateSavedTables() {
  const { id, role, people, playing, upcoming } = state.table;
  const view = state.latest?.view;
  if (role === "watcher" || (view?.is_over && people.length < 2)) return removeSavedTable(id);
  const stage = !view ? "not dealt" : view.is_over ? "finished" : `hand ${view.hand_number}`;
  const names = formatList(people.map(({ name }) => name));
  saveTable(id, `${presetOf(playing ?? upcoming).title}, ${stage}: ${names}`);
}

function setLatest(frame) {
  state.latest = frame;
  updateSavedTables();
  drawPeople();
}

startConnection({
  open: () => onConnected().catch(onRefused),
  close: showConnectionError,

  table(frame) {
    const before = state.table;
    state.table = frame;
    updateSavedTables();
    drawPeople();
    reportChanges(before, frame);
    // A computer is now playing this seat, so playback must not wait for the player's tap.
    if (frame.role === "replaced" && before?.role === "player") continuePlayback();
    if (!frame.playing) drawWaitingRoom();
    // A new match of another size is announced first, and drawn when its own frame follows.
    else if (state.view?.seats === frame.seats.length) drawTable();
  },

  match(frame) {
    // If nothing happened while the connection was down, the current playback continues.
    const { latest } = state;
    if (frame.version === latest?.version && frame.view.seat === latest.view.seat) return;
    setLatest(frame);
    byId("table").classList.add("dealt");
    jumpTo(frame);
  },

  moved(frame) {
    setLatest(frame);
    enqueueFrame(frame);
  },
});

watchInput();
setUpPlay();
applySettings();
setUpPretzels(byId("pretzels"));
byId("open-remote").addEventListener("click", () => state.menu && openSettings());
byId("open-notepad").addEventListener("click", openNotepad);
byId("remote").addEventListener("close", () => state.table || drawHome(openTable));
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
addEventListener("hashchange", () => location.reload());
