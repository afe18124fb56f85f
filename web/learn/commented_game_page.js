/** @import { Count, Position } from "../types" */
import { Board } from "../board/board.js";
import { stepKeys, stepper } from "../board/stepper.js";
import { countTable, tableLayout } from "../board/table.js";
import { api } from "../lib/api.js";
import { fill, h, link, row } from "../lib/dom.js";
import { markDone } from "../lib/progress.js";
import { stoneSound } from "../lib/sound.js";
import { moveText } from "../lib/words.js";
import { DEAD, MOVES } from "./commented_game.js";
import { stepAfter } from "./course.js";
import { alternate, readDiagram } from "./diagram.js";

const INTRODUCTION =
  "Here is a whole game between two beginners. Step through it with the buttons, the arrow keys, or a tap on the board.";

/** @param {{id: string, title: string}} step @param {AbortSignal} signal */
export async function commentedGamePage({ id, title }, signal) {
  const diagram = readDiagram({ board: ".".repeat(81) });
  const nodes = diagram.nodes(alternate(MOVES.map(([point]) => point)));
  /** @type {[{positions: Position[], stars: string[]}, Count]} */
  const [{ positions, stars }, count] = await Promise.all([
    api("POST", "positions", { body: { nodes } }),
    api("POST", "score", { body: { nodes, dead: DEAD } }),
  ]);
  const board = new Board(diagram.size, stars, () => step(1));
  const [counter, comment, ending] = [
    h("span"),
    h("p", { class: "verdict", "aria-live": "polite" }),
    h("div", { class: "stack" }),
  ];
  let number = 0;

  /** @param {number} by */
  function step(by) {
    const before = number;
    number = Math.max(0, Math.min(MOVES.length, number + by));
    const { last } = positions[number];
    const over = number === MOVES.length;
    if (number === before + 1 && last?.point !== "pass") stoneSound();
    board.show({ ...positions[number], ...(over && { territory: count.territory, dead: count.dead }) });
    fill(counter, `Move ${number} of ${MOVES.length}`);
    fill(comment, last ? [h("strong", {}, moveText(last)), " ", MOVES[number - 1][1]] : INTRODUCTION);
    fill(
      ending,
      over && [
        countTable(count),
        row(link(stepAfter(id).href, "Next: play a game yourself", "button primary")),
      ],
    );
    if (over && before !== number) markDone(id);
  }

  stepKeys(step, signal);
  step(0);
  return tableLayout(
    board,
    [h("div", {}, h("p", { class: "muted" }, link("#/learn", "All topics")), h("h1", {}, title))],
    [h("section", { class: "card stack" }, stepper(step, counter), comment, ending)],
  );
}
