/** @import { Page, Terms } from "../types" */
import { api } from "../lib/api.js";
import { h, link } from "../lib/dom.js";
import { checkbox, field, nameInput, rankSelect, valuesOf } from "../lib/forms.js";
import { recall, remember } from "../lib/storage.js";
import { termsText } from "../lib/words.js";

const SEATING = {
  black: "You will play White.",
  white: "You will play Black.",
  lot: "Colours will be drawn by lot.",
  rank: "Your two ranks will settle the colours and the handicap.",
};

/** This browser's secret for the invitation, with which it can come back for the same seat. @param {string} token */
function claimFor(token) {
  const fresh = [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  const claim = recall(`claim.${token}`, fresh);
  remember(`claim.${token}`, claim);
  return claim;
}

/** @param {string} token @param {object} guest */
async function takeSeat(token, guest) {
  const seat = await api("POST", "invitation", { token, body: { ...guest, claim: claimFor(token) } });
  location.replace(`#/game/${seat.token}`);
}

/** @type {Page} */
export async function invitationPage([token]) {
  /** @type {{terms: Terms, taken: boolean}} */
  const { terms, taken } = await api("GET", "invitation", { token });
  if (taken && recall(`claim.${token}`, "")) return takeSeat(token, {}).then(() => h("div"));
  if (taken)
    return h(
      "div",
      { class: "page narrow" },
      h("h1", {}, "This seat is taken"),
      h(
        "p",
        {},
        "Someone has already accepted this invitation. Ask a player for the link to watch. If the seat is yours, open Share on the device that has it.",
      ),
      link("#/new/link", "Start a game of your own", "button"),
    );

  const problem = h("p", { class: "note bad", role: "alert" });
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const { name, rank, help } = valuesOf(form);
    remember("name", name);
    remember("rank", rank);
    takeSeat(token, { name, rank, help: Boolean(help) }).catch(
      (error) => (problem.textContent = error.message),
    );
  }
  const form = h(
    "form",
    { class: "card stack", onsubmit: submit },
    h(
      "p",
      {},
      h("strong", {}, termsText(terms, terms.color === "rank" ? null : terms)),
      h("br"),
      SEATING[terms.color],
    ),
    h(
      "div",
      { class: "fields" },
      field("Your name", nameInput("name", recall("name", ""))),
      field("Your rank", rankSelect("rank", recall("rank", ""))),
    ),
    terms.help && checkbox("Allow hints and estimates for both of us", { name: "help" }),
    problem,
    h("button", { class: "primary large" }, "Take the seat"),
  );
  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, h("bdi", {}, terms.name || "A friend"), " invites you to a game"),
    form,
  );
}
