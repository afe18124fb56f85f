import { api } from "../lib/api.js";
import { recall } from "../lib/storage.js";

/** Makes a game and goes to it. @param {object} terms as for POST /api/games */
export async function startGame(terms) {
  const { token } = await api("POST", "games", { body: { name: recall("name", ""), ...terms } });
  location.hash = `#/game/${token}`;
}
