/** @import { GameRecord, Page, RecordInfo } from "../types" */
/** @import { View } from "../board/board.js" */
/** @import { Mark } from "../board/drawing.js" */
import { Board } from "../board/board.js";
import { isPageKey, stepKeys, stepper } from "../board/stepper.js";
import { stoneIcon, tableLayout } from "../board/table.js";
import { api } from "../lib/api.js";
import { button, downloadSgf, fill, h, row } from "../lib/dom.js";
import { checkbox, segments } from "../lib/forms.js";
import { resultText, rulesName } from "../lib/words.js";
import { bestMoves, mistakeLists, verdict } from "./analysis_panel.js";
import { EditPanel } from "./edit_panel.js";
import { scoreGraph } from "./graph.js";
import { toSgfText } from "./keeper.js";
import { marksOf } from "./markup.js";
import { Study } from "./study.js";
import { looseAncestor, moveOf, pathTo, writeTree } from "./tree.js";
import { treeView } from "./tree_view.js";

/** @param {string} source "game" or "record" @param {string} token */
async function load(source, token) {
  if (source === "game") return { record: await api("GET", "game/record", { token }), stored: null };
  const { sgf, revision } = await api("GET", "record", { token });
  /** @type {GameRecord} */
  const record = await api("POST", "read", { body: new Blob([sgf]) });
  return { record, stored: { token, revision } };
}

/** @param {RecordInfo} info */
function heading(info) {
  /** @param {"black" | "white"} color @param {string} name @param {string} rank */
  const player = (color, name, rank) =>
    h("span", { class: "name" }, stoneIcon(color), h("bdi", {}, name), rank && h("small", {}, rank));
  const facts = [
    info.result && resultText(info.result),
    `${rulesName(info.rules)} rules`,
    info.has_komi ? `komi ${info.komi}` : "no komi given",
    info.date,
    info.event,
  ];
  return h(
    "div",
    {},
    h(
      "h1",
      { class: "versus" },
      player("black", info.black || "Black", info.black_rank),
      " ",
      player("white", info.white || "White", info.white_rank),
    ),
    h("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
  );
}

/** The engine's candidates, each with what it gives away against the best. @param {Study} study @returns {Mark[]} */
function candidateMarks({ analyst, node, position }) {
  const candidates = analyst.at(node)?.candidates ?? [];
  return candidates.flatMap(({ point, lead, visits }, index) => {
    const loss = Math.max(0, (candidates[0].lead - lead) * (position.turn === "black" ? 1 : -1));
    const text =
      index === 0 ? "★" : visits === 0 ? "" : loss < 0.05 ? "0" : `−${loss.toFixed(loss < 10 ? 1 : 0)}`;
    return point === "pass" ? [] : [{ point, kind: index === 0 ? "best" : "candidate", text }];
  });
}

/** Numbers on the stones of a line that is being previewed. @param {Study} study @returns {Mark[]} */
function lineMarks({ node, info }) {
  const path = pathTo(node);
  const points = path
    .slice(path.indexOf(looseAncestor(node) ?? node))
    .map((at) => moveOf(info, at)?.point ?? "pass");
  return points.flatMap((point, index) =>
    point === "pass" || points.includes(point, index + 1)
      ? []
      : [{ point, kind: "label", text: String(index + 1) }],
  );
}

/** @param {Study} study @param {{best: boolean, ownership: boolean, panel: string}} shown @param {string} tool @returns {View} */
function viewOf(study, shown, tool) {
  const { position, node, info, retrying } = study;
  const own = marksOf(info, node.properties);
  const hints = retrying
    ? []
    : looseAncestor(node)
      ? lineMarks(study)
      : shown.best && shown.panel !== "edit" && !position.illegal
        ? candidateMarks(study)
        : [];
  return {
    ...position,
    last: moveOf(info, node) && position.last,
    marks: [...hints.filter(({ point }) => !own.some((mark) => mark.point === point)), ...own],
    ownership: shown.ownership && !retrying ? study.analyst.at(node)?.ownership : undefined,
    ghost: tool === "play" ? study.mover : null,
  };
}

/** @param {Study} study */
function progressLine({ analyst }) {
  if (analyst.problem) return [h("p", { class: "note bad" }, analyst.problem)];
  if (analyst.complete) return ["Analysis complete"];
  return [
    analyst.paused ? "Paused" : "Analysing",
    h("progress", { value: analyst.progress, "aria-label": "Analysis" }),
    button(analyst.paused ? "Resume" : "Pause", () => analyst.togglePause(), { class: "quiet" }),
  ];
}

/** @param {Study} study @param {AbortSignal} signal */
function listenToKeys(study, signal) {
  stepKeys((by) => study.step(by), signal);
  addEventListener(
    "keydown",
    (event) => {
      if (!isPageKey(event)) return;
      if (event.key === "Escape") study.backToGame();
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      study.switchVariation(event.key === "ArrowUp" ? -1 : 1);
    },
    { signal },
  );
}

/** @type {Page} */
export async function reviewPage([source, token], signal) {
  const { record, stored } = await load(source, token);
  const study = new Study(record, stored, signal);
  await study.go(study.root);

  const shown = { best: true, ownership: false, panel: record.nodes.length === 1 ? "edit" : "mistakes" };
  const [editor, graph, tree] = [new EditPanel(study), scoreGraph(study), treeView(study)];
  const board = new Board(record.info, record.stars, (point) => editor.apply(point));
  const [counter, saving] = [h("span"), h("span", { class: "muted", role: "status" })];
  const [words, progress] = [h("div", { class: "stack verdict" }), h("div", { class: "progress muted" })];
  const [best, mistakes] = [h("div", { class: "moves" }), h("div", { class: "pair" })];
  const comment = h("p", { class: "note comment", tabindex: 0 });

  /** @param {"best" | "ownership"} name @param {string} label */
  const toggle = (name, label) =>
    checkbox(label, {
      checked: shown[name],
      onchange: () => {
        shown[name] = !shown[name];
        show();
      },
    });
  const overview = h("div", {}, graph.element, progress);
  /** @type {Record<string, HTMLElement>} */
  const panels = {
    mistakes,
    best: h(
      "div",
      { class: "stack" },
      best,
      h("div", {}, toggle("best", "Show them on the board"), toggle("ownership", "Show who owns each point")),
    ),
    edit: editor.element,
  };
  const tabs = segments(
    "Panel",
    "panel",
    [
      ["mistakes", "Mistakes"],
      ["best", "Best moves"],
      ["edit", "Edit"],
    ],
    shown.panel,
  );
  tabs.firstElementChild?.classList.add("unseen");
  tabs.addEventListener("change", (event) => {
    shown.panel = /** @type {HTMLInputElement} */ (event.target).value;
    editor.choose("play");
  });
  /* After a click the arrow keys should step through the game again, not through the tabs. */
  tabs.addEventListener(
    "click",
    ({ detail }) => detail > 0 && tabs.closest("main")?.focus({ preventScroll: true }),
  );

  function show() {
    const { N, C, GC } = study.node.properties;
    board.show(viewOf(study, shown, editor.tool));
    fill(counter, `Move ${study.node.moves}`);
    fill(words, verdict(study));
    fill(comment, shown.panel !== "edit" && [N, GC, C].flatMap((values) => values ?? []).join("\n"));
    fill(progress, progressLine(study));
    fill(best, bestMoves(study));
    fill(mistakes, mistakeLists(study));
    fill(saving, study.keeper.status);
    overview.hidden = shown.panel === "edit";
    for (const [name, panel] of Object.entries(panels)) panel.hidden = name !== shown.panel;
    for (const part of [editor, graph, tree]) part.show();
  }

  study.onChange = show;
  listenToKeys(study, signal);
  show();
  const download = async () => downloadSgf(study.keeper.title, await toSgfText(writeTree(study.root)));
  return tableLayout(
    board,
    [heading(record.info)],
    [
      h(
        "section",
        { class: "card stack review-moves" },
        stepper((by) => study.step(by), counter),
        tree.element,
        words,
        comment,
      ),
      h("section", { class: "card stack review-panels" }, tabs, overview, Object.values(panels)),
      h("div", { class: "foot" }, row(button("Download SGF", download, { class: "quiet" }), saving)),
    ],
  );
}
