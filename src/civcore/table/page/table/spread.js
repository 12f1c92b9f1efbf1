// Where each panel goes: over the map, beside it, or in its place for a game that has none.

/** @import { Panel, Snapshot } from "api" */
import { button, fill, h } from "../dom.js";
import { Panels } from "./panels.js";

const FOREMOST = ["result", "battle", "deal"];

export class Spread {
  #foremost;
  #cards;
  #aside;
  #index = h("div", { id: "index" });

  /** @param {ConstructorParameters<typeof Panels>} listeners */
  constructor(...listeners) {
    this.#foremost = new Panels(...listeners);
    this.#cards = new Panels(...listeners);
    this.#aside = new Panels(...listeners);
    this.foremost = Object.assign(this.#foremost.root, { id: "foremost" });
    this.cards = Object.assign(this.#cards.root, { id: "cards" });
    this.#aside.root.id = "aside";
    this.side = h("div", { id: "side" }, this.#index, this.#aside.root);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Set<string>} open The refs that the menu concerns.
   */
  show({ panels, picture, view }, open) {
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
    for (const place of [this.#foremost, this.#cards, this.#aside]) place.show(placed.get(place) ?? [], open);

    const aside = placed.get(this.#aside) ?? [];
    if (this.#index.textContent === aside.map(({ title }) => title.text).join("")) return;
    const jump = (/** @type {number} */ n) => {
      this.#aside.root.children[n].setAttribute("open", "");
      this.#aside.root.children[n].scrollIntoView();
    };
    fill(
      this.#index,
      ...aside.map(({ title }, n) => button(title.text, () => jump(n), { className: "item" })),
    );
  }

  /** Scroll to the cards that can be chosen, if none is in sight. */
  bringIntoSight() {
    const frame = this.cards.parentElement?.getBoundingClientRect();
    // A card on offer matters more than a mention of another copy.
    const offered = [...this.cards.querySelectorAll(".spread .open")];
    const open = offered.length ? offered : [...this.cards.querySelectorAll(".open")];
    const isInSight = (/** @type {Element} */ card) => {
      const { top, bottom } = card.getBoundingClientRect();
      return frame && top >= frame.top && bottom <= frame.bottom;
    };
    if (!open.some(isInSight)) open[0]?.closest(".panel")?.scrollIntoView({ block: "nearest" });
  }
}
