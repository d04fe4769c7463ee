// The match on the screen: draws the view, and turns the player's gestures into requests.

import { drawCentre } from "./centre.js";
import { directWith, goOn } from "./director.js";
import { byId } from "./dom.js";
import { cardInHand, drawHand, setSpread, watchHand } from "./hand.js";
import { flyFrom } from "./motion.js";
import { drawPlaque } from "./plaque.js";
import { drawSeats, seatNode } from "./seats.js";
import { ask } from "./socket.js";
import { nameOf, state } from "./state.js";
import { counted, listed, moveInWords, number, withNames, youOr } from "./words.js";

/** The version at which a move was last sent. One position gets one move, however many clicks. */
let answered = null;

const isAsked = () =>
  state.view.prompt.type.startsWith("to_") && answered !== state.version && !state.held;

export function drawTable() {
  const { view, held, picked, hinted, notice } = state;
  const gone = view.phase === "pass" ? [...picked, ...view.sent] : [];
  drawPlaque();
  drawSeats(takeBack);
  drawCentre({ move, deal: () => deal().catch(complain) });
  drawHand(view.is_over ? [] : view.hand.filter((card) => !gone.includes(card)), (card) => ({
    barred: view.prompt.type === "to_play" && !view.legal_cards.includes(card),
    received: view.tricks.length === 0 && view.received.includes(card),
    hinted: hinted?.card === card || Boolean(hinted?.cards?.includes(card)),
  }));

  const prompt = byId("prompt");
  const text = notice?.text ?? promptText();
  if (prompt.textContent !== text) prompt.textContent = text;
  prompt.dataset.tone = notice?.tone ?? (isAsked() ? "asked" : "");
  byId("go-on").hidden = !held;
  byId("go-on").textContent = held?.type === "trick_won" ? "Collect" : "Continue";
  byId("hint").disabled = !isAsked();
  byId("undo").disabled = !state.latest.can_undo;
  byId("undo").hidden = state.table.seats.filter((seat) => seat.person).length > 1;
  Object.assign(byId("table").dataset, {
    asking: held?.type ?? (isAsked() ? view.prompt.type : view.is_over ? "finished" : "waiting"),
    watching: view.seat === null,
    seats: view.seats,
  });
  document.title = `${isAsked() ? "Your turn · " : ""}${state.rules.title}`;
}

function promptText() {
  const { view, held, picked } = state;
  const { prompt } = view;
  if (held?.type === "trick_won") {
    return `${youOr(held.seat)} ${held.seat === view.seat ? "take" : "takes"} the trick.`;
  }
  if (held) return "The hand is over.";
  switch (prompt.type) {
    case "waiting":
      return waitingText();
    case "to_pass":
      return picked.length > 0 && picked.length < prompt.size
        ? `${counted(prompt.size - picked.length, "more card")} for ${nameOf(prompt.to)}.`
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

function waitingText() {
  const { view, table } = state;
  const awaited = view.to_act.map((seat) => table.seats[seat]);
  const absent = awaited.find(({ away, computer }) => away && !computer);
  if (absent && table.invite) return `${absent.name} is away. The remote can call in a computer.`;
  return awaited.length ? `Waiting for ${listed(awaited.map(({ name }) => name))}…` : "";
}

function complain({ code, message }) {
  // A lost connection has a banner of its own, which goes when it is back.
  state.notice = code === "offline" ? null : { text: withNames(message), tone: "refused" };
  drawTable();
}

export const deal = () => ask("deal", { at: state.latest?.version ?? 0 });

/** The server is the only judge: even a dimmed card is sent, and its refusal gives the reason. */
async function move(chosen) {
  if (!isAsked()) return;
  answered = state.version;
  try {
    await ask("move", { at: state.version, move: chosen });
    setSpread(false);
  } catch (error) {
    [answered, state.picked] = [null, []];
    complain(error);
  }
}

function dropZone() {
  if (!isAsked()) return null;
  const { type, to } = state.view.prompt;
  if (type === "to_pass") return state.picked.length < state.view.prompt.size ? seatNode(to) : null;
  return type === "to_play" ? byId("centre") : null;
}

async function choose(card) {
  if (!dropZone()) return;
  const { type, size, to } = state.view.prompt;
  if (type === "to_play") return move({ type: "play", card });
  const from = cardInHand(card).getBoundingClientRect();
  state.picked = [...state.picked, card];
  drawTable();
  flyFrom(seatNode(to).querySelector(`[data-card="${card}"]`), from);
  if (state.picked.length === size) await move({ type: "pass", cards: state.picked });
}

function takeBack(card, from) {
  if (!dropZone()) return;
  state.picked = state.picked.filter((other) => other !== card);
  drawTable();
  flyFrom(cardInHand(card), from);
}

async function hint() {
  const { version } = state;
  state.notice = { text: "Thinking…" };
  drawTable();
  const [best] = (await ask("hint", { at: version })).advice;
  if (!isAsked() || (state.view.phase !== "pass" && state.version !== version)) return;
  const outlook = `Expect about ${number(Math.round(best.score))} for the hand.`;
  const text = `Hint: ${moveInWords(best.move)}. ${outlook}`;
  Object.assign(state, { hinted: best.move, notice: { text, tone: "hint" } });
  drawTable();
}

export function setUpPlay() {
  directWith(drawTable);
  watchHand({ choose, dropZone, touch: () => state.held?.type === "trick_won" && goOn() });
  byId("go-on").addEventListener("click", (event) => event.detail < 2 && goOn());
  byId("felt").addEventListener("click", () => state.held?.type === "trick_won" && goOn());
  byId("hint").addEventListener("click", () => hint().catch(complain));
  byId("undo").addEventListener("click", () => {
    ask("undo", { at: state.latest.version }).catch(complain);
  });
  document.addEventListener("keydown", (event) => {
    if (!state.view || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.target.closest("dialog, input")) return;
    if (event.key === "h") byId("hint").click();
    if (event.key === "u") byId("undo").click();
    if ([" ", "Enter"].includes(event.key) && event.target === document.body && goOn()) {
      event.preventDefault();
    }
  });
}
