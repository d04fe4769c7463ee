// All that the page knows: what the server has said, and what this browser remembers.

export const state = {
  menu: null,
  /** The latest `table` frame: who is here, and what will be played next. */
  table: null,
  rules: null,
  /** The latest `match` or `moved` frame. The screen may still be catching up with it. */
  latest: null,
  /** The view on the screen, and its version. */
  view: null,
  version: 0,
  /** The result of each finished hand, by its number. */
  results: new Map(),
  /** The `trick_won` or `hand_scored` event that is waiting for a tap. */
  held: null,
  /** The cards put out for a pass that is not yet complete. */
  picked: [],
  /** The move that the hint suggests. */
  hinted: null,
  /** `{ text, tone }`: a refusal, a hint or some news, shown in place of the prompt. */
  notice: null,
};

export const nameOf = (seat) => state.table.seats[seat]?.name ?? "";

const DEFAULTS = {
  token: null,
  name: "",
  setup: null,
  lastTable: null,
  autoCollect: false,
  fourColours: false,
  pace: "steady",
};

/** Stored key by key, so that two tabs do not overwrite each other's changes. */
export const remembered = {};
for (const [key, initial] of Object.entries(DEFAULTS)) {
  let fallback = initial;
  Object.defineProperty(remembered, key, {
    get() {
      try {
        return JSON.parse(localStorage.getItem(`trickcore.${key}`)) ?? fallback;
      } catch {
        return fallback;
      }
    },
    set(value) {
      fallback = value;
      try {
        localStorage.setItem(`trickcore.${key}`, JSON.stringify(value));
      } catch {
        // Storage may be switched off, and then the value lasts as long as the page.
      }
    },
  });
}
