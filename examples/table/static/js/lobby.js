// Before the cards are dealt: choosing a game, and waiting for friends.

import { cardFace } from "./cards.js";
import { company, errorLine, nameField, ownName } from "./company.js";
import { byId, el, fill, redraw } from "./dom.js";
import { deal } from "./play.js";
import { ask } from "./socket.js";
import { remembered, state } from "./state.js";
import { counted, prose, title } from "./words.js";

export const presetOf = (setup) => state.menu.presets.find(({ name }) => name === setup?.preset);

/** What will be played next: the table's choice, or else the one this browser remembers. */
export function upcoming() {
  const { table, menu } = state;
  if (table) return table.upcoming;
  const { setup } = remembered;
  if (presetOf(setup) && menu.levels.includes(setup.level)) return setup;
  return { preset: menu.presets[0].name, options: {}, level: menu.levels[1] ?? menu.levels[0] };
}

export function radios(legend, choices, chosen, onchange) {
  const choice = ([value, label]) =>
    el(
      "label",
      {},
      el("input", {
        type: "radio",
        name: legend,
        checked: value === chosen,
        onchange: () => onchange(value),
      }),
      el("span", {}, label),
    );
  return el("fieldset.radios", {}, el("legend", {}, legend), el("div", {}, choices.map(choice)));
}

function summary(setup) {
  const own = Object.keys(setup.options).length;
  const rest = own ? `With ${counted(own, "house rule")}: see` : "For house rules, use";
  return `${prose(presetOf(setup).help)} ${rest} the remote.`;
}

function masthead() {
  const cards = ["JD", "AC", "QS", "KH", "AH"].map((card) => cardFace(card));
  cards.forEach((card, i) => card.style.setProperty("--offset", i - 2));
  return el(
    "header.masthead",
    {},
    el("div.flourish", { "aria-hidden": "true" }, cards),
    el("h1", {}, "The Card Table"),
  );
}

export function drawHome(openTable, problem) {
  const { presets, levels } = state.menu;
  const [line, fail] = errorLine();
  const about = el("p.aside.about");
  function change(changes) {
    const setup = (remembered.setup = { ...upcoming(), ...changes });
    fill(about, summary(setup));
  }
  async function start(atOnce) {
    form.inert = true;
    try {
      const { table } = await ask("create", { name: ownName("Player"), setup: upcoming() });
      history.pushState(null, "", `#table=${table}`);
      byId("lobby").hidden = atOnce;
      await openTable(table);
      if (atOnce) await deal();
    } catch (error) {
      fail(error);
    }
    form.inert = byId("lobby").hidden = false;
  }
  const { preset, level } = upcoming();
  const form = el(
    "form.panel.home",
    { onsubmit: (event) => (event.preventDefault(), start(true)) },
    nameField(),
    radios(
      "Game",
      presets.map((p) => [p.name, p.title]),
      preset,
      (name) => change({ preset: name, options: {} }),
    ),
    about,
    radios(
      "Computer players",
      levels.map((name) => [name, title(name)]),
      level,
      (name) => change({ level: name }),
    ),
    line,
    el(
      "div.buttons",
      {},
      el("button", { type: "button", onclick: () => start(false) }, "Invite friends"),
      el("button.primary", {}, "Deal"),
    ),
    remembered.lastTable &&
      el("a.resume", { href: `#table=${remembered.lastTable}` }, "Back to your last table"),
  );
  change({});
  if (problem) fail(problem);
  fill(byId("lobby"), masthead(), form);
}

export function drawWaitingRoom() {
  const { table } = state;
  redraw(byId("lobby"), table, () => {
    const [line, fail] = errorLine();
    return el(
      "div.panel",
      {},
      el("h2", {}, `A table for ${presetOf(table.upcoming).title}`),
      el("p.aside.centred", {}, summary(table.upcoming)),
      company(),
      line,
      el(
        "div.buttons",
        {},
        el("a.button", { href: "./" }, "Leave"),
        table.host
          ? el("button.primary", { onclick: () => deal().catch(fail) }, "Deal")
          : el("p.aside", {}, "The host will deal."),
      ),
    );
  });
}
