// Where each panel goes: over the map, beside it, or in its place for a game that has none.

/** @import { Choice, Panel, Snapshot } from "api" */
import { h } from "../dom.js";
import { Panels, refsIn } from "./panels.js";

const FOREMOST = ["result", "battle", "deal"];

export class Spread {
  #foremost;
  #cards;
  #aside;

  /** @param {ConstructorParameters<typeof Panels>} listeners */
  constructor(...listeners) {
    this.#foremost = new Panels(...listeners);
    this.#cards = new Panels(...listeners);
    this.#aside = new Panels(...listeners);
    this.foremost = Object.assign(this.#foremost.root, { id: "foremost" });
    this.cards = h("div", { id: "cards" }, this.#cards.index, this.#cards.root);
    this.#aside.root.id = "aside";
    this.side = h("div", { id: "side" }, this.#aside.index, this.#aside.root);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Choice[]} menu
   */
  show({ panels, picture, view }, menu) {
    const isOwn = (/** @type {Panel} */ { seat }) => view.seat !== null && seat === view.seat;
    const rank = (/** @type {Panel} */ panel) => (panel.id === "standings" ? 0 : isOwn(panel) ? 1 : 2);
    const placeOf = (/** @type {Panel} */ panel) => {
      if (FOREMOST.includes(panel.id)) return this.#foremost;
      const isAboutOthers = panel.id === "standings" || (panel.id.startsWith("seat:") && !isOwn(panel));
      return picture || isAboutOthers ? this.#aside : this.#cards;
    };
    const placed = Map.groupBy(
      (panels ?? []).toSorted((a, b) => rank(a) - rank(b)),
      placeOf,
    );
    const isOpen = whereOpen(menu, panels ?? [], view.seat);
    for (const place of [this.#foremost, this.#cards, this.#aside])
      place.show(placed.get(place) ?? [], isOpen);
  }

  /** Scroll to the cards that can be chosen, if none is in sight. */
  bringIntoSight() {
    const [index, frame] = [this.#cards.index, this.cards.parentElement].map((each) =>
      each?.getBoundingClientRect(),
    );
    const open = [...this.cards.querySelectorAll(".open")];
    const isInSight = (/** @type {Element} */ card) => {
      const { top, bottom } = card.getBoundingClientRect();
      return index && frame && top >= index.bottom && bottom <= frame.bottom;
    };
    if (!open.length || open.some(isInSight)) return;
    for (const part of [".panel", ".row"]) open[0].closest(part)?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Copies of a card share a ref. The one meant is the common one if it is paid for, else the seat's own,
 * and a rival's only if there is no other.
 * @param {Choice[]} menu
 * @param {Panel[]} panels
 * @param {number | null} own
 * @returns {(ref: string, panel: Panel) => boolean}
 */
function whereOpen(menu, panels, own) {
  const held = new Set(panels.filter(({ seat }) => seat === own).flatMap(refsIn));
  const common = new Set(panels.filter(({ seat = null }) => seat === null).flatMap(refsIn));
  const free = new Set(menu.flatMap(({ cost, concerns }) => (cost?.length ? [] : concerns)));
  const paid = new Set(menu.flatMap(({ cost, concerns }) => (cost?.length ? concerns : [])));
  return (ref, { id, seat = null }) => {
    if (!free.has(ref) && !paid.has(ref)) return false;
    if (FOREMOST.includes(id)) return true;
    if (seat === null) return paid.has(ref) || !held.has(ref);
    return seat === own ? free.has(ref) || !common.has(ref) : !held.has(ref) && !common.has(ref);
  };
}
