// The values in local storage, which last between visits, and in this tab's session storage.

import { STORAGE_PREFIX } from "./transport.js";

/** Return an object whose fields are stored separately, so two tabs do not overwrite each other. */
function stored(storage, defaults) {
  const fields = {};
  for (const [key, initial] of Object.entries(defaults)) {
    let fallback = initial;
    Object.defineProperty(fields, key, {
      get() {
        try {
          return JSON.parse(window[storage].getItem(STORAGE_PREFIX + key)) ?? fallback;
        } catch {
          return fallback;
        }
      },
      set(value) {
        fallback = value;
        try {
          window[storage].setItem(STORAGE_PREFIX + key, JSON.stringify(value));
        } catch {
          // Storage may be disabled. The value is then kept in memory until the page closes.
        }
      },
    });
  }
  return fields;
}

export const localStore = stored("localStorage", {
  token: null,
  name: "",
  setup: null,
  /** The options last chosen for each preset. */
  houseRules: {},
  /** `{ id, label }` for each table at which this browser has a seat, the latest first. */
  tables: [],
  /** Release 0.1 stored only one table, under this key. */
  lastTable: null,
  autoCollect: false,
  fourColours: false,
  pace: "steady",
});

export const sessionStore = stored("sessionStorage", {
  /** `{ table, version, dismissed }`: see progress.js. */
  progress: null,
  /** See draft.js. */
  draft: null,
});

export function removeSavedTable(id) {
  localStore.tables = localStore.tables.filter((table) => table.id !== id);
}

export function saveTable(id, label) {
  localStore.tables = [{ id, label }, ...localStore.tables.filter((table) => table.id !== id)];
}

if (localStore.lastTable) {
  saveTable(localStore.lastTable, "Your last table");
  localStore.lastTable = null;
}
