// The panels for declaring, doubling and the moon. Each offers just what the view lists.

import { el, fill, grid } from "./dom.js";
import { nameOf, state } from "./state.js";
import { SUITS, declaration, listed, moveInWords, prose, rankSign, title } from "./words.js";

const focusSoon = (node) => requestAnimationFrame(() => node?.focus({ preventScroll: true }));

/** A row for each contract, with a mark under each player who has still to declare it. */
export function contractsLeft(view, label) {
  const mark = (left) =>
    el(`span.mark.${left ? "left" : ""}`, { role: "img", "aria-label": left ? "left" : "played" });
  const table = grid(
    "Contracts left",
    ["Contract", ...view.contracts_left.map((_, seat) => el("bdi", {}, nameOf(seat)))],
    view.game.contracts.map((name) => [
      label(name),
      ...view.contracts_left.map((left) => mark(left.includes(name))),
    ]),
  );
  table.classList.add("contracts");
  return table;
}

export function declarePanel(move) {
  const { view } = state;
  const panel = el("div.panel.declare", { role: "group", "aria-label": "Declare a contract" });
  const offered = (name) => view.prompt.contracts.find((contract) => contract.name === name);
  const waysTo = (name) => view.legal_moves.filter((way) => way.contract === name);

  function showAll() {
    const button = (name) =>
      el(
        "button",
        { "data-contract": name, disabled: !offered(name), onclick: () => showOne(name) },
        el("b", {}, title(name)),
        el("small", {}, prose(offered(name)?.scoring ?? "Already played.")),
      );
    fill(panel, contractsLeft(view, button));
    focusSoon(panel.querySelector("button:enabled"));
  }

  function showOne(name) {
    const ways = waysTo(name);
    const button = (way) =>
      el(
        way.trump || way.base ? "button.tile" : "button.primary",
        {
          "data-suit": way.trump,
          "aria-label": `Declare ${declaration(way)}`,
          onclick: (event) => event.detail < 2 && move(way),
        },
        way.trump ? SUITS[way.trump].sign : way.base ? rankSign(way.base) : "Declare",
      );
    const question = ways[0].trump ? "Name the trump suit" : ways[0].base && "Name the base rank";
    fill(
      panel,
      el("h2", {}, title(name)),
      el("p.aside", {}, prose(offered(name).description)),
      question && [el("h3", {}, question), el("div.tiles", {}, ways.map(button))],
      el(
        "div.buttons",
        {},
        el("button", { onclick: showAll }, "Back"),
        !question && ways.map(button),
      ),
    );
    focusSoon(panel.querySelector(".tile, .primary"));
  }

  showAll();
  return panel;
}

export function doublePanel(move) {
  const { view } = state;
  const { allowed, required } = view.prompt;
  const chosen = () => allowed.filter((_, i) => boxes[i].checked);
  const send = el("button.primary", { onclick: () => move({ type: "double", seats: chosen() }) });
  const relabel = () => fill(send, `Double ${listed(chosen().map(nameOf)) || "nobody"}`);
  const boxes = allowed.map((seat) => {
    const owed = required.includes(seat);
    return el("input", { type: "checkbox", checked: owed, disabled: owed, onchange: relabel });
  });
  const option = (seat, i) => {
    const notes = [
      seat === view.dealer && "declarer",
      view.doubles.some(([by, seats]) => by === seat && seats.includes(view.seat)) && "doubled you",
      required.includes(seat) && "you must double",
    ];
    const note = el("small", {}, notes.filter(Boolean).join(" · "));
    return el("label.option", {}, boxes[i], el("bdi", {}, nameOf(seat)), note);
  };
  relabel();
  focusSoon(send);
  return el(
    "div.panel",
    { role: "group", "aria-label": "Doubling" },
    el("h2", {}, "Will you double?"),
    allowed.map(option),
    el("div.buttons", {}, send),
  );
}

export function moonPanel(move) {
  const { prompt, legal_moves: ways } = state.view;
  const buttons = ways.map((way) =>
    el("button.primary", { onclick: () => move(way) }, title(moveInWords(way))),
  );
  return el(
    "div.panel",
    { role: "group", "aria-label": "The moon" },
    el("div.moon", { "aria-hidden": "true" }),
    el("p.lead", {}, prompt.text),
    el("div.buttons", {}, buttons),
  );
}
