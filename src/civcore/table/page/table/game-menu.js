// What one does to a game or to one's seat, apart from playing.

/** @import { Catalogue, Snapshot } from "api" */
import { confirmed, openDialog } from "../dialogs.js";
import { button, h, select } from "../dom.js";
import { forget, kept } from "../kept.js";
import { settingsFields } from "../settings.js";
import { botName, t } from "../texts.js";
import { Client } from "./client.js";
import { showInvitations } from "./invitations.js";

/**
 * @param {Catalogue} catalogue
 * @param {string} id
 * @param {Client} client
 * @param {Snapshot} now
 */
export function openGameMenu(catalogue, id, client, now) {
  const game = kept(id);
  const host = game?.host;
  const { seat, result } = now.view;
  const info = catalogue.games.find((each) => each.id === now.game);
  /** Close the menu, and then do something. */
  const then = (/** @type {() => unknown} */ deed) => () => {
    dialog.close();
    return deed();
  };
  const resign = async () =>
    (await confirmed(t("resign"), [t("resign-warning")], t("resign"))) && client.change("POST", "/resign");
  const remove = async () => {
    if (!host || !(await confirmed(t("delete"), [t("delete-warning")], t("delete")))) return;
    await new Client(id, host).delete();
    forget(id);
    location.assign("./");
  };

  const own = [];
  if (seat !== null && !result && !now.resigned.includes(seat)) {
    const change = (/** @type {object} */ body) => client.change("PUT", `/seats/${seat}`, body);
    const name = h("input", { value: now.seats[seat].name, maxLength: 60, ariaLabel: t("name") });
    const bots = info?.bots ?? [];
    let bot = bots.includes("heuristic") ? "heuristic" : bots[0];
    const which = select(
      bots.map((each) => [each, botName(each)]),
      bot,
      (chosen) => {
        bot = chosen;
      },
      { ariaLabel: t("hand-to-bot") },
    );
    own.push(
      h(
        "div",
        { className: "bar" },
        name,
        button(
          t("rename"),
          then(() => change({ name: name.value.trim(), bot: now.seats[seat].bot })),
        ),
      ),
      h(
        "div",
        { className: "bar" },
        which,
        button(
          t("hand-to-bot"),
          then(() => change({ bot })),
        ),
      ),
      button(t("resign"), then(resign)),
    );
  }
  const dialog = openDialog(
    info?.name ?? now.game,
    game &&
      button(
        t("invitations"),
        then(() => showInvitations(game, now)),
      ),
    ...own,
    host && button(t("delete"), then(remove)),
    settingsFields(catalogue.languages),
  );
}
