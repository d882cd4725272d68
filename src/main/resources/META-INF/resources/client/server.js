// Keys and play IDs are saved in the browser, and never put in a page's URL, where they would be shared by accident.
import { Twenty48 } from "../sdk/twenty48.js";

export const server = new Twenty48({ url: location.origin });
export const { saved } = server;

// The server cannot list a game that was started before this browser had a key.
const game = saved.get("game");
if (game && !saved.get("key")) saved.set("keyless", game);

// Every file of the page has arrived, or this would not run.
document.getElementById("loading")?.remove();
