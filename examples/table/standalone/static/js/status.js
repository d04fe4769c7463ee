// The dialog that covers the table while Python starts, and when play cannot go on.

import { el, fill } from "./dom.js";

const dialog = el("dialog.panel", { id: "site-status", "aria-labelledby": "site-heading" });
const [progressText, bar] = [el("p"), el("progress", { "aria-label": "Loading" })];
let isNeeded = false;
let stallTimer;

const STALL_MS = 20000;
const stallNotice = el(
  "div",
  {},
  el("p.aside", {}, "This is taking long. If nothing changes, check the connection."),
  el("div.buttons", {}, el("button", { onclick: () => location.reload() }, "Start again")),
);

// Escape or a tap outside closes a dialog, but the table behind this one cannot be used.
dialog.addEventListener("close", () => isNeeded && dialog.showModal());
document.body.append(dialog);

function show(heading, ...content) {
  clearTimeout(stallTimer);
  fill(dialog, el("h2", { id: "site-heading" }, heading), content);
  isNeeded = true;
  if (!dialog.open) dialog.showModal();
}

export function hideStatus() {
  clearTimeout(stallTimer);
  isNeeded = false;
  dialog.close();
}

/** Without a `fraction`, the bar shows only that work is going on. */
export function showProgress(text, fraction) {
  progressText.textContent = text;
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.value = fraction;
  if (!bar.isConnected) show("The Card Table", bar, progressText);
  stallNotice.remove();
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => dialog.append(stallNotice), STALL_MS);
}

/** Return a promise that resolves when the player presses the button. */
export function showProblem(heading, text, label) {
  return new Promise((onclick) => {
    const button = el("button.primary", { onclick }, label);
    show(heading, el("p", { role: "alert" }, text), el("div.buttons", {}, button));
    button.focus();
  });
}
