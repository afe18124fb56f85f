/* Three ways to name a point: a vertex ("D4"), an index into a grid, and SGF's letters ("dp"). */
/** @import { Color, Size } from "../types" */

export const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
/** @type {Color[]} */
export const COLORS = ["black", "white"];

/** @param {Color} color @returns {Color} */
export const opponent = (color) => (color === "black" ? "white" : "black");

/** @param {Size} size @param {number} x @param {number} y from the top */
export const vertexAt = (size, x, y) => `${COLUMNS[x]}${size.height - y}`;

/** @param {Size} size @param {number} index */
export const vertexOf = (size, index) => vertexAt(size, index % size.width, Math.floor(index / size.width));

/** @param {Size} size @param {string} vertex */
export const placeOf = (size, vertex) => ({
  x: COLUMNS.indexOf(vertex[0]),
  y: size.height - Number(vertex.slice(1)),
});

/** @param {Size} size @param {string} vertex */
export function indexOf(size, vertex) {
  const { x, y } = placeOf(size, vertex);
  return y * size.width + x;
}

/** @param {string | undefined} symbol from a grid @returns {Color | null} */
export const colorOf = (symbol) => (symbol === "X" ? "black" : symbol === "O" ? "white" : null);

/** @param {Size} size @param {string} vertex or "pass" */
export function toSgf(size, vertex) {
  if (vertex === "pass") return "";
  const { x, y } = placeOf(size, vertex);
  return String.fromCharCode(97 + x, 97 + y);
}

/** The vertices that SGF values name, rectangles included. @param {Size} size @param {string[]} values */
export function fromSgf(size, values = []) {
  return values.flatMap((value) => {
    const [left, top, , right = left, bottom = top] = [...value.slice(0, 5)].map(
      (letter) => letter.charCodeAt(0) - 97,
    );
    const vertices = [];
    for (let y = Math.max(top, 0); y <= Math.min(bottom, size.height - 1); y++)
      for (let x = Math.max(left, 0); x <= Math.min(right, size.width - 1); x++)
        vertices.push(vertexAt(size, x, y));
    return vertices;
  });
}

/** The SGF node for a move. @param {Size} size @param {Color} color @param {string} vertex */
export const moveNode = (size, color, vertex) => ({ [color === "black" ? "B" : "W"]: [toSgf(size, vertex)] });
