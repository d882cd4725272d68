/** @import {Command} from "./outbox.js" */

/** @type {Record<string, Command | "hint">} By place on the keyboard, so that WASD is a cluster in every layout. */
const KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
  KeyU: "undo",
  KeyH: "hint",
};

const SWIPE_PIXELS = 24;

/** @param {(command: Command | "hint", held: boolean) => void} send */
export function onKeys(send) {
  document.addEventListener("keydown", (event) => {
    const command = KEYS[event.code];
    if (
      !command ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      document.querySelector("dialog[open]")
    )
      return;
    event.preventDefault();
    send(command, event.repeat);
  });
}

/**
 * Moves as soon as a finger has gone far enough, without waiting for it to lift.
 * @param {HTMLElement} area
 * @param {(command: Command) => void} send
 */
export function onSwipes(area, send) {
  /** @type {PointerEvent | undefined} */
  let start;
  area.addEventListener("pointerdown", (event) => {
    start = event;
  });
  document.addEventListener("pointermove", (event) => {
    if (event.pointerId !== start?.pointerId || !event.buttons) return;
    const [x, y] = [
      event.clientX - start.clientX,
      event.clientY - start.clientY,
    ];
    if (Math.hypot(x, y) < SWIPE_PIXELS) return;
    start = undefined;
    if (Math.abs(x) > Math.abs(y)) send(x > 0 ? "right" : "left");
    else send(y > 0 ? "down" : "up");
  });
  document.addEventListener("pointerup", () => {
    start = undefined;
  });
}
