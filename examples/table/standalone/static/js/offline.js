// Asks the browser to keep the saved matches, and a copy of the site for when it is offline.

/** Browsers provide this only over HTTPS and on localhost. */
const { serviceWorker } = navigator;

export async function askToKeepStorage(warn) {
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  warn(
    "This browser did not promise to keep your saved matches, and may delete them. Adding the " +
      "table to your home screen usually makes it keep them.",
  );
}

export async function keepOfflineCopy(warn) {
  const fail = (reason) => warn(`The table will not work offline: ${reason}`);
  if (!serviceWorker) return fail("that needs an https:// address.");
  try {
    const { installing, active } = await serviceWorker.register("service-worker.js");
    if (active) return;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") fail("the browser could not store a copy of it.");
    });
  } catch ({ message }) {
    fail(message);
  }
}

/** Reload when a new export has replaced the cached one. Every move is stored, so none is lost. */
export async function watchForNewExport() {
  if (!serviceWorker?.controller) return;
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  // This fails when the browser is offline, and then the cached export is the right one.
  await (await serviceWorker.ready).update().catch(() => {});
}
