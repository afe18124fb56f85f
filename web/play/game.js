/* A live game as this page knows it: the server's last state, and what the player has asked for since. */
/** @import { Analysis, Color, Group, Move, State } from "../types" */
/** @import { ChatLine } from "./chat.js" */
import { announce, pause } from "../lib/dom.js";
import { followResult, markDone } from "../lib/progress.js";
import { settings } from "../lib/settings.js";
import { Socket } from "../lib/socket.js";
import { captureSound, stoneSound } from "../lib/sound.js";
import { moveText, resultText } from "../lib/words.js";

/* An instant reply would land before the player has seen their own stone. */
const REPLY_DELAY_MS = 350;
const CAPTURE_STEP_MS = 700;

/**
 * What is shown on top of one revision, and goes with it.
 * @typedef {object} Extras
 * @property {string} [problem]
 * @property {string} [hint]
 * @property {Analysis} [estimate]
 * @property {{group: Group, step: number}} [explanation] `step` is -1 before the capture is shown
 * @property {boolean} [thinking]
 */

export class Game {
  /** Set once `ready` has resolved. @type {State} */
  state = /** @type {any} */ (null);
  /** @type {string[]} */
  stars = [];
  /** @type {ChatLine[]} */
  chat = [];
  /** @type {Extras} */
  extras = {};
  /** @type {Move | null} a move that is drawn, and not yet acknowledged */
  pending = null;
  /** @type {{played: string, best: string, points_lost: number} | null} */
  blunder = null;
  /** @type {string | null} */
  nextLevel = null;
  /** @type {string | null} why the game can no longer be followed */
  gone = null;
  online = true;
  receivedAt = 0;
  onChange = () => {};
  #movedAt = 0;
  #states = Promise.resolve();

  /** @param {string} token @param {AbortSignal} signal */
  constructor(token, signal) {
    this.token = token;
    this.signal = signal;
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve, reject) => {
      this.onChange = () => (this.state ? resolve() : this.gone && reject(new Error(this.gone)));
    });
    this.socket = new Socket(
      {
        opened: () => this.#join(),
        received: (message) => this.#receive(message),
        lost: () => {
          if (!this.state)
            this.gone = "The game cannot connect. If hoshi is behind a proxy, that must pass WebSockets.";
          this.online = false;
          this.onChange();
        },
      },
      signal,
    );
  }

  /** The colour that this page may play now. @returns {Color | null} */
  get mover() {
    const { phase, turn, you } = this.state;
    const mine = you.color === turn || you.color === "both";
    return mine && !this.pending && !this.gone && ["handicap", "play", "playout"].includes(phase)
      ? turn
      : null;
  }

  async #join() {
    try {
      this.stars = (await this.socket.ask("join", { token: this.token })).stars;
    } catch (error) {
      if (!this.socket.connected) return;
      this.gone = /** @type {Error} */ (error).message;
      this.onChange();
    }
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "state") {
      const receivedAt = performance.now();
      this.#states = this.#states.then(() => this.#adopt(message, receivedAt));
    } else if (message.type === "chat") {
      this.chat = message.whole ? message.lines : [...this.chat, ...message.lines];
      this.onChange();
    }
  }

  /** @param {State} state @param {number} receivedAt */
  async #adopt(state, receivedAt) {
    const before = this.state;
    const delay = this.#movedAt + REPLY_DELAY_MS - receivedAt;
    if (state.last && state.players[state.last.color].computer && state.moves > before?.moves && delay > 0)
      await pause(delay);
    if (this.signal.aborted) return;
    this.state = state;
    this.receivedAt = receivedAt;
    this.online = this.socket.connected;
    if (before && state.revision !== before.revision) {
      this.#tell(before, state);
      this.pending = null;
      this.extras = {};
    }
    if (before && state.you.rematch && !before.you.rematch && state.you.player)
      location.hash = `#/game/${state.you.rematch}`;
    if (state.result && before && !before.result) this.#learnFromResult();
    this.onChange();
  }

  /** @param {State} before @param {State} state */
  #tell(before, state) {
    if (state.last && state.moves === before.moves + 1) {
      announce(moveText(state.last, state.captured));
      if (state.last.point !== "pass" && state.last.point !== this.pending?.point) stoneSound();
      if (state.captured) captureSound(state.captured);
    } else if (state.moves < before.moves && state.phase === "play") {
      announce("The move is taken back.");
    }
    if (state.result) announce(`${resultText(state.result)}.`);
  }

  async #learnFromResult() {
    const { terms, you } = this.state;
    if (you.player) await markDone(terms.goal === "capture" ? "capture-game" : "first-game");
    this.nextLevel = await followResult(this.state);
    this.onChange();
  }

  /** @param {Extras} extras */
  showExtras(extras) {
    this.extras = extras;
    this.onChange();
  }

  /** @param {string} point or "pass" @param {boolean} vacant whether to draw the stone before the server answers */
  async play(point, vacant = false) {
    const color = this.mover;
    if (!color) return;
    const move = { color, point: vacant ? point : "pass" };
    this.pending = move;
    this.blunder = null;
    this.#movedAt = performance.now();
    this.showExtras({});
    if (vacant) stoneSound();
    try {
      await this.socket.ask("move", { point, revision: this.state.revision }, { insist: true });
    } catch (error) {
      if (this.pending === move) this.pending = null;
      return this.showExtras({ problem: /** @type {Error} */ (error).message });
    }
    if (settings.blunders && this.state.terms.opponent === "computer") this.#assess();
  }

  async #assess() {
    const movedAt = this.#movedAt;
    const verdict = await this.socket.ask("assess").catch(() => null);
    const { width, height, goal } = this.state.terms;
    const isBlunder = verdict?.points_lost >= 5 + (width * height) / 100;
    if (!isBlunder || movedAt !== this.#movedAt || goal === "capture") return;
    this.blunder = verdict;
    this.onChange();
  }

  /** Acts on the game as it is shown. @param {string} type @param {object} fields */
  async act(type, fields = {}) {
    this.blunder = null;
    this.#movedAt = 0;
    try {
      await this.socket.ask(type, { revision: this.state.revision, ...fields });
    } catch (error) {
      await this.#states;
      this.showExtras({ problem: /** @type {Error} */ (error).message });
    }
  }

  /** Shows an answer, unless the game has moved on. @param {string} type @param {object} fields @param {(answer: any) => Extras} toExtras */
  async #consult(type, fields, toExtras) {
    const waiting = { thinking: true };
    this.showExtras(waiting);
    const extras = await this.socket
      .ask(type, fields)
      .then(toExtras, (error) => ({ problem: error.message }));
    if (this.extras === waiting) this.showExtras(extras);
  }

  hint() {
    return this.#consult("hint", {}, ({ point }) => ({ hint: point }));
  }

  toggleEstimate() {
    return this.extras.estimate
      ? this.showExtras({})
      : this.#consult("estimate", {}, (estimate) => ({ estimate }));
  }

  /** @param {string} point */
  explain(point) {
    return this.#consult("explain", { point }, (group) => ({ explanation: { group, step: -1 } }));
  }

  async watchCapture() {
    const group = this.extras.explanation?.group;
    for (let step = 0; group && step < group.positions.length && !this.signal.aborted; step++) {
      const extras = { explanation: { group, step } };
      this.showExtras(extras);
      const { last } = group.positions[step];
      if (last) announce(moveText(last));
      if (last?.point !== "pass") stoneSound();
      await pause(CAPTURE_STEP_MS);
      if (this.extras !== extras) return;
    }
  }
}
