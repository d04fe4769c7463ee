// Keeps the table's SQLite file in IndexedDB, as numbered blocks, for one session at a time.
//
// The latest session owns the file. Each write checks the owner in its own transaction, so a tab
// with an older copy in memory can never overwrite what another tab has stored.

const STORES = ["blocks", "owner"];

/** Thrown when a later session has taken the file. */
export class TakenOver extends Error {}

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Run `work` on the two stores in one transaction. Resolves when the disk has its changes. */
async function transact(database, work) {
  const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = STORES.map((store) => transaction.objectStore(store));
  const result = work(...stores);
  // Otherwise the writes before an error would be committed.
  result.catch(() => transaction.error ?? transaction.abort());
  return (await Promise.all([result, finished]))[0];
}

/**
 * Take the file from any other session. Resolves to its `bytes`, and functions to `store` changed
 * blocks and to `close` it. `onTakenOver` is called as soon as a later session takes it.
 */
export async function takeFile(siteName, onTakenOver) {
  const opening = indexedDB.open(siteName, 1);
  opening.onupgradeneeded = () => STORES.forEach((key) => opening.result.createObjectStore(key));
  const database = await resultOf(opening);
  const [session, blocks] = await transact(database, async (blockStore, owner) => {
    const next = ((await resultOf(owner.get("session"))) ?? 0) + 1;
    owner.put(next, "session");
    return [next, await resultOf(blockStore.getAll())];
  });
  const bytes = new Uint8Array(await new Blob(blocks).arrayBuffer());

  const otherTabs = new BroadcastChannel(siteName);
  otherTabs.onmessage = ({ data }) => data > session && onTakenOver(new TakenOver());
  otherTabs.postMessage(session);

  const store = (changed) =>
    transact(database, async (blockStore, owner) => {
      if ((await resultOf(owner.get("session"))) !== session) throw new TakenOver();
      for (const [number, block] of changed) blockStore.put(block, number);
    });
  function close() {
    otherTabs.close();
    database.close();
  }
  return { bytes, store, close };
}
