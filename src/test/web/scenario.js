// Gives a test file a server and a browser, and each of its scenarios a profile of its own.
import { after, before, test } from "node:test";
import { inProfile, launch } from "./browser.js";
import { kill, start } from "./server.js";

export const ROOMY = { seed: "browser", rules: { rows: 6, columns: 6 } };

export let browser;
before(async () => {
  [browser] = await Promise.all([launch(), start()]);
});
after(() => Promise.all([browser.close(), kill()]));

export const scenario = (name, options, steps) =>
  test(name, () => inProfile(browser, options, steps));
export const button = (page, name) =>
  page.getByRole("button", { name, exact: true });
