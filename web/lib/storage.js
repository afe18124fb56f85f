/* This browser's own storage. Where that is forbidden or full, values last as long as the page. */

/** @type {Map<string, any>} */
const fallback = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return fallback.get(name) ?? JSON.parse(localStorage.getItem(`hoshi.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`hoshi.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
