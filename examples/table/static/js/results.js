// The panels that close a hand and a match.

import { el, grid } from "./dom.js";
import { nameOf, state } from "./state.js";
import { counted, declaration, listed, number, signed, withNames, youOr } from "./words.js";

export const shooterOf = (result) => result.items.find((item) => item.kind === "moon")?.seat;

function reasons(items) {
  const of = (kind) => items.filter((item) => item.kind === kind);
  const [cards, tricks] = [of("card"), of("trick")];
  const lumped = tricks.length > 2 ? tricks : [];
  const others = items.filter((item) => item.points && ![...cards, ...lumped].includes(item));
  const card = (item) => el("span", { "data-suit": item.card[1] }, `${item.reason} `);
  const parts = [
    cards.length > 0 && cards.map(card),
    lumped.length > 0 && counted(lumped.length, "trick"),
    ...others.map((item) => `${withNames(item.reason)}\u00a0(${signed(item.points)})`),
  ];
  return parts.filter(Boolean).map((part, i) => [i > 0 && " · ", part]);
}

export function handResult({ result, totals }) {
  const shooter = shooterOf(result);
  const played = declaration({ ...result, contract: result.contract.name });
  const rows = result.scores.map((score, seat) => [
    [
      el("bdi", {}, nameOf(seat)),
      el("small", {}, reasons(result.items.filter((i) => i.seat === seat))),
    ],
    signed(score),
    el("b", {}, number(totals[seat])),
  ]);
  const plain = `Hand ${result.number}${state.view.game.contracts.length > 1 ? `: ${played}` : ""}`;
  const heading = shooter === undefined ? plain : `${youOr(shooter)} shot the moon!`;
  return el(
    "div.panel.result",
    {},
    el("h2", {}, heading),
    grid("Result of the hand", ["Player", "Hand", "Total"], rows),
  );
}

export function matchResult(deal) {
  const { view, table } = state;
  const { totals, winners } = view;
  const order = view.game.best === "low" ? 1 : -1;
  const ranked = totals.map((_, seat) => seat).sort((a, b) => order * (totals[a] - totals[b]));
  const rows = ranked.map((seat) => [
    el(`bdi.${winners.includes(seat) ? "champion" : ""}`, {}, nameOf(seat)),
    el("b", {}, number(totals[seat])),
  ]);
  const verb = winners.length > 1 || winners[0] === view.seat ? "win" : "wins";
  return el(
    "div.panel.result.final",
    {},
    el("h2", {}, `${listed(winners.map(youOr))} ${verb}!`),
    grid("Result of the match", [`After ${counted(view.results.length, "hand")}`, "Total"], rows),
    el(
      "div.buttons",
      {},
      el("a.button", { href: "./" }, "Leave the table"),
      table.host && el("button.primary", { onclick: deal }, "Play again"),
    ),
  );
}
