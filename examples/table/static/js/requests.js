// The requests to deal and to leave, which several panels offer.

import { confirmedButton } from "./confirm.js";
import { awaitSetup } from "./setup.js";
import { request } from "./socket.js";
import { state } from "./state.js";
import { removeSavedTable } from "./storage.js";
import { IS_SOLO } from "./transport.js";

/** Wrap a request so that calls made while it is pending share its promise. */
export function deduplicated(send) {
  let pending = null;
  return () => (pending ??= send().finally(() => (pending = null)));
}

export const deal = deduplicated(async () => {
  await awaitSetup();
  await request("deal", { at: state.latest?.version ?? 0 });
});

const leave = deduplicated(async () => {
  if (IS_SOLO) await request("delete", { table: state.table.id });
  else if (state.table.invite) await request("leave");
  removeSavedTable(state.table.id);
  location.assign("./");
});

/** Return the message for someone who cannot deal: `usual`, unless the host is away. */
export function waitingForHost(usual) {
  const { people, invite } = state.table;
  return invite && people[0]?.away ? "The host is away. In a few minutes you can deal." : usual;
}

export function leaveButton(fail) {
  const isRisky = () => state.table.invite && !state.latest?.view.is_over;
  const question = IS_SOLO ? "Give up this match?" : "Give up your seat?";
  const words = { label: "Leave", question, answer: "Give it up" };
  return confirmedButton("button", { ...words, isRisky }, () => leave().catch(fail));
}
