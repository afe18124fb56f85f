/** @import { Page, State } from "../types" */
import { thumbnail } from "../board/drawing.js";
import { courseProgress } from "../learn/course.js";
import { api } from "../lib/api.js";
import { button, h, link, row } from "../lib/dom.js";
import { loadProgress, suggestedLevel } from "../lib/progress.js";
import { levelName } from "../lib/words.js";
import { gameCard } from "./games_page.js";
import { startGame } from "./start.js";

const PICTURE = [
  ".........",
  "...OX....",
  "..O.OX...",
  "...OX.X..",
  "..OOX....",
  "..OXX.X..",
  ".O.OOX...",
  "....OX...",
  ".........",
];

/** @param {string} href @param {string} title @param {string} text */
const way = (href, title, text) => link(href, [h("h2", {}, title), h("p", {}, text)], "card way");

/** @type {Page} */
export async function homePage() {
  const [progress, { games }] = await Promise.all([loadProgress(), api("GET", "games")]);
  const level = suggestedLevel(progress);
  const { done, total } = courseProgress(progress);
  /** @type {{token: string, updated: number, state: State}[]} */
  const open = games
    .filter((/** @type {any} */ game) => game.state && game.state.phase !== "finished")
    .slice(0, 3);
  return h(
    "div",
    { class: "page" },
    h(
      "section",
      { class: "hero" },
      h(
        "div",
        {},
        h("h1", {}, "The game of Go"),
        h(
          "p",
          { class: "lead" },
          "Take turns placing stones. Surround more of the board than your opponent. The rules take minutes, and the rest a lifetime.",
        ),
        row(
          button("Play now", () => startGame({ level }), { class: "primary large" }),
          link("#/learn", done ? "Continue the course" : "Learn the rules", "button large"),
        ),
        h(
          "p",
          { class: "muted" },
          `A small board against the computer at ${levelName(level).toLowerCase()}. `,
          link("#/new", "Choose your own game"),
        ),
      ),
      thumbnail({ width: 9, height: 9 }, PICTURE.join(""), ["C3", "G3", "C7", "G7", "E5"]),
    ),
    open.length > 0 &&
      h(
        "section",
        {},
        h("h2", {}, "Carry on"),
        h(
          "ul",
          { class: "cards" },
          open.map((game) => gameCard(game)),
        ),
      ),
    h(
      "section",
      { class: "cards" },
      way(
        "#/learn",
        "Learn",
        done
          ? `You have done ${done} of ${total} steps.`
          : "Short exercises take you from the first stone to your first game.",
      ),
      way("#/new/link", "Play a friend", "Send a link, or share this screen. Nobody needs an account."),
      way("#/review", "Review a game", "See where the points went, and try the better moves."),
    ),
  );
}
