// How a seat is shown: by a colour, an emblem and a name, as on the maps.

/** @import { SeatInfo } from "api" */
import { h } from "./dom.js";
import { botName } from "./texts.js";

const LOOKS = 6;

/** @param {number} seat */
export const lookOf = (seat) => `seat-${seat % LOOKS}`;

/** @param {number} seat */
export const emblem = (seat) => h("span", { className: `emblem ${lookOf(seat)}`, ariaHidden: "true" });

/** @param {SeatInfo} seat */
export const shortName = ({ name, title }) => name || title.charAt(0).toUpperCase() + title.slice(1);

/**
 * A seat's emblem and name, with what else there is to say of it.
 * @param {SeatInfo} info
 * @param {number} seat
 * @param {(string | false)[]} notes
 */
export function seatLabel(info, seat, ...notes) {
  const said = [info.name && info.title, info.bot && botName(info.bot), ...notes].filter(Boolean).join(" · ");
  return h(
    "span",
    { className: "seat" },
    emblem(seat),
    h("span", {}, h("bdi", {}, shortName(info)), " ", h("small", {}, said)),
  );
}
