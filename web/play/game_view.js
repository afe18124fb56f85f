/* What the board shows of a live game. */
/** @import { State } from "../types" */
/** @import { View } from "../board/board.js" */
/** @import { Mark } from "../board/drawing.js" */
/** @import { Game } from "./game.js" */
import { colorOf, indexOf, vertexOf } from "../lib/points.js";
import { settings } from "../lib/settings.js";

/** @param {string[]} points @param {Mark["kind"]} kind @returns {Mark[]} */
const marksOn = (points, kind) => points.map((point) => ({ point, kind }));

/** The stones of the player to move that could be captured next. @param {State} state */
export function stonesInAtari({ liberties = "", board, turn, terms, you }) {
  if (!settings.atari || (you.color !== turn && you.color !== "both")) return [];
  return [...liberties].flatMap((count, index) =>
    count === "1" && colorOf(board[index]) === turn ? [vertexOf(terms, index)] : [],
  );
}

/** @param {State} state @returns {Mark[]} */
function libertyMarks({ liberties = "", terms }) {
  if (!settings.liberties) return [];
  return [...liberties].flatMap((text, index) =>
    /\d/.test(text) ? [{ point: vertexOf(terms, index), kind: "count", text }] : [],
  );
}

/** @param {Game} game @returns {View} */
export function viewOf({ state, extras, pending, mover }) {
  const { board, last, count, liberties, terms } = state;
  if (extras.explanation) {
    const { group, step } = extras.explanation;
    return (
      group.positions[step] ?? {
        board,
        marks: [...marksOn(group.stones, "triangle"), ...marksOn(group.points, "good")],
      }
    );
  }
  if (count)
    return {
      board,
      dead: count.dead,
      territory: count.territory,
      marks: marksOn(count.unsettled ?? [], "open"),
    };
  if (pending && pending.point !== "pass") {
    const index = indexOf(terms, pending.point);
    return {
      board: board.slice(0, index) + (pending.color === "black" ? "X" : "O") + board.slice(index + 1),
      last: pending,
    };
  }
  if (state.result) return { board, last };
  const hint = extras.hint && extras.hint !== "pass" ? [extras.hint] : [];
  const marks = [...marksOn(stonesInAtari(state), "atari"), ...libertyMarks(state), ...marksOn(hint, "hint")];
  return { board, last, liberties, marks, ghost: mover, ownership: extras.estimate?.ownership };
}
