// The dialog that covers the table while Python starts, and when play cannot go on.

import { el, fill } from "./dom.js";

const dialog = el("dialog.panel", { id: "site-status", "aria-labelledby": "site-heading" });
const [progressText, bar] = [el("p"), el("progress", { "aria-label": "Loading" })];
let isNeeded = false;

// Escape or a tap outside closes a dialog, but the table behind this one cannot be used.
dialog.addEventListener("close", () => isNeeded && dialog.showModal());
document.body.append(dialog);

function show(heading, ...content) {
  fill(dialog, el("h2", { id: "site-heading" }, heading), content);
  isNeeded = true;
  if (!dialog.open) dialog.showModal();
}

export function hideStatus() {
  isNeeded = false;
  dialog.close();
}

/** Without a `fraction`, the bar shows only that work is going on. */
export function showProgress(text, fraction) {
  progressText.textContent = text;
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.value = fraction;
  if (!bar.isConnected) show("The Card Table", bar, progressText);
}

/** Return a promise that resolves when the player presses the button. */
export function showProblem(heading, text, label) {
  return new Promise((onclick) => {
    const button = el("button.primary", { onclick }, label);
    show(heading, el("p", { role: "alert" }, text), el("div.buttons", {}, button));
    button.focus();
  });
}
