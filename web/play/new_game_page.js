/** @import { Page } from "../types" */
/** @import { Options } from "../lib/forms.js" */
import { api, info } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { checkbox, field, nameInput, rankSelect, segments, select, valuesOf } from "../lib/forms.js";
import { loadProgress, suggestedLevel } from "../lib/progress.js";
import { recall, remember } from "../lib/storage.js";
import { levelName, rulesOptions } from "../lib/words.js";
import { clockFields, readClock } from "./clock_fields.js";
import { startGame } from "./start.js";

/** @typedef {Record<string, string>} Values */

/** @param {string} name @param {number} value @param {number} min @param {number} max */
const numberInput = (name, value, min, max, step = 1) =>
  h("input", { type: "number", name, value, min, max, step, required: true });

/** @param {Values} values */
const sizeOf = ({ size, width, height }) => ({
  width: Number(size || width),
  height: Number(size || height),
});

/** @param {Values} values */
function termsOf(values) {
  const { opponent, rules, color, level, name, rank } = values;
  return {
    ...sizeOf(values),
    opponent,
    rules,
    color,
    level,
    name,
    rank,
    handicap: Number(values.handicap),
    komi: Number(values.komi),
    goal: values.capture ? "capture" : "territory",
    help: Boolean(values.help),
    clock: opponent === "computer" ? null : readClock(values),
    guest: { name: values.guestName, rank: values.guestRank },
  };
}

/** What "By rank" would mean, in words. @param {Values} values */
async function fairGameText(values) {
  const other = values.opponent === "computer" ? values.level : values.guestRank;
  if (values.opponent === "link")
    return "The weaker player takes Black. The handicap and komi follow once your friend gives a rank.";
  if (other === "max") return "Full strength has no rank. Choose another level, or a colour.";
  if (!values.rank || !other) return "Give both ranks, and hoshi works out a fair game.";
  const { width, height } = sizeOf(values);
  const query = new URLSearchParams({
    rank: values.rank,
    other,
    rules: values.rules,
    width: `${width}`,
    height: `${height}`,
  });
  const { color, handicap, komi } = await api("GET", `handicap?${query}`);
  const stones = handicap > 1 ? `Black starts with ${handicap} stones` : "No handicap stones";
  return `${color === "lot" ? "Colours go by lot" : `You take ${color === "black" ? "Black" : "White"}`}. ${stones}, and komi is ${komi}.`;
}

/** @type {Page} */
export async function newGamePage([opponent]) {
  const suggested = suggestedLevel(await loadProgress());
  /** @type {Options} */
  const levels = info.levels.map((level) => [
    level,
    levelName(level) + (level === suggested ? " (suggested)" : ""),
  ]);
  const komi = numberInput("komi", 6.5, -1000, 1000, 0.5);
  const fairGame = h("p", { class: "note", "aria-live": "polite" });
  const problem = h("p", { class: "note bad", role: "alert" });

  /** @type {[HTMLElement, (values: Values) => boolean][]} */
  const conditional = [];
  /** @param {(values: Values) => boolean} applies @param {HTMLElement[]} content */
  function when(applies, ...content) {
    const group = h("div", { class: "fields" }, content);
    conditional.push([group, applies]);
    return group;
  }

  /** @param {string} changed the name of a control */
  async function update(changed) {
    const values = valuesOf(form);
    for (const [group, applies] of conditional) group.hidden = !applies(values);
    if (changed === "rules" || changed === "handicap")
      komi.value = String(
        Number(values.handicap) > 0 ? 0.5 : info.rules.find(({ name }) => name === values.rules)?.komi,
      );
    problem.textContent = "";
    fairGame.textContent = values.color === "rank" ? await fairGameText(values) : "";
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const values = valuesOf(form);
    for (const name of ["name", "rank", "size", "rules"]) remember(name, values[name]);
    startGame(termsOf(values)).catch((error) => (problem.textContent = error.message));
  }

  const form = h(
    "form",
    {
      class: "card stack",
      novalidate: true,
      onsubmit: submit,
      onchange: (event) => update(event.target.name),
    },
    segments(
      "Opponent",
      "opponent",
      [
        ["computer", "Computer"],
        ["local", "Same screen"],
        ["link", "By link"],
      ],
      ["local", "link"].includes(opponent) ? opponent : "computer",
    ),
    when((v) => v.opponent === "computer", field("Level", select(levels, suggested, { name: "level" }))),
    segments(
      "Board",
      "size",
      [
        ["9", "9×9"],
        ["13", "13×13"],
        ["19", "19×19"],
        ["", "Other"],
      ],
      recall("size", "9"),
    ),
    when(
      (v) => !v.size,
      field("Width", numberInput("width", 7, 2, 25)),
      field("Height", numberInput("height", 7, 2, 25)),
    ),
    segments(
      "Your colour",
      "color",
      [
        ["black", "Black"],
        ["white", "White"],
        ["lot", "By lot"],
        ["rank", "By rank"],
      ],
      "black",
    ),
    when(
      (v) => v.opponent !== "computer" || v.color === "rank",
      field("Your name", nameInput("name", recall("name", ""))),
      field("Your rank", rankSelect("rank", recall("rank", ""))),
    ),
    when(
      (v) => v.opponent === "local",
      field("Friend's name", nameInput("guestName", "")),
      field("Friend's rank", rankSelect("guestRank", "")),
    ),
    fairGame,
    when((v) => v.opponent !== "computer", clockFields()),
    when(
      (v) => v.opponent === "link",
      checkbox("Allow hints and estimates, if my friend does too", { name: "help" }),
    ),
    h(
      "details",
      {},
      h("summary", {}, "Rules, handicap and komi"),
      h(
        "div",
        { class: "stack" },
        field("Rules", select(rulesOptions(), recall("rules", "japanese"), { name: "rules" })),
        when(
          (v) => v.color !== "rank",
          field("Handicap stones", numberInput("handicap", 0, 0, 25)),
          field("Komi", komi),
        ),
        checkbox("Capture game: the first capture wins", { name: "capture" }),
      ),
    ),
    problem,
    h("button", { class: "primary large" }, "Start the game"),
  );
  await update("rules");
  return h("div", { class: "page narrow" }, h("h1", {}, "New game"), form);
}
