/** Saves this page's files for `offline.js`, all or none, so that they are of one release. */
export async function keepOffline() {
  try {
    await navigator.serviceWorker.register("offline.js");
    const loaded = performance
      .getEntriesByType("resource")
      .map(({ name }) => new URL(name).pathname)
      .filter((path) => /^\/(client|sdk)\//.test(path));
    const files = [...new Set(["/", "/client/tile-colors.json", ...loaded])];
    // One at a time into the browser's own cache: all at once, they would take every connection from the first moves.
    for (const path of files) await (await fetch(path)).blob();
    await (await caches.open("twenty48")).addAll(
      files.map((path) => new Request(path, { cache: "force-cache" })),
    );
  } catch {
    // The browser allows no service worker, or the network is away and the files of the last visit stay.
  }
}
