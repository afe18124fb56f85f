/* Bringing in a record: a file that is chosen or dropped, pasted text, or an empty board. */
/** @import { Page, RecordInfo, Upload } from "../types" */
/** @import { Options } from "../lib/forms.js" */
import { api } from "../lib/api.js";
import { button, h, row } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { counted, resultText } from "../lib/words.js";
import { recordShelf } from "../play/games_page.js";
import { recordTitle, toSgfText } from "./keeper.js";

/** @type {Options} */
const ENCODINGS = [
  ["", "Work it out"],
  ["UTF-8", "Unicode (UTF-8)"],
  ["GB18030", "Simplified Chinese (GB18030)"],
  ["BIG5", "Traditional Chinese (Big5)"],
  ["CP932", "Japanese (Shift JIS)"],
  ["EUC-JP", "Japanese (EUC-JP)"],
  ["CP949", "Korean (EUC-KR)"],
  ["CP1252", "Western (Latin-1)"],
  ["CP1251", "Cyrillic (Windows-1251)"],
];

/** @type {Blob | null} dropped or pasted on some page, for this one to read */
let arrived = null;

/** Lets a record be dropped or pasted on any page. */
export function acceptDrops() {
  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const text = data?.getData("text/plain") ?? "";
    const inField = event.target instanceof Element && event.target.closest("input, textarea");
    arrived = data?.files[0] ?? (!inField && /\(\s*;/.test(text) ? new Blob([text]) : null);
    document.body.classList.remove("dragging");
    if (!arrived) return;
    event.preventDefault();
    if (location.hash === "#/review") dispatchEvent(new Event("hashchange"));
    else location.hash = "#/review";
  }
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}

/** @param {string} title @param {object[]} nodes */
async function keepAndOpen(title, nodes) {
  const { token } = await api("POST", "records", { body: { title, sgf: await toSgfText(nodes) } });
  location.hash = `#/review/record/${token}`;
}

/** @param {RecordInfo | {message: string}} game */
function describe(game) {
  if ("message" in game) return `Unreadable: ${game.message}`;
  return [recordTitle(game), counted(game.moves, "move"), game.result && resultText(game.result), game.date]
    .filter(Boolean)
    .join(" · ");
}

/** @param {number} size */
const emptyBoard = (size) =>
  button(`${size}×${size}`, () =>
    keepAndOpen(`${size}×${size} study`, [
      { SZ: [String(size)], GN: [`${size}×${size} study`], RU: ["Japanese"], KM: ["6.5"] },
    ]),
  );

/** @type {Page} */
export async function openPage() {
  /** @type {Blob | null} */
  let source = null;
  const report = h("div", { class: "stack", "aria-live": "polite" });
  const encoding = select(ENCODINGS, "", { onchange: () => read(source, { look: true }) });

  /** @param {Upload} upload */
  function showUpload({ games, game, warnings, info, nodes }) {
    /** @type {Options} */
    const options = games.map((entry, index) => [String(index + 1), `${index + 1}. ${describe(entry)}`]);
    report.replaceChildren(
      h(
        "div",
        { class: "card stack" },
        h("h2", {}, describe(info)),
        games.length > 1 &&
          field(
            games.length < 1000
              ? `This file holds ${games.length} games`
              : "The first 1000 games of this file",
            select(options, String(game), {
              onchange: (event) => read(source, { game: event.target.value }),
            }),
          ),
        warnings.length > 0 &&
          h(
            "div",
            { class: "note warn" },
            h("p", {}, "To read this record, hoshi had to assume some things:"),
            h(
              "ul",
              {},
              warnings.map((warning) => h("li", {}, warning)),
            ),
          ),
        row(button("Review this game", () => keepAndOpen(recordTitle(info), nodes), { class: "primary" })),
      ),
    );
  }

  /** A single game with nothing to remark on opens at once. @param {Blob | null} bytes @param {{game?: string, look?: boolean}} options */
  async function read(bytes, { game, look = false } = {}) {
    if (!(source = bytes)) return;
    /* Pasted text has no bytes of its own, whatever its CA property says. */
    const charset = bytes instanceof File ? encoding.value : "UTF-8";
    const query = new URLSearchParams({ ...(charset && { encoding: charset }), ...(game && { game }) });
    try {
      /** @type {Upload} */
      const upload = await api("POST", `read?${query}`, { body: source });
      if (look || upload.games.length > 1 || upload.warnings.length > 0) showUpload(upload);
      else await keepAndOpen(recordTitle(upload.info), upload.nodes);
    } catch (error) {
      const choices = game ? [...report.querySelectorAll(".card")] : [];
      report.replaceChildren(h("p", { class: "note bad" }, /** @type {Error} */ (error).message), ...choices);
    }
    report.scrollIntoView({ block: "nearest" });
  }

  const chooser = h("input", {
    type: "file",
    hidden: true,
    onchange: async () => {
      await read(chooser.files?.[0] ?? null);
      chooser.value = "";
    },
  });
  const text = h("textarea", { rows: 4, placeholder: "(;GM[1]SZ[19];B[pd];W[dp]…)", spellcheck: "false" });
  const records = await recordShelf();
  read(arrived);
  arrived = null;
  return h(
    "div",
    { class: "page" },
    h("div", { class: "stack" }, h("h1", {}, "Review a game"), report),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "card stack" },
        h(
          "div",
          { class: "drop" },
          h("p", {}, "Drop an SGF, GIB, NGF or UGF file here"),
          button("Choose a file", () => chooser.click(), { class: "primary" }),
          chooser,
        ),
        field("Character set, if names come out wrong", encoding),
      ),
      h(
        "div",
        { class: "card stack" },
        field("Or paste a record", text),
        row(button("Read the text", () => read(new Blob([text.value])))),
        h("h3", {}, "Or set up a position on an empty board"),
        row([9, 13, 19].map(emptyBoard)),
      ),
    ),
    h(
      "p",
      { class: "muted" },
      "Games that you played here have a Review button under ",
      h("a", { href: "#/games" }, "Games"),
      ".",
    ),
    records,
  );
}
