/* What the engine says about a record: its main line as a stream, and other positions one at a time. */
/** @import { Analysis, Color, Finding, Size } from "../types" */
/** @import { TreeNode } from "./tree.js" */
import { api } from "../lib/api.js";
import { Socket } from "../lib/socket.js";
import { bareNodes, hasMove, hasSetup, lineThrough, moveOf, pathTo } from "./tree.js";

const MISTAKES_SHOWN = 5;
const LONGEST_LINE = 5000;

export class Analyst {
  /** @type {(Finding | undefined)[]} by the number of moves played */
  findings = [];
  /** @type {TreeNode[]} the main line's last node for each number of moves */
  line = [];
  /** @type {TreeNode[]} the node of each move, from 1 */
  moveNodes = [];
  progress = 0;
  complete = false;
  paused = false;
  problem = "";
  onChange = () => {};
  /** @type {WeakMap<TreeNode, Analysis>} */
  #others = new WeakMap();
  /** @type {TreeNode | null} */
  #wanted = null;
  #busy = false;
  #analysed = "";
  #review = -1;

  /** @param {TreeNode} root @param {Size} size @param {AbortSignal} signal */
  constructor(root, size, signal) {
    this.root = root;
    this.size = size;
    this.socket = new Socket(
      { opened: () => this.complete || this.#start(), received: (message) => this.#receive(message) },
      signal,
    );
    this.follow();
  }

  /** Starts again if the main line has changed. */
  follow() {
    const nodes = lineThrough(this.root);
    const text = JSON.stringify(bareNodes(nodes));
    if (text === this.#analysed) return;
    this.#analysed = text;
    const old = this.line;
    this.line = [];
    this.moveNodes = [];
    for (const node of nodes) {
      this.line[node.moves] = node;
      if (hasMove(node.properties)) this.moveNodes[node.moves] = node;
    }
    this.findings = this.findings
      .slice(0, this.line.length)
      .map((finding, moves) => (old[moves] === this.line[moves] ? finding : undefined));
    this.complete = false;
    this.progress = 0;
    if (this.socket.connected) this.#start();
  }

  /** After an edit of the stones at the end of a line. @param {TreeNode} node */
  forget(node) {
    if (this.line[node.moves] === node) this.findings[node.moves] = undefined;
    this.#others = new WeakMap();
  }

  async #start() {
    this.#review = -1;
    this.problem = "";
    try {
      const nodes = bareNodes(lineThrough(this.root));
      if (nodes.length > LONGEST_LINE) throw new Error("This game is too long to analyse in the browser.");
      this.#review = (await this.socket.ask("review", { nodes })).id;
      if (this.paused) await this.socket.ask("pause");
    } catch (error) {
      this.problem = /** @type {Error} */ (error).message;
    }
    this.onChange();
  }

  /** @param {{review: number, positions: Finding[], progress: number, complete: boolean}} message */
  #receive({ review, positions, progress, complete }) {
    if (review !== this.#review) return;
    for (const finding of positions) this.findings[finding.moves] = finding;
    this.progress = progress;
    this.complete = complete;
    this.onChange();
  }

  togglePause() {
    this.paused = !this.paused;
    /* It may have finished meanwhile, or be reconnecting; either way there is nothing to tell. */
    this.socket.ask("pause", { paused: this.paused }).catch(() => {});
    this.onChange();
  }

  /** @param {TreeNode} node */
  #findingAt(node) {
    let at = this.line[node.moves];
    while (at && at !== node && at.parent && !hasSetup(at) && !hasMove(at.properties)) at = at.parent;
    return at === node ? this.findings[node.moves] : undefined;
  }

  /** @param {TreeNode} node @returns {Analysis | undefined} the deepest so far */
  at(node) {
    const [streamed, single] = [this.#findingAt(node), this.#others.get(node)];
    return single && single.visits > (streamed?.visits ?? 0) ? single : streamed;
  }

  /** Has a position analysed ahead of the stream. Only the latest wish counts. @param {TreeNode} node */
  async want(node) {
    this.#wanted = node;
    if (this.#busy || this.#others.has(node) || (this.complete && this.#findingAt(node))) return;
    this.#busy = true;
    const others = this.#others;
    const analysis = await api("POST", "analyse", { body: { nodes: bareNodes(pathTo(node)) } }).catch(
      () => null,
    );
    if (analysis) others.set(node, analysis);
    this.#busy = false;
    this.onChange();
    if (this.#wanted !== node || others !== this.#others) this.want(this.#wanted);
  }

  /** What the move at `node` cost, once that is known. @param {TreeNode} node */
  lossAt(node) {
    const move = moveOf(this.size, node);
    if (!move || !node.parent) return null;
    const streamed = this.moveNodes[node.moves] === node ? this.findings[node.moves - 1] : undefined;
    if (streamed) return { points: streamed.next_loses, best: streamed.candidates[0].point };
    const [best, after] = [this.at(node.parent)?.candidates[0], this.at(node)];
    if (!best || !after) return null;
    const drop = best.point === move.point ? 0 : (best.lead - after.lead) * (move.color === "black" ? 1 : -1);
    return { points: Math.max(0, drop), best: best.point };
  }

  /** The main line's worst moves, worst first. @param {Color} color */
  mistakes(color) {
    return this.moveNodes
      .flatMap((node) => ({ node, points: this.findings[node.moves - 1]?.next_loses ?? 0 }))
      .filter(({ node, points }) => points >= 1 && moveOf(this.size, node)?.color === color)
      .sort((a, b) => b.points - a.points)
      .slice(0, MISTAKES_SHOWN);
  }
}
