// The notepad: the scorecard on its first page, and the statistics overleaf.

import { contractsLeft } from "./choices.js";
import { byId, closeButton, el, fill, grid } from "./dom.js";
import { shooterOf } from "./results.js";
import { ask } from "./socket.js";
import { nameOf, state } from "./state.js";
import { SUITS, number, title } from "./words.js";

const dialog = byId("notepad");

function scorecard() {
  const { view, results } = state;
  if (!view) return el("p.aside", {}, "No match is being played.");
  const several = view.game.contracts.length > 1;
  const row = (result) => {
    const contract = `${title(result.contract.name)} ${SUITS[result.trump]?.sign ?? ""}`;
    const score = (points, seat) =>
      el(
        `span.${several && seat === result.dealer ? "declarer" : ""}`,
        {},
        seat === shooterOf(result) &&
          el("span.moon", { role: "img", "aria-label": "shot the moon" }),
        number(points),
      );
    return [[result.number, several && el("small", {}, contract)], ...result.scores.map(score)];
  };
  const names = view.totals.map((_, seat) => el("bdi", {}, nameOf(seat)));
  const totals = ["Total", ...view.totals.map(number)];
  const best = `The ${view.game.best}est total wins.`;
  const card = grid("Scores by hand", ["Hand", ...names], [...results.values()].map(row), totals);
  card.classList.toggle("numbered", !several);
  return [
    card,
    el("p.aside", {}, best, several && " The declarer’s score is ringed."),
    several && !view.is_over && [el("h3", {}, "Still to declare"), contractsLeft(view, title)],
  ];
}

async function statistics() {
  const { games } = await ask("statistics");
  if (!games.length) return el("p.aside", {}, "Finish a match, and your record will be kept here.");
  const figure = (label, value) => el("div", {}, el("dt", {}, label), el("dd", {}, number(value)));
  return games.map(({ game, played, won, average, moons, contracts }) => [
    el("h3", {}, game),
    el(
      "dl",
      {},
      figure("Played", played),
      figure("Won", won),
      figure("Average score", average),
      figure("Moons shot", moons),
    ),
    grid(
      `${game} by contract`,
      ["Contract", "Hands", "Average", "Best"],
      contracts.map((c) => [title(c.name), c.hands, number(c.average), number(c.best)]),
    ),
  ]);
}

const PAGES = [
  { heading: "Scorecard", write: scorecard },
  { heading: "Statistics", write: () => statistics().catch((e) => el("p.error", {}, e.message)) },
];

async function turnTo(page) {
  const { heading, write } = PAGES[page];
  const turn = el(
    "button.turn",
    { onclick: () => turnTo(1 - page) },
    `Turn to the ${PAGES[1 - page].heading.toLowerCase()}`,
  );
  const sheet = el(
    `div.page.${dialog.open ? "turned" : ""}`,
    {},
    el("header", {}, el("h2", {}, heading), closeButton(dialog)),
    el("div.scroll", { tabindex: 0 }, await write()),
    turn,
  );
  fill(dialog, sheet);
  if (!dialog.open) dialog.showModal();
  turn.focus();
  if (page === 0) sheet.querySelector("tbody tr:last-child")?.scrollIntoView({ block: "center" });
}

export const openNotepad = () => turnTo(state.view ? 0 : 1);
