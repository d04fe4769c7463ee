// The remote control: this browser's settings, and the next match's rules as the menu lists them.

import { company } from "./company.js";
import { byId, closeButton, el, fill, redraw } from "./dom.js";
import { presetOf, radios, upcoming } from "./lobby.js";
import { PACES } from "./motion.js";
import { openRulebook } from "./plaque.js";
import { deal } from "./play.js";
import { ask } from "./socket.js";
import { remembered, state } from "./state.js";
import { prose, title } from "./words.js";

const dialog = byId("remote");
const people = el("div");

function setting(label, help, control) {
  control.setAttribute("aria-label", label);
  const tag = control.matches("div") ? "div" : "label";
  return el(`${tag}.setting`, {}, label, control, help && el("small", {}, prose(help)));
}

function toggle(checked, change) {
  const onchange = ({ target }) => change(target.checked);
  return el("input", { type: "checkbox", role: "switch", checked, onchange });
}

function select(choices, chosen, change, label = title) {
  const onchange = ({ target }) => change(choices[target.selectedIndex]);
  const option = (choice) => el("option", { selected: choice === chosen }, label(choice));
  return el("select", { onchange }, choices.map(option));
}

function sequence(choices, initial, change) {
  const node = el("div.sequence", { role: "group" });
  function show(entries) {
    const set = (next) => {
      show(next);
      node.lastChild.focus();
      change(next.length ? next : null);
    };
    const chip = (entry, i) =>
      el(
        "button",
        { "aria-label": `Remove ${title(entry)}`, onclick: () => set(entries.toSpliced(i, 1)) },
        `${title(entry)} ×`,
      );
    const add = select(["add…", ...choices], null, (entry) => set([...entries, entry]));
    add.setAttribute("aria-label", "Add an entry");
    fill(node, entries.length ? entries.map(chip) : el("small", {}, "Unset"), add);
  }
  show(initial ?? []);
  return node;
}

/** A control for each kind of option. */
const CONTROLS = {
  flag: (option, value, change) => toggle(value, change),
  choice: (option, value, change) => select(option.choices, value, change),
  list: (option, value, change) => sequence(option.choices, value, change),
  number(option, value, change) {
    // An empty field is sent as it is, so that the library says what is wrong with it.
    const onchange = ({ target }) => change(target.value === "" ? "" : Number(target.value));
    return el("input", { type: "number", value: String(value), min: option.minimum, onchange });
  },
};

export function applySettings() {
  document.body.classList.toggle("four-colours", remembered.fourColours);
}

function ownSettings() {
  const keep = (key) => (value) => {
    remembered[key] = value;
    applySettings();
  };
  const flag = (key, label, help) => setting(label, help, toggle(remembered[key], keep(key)));
  const paces = Object.keys(PACES).map((pace) => [pace, title(pace)]);
  return el(
    "section",
    {},
    el("h3", {}, "On this screen"),
    flag("autoCollect", "Move on by itself", "A finished trick is collected without a tap."),
    flag("fourColours", "Four-colour pack", "Blue diamonds and green clubs."),
    radios("Pace", paces, remembered.pace, keep("pace")),
  );
}

function nextMatch(display) {
  const { table, menu } = state;
  const draft = structuredClone(upcoming());
  const options = el("div");
  const report = (text, tone) => {
    display.textContent = text;
    display.dataset.tone = tone;
  };
  const fail = ({ message }) => report(`Not changed: ${prose(message)}`, "refused");

  async function save() {
    const setup = structuredClone(draft);
    await ask(table ? "configure" : "describe", { setup });
    remembered.setup = setup;
    report("Saved. The change applies to the next match.", "saved");
  }
  function showOptions() {
    const row = (option) => {
      const change = (value) => {
        if (JSON.stringify(value) === JSON.stringify(option.default))
          delete draft.options[option.name];
        else draft.options[option.name] = value;
        save().catch(fail);
      };
      const value = option.name in draft.options ? draft.options[option.name] : option.default;
      return setting(title(option.name), option.help, CONTROLS[option.kind](option, value, change));
    };
    fill(options, presetOf(draft).options.map(row));
  }
  function change(changes) {
    Object.assign(draft, changes);
    showOptions();
    save().catch(fail);
  }
  const read = () =>
    ask("describe", { setup: draft }).then(({ rules }) => openRulebook(rules), fail);

  const locked = Boolean(table) && !table.host;
  report(
    locked ? "Only the host changes the rules." : "A change of rules applies to the next match.",
    "",
  );
  showOptions();
  const names = menu.presets.map(({ name }) => name);
  const label = (preset) => presetOf({ preset }).title;
  return el(
    "section",
    {},
    el("h3", {}, "The next match"),
    el(
      "fieldset",
      { disabled: locked },
      setting(
        "Game",
        null,
        select(names, draft.preset, (preset) => change({ preset, options: {} }), label),
      ),
      setting(
        "Computer players",
        null,
        select(menu.levels, draft.level, (level) => change({ level })),
      ),
      options,
    ),
    el("div.buttons", {}, el("button", { onclick: read }, "Read these rules")),
  );
}

function tableButtons(display) {
  let sure = false;
  function restart({ target, detail }) {
    if (detail > 1) return;
    if (sure || state.latest.view.is_over) {
      deal().then(
        () => dialog.close(),
        ({ message }) => (display.textContent = message),
      );
    }
    sure = true;
    target.textContent = "Abandon this match?";
  }
  return el(
    "div.buttons",
    {},
    el("a.button", { href: "./" }, "Leave the table"),
    state.table.host && el("button.primary", { onclick: restart }, "New match"),
  );
}

export function drawCompany() {
  if (state.view) redraw(people, state.table, company);
}

export function openRemote() {
  const display = el("p.display", { role: "status" });
  const atTable = state.view && el("section", {}, el("h3", {}, "At this table"), people);
  // The company comes first when there is a seat to take, or an absent player to replace.
  const urgent = atTable && (!state.table.invite || state.table.people.some(({ away }) => away));
  drawCompany();
  fill(
    dialog,
    el("header", {}, el("h2", {}, "Settings"), closeButton(dialog)),
    display,
    el("div.scroll", {}, urgent && atTable, ownSettings(), nextMatch(display), !urgent && atTable),
    state.view && tableButtons(display),
  );
  dialog.showModal();
}
