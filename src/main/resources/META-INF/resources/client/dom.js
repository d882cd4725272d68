/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement)))
    throw new Error(`The page has no such #${id}`);
  return /** @type {T} */ (found);
}

/**
 * Makes an element. Strings among its children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Shows a message in an element, or hides the element if there is none.
 * @param {string} id
 * @param {(Node | string)[]} message
 */
export function tell(id, ...message) {
  byId(id).replaceChildren(...message);
  byId(id).hidden = !message.some(Boolean);
}

/** @param {string} text a user's, which may run right to left and must not take the words around it along */
export const isolated = (text) => make("bdi", {}, text);

/** @param {number} milliseconds */
export const pause = (milliseconds) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Hands out signals, each of which is aborted when the next is taken. */
export function oneAtATime() {
  let latest = new AbortController();
  return () => {
    latest.abort();
    latest = new AbortController();
    return latest.signal;
  };
}

/** Options for a request that must not fire later, over whatever the player has gone on to: it gives up at the second failure. */
export function nowOrNever() {
  const wish = new AbortController();
  let failures = 0;
  return {
    signal: wish.signal,
    onConnection: (/** @type {boolean} */ online) =>
      online || ++failures < 2 || wish.abort(),
  };
}

// Work that the page itself has called off is no error.
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
});

/** @param {boolean} online */
export function showConnection(online) {
  byId("offline").hidden = online;
}

/**
 * Opens another page. It settles only if the user comes back, so that a form stays busy meanwhile.
 * @param {string} url
 */
export function leaveFor(url) {
  location.assign(url);
  return new Promise((resolve) =>
    addEventListener("pageshow", resolve, { once: true }),
  );
}

/**
 * Sets CSS variables.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Record<string, number | string>} variables
 */
export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}
