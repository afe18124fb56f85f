/* The words and buttons beside a live game, for each of its phases. */
/** @import { Color, State } from "../types" */
/** @import { Game } from "./game.js" */
import { countTable } from "../board/table.js";
import { button, confirmed, h, link, row } from "../lib/dom.js";
import { opponent } from "../lib/points.js";
import {
  colorName,
  counted,
  leadText,
  levelName,
  moveText,
  playerName,
  resultText,
  winnerOf,
} from "../lib/words.js";
import { stonesInAtari } from "./game_view.js";
import { explanationPanel, scoringPanel } from "./scoring_panel.js";
import { startGame } from "./start.js";

/** @param {State} state */
export function headline(state) {
  const { phase, turn, you, players, result } = state;
  if (result) return resultText(result);
  if (phase === "waiting") return you.player ? "Invite a friend" : "Waiting for the second player";
  if (phase === "scoring") return state.count ? "Count the game" : "Finding the dead stones…";
  if (you.color === turn) return "Your move";
  return players[turn].computer ? "hoshi is thinking…" : `${colorName(turn)} to play`;
}

/** @param {State} state */
function situation({ phase, board, handicap, last, passes, captured, terms, you, turn }) {
  const mine = you.color === turn || you.color === "both";
  if (phase === "handicap") return `Black places handicap stone ${board.split("X").length} of ${handicap}.`;
  if (phase === "playout")
    return "The dispute is played out on a copy of the board, where moves cost no points. Capture what you say is dead, and defend what you say is alive. Two passes return to the count.";
  if (last?.point === "pass" && passes === 0) return "Play goes on. Two more passes will stop it again.";
  if (last)
    return moveText(last, captured) + (passes === 1 && mine ? " If you pass too, the game is counted." : "");
  if (!mine) return "";
  return terms.goal === "capture"
    ? "Whoever captures a stone first wins."
    : "Place a stone where two lines cross.";
}

/** @param {Game} game */
async function resign(game) {
  const { you, turn } = game.state;
  const loser = /** @type {Color} */ (you.color === "both" ? turn : you.color);
  if (await confirmed("Resign?", `${colorName(opponent(loser))} will win the game.`, "Resign"))
    game.act("resign", { color: loser });
}

/** @param {Game} game */
function playingButtons(game) {
  const { state, extras, mover } = game;
  const { you, players, help, phase } = state;
  const canUndo =
    you.color === "both"
      ? players.black.can_undo || players.white.can_undo
      : you.color && players[you.color].can_undo;
  return h(
    "div",
    { class: "actions" },
    you.player && [
      button("Pass", () => game.play("pass"), { disabled: !mover || phase === "handicap" }),
      button("Undo", () => game.act("undo"), { disabled: !canUndo || Boolean(state.undo_asked_by) }),
      help && button("Hint", () => game.hint(), { disabled: !mover }),
    ],
    help &&
      button("Estimate", () => game.toggleEstimate(), { "aria-pressed": String(Boolean(extras.estimate)) }),
    you.player && button("Resign", () => resign(game)),
  );
}

/** @param {Game} game */
function undoRequest(game) {
  const { undo_asked_by: asker, you } = game.state;
  if (!asker || !you.player) return null;
  const answer = (/** @type {boolean} */ allow) => () => game.act("answer-undo", { allow });
  if (asker === you.color)
    return h(
      "div",
      { class: "note" },
      h("p", {}, "You have asked to take back your move."),
      button("Withdraw", answer(false)),
    );
  return h(
    "div",
    { class: "note" },
    h("p", {}, `${playerName(game.state, asker)} asks to take back a move.`),
    row(button("Allow", answer(true), { class: "primary" }), button("Refuse", answer(false))),
  );
}

/** What the player should know now. It is announced when it changes. @param {Game} game */
export function notices(game) {
  const { state, extras, blunder } = game;
  const playing = !state.result && state.phase !== "scoring";
  const inAtari = playing && !game.pending ? stonesInAtari(state) : [];
  const note = (/** @type {string} */ text, tone = "") => h("p", { class: `note ${tone}` }, text);
  return [
    game.gone && note(game.gone, "bad"),
    !game.online &&
      !game.gone &&
      note(
        `The connection is lost. Reconnecting…${game.pending ? " Your move will be sent then." : ""}`,
        "bad",
      ),
    extras.problem && note(extras.problem, "bad"),
    extras.thinking && note("Thinking…"),
    extras.hint &&
      note(
        extras.hint === "pass"
          ? "hoshi would pass: no move gains anything."
          : `hoshi would play ${extras.hint}.`,
        "good",
      ),
    extras.estimate &&
      note(`${leadText(extras.estimate.lead)}. The squares show who is likely to own each point.`),
    inAtari.length > 0 &&
      note(
        `Atari! ${counted(inAtari.length, `${state.turn} stone`)} could be captured next, at ${inAtari.slice(0, 4).join(", ")}${inAtari.length > 4 ? "…" : "."}`,
        "warn",
      ),
    // An undo that crossed with the computer's reply would be refused as out of date, so the offer waits for it.
    blunder &&
      playing &&
      game.mover &&
      h(
        "div",
        { class: "note warn" },
        h(
          "p",
          {},
          `${blunder.played === "pass" ? "Passing" : blunder.played} lost about ${counted(Math.round(blunder.points_lost), "point")}. There was a better move.`,
        ),
        button("Take it back and retry", () => game.act("undo")),
      ),
    undoRequest(game),
  ];
}

/** @param {Game} game */
function rematchButton(game) {
  const { you, rematch_asked_by: asker } = game.state;
  if (you.rematch) return link(`#/game/${you.rematch}`, "Go to the rematch", "button");
  if (!you.player) return null;
  if (asker === you.color) return button("Rematch offered", () => {}, { disabled: true });
  return button(asker ? "Accept the rematch" : "Rematch", () => game.act("rematch"), {
    class: asker && "primary",
  });
}

/** @param {Game} game */
function finishedPanel(game) {
  const { state, nextLevel, token } = game;
  const { terms, you, count, result } = state;
  const capture = terms.goal === "capture";
  return [
    h(
      "p",
      {},
      winnerOf(result) === you.color && "Well played! ",
      capture && result?.length === 2 && "The first capture decides it.",
      result === "Void" && "The same position kept coming back.",
    ),
    count && countTable(count),
    row(
      link(`#/review/game/${token}`, "Review the game", "button primary"),
      rematchButton(game),
      nextLevel &&
        nextLevel !== terms.level &&
        button(`Next: ${levelName(nextLevel)}`, () => startGame({ ...terms, level: nextLevel })),
      capture && link("#/learn", "Back to the course", "button"),
    ),
  ];
}

/** @param {Game} game */
export function panelOf(game) {
  const { state, extras } = game;
  if (extras.explanation) return explanationPanel(game, extras.explanation);
  if (state.result) return finishedPanel(game);
  if (state.phase === "waiting")
    return [h("p", {}, state.you.player && "The first to open this link takes the other seat.")];
  if (state.phase === "scoring") return state.count ? scoringPanel(game, state.count) : [];
  return [h("p", { class: "situation" }, situation(state)), playingButtons(game)];
}
