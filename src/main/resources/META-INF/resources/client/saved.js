// What the browser remembers. Keys and play IDs live here, and never in a page's URL, where they would be shared by accident.
import { randomId } from "./api.js";

const PREFIX = "twenty48.";

/** @type {Record<string, string>} */
let storage = {};
try {
  storage = localStorage ?? storage;
} catch {
  // The browser refuses storage, so what is saved lasts for this page alone.
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export const load = (name) => storage[PREFIX + name];

/**
 * @param {string} name
 * @param {string} value
 */
export function save(name, value) {
  try {
    storage[PREFIX + name] = value;
  } catch {
    // It is full.
    storage = { ...storage, [PREFIX + name]: value };
  }
}

/** @param {string} name */
export function forget(name) {
  delete storage[PREFIX + name];
}

/** @param {string} start */
export const namesFrom = (start) =>
  Object.keys(storage)
    .filter((name) => name.startsWith(PREFIX + start))
    .map((name) => name.slice(PREFIX.length))
    .sort();

/**
 * @param {string} name
 * @param {() => void} listener
 */
export function onSavedInAnotherTab(name, listener) {
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + name && event.newValue) listener();
  });
}

/** This browser's key, which is made up when it is first needed. */
export function myKey() {
  if (!load("key")) {
    save("key", randomId());
    // The server cannot list a game that was started without a key.
    const game = load("game");
    if (game) save("keyless", game);
  }
  return String(load("key"));
}
