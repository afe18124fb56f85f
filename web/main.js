/* The router. Routes live in the fragment, so tokens never reach a server's or a proxy's log. */
/** @import { Page } from "./types" */
import { coursePage } from "./learn/course_page.js";
import { connect } from "./lib/api.js";
import { h, link, toast } from "./lib/dom.js";
import { applyTheme, settingsButton } from "./lib/settings.js";
import { gamePage } from "./play/game_page.js";
import { gamesPage } from "./play/games_page.js";
import { homePage } from "./play/home_page.js";
import { invitationPage } from "./play/invitation_page.js";
import { newGamePage } from "./play/new_game_page.js";
import { acceptDrops, openPage } from "./review/open_page.js";
import { reviewPage } from "./review/review_page.js";

/** @type {Map<string, [Page, string]>} each route's page, and its section of the navigation */
const ROUTES = new Map([
  ["", [homePage, ""]],
  ["new", [newGamePage, "play"]],
  ["game", [gamePage, "play"]],
  ["watch", [gamePage, "play"]],
  ["join", [invitationPage, "play"]],
  ["games", [gamesPage, "games"]],
  ["learn", [coursePage, "learn"]],
  ["review", [(parts, signal) => (parts.length ? reviewPage : openPage)(parts, signal), "review"]],
]);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let leaving = new AbortController();

/** @param {unknown} error */
function problemPage(error) {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "That did not open"),
    h("p", {}, error instanceof Error ? error.message : String(error)),
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary", onclick: route }, "Try again"),
      link("#/", "Home", "button"),
    ),
  );
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [name, ...parts] = location.hash.replace(/^#\/?/, "").split("/");
  const [page, section] = ROUTES.get(name) ?? [() => Promise.reject(new Error("There is no such page.")), ""];
  main.inert = true;
  document.title = "hoshi";
  const content = await connect()
    .then(() => page(parts, signal))
    .catch(problemPage);
  if (signal.aborted) return;
  for (const item of document.querySelectorAll("nav a"))
    item.ariaCurrent = item.getAttribute("data-section") === section ? "page" : null;
  main.replaceChildren(content);
  main.inert = false;
  const heading = main.querySelector("h1")?.textContent;
  if (name && heading) document.title = `${heading} · hoshi`;
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/* A refusal that no page handles itself is still told to the person who caused it. */
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name !== "Refusal") return;
  event.preventDefault();
  toast(event.reason.message);
});
addEventListener("hashchange", route);
applyTheme();
acceptDrops();
document.querySelector("header")?.append(settingsButton());
route();
