// Who is at the table, and the links that bring more. Shown in the lobby and on the remote.

import { el } from "./dom.js";
import { ask } from "./socket.js";
import { remembered, state } from "./state.js";

export const link = new URLSearchParams(location.hash.slice(1));

export function errorLine() {
  const line = el("p.error", { role: "alert" });
  return [line, (error) => (line.textContent = error.message)];
}

export function nameField() {
  const input = el("input", {
    value: remembered.name,
    maxlength: state.menu.name_length,
    placeholder: "Player",
    autocomplete: "nickname",
    oninput: () => (remembered.name = input.value),
  });
  return el("label.field", {}, "Your name", input);
}

export const ownName = (otherwise) => remembered.name.trim() || otherwise;

function shareable(label, fields) {
  const url = `${location.origin}${location.pathname}#${new URLSearchParams(fields)}`;
  const input = el("input", { readonly: true, value: url, "aria-label": label });
  async function copy() {
    input.select();
    // Browsers keep the clipboard API from pages served over plain HTTP to other machines.
    if (navigator.clipboard) await navigator.clipboard.writeText(url);
    else document.execCommand("copy");
    button.textContent = "Copied";
  }
  const button = el("button", { onclick: copy, "aria-label": `Copy: ${label}` }, "Copy");
  return el("div.field.link", {}, el("span", {}, label), input, button);
}

function seatForm() {
  const [line, fail] = errorLine();
  function sit(event) {
    event.preventDefault();
    const name = ownName(`Guest ${state.table.people.length}`);
    ask("sit", { name, invite: link.get("invite") }).then(() => {
      // The address bar is then safe to share: it lets others watch, and no more.
      history.replaceState(null, "", `#table=${state.table.id}`);
    }, fail);
  }
  const button = el("button.primary", {}, "Take a seat");
  return el("form.sit", { onsubmit: sit }, nameField(), button, line);
}

export function company() {
  const { id, people, invite, watchers, free_seats: free } = state.table;
  const [line, fail] = errorLine();
  const person = ({ name, away, computer }, player) =>
    el(
      "li",
      {},
      el("bdi", {}, name),
      el("small", {}, away ? (computer ? "away: a computer is playing" : "away") : "here"),
      invite &&
        away &&
        !computer &&
        el("button", { onclick: () => ask("replace", { player }).catch(fail) }, "Use a computer"),
    );
  const empty = () => el("li.free", {}, "Free seat", el("small", {}, "a computer will play"));
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return [
    el("ul.people", {}, people.map(person), !state.view && Array.from({ length: free }, empty)),
    watchers > 0 && el("p.aside", {}, `${watchers} watching.`),
    line,
    !invite && link.has("invite") && seatForm(),
    invite && shareable("Invitation to play", { table: id, invite }),
    (invite || !link.has("invite")) && shareable("Link to watch", { table: id }),
    state.view && free > 0 && el("p.aside", {}, "A newcomer is dealt in from the next match."),
    invite &&
      local &&
      el(
        "p.aside",
        {},
        "These links work on this computer only. For others, start the server with --host and open the table by this computer’s address.",
      ),
  ];
}
