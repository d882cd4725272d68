import { server } from "./server.js";

/**
 * Offers the name of the player's last game. It is not saved here, where it would outlast an erasure on another device.
 * @param {HTMLInputElement} input
 */
export async function offerLastName(input) {
  const games = await server
    .myGames()
    .more()
    .catch(() => []);
  const name = games
    .map(({ ranked, contest }) => (ranked ?? contest)?.player)
    .find(Boolean);
  if (input !== document.activeElement) input.value ||= name ?? "";
}
