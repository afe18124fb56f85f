/* What the server remembers of this visitor: the exercises done, and the level to suggest. */
/** @import { State } from "../types" */
import { api, info } from "./api.js";
import { winnerOf } from "./words.js";

/** @typedef {{level?: string, streak?: number, rated?: string[]} & {[exercise: `learn:${string}`]: boolean}} Progress */

const RATED_GAMES_KEPT = 50;
const LONGEST_STEP = 3;

/** @returns {Promise<Progress>} */
export const loadProgress = () => api("GET", "progress");

/** @param {string} id of an exercise, or of a step of the course */
export const markDone = (id) => api("POST", "progress", { body: { [`learn:${id}`]: true } });

/** @param {Progress} progress */
export function suggestedLevel({ level }) {
  return level && info.levels.includes(level) ? level : info.levels[0];
}

/**
 * A win suggests a stronger level, and a loss a weaker one: by more, the longer the run.
 * Returns the new suggestion, or null if this game says nothing new about the player's strength.
 * @param {State} state of a finished game
 */
export async function followResult(state) {
  const { terms, you } = state;
  const winner = winnerOf(state.result);
  if (terms.opponent !== "computer" || terms.goal === "capture" || !you.player || !winner || state.moves < 2)
    return null;
  const progress = await loadProgress();
  const { rated = [], streak = 0 } = progress;
  if (rated.includes(you.watch)) return null;
  const direction = winner === you.color ? 1 : -1;
  const run = Math.sign(streak) === direction ? streak + direction : direction;
  const own = info.levels.indexOf(suggestedLevel(progress));
  const played = state.handicap ? own : info.levels.indexOf(terms.level);
  const from = direction > 0 ? Math.max(own, played) : Math.min(own, played);
  const step = direction * Math.min(Math.abs(run), LONGEST_STEP);
  const level = info.levels[Math.max(0, Math.min(info.levels.length - 1, from + step))];
  await api("POST", "progress", {
    body: { level, streak: run, rated: [...rated, you.watch].slice(-RATED_GAMES_KEPT) },
  });
  return level;
}
