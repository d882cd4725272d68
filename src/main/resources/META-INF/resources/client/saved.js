// What the browser remembers. The play ID lives here and never in a URL, where it would be shared by accident.

const PREFIX = "twenty48.";

/** @type {Map<string, string>} Stands in where the browser refuses storage. */
const thisVisit = new Map();

/** @param {string} name */
export function load(name) {
  try {
    return thisVisit.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function save(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    thisVisit.set(name, value);
  }
}

/**
 * @param {string} name
 * @param {() => void} listener
 */
export function onSavedInAnotherTab(name, listener) {
  addEventListener(
    "storage",
    (event) => event.key === PREFIX + name && listener(),
  );
}
