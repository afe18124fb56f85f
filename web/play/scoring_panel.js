/* Agreeing the dead stones. */
/** @import { Color, Count, Group } from "../types" */
/** @import { Game } from "./game.js" */
import { countTable } from "../board/table.js";
import { button, dialog, h, row } from "../lib/dom.js";
import { COLORS } from "../lib/points.js";
import { colorName, playerName, resultText } from "../lib/words.js";

/** Who asks decides who moves first, so two people at one screen must say. @param {Game} game @param {"dispute" | "resume"} type */
function playOn(game, type) {
  if (game.state.you.color !== "both") return game.act(type);
  const choose = (/** @type {Color} */ color) => () => {
    question.close();
    game.act(type, { color });
  };
  const question = dialog(
    "Who wants to play on?",
    row(COLORS.map((color) => button(colorName(color), choose(color)))),
  );
}

/** @param {Game} game @param {Count} count */
export function scoringPanel(game, count) {
  const { state } = game;
  const { you, players } = state;
  const accepter = COLORS.find((color) => players[color].accepted);
  const changed = String(count.dead) !== String(count.proposed);
  return [
    h(
      "p",
      {},
      count.dead.length
        ? "Faded stones are dead: they could not escape capture."
        : "No stones are marked dead.",
      you.player && " Select a group to switch it between dead and alive.",
    ),
    Boolean(count.unsettled?.length) &&
      h(
        "p",
        { class: "note warn" },
        "The orange diamonds mark open borders or undecided stones. Open areas count for nobody, so you may want to play on.",
      ),
    countTable(count),
    h(
      "p",
      {},
      h("strong", {}, `${resultText(count.result)}.`),
      changed && " This is not the marking that hoshi proposed.",
    ),
    accepter &&
      h(
        "p",
        { class: "note good" },
        accepter === you.color
          ? "You have accepted. Waiting for your opponent."
          : `${playerName(state, accepter)} has accepted this count.`,
      ),
    you.player &&
      h(
        "div",
        { class: "actions" },
        button("Accept", () => game.act("accept"), { class: "primary", disabled: accepter === you.color }),
        button("Dispute", () => playOn(game, "dispute"), {
          title: "Settle which stones are dead by playing it out",
        }),
        button("Play on", () => playOn(game, "resume"), {
          title: "Go on with the game, for instance to close a border",
        }),
      ),
  ];
}

/** @param {Game} game @param {{group: Group, step: number}} explanation */
export function explanationPanel(game, { group, step }) {
  const status = group.status === "seki" ? "alive in seki" : group.status;
  return [
    h("p", { role: "status" }, h("strong", {}, `This ${group.color} group is ${status}. `), group.reason),
    h(
      "p",
      { class: "muted" },
      step >= 0
        ? `Move ${step + 1} of ${group.positions.length}.`
        : group.proven
          ? "hoshi has read this out to the end."
          : "This is hoshi's judgement, not a proof.",
    ),
    row(
      group.positions.length > 0 &&
        button("Watch the capture", () => game.watchCapture(), { class: "primary" }),
      button("Back to the count", () => game.showExtras({})),
    ),
  ];
}
