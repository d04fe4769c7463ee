// The plaque that keeps the contract and its rule in sight, and the full rules behind it.

import { byId, closeButton, el, fill, redraw } from "./dom.js";
import { nameOf, state } from "./state.js";
import { SUITS, prose, rankName, title } from "./words.js";

export function drawPlaque() {
  const { view, rules } = state;
  const { contract, trump, hand_number: hand, dealer } = view;
  const base = view.layout?.base;
  const several = view.game.contracts.length > 1;
  redraw(byId("plaque"), [rules, contract, trump, base, hand, nameOf(dealer)], () => {
    const scoring = contract?.scoring ?? "No contract has been declared yet.";
    // Rules that hold for the whole match need no reminder, and are a click away.
    const rest = contract && several ? contract.description.replace(scoring, "") : "";
    return [
      el(
        "div.heading",
        {},
        el("h1", {}, contract && several ? title(contract.name) : rules.title),
        trump &&
          el("span.chip", { "data-suit": trump }, `${SUITS[trump].sign} ${SUITS[trump].name}`),
        base && el("span.chip", {}, `from the ${rankName(base)}`),
        el("small", {}, `Hand ${hand}`, several && el("span", {}, ` · ${nameOf(dealer)} declares`)),
      ),
      el("p.rule", {}, el("strong", {}, prose(scoring)), el("span", {}, prose(rest))),
      el("button", { onclick: () => openRulebook(rules) }, "Rules"),
    ];
  });
}

export function openRulebook(rules) {
  const dialog = byId("rulebook");
  const paragraph = (line) => {
    const name = rules.contracts.find((contract) => line.startsWith(`${contract}: `));
    if (!name) return el("p", {}, prose(line));
    const now = state.view?.contract?.name === name && rules === state.rules;
    return el(
      "p",
      { "aria-current": now && "true" },
      el("b", {}, `${title(name)}. `),
      prose(line.slice(name.length + 2)),
    );
  };
  fill(
    dialog,
    el("header", {}, el("h2", {}, rules.title), closeButton(dialog)),
    el("div.scroll", { tabindex: 0 }, rules.text.split("\n").map(paragraph)),
  );
  dialog.showModal();
  dialog.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}
