/** Saves this page's files for `offline.js`, all or none, so that they are of one release. */
export async function keepOffline() {
  try {
    await navigator.serviceWorker.register("offline.js");
    const loaded = performance
      .getEntriesByType("resource")
      .map(({ name }) => new URL(name).pathname);
    const files = loaded.filter((path) => /^\/(client|sdk)\//.test(path));
    await (await caches.open("twenty48")).addAll([
      ...new Set(["/", "/client/tile-colors.json", ...files]),
    ]);
  } catch {
    // The browser allows no service worker, or the network is away and the files of the last visit stay.
  }
}
