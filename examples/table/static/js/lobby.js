// The lobby: the page for choosing a game, and the waiting room before the first deal.

import { cardFace } from "./cards.js";
import { confirmedButton } from "./confirm.js";
import { errorElement, radios, setValue } from "./controls.js";
import { byId, el, fill, redraw } from "./dom.js";
import { nameField, ownName, peoplePanel, urlParams } from "./people.js";
import { deal, leaveButton, waitingForHost } from "./requests.js";
import { awaitSetup, chooseLevel, choosePreset, presetOf, upcoming } from "./setup.js";
import { request } from "./socket.js";
import { mayDeal, state } from "./state.js";
import { localStore } from "./storage.js";
import { IS_SOLO, storageNote } from "./transport.js";
import { formatCount, formatText } from "./words.js";

function summary(setup) {
  const { help, options } = presetOf(setup);
  if (!options.length) return `${formatText(help)} To read them, use the remote.`;
  const own = Object.keys(setup.options).length;
  const rest = own ? `With ${formatCount(own, "house rule")}: see` : "For house rules, use";
  return `${formatText(help)} ${rest} the remote.`;
}

function lobbyHeader() {
  const cards = ["JD", "AC", "QS", "KH", "AH"].map((card) => cardFace(card));
  cards.forEach((card, i) => card.style.setProperty("--offset", i - 2));
  return el(
    "header.lobby-header",
    {},
    el("div.logo-cards", { "aria-hidden": "true" }, cards),
    el("h1", {}, "The Card Table"),
  );
}

function ownTables() {
  const item = ({ id, label }) => el("li", {}, el("a", { href: `#table=${id}` }, label));
  const tables = state.tables ?? localStore.tables;
  return (
    tables.length > 0 &&
    el("nav.tables", {}, el("h3", {}, "Back to a table"), el("ul", {}, tables.map(item)))
  );
}

/** Return a button that deletes the match in the URL, if it is stored but cannot be opened. */
function deleteButton(problem, fail) {
  if (!["game_missing", "game_changed", "table_damaged"].includes(problem?.code)) return null;
  const words = { label: "Delete that match", question: "Delete the match?", answer: "Delete it" };
  const remove = () =>
    request("delete", { table: urlParams.get("table") }).then(() => location.replace("./"), fail);
  const button = confirmedButton("button", { ...words, isRisky: () => true }, remove);
  button.type = "button";
  return el("div.buttons", {}, button);
}

export function drawHome(openTable, problem) {
  const { presets, levels } = state.menu;
  const [line, fail] = errorElement();
  const about = el("p.aside.about");
  async function showSetup() {
    const setup = await awaitSetup();
    setValue(games, setup.preset);
    setValue(opponents, setup.level);
    fill(about, summary(setup));
  }
  const onChoice = (choose) => (value) =>
    choose(value)
      .then(() => fail(null), fail)
      .then(showSetup);
  async function start(dealNow) {
    form.inert = true;
    try {
      const setup = await awaitSetup();
      const { table } = await request("create", { name: ownName("Player"), setup });
      history.pushState(null, "", `#table=${table}`);
      byId("lobby").hidden = dealNow;
      await openTable(table);
      if (dealNow) await deal();
    } catch (error) {
      // A lost connection has its own message. After `open`, the waiting room is on the screen.
      if (error.code !== "offline") (state.table ? failToStart : fail)(error);
    }
    form.inert = byId("lobby").hidden = false;
  }
  function onsubmit(event) {
    event.preventDefault();
    start(true);
  }
  const { preset, level } = upcoming();
  const names = presets.map(({ name }) => name);
  const label = (name) => presetOf({ preset: name }).title;
  const games = radios("Game", names, preset, onChoice(choosePreset), label);
  const opponents = radios("Computer players", levels, level, onChoice(chooseLevel));
  const invite = el("button", { type: "button", onclick: () => start(false) }, "Invite friends");
  const buttons = el("div.buttons", {}, !IS_SOLO && invite, el("button.primary", {}, "Deal"));
  const form = el(
    "form.panel.home",
    { onsubmit },
    ownTables(),
    nameField(),
    games,
    about,
    opponents,
    storageNote,
    state.notes?.map((note) => el("p.aside", {}, note)),
    el("footer", {}, line, IS_SOLO && deleteButton(problem, fail), buttons),
  );
  showSetup();
  fail(problem);
  fill(byId("lobby"), lobbyHeader(), form);
}

const [heading, waitingButtons] = [el("header"), el("div.buttons")];
const [waitingLine, failToStart] = errorElement();

export function drawWaitingRoom() {
  const { upcoming: setup, id } = state.table;
  redraw(byId("lobby"), id, () =>
    el("div.panel", {}, heading, !IS_SOLO && peoplePanel, el("footer", {}, waitingLine, waitingButtons)),
  );
  redraw(heading, setup, () => [
    el("h2", {}, `A table for ${presetOf(setup).title}`),
    el("p.aside.centred", {}, summary(setup)),
  ]);
  redraw(waitingButtons, [mayDeal(), waitingForHost("")], () => [
    leaveButton(failToStart),
    mayDeal()
      ? el("button.primary", { onclick: () => deal().catch(failToStart) }, "Deal")
      : el("p.aside", {}, waitingForHost("The host will deal.")),
  ]);
}
