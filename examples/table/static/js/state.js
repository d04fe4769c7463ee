// The page's state: what the server has sent, and what is on the screen.

export const state = {
  menu: null,
  /** The URL at which other computers can reach the server, if it knows one. */
  address: null,
  /** In the static site: the stored tables for the lobby's list, and notes for the lobby. */
  tables: undefined,
  notes: undefined,
  /** The latest `table` frame: who is here, and what will be played next. */
  table: null,
  rules: null,
  /** The latest `match` or `moved` frame. The screen may still be catching up with it. */
  latest: null,
  /** The view on the screen, and its version. */
  view: null,
  version: 0,
  /** The `hand_scored` event of each finished hand, by the hand's number. */
  results: new Map(),
  /** The `trick_won` or `hand_scored` event that is waiting for a tap. */
  pausedEvent: null,
  /** The move that the player has selected but not yet sent: see draft.js. */
  draft: null,
  /** A card that was tapped although it cannot be chosen now. It is only highlighted. */
  touched: null,
  /** The move that the hint suggests. */
  hinted: null,
  /** `{ text, tone }`: a refusal, a hint or some news, shown in place of the prompt. */
  notice: null,
  /** The move that has been sent, until the server replies. */
  sending: null,
  offline: false,
};

export const nameOf = (seat) => state.table.seats[seat]?.name ?? "";

/** Return whether the player can make a move now. */
export function canMove() {
  const { view, draft, pausedEvent, sending, offline } = state;
  return view.prompt.type.startsWith("to_") && !(draft.sent || pausedEvent || sending || offline);
}

/** Return whether this visitor can deal now, as the host or in place of an absent host. */
export function mayDeal() {
  const { table, latest } = state;
  return table.host || (table.deals_for_host && (!table.playing || Boolean(latest?.view.is_over)));
}
