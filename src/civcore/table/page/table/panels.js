// Panels as HTML: rows of numbers, lists and cards.

/** @import { Item, Panel, Row } from "api" */
import { button, fill, h } from "../dom.js";
import { emblem, lookOf } from "../seats.js";
import { t } from "../texts.js";

/** An item with more to say than this is a card, not a chip. */
const CARD_LENGTH = 48;

export class Panels {
  root = h("div", { className: "panels" });
  /** Buttons that scroll to each panel. */
  index = h("div", { className: "index" });
  /** @type {Map<string, {drawn: string, element: HTMLDetailsElement}>} */
  #shown = new Map();
  #onInspect;
  #onExplain;

  /**
   * @param {(ref: string) => unknown} onInspect
   * @param {(panel: Panel) => unknown} onExplain Given a number's sources, as a panel.
   */
  constructor(onInspect, onExplain) {
    this.#onInspect = onInspect;
    this.#onExplain = onExplain;
  }

  /**
   * Redraw the panels that have changed, and mark the things that can be chosen.
   * @param {Panel[]} panels
   * @param {(ref: string, panel: Panel) => boolean} isOpen
   */
  show(panels, isOpen) {
    const before = this.#shown;
    this.#shown = new Map();
    for (const panel of panels) {
      const shown = before.get(panel.id) ?? { drawn: "", element: h("details", { open: true }) };
      const drawn = JSON.stringify(panel);
      if (drawn !== shown.drawn) this.#draw(shown.element, panel);
      for (const item of shown.element.querySelectorAll("button.item"))
        item.classList.toggle("open", isOpen(item.getAttribute("value") ?? "", panel));
      this.#shown.set(panel.id, { ...shown, drawn });
    }
    const elements = [...this.#shown.values()].map(({ element }) => element);
    if (
      elements.length !== this.root.children.length ||
      elements.some((each, n) => each !== this.root.children[n])
    ) {
      fill(this.root, ...elements);
    }
    if (this.index.textContent !== panels.map(({ title }) => title.text).join(""))
      fill(this.index, ...panels.map(({ title }, n) => button(title.text, () => this.#jumpTo(n))));
  }

  /** @param {number} n */
  #jumpTo(n) {
    this.root.children[n].setAttribute("open", "");
    this.root.children[n].scrollIntoView();
  }

  /**
   * @param {HTMLDetailsElement} element
   * @param {Panel} panel
   */
  #draw(element, { id, title, seat = null, rows = [] }) {
    element.className = `panel ${seat === null ? "" : lookOf(seat)}`;
    element.dataset.panel = id;
    fill(element, h("summary", {}, seat !== null && emblem(seat), h("h2", {}, title.text)), this.rows(rows));
  }

  /**
   * Rows of one kind that follow each other, such as a battle's fronts, stand side by side.
   * @param {Row[]} rows
   */
  rows(rows) {
    const made = h("div", { className: "rows" });
    for (const [n, row] of rows.entries()) {
      const previous = rows[n - 1];
      const follows =
        previous && isCard(previous) && (row.label.code === previous.label.code || !isFront(row));
      if (isCard(row) && !follows) made.append(h("div", { className: "spread" }));
      (isCard(row) ? made.lastElementChild : made)?.append(this.#row(row));
    }
    return made;
  }

  /** @param {Row} row */
  #row(row) {
    const { label, value = null, limit = null, items = [] } = row;
    const seat = label.params?.seat;
    const isOfSeat = typeof seat === "number";
    const isSentence = value === null && !items.length;
    return h(
      "div",
      { className: `row ${isSentence ? "sentence" : ""} ${isOfSeat ? lookOf(seat) : ""}` },
      h("span", { className: "label" }, isOfSeat && !isSentence && emblem(seat), label.text),
      value !== null && this.#number(row),
      value !== null && !!limit && h("progress", { value, max: limit, ariaHidden: "true" }),
      items.length > 0 && h("span", { className: "items" }, ...items.map((item) => this.#item(item))),
    );
  }

  /** @param {Row} row */
  #number({ label, value, limit = null, terms = [] }) {
    const text = limit === null ? `${value}` : t("value-of-limit", { value: `${value}`, limit });
    const sources = terms.map(({ source, amount }) =>
      h("span", { className: "term" }, `${source.text} `, h("b", {}, `${amount}`)),
    );
    if (!terms.length) return h("b", { className: "value" }, text);
    const explain = () =>
      this.#onExplain({
        id: "",
        title: { ...label, text: `${label.text} · ${text}` },
        rows: terms.map(({ source, amount }) => ({ label: source, value: amount })),
      });
    const number = button(text, explain, {
      className: "value",
      ariaLabel: t("sources-of", { label: label.text, value: text }),
    });
    return h("span", { className: "sum" }, number, h("span", { className: "terms" }, ...sources));
  }

  /** @param {Item} item */
  #item({ label, ref }) {
    const className = `item ${label.text.length > CARD_LENGTH ? "long" : ""}`;
    if (!ref) return h("span", { className }, label.text);
    const made = button(label.text, () => this.#onInspect(ref), { className, value: ref });
    if (ref.startsWith("seat:")) made.prepend(emblem(Number(ref.slice("seat:".length))));
    return made;
  }
}

/** @param {Panel} [panel] */
export const refsIn = (panel) =>
  (panel?.rows ?? []).flatMap(({ items = [] }) => items.flatMap(({ ref }) => ref ?? []));

/** @param {Row} row */
const isFront = ({ items = [] }) => items.some(({ ref }) => ref?.startsWith("front:"));

/**
 * A row is a card if it tells of one thing at length.
 * @param {Row} row
 */
function isCard(row) {
  const things = (row.items ?? []).filter(({ ref }) => ref);
  return isFront(row) || (things.length === 1 && things[0].label.text.length > CARD_LENGTH);
}
