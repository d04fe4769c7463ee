// Starts the page, and sends each of the server's frames to the part that shows it.

import { link } from "./company.js";
import { cutTo, perform } from "./director.js";
import { byId } from "./dom.js";
import { drawHome, drawWaitingRoom } from "./lobby.js";
import { openNotepad } from "./notepad.js";
import { drawTable, setUpPlay } from "./play.js";
import { servePretzels } from "./pretzels.js";
import { applySettings, drawCompany, openRemote } from "./remote.js";
import { ask, dial } from "./socket.js";
import { remembered, state } from "./state.js";

async function openTable(table) {
  await ask("open", { table });
  link.set("table", table);
}

function warn(message) {
  byId("offline").textContent = message;
  byId("offline").hidden = !message;
}

async function greet() {
  const { token, menu } = await ask("hello", { token: remembered.token });
  remembered.token = token;
  state.menu = menu;
  warn("");
  if (!link.has("table")) return drawHome(openTable);
  await openTable(link.get("table"));
  if (state.view && link.has("invite") && !state.table.invite && !byId("remote").open) openRemote();
}

function turnedAway(error) {
  if (error.code === "bad_token") {
    remembered.token = null;
    location.reload();
  } else if (state.table || !state.menu) {
    warn(error.message);
  } else {
    if (link.get("table") === remembered.lastTable) remembered.lastTable = null;
    drawHome(openTable, error);
  }
}

dial({
  open: () => greet().catch(turnedAway),
  close: warn,

  table(frame) {
    state.table = frame;
    if (frame.invite) remembered.lastTable = frame.id;
    if (!frame.playing) drawWaitingRoom();
    // A new match of another size is announced first, and drawn when its own frame follows.
    else if (state.view?.seats === frame.seats.length) drawTable();
    drawCompany();
  },

  match(frame) {
    // After a dropped connection nothing may have happened, and a trick may still be on show.
    if (frame.version === state.latest?.version) return;
    state.latest = frame;
    byId("table").classList.add("dealt");
    cutTo(frame);
  },

  moved(frame) {
    state.latest = frame;
    perform(frame);
  },
});

setUpPlay();
applySettings();
servePretzels(byId("pretzels"));
byId("open-remote").addEventListener("click", () => state.menu && openRemote());
byId("open-notepad").addEventListener("click", openNotepad);
byId("remote").addEventListener("close", () => state.table || drawHome(openTable));
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
addEventListener("hashchange", () => location.reload());
