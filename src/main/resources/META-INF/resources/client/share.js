import { make } from "./dom.js";

/**
 * Shows text to copy, in a dialog.
 * @param {string} title
 * @param {string} advice
 * @param {string} value
 */
export function share(title, advice, value) {
  const text = make("textarea", {
    id: "shared",
    value,
    readOnly: true,
    rows: value.split("\n").length + 2,
  });
  const copy = make("button", { type: "button", className: "primary" }, "Copy");
  const label = make("label", {}, advice, text);
  const close = make("button", {}, "Close");
  const toolbar = make("div", { className: "toolbar" }, copy, close);
  const heading = make("h2", {}, title);
  const form = make("form", { method: "dialog" }, heading, label, toolbar);
  const dialog = make("dialog", { ariaLabel: title }, form);
  copy.addEventListener("click", async () => {
    text.select();
    try {
      await navigator.clipboard.writeText(value);
      copy.textContent = "Copied";
    } catch {
      // Pages served without TLS have no clipboard.
      copy.textContent = "Copy the selected text";
    }
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  text.select();
}
