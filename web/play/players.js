/* The two players, with their prisoners and clocks. The server keeps the time; this only counts it down. */
/** @import { Clock, Color, State, Terms } from "../types" */
import { stoneIcon } from "../board/table.js";
import { fill, h } from "../lib/dom.js";
import { COLORS } from "../lib/points.js";
import { counted, playerName } from "../lib/words.js";

const HURRY_MS = 10000;

/** @param {number} ms */
function timeText(ms) {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ value) => String(value).padStart(2, "0");
  if (hours >= 48) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** @param {Terms["clock"]} terms @param {Clock} clock @param {number} elapsed ms since the server read it */
function clockFace({ kind, period }, clock, elapsed) {
  const hasOvertime = kind === "byoyomi" || kind === "canadian";
  const inOvertime = hasOvertime && elapsed >= clock.main;
  let left = clock.main - elapsed + (inOvertime ? clock.period : 0);
  let { count } = clock;
  for (; kind === "byoyomi" && inOvertime && left <= 0 && count > 1; count--) left += 1000 * period;
  const extra = kind === "byoyomi" ? `${count} × ${timeText(1000 * period)}` : counted(count, "move");
  const hurry = left < HURRY_MS && (inOvertime || !hasOvertime);
  return h(
    "div",
    { class: hurry ? "clock hurry" : "clock", role: "timer" },
    timeText(left),
    hasOvertime && h("small", {}, inOvertime ? extra : `+ ${extra}`),
  );
}

/** @param {State} state @param {Color} color @param {number} elapsed */
function playerCard(state, color, elapsed) {
  const { rank, clock, present } = state.players[color];
  const toPlay = ["handicap", "play", "playout"].includes(state.phase) && state.turn === color;
  return h(
    "div",
    { class: `player ${color} ${toPlay ? "to-play" : ""}` },
    h(
      "div",
      { class: "name" },
      stoneIcon(color),
      h("bdi", {}, playerName(state, color)),
      rank && h("small", {}, rank),
    ),
    h(
      "div",
      { class: "muted" },
      `${state.prisoners[color]} captured`,
      !present && !state.result && " · away",
    ),
    clock && clockFace(state.terms.clock, clock, clock.running ? elapsed : 0),
  );
}

/** @param {HTMLElement} element @param {State} state @param {number} elapsed */
export function showPlayers(element, state, elapsed) {
  fill(element, state.phase !== "waiting" && COLORS.map((color) => playerCard(state, color, elapsed)));
}
