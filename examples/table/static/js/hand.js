// The player's own cards: lays them out, and reads drags, taps and keys as one gesture.

import { cardFace } from "./cards.js";
import { byId } from "./dom.js";
import { SUITS, cardName } from "./words.js";

/** A strip of card narrower than this many pixels is too thin to tap with confidence. */
const FINGER = 44;
const DRAG_AFTER = 8;
const DROP_MARGIN = 24;
const DOUBLE_TAP_MS = 350;

const hand = byId("hand");
const touchScreen = matchMedia("(pointer: coarse)");
let spread = false;
let crowded = false;
let table;
let lastTap = null;

export const cardInHand = (card) => hand.querySelector(`[data-card="${card}"]`);

/**
 * `listeners.choose(card)` is told of each card clicked, entered or dropped on `dropZone()`, which
 * is null when no card is wanted. `touch()` hears of every gesture first, and may claim it.
 */
export function watchHand(listeners) {
  table = listeners;
  new ResizeObserver(arrange).observe(byId("table"));
  hand.addEventListener("pointerdown", drag);
  hand.addEventListener("click", tap);
  document.addEventListener("keydown", step);
  byId("felt").addEventListener("click", () => setSpread(false));
}

/** Show these cards. `marks(card)` names the ones that apply: barred, received and hinted. */
export function drawHand(cards, marks) {
  const suits = Object.keys(SUITS);
  const sorted = cards.toSorted((a, b) => suits.indexOf(a[1]) - suits.indexOf(b[1]));
  const focused = [...hand.children].indexOf(document.activeElement);
  for (const node of [...hand.children]) if (!cards.includes(node.dataset.card)) node.remove();
  sorted.forEach((card, i) => {
    const node = cardInHand(card) ?? cardFace(card, { tag: "button" });
    if (hand.children[i] !== node) hand.insertBefore(node, hand.children[i] ?? null);
    const { barred, received, hinted } = marks(card);
    node.classList.toggle("barred", barred);
    node.classList.toggle("received", received);
    node.classList.toggle("hinted", hinted);
    const notes = [barred && "not playable", received && "just received", hinted && "suggested"];
    node.setAttribute("aria-label", [cardName(card), ...notes.filter(Boolean)].join(", "));
  });
  if (focused >= 0 && !hand.contains(document.activeElement)) {
    hand.children[Math.min(focused, cards.length - 1)]?.focus();
  }
  arrange();
}

export function setSpread(value) {
  spread = value;
  arrange();
}

function arrange() {
  const nodes = [...hand.children];
  const width = nodes[0]?.offsetWidth ?? 0;
  const room = hand.clientWidth - width;
  const gap = (count, most) => Math.min(room / Math.max(count - 1, 1), width * most);
  crowded = nodes.length > 1 && gap(nodes.length, 1) < FINGER;
  const fitInARow = Math.max(Math.floor(room / FINGER) + 1, 1);
  const rows = spread && crowded ? Math.ceil(nodes.length / fitInARow) : 1;
  const perRow = Math.ceil(nodes.length / rows);
  const across = gap(perRow, spread ? 1.06 : 0.62);
  const current = nodes.includes(document.activeElement) ? document.activeElement : nodes[0];
  nodes.forEach((node, i) => {
    const row = Math.floor(i / perRow);
    const offset = (i % perRow) - (Math.min(perRow, nodes.length - row * perRow) - 1) / 2;
    node.style.setProperty("--x", `${offset * across}px`);
    node.style.setProperty("--row", row);
    node.style.setProperty("--lean", spread ? 0 : (offset * across) / (room / 2));
    node.tabIndex = node === current ? 0 : -1;
  });
  hand.style.setProperty("--rows", rows);
  hand.classList.toggle("spread", spread);
}

/** The second half of a double click would land on whichever card slid under the pointer. */
function isSecondTap(event) {
  const first = lastTap;
  lastTap = event;
  const soon = first !== null && event.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  return soon && Math.hypot(event.x - first.x, event.y - first.y) < DRAG_AFTER;
}

function isOver({ x, y }, zone) {
  // A seat's tray hangs outside the seat's own rectangle.
  const parts = zone ? [zone, ...zone.querySelectorAll(".tray")] : [];
  return parts.some((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) < DROP_MARGIN;
  });
}

function tap(event) {
  const node = event.target.closest(".card");
  const byKeyboard = event.detail === 0;
  if (node?.classList.contains("dragged") || (!byKeyboard && isSecondTap(event))) return;
  if (table.touch()) return;
  // However few the cards, a finger's first tap spreads them: the habit must never play one.
  const pickable = spread || hand.children.length === 1 || !(crowded || touchScreen.matches);
  if (node && (byKeyboard || (pickable && table.dropZone()))) {
    table.choose(node.dataset.card);
  } else {
    setSpread(!spread);
  }
}

function drag(start) {
  const node = start.target.closest(".card");
  if (!node || start.button !== 0 || !start.isPrimary) return;
  const gesture = new AbortController();
  const on = (type, listener) => document.addEventListener(type, listener, gesture);

  on("pointermove", (event) => {
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (!node.classList.contains("dragged")) {
      if (Math.hypot(x, y) < DRAG_AFTER) return;
      node.classList.add("dragged");
      table.touch();
    }
    node.style.setProperty("--drag-x", `${x}px`);
    node.style.setProperty("--drag-y", `${y}px`);
    const zone = table.dropZone();
    zone?.setAttribute("data-drop", isOver(event, zone) ? "over" : "ready");
  });

  async function release(event) {
    gesture.abort();
    document.querySelector("[data-drop]")?.removeAttribute("data-drop");
    if (!node.classList.contains("dragged")) return;
    if (event.type === "pointerup" && isOver(event, table.dropZone())) {
      await table.choose(node.dataset.card);
    }
    // Later, so that the click which ends a drag is not taken for a tap.
    setTimeout(() => node.classList.remove("dragged"));
  }
  on("pointerup", release);
  on("pointercancel", release);
}

function step(event) {
  if (event.altKey || event.metaKey || event.target.closest("dialog, input, select")) return;
  // A held Enter would play one card after another.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const nodes = [...hand.children];
  const at = nodes.indexOf(document.activeElement);
  const to = { ArrowLeft: Math.max(at, 0) - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || !nodes.length) return;
  event.preventDefault();
  nodes.at(to % nodes.length).focus();
  arrange();
}
