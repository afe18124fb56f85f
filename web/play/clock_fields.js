/* The part of the new-game form that sets the clock. */
import { fill, h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";

/** @type {Record<string, [name: string, label: string, value: number][]>} */
const PARTS = {
  none: [],
  absolute: [["minutes", "Minutes each", 20]],
  fischer: [
    ["minutes", "Minutes each", 10],
    ["period", "Seconds added a move", 10],
  ],
  byoyomi: [
    ["minutes", "Minutes each", 10],
    ["count", "Periods", 5],
    ["period", "Seconds a period", 30],
  ],
  canadian: [
    ["minutes", "Minutes each", 10],
    ["count", "Moves a period", 20],
    ["period", "Seconds a period", 300],
  ],
};

export function clockFields() {
  const parts = h("div", { class: "fields" });
  /** @param {string} kind */
  const show = (kind) =>
    fill(
      parts,
      PARTS[kind].map(([name, label, value]) =>
        field(
          label,
          h("input", {
            type: "number",
            name,
            value,
            required: true,
            min: name === "minutes" ? 0 : 1,
            step: name === "minutes" ? "any" : 1,
          }),
        ),
      ),
    );
  const kinds = select(
    [
      ["none", "None: take days if you like"],
      ["fischer", "Fischer: time added each move"],
      ["byoyomi", "Byo-yomi: overtime each move"],
      ["canadian", "Canadian: overtime in blocks"],
      ["absolute", "Absolute: no overtime"],
    ],
    "none",
    { name: "clock", onchange: (event) => show(event.target.value) },
  );
  return h("div", { class: "stack" }, field("Clock", kinds), parts);
}

/** @param {Record<string, string>} values of the form */
export function readClock({ clock, minutes = "0", period = "0", count = "1" }) {
  return {
    kind: clock,
    main: Math.round(60 * Number(minutes)),
    period: Number(period),
    count: Number(count),
  };
}
