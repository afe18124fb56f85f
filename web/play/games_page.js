/** @import { Page, State } from "../types" */
import { thumbnail } from "../board/drawing.js";
import { api } from "../lib/api.js";
import { button, confirmed, downloadSgf, h, link, row } from "../lib/dom.js";
import { colorName, counted, dateText, playerName, resultText } from "../lib/words.js";

/** @param {State} state */
export const gameTitle = (state) =>
  state.phase === "waiting" ? "Invitation" : `${playerName(state, "black")} vs ${playerName(state, "white")}`;

/** @param {string} token @param {State} state */
export async function downloadGame(token, state) {
  downloadSgf(gameTitle(state), (await api("GET", "game/sgf", { token })).sgf);
}

/** @param {State} state */
function standing({ phase, result, turn, you }) {
  if (result) return resultText(result);
  if (phase === "waiting") return "Waiting for a friend";
  if (phase === "scoring") return "Being counted";
  return you.color === turn ? "Your move" : `${colorName(turn)} to play`;
}

/** @param {HTMLElement} card @param {string} kind "game" or "record" @param {string} token */
function deleteButton(card, kind, token) {
  async function erase() {
    if (!(await confirmed(`Delete this ${kind}?`, "It cannot be brought back.", "Delete"))) return;
    await api("DELETE", kind, { token });
    card.remove();
  }
  return button("Delete", erase, { class: "quiet" });
}

/** @param {{token: string, updated: number, state: State | null}} game @param {boolean} manage offers more than to continue */
export function gameCard({ token, updated, state }, manage = false) {
  if (!state)
    return h("li", { class: "card" }, `A game of ${dateText(updated)} cannot be read from the database.`);
  const open = state.result ? "Open" : state.you.player ? "Continue" : "Watch";
  const card = h("li", { class: "card game" });
  card.append(
    thumbnail(state.terms, state.board),
    h(
      "div",
      {},
      h("h3", {}, gameTitle(state)),
      h("p", {}, standing(state)),
      h(
        "p",
        { class: "muted" },
        `${state.terms.width}×${state.terms.height} · ${counted(state.moves, "move")}`,
        h("br"),
        dateText(updated),
      ),
    ),
    row(
      link(`#/game/${token}`, open, state.result ? "button" : "button primary"),
      manage && [
        state.help && link(`#/review/game/${token}`, "Review", "button quiet"),
        button("SGF", () => downloadGame(token, state), { class: "quiet", title: "Download as SGF" }),
        deleteButton(card, "game", token),
      ],
    ),
  );
  return card;
}

/** @param {{token: string, title: string, updated: number}} record */
function recordCard({ token, title, updated }) {
  const card = h("li", { class: "card stack" });
  card.append(
    h("div", {}, h("h3", {}, title), h("p", { class: "muted" }, dateText(updated))),
    row(
      link(`#/review/record/${token}`, "Review", "button"),
      button("SGF", async () => downloadSgf(title, (await api("GET", "record", { token })).sgf), {
        class: "quiet",
        title: "Download as SGF",
      }),
      deleteButton(card, "record", token),
    ),
  );
  return card;
}

/** A list that loads a page at a time; null if it is empty. @param {"games" | "records"} route @param {string} title @param {(item: any) => HTMLElement} card */
async function shelf(route, title, card) {
  const list = h("ul", { class: "cards" });
  const more = button("Show more", load);
  async function load() {
    const page = await api("GET", `${route}?skip=${list.children.length}`);
    list.append(...page[route].map(card));
    more.hidden = !page.more;
  }
  await load();
  return list.children.length ? h("section", {}, h("h2", {}, title), list, more) : null;
}

export const recordShelf = () => shelf("records", "Records and studies", recordCard);

/** @type {Page} */
export async function gamesPage() {
  const shelves = await Promise.all([
    shelf("games", "Played here", (game) => gameCard(game, true)),
    recordShelf(),
  ]);
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Your games"),
    shelves,
    !shelves[0] &&
      h(
        "div",
        { class: "card empty" },
        h("p", {}, "No games yet. Every game that you play is saved here, move by move."),
        link("#/new", "Start a game", "button primary"),
      ),
  );
}
