// The line above the hand, which says what the table is waiting for.

import { byId } from "./dom.js";
import { draftedMove } from "./draft.js";
import { blockingPlayer } from "./presence.js";
import { canMove, nameOf, state } from "./state.js";
import { IS_SOLO } from "./transport.js";
import { formatCount, formatList, nameOrYou, sittingOutText } from "./words.js";

const LOG = IS_SOLO ? "browser’s console" : "server’s log";
const STALLED = `A computer cannot move, and keeps trying. The ${LOG} says why.`;

export function drawPrompt() {
  const { pausedEvent } = state;
  const stalled = pausedEvent || canMove() || state.offline ? null : blockingPlayer();
  const { text, tone = "" } = message(stalled);
  const prompt = byId("prompt");
  if (prompt.textContent !== text) prompt.textContent = text;
  prompt.dataset.tone = tone;
  const appears = pausedEvent && byId("continue").hidden;
  byId("continue").hidden = !pausedEvent;
  byId("continue").textContent = pausedEvent?.type === "trick_won" ? "Collect" : "Continue";
  byId("use-computer").hidden = !stalled;
  if (appears) focusContinue();
}

/** Make Enter move on from a trick or a result, and not press the button that was clicked last. */
export function focusContinue() {
  const isBusy = document.querySelector("dialog[open]") || document.activeElement.closest("#hand");
  if (state.pausedEvent && !isBusy) byId("continue").focus({ preventScroll: true });
}

function message(stalled) {
  const { view, pausedEvent, notice, offline, sending } = state;
  if (sending && !pausedEvent) return { text: "Sending your move…", tone: "pending" };
  if (offline && !pausedEvent) return { text: "Waiting for the connection…" };
  if (stalled) return stalled;
  if (notice) return notice;
  if (pausedEvent?.type === "trick_won") {
    return {
      text: `${nameOrYou(pausedEvent.seat)} ${pausedEvent.seat === view.seat ? "take" : "takes"} the trick.`,
    };
  }
  if (pausedEvent?.type === "dealt_again") return { text: "This deal does not count." };
  if (pausedEvent) return { text: "The hand is over." };
  if (draftedMove()) return { text: "Confirm:", tone: "asked" };
  if (view.prompt.type === "waiting" && state.table.stalled)
    return { text: STALLED, tone: "refused" };
  return { text: promptText(view.prompt), tone: canMove() ? "asked" : "" };
}

function waitingText() {
  const { view, table } = state;
  if (table.paused) return "The match waits until a player is back.";
  return view.to_act.length ? `Waiting for ${formatList(view.to_act.map(nameOf))}…` : "";
}

function promptText(prompt) {
  const picked = state.draft.cards;
  switch (prompt.type) {
    case "waiting":
      return [sittingOutText(), waitingText()].filter(Boolean).join(" ");
    case "to_pass":
      return picked.length > 0 && picked.length < prompt.size
        ? `${formatCount(prompt.size - picked.length, "more card")} for ${nameOf(prompt.to)}.`
        : prompt.text;
    case "to_declare":
      return "Choose a contract.";
    case "to_double":
      return "Your turn to double.";
    case "to_choose_moon":
      return "Choose how the moon scores.";
    default:
      return prompt.text;
  }
}
