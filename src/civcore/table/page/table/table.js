// Coming to a game by its link, and passing the screen between those who share it.

/** @import { Catalogue, Snapshot } from "api" */
/** @import { Kept } from "../kept.js" */
import { Refusal } from "../api.js";
import { confirmed } from "../dialogs.js";
import { button, fill, h, isSecondClick } from "../dom.js";
import { keep, kept, noteVisit } from "../kept.js";
import { emblem, shortName } from "../seats.js";
import { t } from "../texts.js";
import { Client } from "./client.js";
import { showInvitations } from "./invitations.js";
import { Screen } from "./screen.js";

/**
 * @param {Catalogue} catalogue
 * @param {string} id
 * @param {string} token
 */
export async function openTable(catalogue, id, token) {
  const stage = h("div", { id: "stage" });
  document.body.append(stage);
  try {
    const visitor = new Client(id, token);
    const [first, components] = await Promise.all([visitor.glance(), visitor.components()]);
    const { seat } = first.view;
    if (await isOpenedByASlip(kept(id), first)) return location.assign("./");
    const game = noteVisit(id, token, seat);
    if (game.isNew) {
      keep({ ...game, isNew: false });
      if (game.tokens.some((each, n) => each && !game.mine.includes(n))) showInvitations(game, first);
    }
    const sharing = seat !== null && game.mine.includes(seat) && game.mine.length > 1 ? game.mine : [];
    let now = first;
    for (let sitting = sharing.length ? null : seat; ; sitting = null) {
      if (sharing.length) sitting = await handOver(stage, now, nextOf(sharing, now) ?? sharing[0]);
      const client = new Client(id, sitting === null ? token : (game.tokens[sitting] ?? token));
      const screen = new Screen(catalogue, components, id, client);
      fill(stage, screen.root);
      now = await showUntil(client, screen, (it) => !it.menu.length && nextOf(sharing, it) !== undefined);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.title = "civcore";
    fill(
      stage,
      h("main", { className: "curtain" }, h("h1", {}, error.message), h("a", { href: "./" }, t("home"))),
    );
  }
}

/**
 * The creator holds every invitation, and must not see a friend's secrets by following one.
 * @param {Kept | null} game
 * @param {Snapshot} now
 */
async function isOpenedByASlip(game, { view: { seat, result }, seats }) {
  if (!game?.host || seat === null || result || game.mine.includes(seat)) return false;
  const title = t("others-seat", { name: shortName(seats[seat]) });
  return !(await confirmed(title, [t("others-seat-warning")], t("open-anyway")));
}

/**
 * The next of those at this screen who is due. What they hold plays no part in it.
 * @param {number[]} sharing
 * @param {Snapshot} now
 */
const nextOf = (sharing, now) => now.to_act.find((seat) => sharing.includes(seat) && !now.seats[seat].bot);

/**
 * Hide the game until that seat's player is at the screen.
 * @param {HTMLElement} stage
 * @param {Snapshot} now
 * @param {number} seat
 * @returns {Promise<number>}
 */
function handOver(stage, now, seat) {
  const name = shortName(now.seats[seat]);
  return new Promise((resolve) => {
    const ready = button(t("i-am", { name }), (event) => isSecondClick(event) || resolve(seat), {
      id: "ready",
      className: "primary",
    });
    fill(
      stage,
      h("main", { className: "curtain" }, emblem(seat), h("h1", {}, t("hand-over", { name })), ready),
    );
    ready.focus();
  });
}

/**
 * @param {Client} client
 * @param {Screen} screen
 * @param {(now: Snapshot) => boolean} isOver
 * @returns {Promise<Snapshot>}
 */
function showUntil(client, screen, isOver) {
  const leaving = new AbortController();
  return new Promise((resolve, reject) => {
    const show = (/** @type {Snapshot} */ now) => {
      if (!isOver(now)) return screen.show(now);
      leaving.abort();
      resolve(now);
    };
    client.follow(show, leaving.signal).catch(reject);
  }).finally(() => screen.close());
}
