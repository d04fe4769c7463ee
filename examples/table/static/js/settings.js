// The settings dialog: this browser's preferences, and the options of the next match.

import { confirmedButton } from "./confirm.js";
import { numberField, radios, select, sequence, setValue, toggle } from "./controls.js";
import { byId, closeButton, el, fill } from "./dom.js";
import { PACES } from "./motion.js";
import { peoplePanel } from "./people.js";
import { openRulebook } from "./plaque.js";
import { deal, leaveButton } from "./requests.js";
import {
  awaitSetup,
  chooseLevel,
  chooseOption,
  choosePreset,
  presetOf,
  upcoming,
  valueOf,
} from "./setup.js";
import { request } from "./socket.js";
import { mayDeal, state } from "./state.js";
import { localStore } from "./storage.js";
import { IS_SOLO } from "./transport.js";
import { formatText, title } from "./words.js";

const dialog = byId("remote");
const statusLine = el("p.display", { role: "status" });

function showStatus(text, tone = "") {
  statusLine.textContent = text;
  statusLine.dataset.tone = tone;
}

const fail = ({ message }) => showStatus(formatText(message), "refused");

function setting(label, help, control) {
  control.setAttribute("aria-label", label);
  const tag = control.matches("div") ? "div" : "label";
  return el(`${tag}.setting`, {}, label, control, help && el("small", {}, formatText(help)));
}

/** A control for each kind of option. */
const CONTROLS = {
  flag: (option, value, change) => toggle(value, change),
  choice: (option, value, change) => select(option.choices, value, change),
  list: (option, value, change) => sequence(option.choices, value, change),
  number: (option, value, change) => numberField(option, value, change),
};

export function applySettings() {
  document.body.classList.toggle("four-colours", localStore.fourColours);
}

function ownSettings() {
  const saver = (key) => (value) => {
    localStore[key] = value;
    applySettings();
  };
  const flag = (key, label, help) => setting(label, help, toggle(localStore[key], saver(key)));
  return el(
    "section",
    {},
    el("h3", {}, "On this screen"),
    flag("autoCollect", "Move on by itself", "A finished trick is collected without a tap."),
    flag("fourColours", "Four-colour pack", "Blue diamonds and green clubs."),
    radios("Pace", Object.keys(PACES), localStore.pace, saver("pace")),
    el("p.aside.keys", {}, byId("keys").textContent),
  );
}

/** Return a control for part of the setup. A refused change resets it to the `saved()` value. */
function setupControl(build, saved, choose) {
  const control = build(saved(), async (value) => {
    try {
      await choose(value);
      showStatus("Saved. The change applies to the next match.", "saved");
    } catch ({ message }) {
      fail({ message: `Not changed: ${message}` });
      await awaitSetup();
      setValue(control, saved());
    }
  });
  return control;
}

function optionRow(option) {
  const control = setupControl(
    (value, change) => CONTROLS[option.kind](option, value, change),
    () => valueOf(option),
    (value) => chooseOption(option, value),
  );
  return setting(title(option.name), option.help, control);
}

function nextMatch() {
  const { table, menu } = state;
  const options = el("div");
  const showOptions = () => fill(options, presetOf(upcoming()).options.map(optionRow));
  const names = menu.presets.map(({ name }) => name);
  const game = setupControl(
    (value, change) => select(names, value, change, (preset) => presetOf({ preset }).title),
    () => upcoming().preset,
    (preset) => choosePreset(preset).then(showOptions),
  );
  const level = setupControl(
    (value, change) => select(menu.levels, value, change),
    () => upcoming().level,
    chooseLevel,
  );
  async function read() {
    openRulebook((await request("describe", { setup: await awaitSetup() })).rules);
  }

  const locked = Boolean(table) && !table.host;
  showStatus(
    locked ? "Only the host changes the rules." : "A change of rules applies to the next match.",
  );
  showOptions();
  return el(
    "section",
    {},
    el("h3", {}, "The next match"),
    el(
      "fieldset",
      { disabled: locked },
      setting("Game", null, game),
      setting("Computer players", null, level),
      options,
    ),
    el("div.buttons", {}, el("button", { onclick: () => read().catch(fail) }, "Read these rules")),
  );
}

/** Return the button that saves the match as a file, which `records.load` reads. */
function download() {
  async function save() {
    const { record } = await request("record");
    const href = URL.createObjectURL(new Blob([record], { type: "application/json" }));
    el("a", { href, download: `${state.latest.view.game.name}.json` }).click();
  }
  const button = el("button", { onclick: () => save().catch(fail) }, "Download this match");
  return el("div.buttons", {}, button);
}

function tableButtons() {
  const words = { label: "New match", question: "Abandon this match?", answer: "Abandon it" };
  const isRisky = () => !state.latest.view.is_over;
  const restart = () => deal().then(() => dialog.close(), fail);
  return [
    state.table.invite && el("a.button", { href: "./", title: "Your seat is kept" }, "Lobby"),
    leaveButton(fail),
    mayDeal() && confirmedButton("button.primary", { ...words, isRisky }, restart),
  ];
}

export function openSettings() {
  const { view, table } = state;
  const atTable =
    view && el("section", {}, el("h3", {}, "At this table"), IS_SOLO ? download() : peoplePanel);
  // The list of people comes first when there is a seat to take, or someone is away or waiting.
  const needsAttention = ({ away, idle, waiting }) => away || idle || waiting;
  const peopleFirst =
    atTable && !IS_SOLO && (table.role !== "player" || table.people.some(needsAttention));
  fill(
    dialog,
    el("header", {}, el("h2", {}, "Settings"), closeButton(dialog)),
    statusLine,
    el(
      "div.scroll",
      {},
      peopleFirst && atTable,
      ownSettings(),
      nextMatch(),
      !peopleFirst && atTable,
    ),
    // "Done" is over the button that opens this dialog, so a double tap there changes nothing.
    el(
      "div.buttons",
      {},
      el("button", { onclick: () => dialog.close() }, "Done"),
      view && tableButtons(),
    ),
  );
  dialog.showModal();
  dialog.querySelector(".sit")?.scrollIntoView({ block: "nearest" });
}
