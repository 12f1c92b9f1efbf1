// Links to copy. None is a link to follow, so that nobody opens a friend's seat by a slip.

/** @import { Snapshot } from "api" */
/** @import { Child } from "../dom.js" */
/** @import { Kept } from "../kept.js" */
import { openDialog } from "../dialogs.js";
import { button, fill, h } from "../dom.js";
import { fragment } from "../kept.js";
import { seatLabel, shortName } from "../seats.js";
import { t } from "../texts.js";

/**
 * @param {Kept} game
 * @param {Snapshot} now
 */
export function showInvitations(game, { seats, view }) {
  const invited = game.tokens.flatMap((token, seat) =>
    token && !game.mine.includes(seat)
      ? row(game, token, shortName(seats[seat]), seatLabel(seats[seat], seat))
      : [],
  );
  const own = view.seat === null ? null : game.tokens[view.seat];
  openDialog(
    t("invitations"),
    h("p", {}, t("invitations-about")),
    ...invited,
    game.spectator && row(game, game.spectator, t("spectators")),
    own && row(game, own, t("own-link")),
  ).id = "invitations";
}

/**
 * @param {Kept} game
 * @param {string} token
 * @param {string} name
 * @param {Child} [label]
 */
function row(game, token, name, label = name) {
  const link = new URL(fragment(game.id, token), game.public_url ?? location.href).href;
  const copy = button(t("copy"), onCopy, { ariaLabel: t("copy-link", { name }), className: "primary" });
  const made = h("div", { className: "bar invitation" }, h("span", {}, label), copy);

  async function onCopy() {
    try {
      await navigator.clipboard.writeText(link);
      fill(copy, t("copied"));
    } catch {
      // A page that is served without TLS has no clipboard.
      const field = h("input", { value: link, readOnly: true, ariaLabel: t("copy-by-hand") });
      copy.replaceWith(field);
      field.select();
    }
  }
  return made;
}
