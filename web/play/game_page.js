/** @import { Page } from "../types" */
import { Board } from "../board/board.js";
import { tableLayout } from "../board/table.js";
import { api } from "../lib/api.js";
import { button, fill, h, link, row } from "../lib/dom.js";
import { checkbox } from "../lib/forms.js";
import { openSettings } from "../lib/settings.js";
import { termsText } from "../lib/words.js";
import { Chat } from "./chat.js";
import { Game } from "./game.js";
import { headline, notices, panelOf } from "./game_panel.js";
import { viewOf } from "./game_view.js";
import { downloadGame, gameTitle } from "./games_page.js";
import { showPlayers } from "./players.js";
import { linkBox, openShare } from "./share.js";

const CLOCK_REDRAW_MS = 200;

/** @param {Game} game */
function footer(game) {
  const { state, token } = game;
  const quiet = { class: "quiet" };
  const settled = state.phase !== "waiting" ? state : state.terms.color === "rank" ? null : state.terms;
  return [
    h(
      "p",
      { class: "muted" },
      termsText(state.terms, settled),
      state.watchers > 0 && ` · ${state.watchers} watching`,
    ),
    row(
      button("Share", () => openShare(token, game.state), quiet),
      state.help &&
        !state.result && [
          button("Helps", openSettings, quiet),
          link(`#/review/game/${token}`, "Review", "button quiet"),
        ],
      button("Download SGF", () => downloadGame(token, game.state), quiet),
    ),
  ];
}

/** @type {Page} */
export async function gamePage([token], signal) {
  await api("POST", "game/keep", { token }).catch((error) => {
    /* The game still opens when it cannot be added to the list. */
    if (error.code !== "storage" && error.code !== "rate") throw error;
  });
  const game = new Game(token, signal);
  await game.ready;

  const askWhy = checkbox("Ask why when I select a group", {});
  const asking = /** @type {HTMLInputElement} */ (askWhy.firstChild);
  const board = new Board(game.state.terms, game.stars, (point) => {
    const { count, phase, you } = game.state;
    if (!count) return game.play(point, !board.stoneAt(point));
    if (game.extras.explanation && game.extras.explanation.step >= 0) return game.showExtras({});
    if (!board.stoneAt(point)) return game.showExtras({});
    if (asking.checked || game.extras.explanation || phase !== "scoring" || !you.player)
      return game.explain(point);
    return game.act("mark", { point, dead: !count.dead.includes(point) });
  });
  const [title, status] = [h("h1", { class: "unseen" }), h("h2", { class: "status", "aria-live": "polite" })];
  const [players, panel, foot] = [
    h("div", { class: "players" }),
    h("div", { class: "stack" }),
    h("div", { class: "foot" }),
  ];
  const noticeList = h("div", { class: "stack notices", "aria-live": "polite" });
  const { invite } = game.state.you;
  const invitation = h("div", { class: "invitation" }, invite && linkBox("Invitation link", "join", invite));
  const chat = new Chat(game);

  let frozenAt = 0;
  function showClocks() {
    if (game.online) frozenAt = performance.now();
    showPlayers(players, game.state, frozenAt - game.receivedAt);
  }

  function show() {
    const { state } = game;
    board.show(viewOf(game));
    fill(title, gameTitle(state));
    fill(status, headline(state));
    fill(panel, panelOf(game));
    fill(noticeList, notices(game));
    fill(foot, footer(game));
    invitation.hidden = !state.you.invite;
    askWhy.hidden =
      state.phase !== "scoring" || !state.count || !state.you.player || Boolean(game.extras.explanation);
    document.title = `${headline(state)} · hoshi`;
    showClocks();
    chat.show();
  }

  game.onChange = show;
  addEventListener("settings", show, { signal });
  const ticker = game.state.terms.clock.kind === "none" ? 0 : setInterval(showClocks, CLOCK_REDRAW_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
  show();
  return tableLayout(
    board,
    [title, players],
    [
      h("section", { class: "card stack" }, status, panel, invitation, askWhy, noticeList),
      chat.element,
      foot,
    ],
  );
}
