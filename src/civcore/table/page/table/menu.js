// The legal actions, grouped, each with its cost and its warnings.

/** @import { Choice, Snapshot } from "api" */
import { button, fill, h, isSecondClick, matches } from "../dom.js";
import { t } from "../texts.js";

const SHORT = 8;
const LONG = 14;
const MOST_DESCRIBED = 24;

/** @param {Choice} choice */
export const isPass = ({ action }) => action.type === "done" || action.type === "decline";

/**
 * The choice that ends a question, which has a button of its own beside it.
 * @param {Choice[]} menu
 */
export const closingOf = (menu) =>
  menu.find(isPass) ?? menu.find(({ action }) => action.type === "send-offer");

/** @param {Choice} choice */
const keyOf = ({ action }) => JSON.stringify(action);

/**
 * @param {Choice} choice
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} [about] What the thing does, for a label that does not say.
 */
export function choiceButton({ label, cost = [], warnings = [], action }, onclick, about = "") {
  const [, name, rest] = label.text.match(/^(.+?)\. (.+)$/s) ?? [null, label.text, about];
  const made = button(h("span", {}, name), onclick, { className: "choice", value: action.type });
  made.append(
    ...(rest ? [h("small", {}, rest)] : []),
    ...(cost.length
      ? [h("small", { className: "cost" }, t("cost", { cost: cost.map(({ text }) => text).join(", ") }))]
      : []),
    ...warnings.map(({ text }) => h("small", { className: "warning" }, text)),
  );
  return made;
}

export class Menu {
  #list = h("div", { id: "choices" });
  #search = h("input", {
    type: "search",
    placeholder: t("filter"),
    ariaLabel: t("filter"),
    oninput: () => this.#filter(),
  });
  root = h("div", { id: "menu", role: "group", ariaLabel: t("choices") }, this.#search, this.#list);
  /** @type {Map<string, HTMLElement>} */
  #lines = new Map();
  /**
   * The line that was last clicked, where it was, and in answer to what kind of question.
   * @type {{key: string, top: number, kind?: string} | null}
   */
  #clicked = null;
  /** @type {string | undefined} */
  #kind;
  #components;
  #isDescribed = false;
  #onChoose;
  #onInspect;
  #onPoint;

  /**
   * @param {import("./screen.js").Components} components
   * @param {(choice: Choice) => unknown} onChoose
   * @param {(ref: string) => unknown} onInspect
   * @param {(refs: string[]) => unknown} onPoint
   */
  constructor(components, onChoose, onInspect, onPoint) {
    this.#components = components;
    this.#onChoose = onChoose;
    this.#onInspect = onInspect;
    this.#onPoint = onPoint;
  }

  /** @param {Snapshot} now */
  offer({ menu, groups, view, seats }) {
    const closing = closingOf(menu);
    const choices =
      view.seat !== null && seats[view.seat].bot ? [] : menu.filter((choice) => choice !== closing);
    const clicked = this.#clicked;
    this.#kind = view.question?.kind;
    // A label with figures in brackets has the present ones, which a card's text may not.
    const isBare = (/** @type {Choice} */ { group, label }) =>
      group === choices[0].group && !label.text.includes("(");
    this.#isDescribed = choices.length <= MOST_DESCRIBED && choices.every(isBare);
    this.#onPoint([]);
    const isSameQuestion =
      clicked?.kind === this.#kind && choices.some((choice) => this.#lines.has(keyOf(choice)));
    if (clicked && isSameQuestion) this.#amend(choices, clicked);
    else this.#draw(choices, groups);
  }

  /**
   * @param {Choice[]} choices
   * @param {Record<string, string>} names
   */
  #draw(choices, names) {
    this.#lines = new Map(choices.map((choice) => [keyOf(choice), this.#line(choice)]));
    const groups = Map.groupBy(choices, ({ group }) => group);
    const parts = [...groups].flatMap(([group, members]) => {
      const lines = members.flatMap((choice) => this.#lines.get(keyOf(choice)) ?? []);
      if (choices.length <= SHORT || groups.size === 1 || lines.length === 1) return lines;
      const open = choices.length <= LONG || lines.length <= SHORT / 2;
      return h("details", { open }, h("summary", {}, `${names[group]} (${lines.length})`), ...lines);
    });
    fill(this.#list, ...parts);
    Object.assign(this.#search, { value: "", hidden: choices.length <= LONG });
    this.#list.style.padding = "";
    this.#list.scrollTop = 0;
  }

  /**
   * Keep every line where it is while one question is answered again and again, as a deal's is.
   * @param {Choice[]} choices
   * @param {{key: string, top: number}} clicked
   */
  #amend(choices, { key, top }) {
    const offered = new Map(choices.map((choice) => [keyOf(choice), choice]));
    const hadFocus = this.#list.contains(document.activeElement);
    for (const [each, line] of this.#lines) {
      if (!offered.has(each)) for (const control of line.querySelectorAll("button")) control.disabled = true;
    }
    for (const [each, choice] of offered) {
      const line = this.#line(choice);
      if (this.#lines.has(each)) this.#lines.get(each)?.replaceWith(line);
      else this.#list.append(line);
      this.#lines.set(each, line);
    }
    this.#filter();
    // The question above may have grown or shrunk.
    const line = this.#lines.get(key);
    const drift = (line?.getBoundingClientRect().top ?? top) - top;
    const { style } = this.#list;
    if (drift > 0) style.paddingBottom = "100dvh";
    if (drift < -this.#list.scrollTop)
      style.paddingTop = `${Number.parseFloat(style.paddingTop || "0") - drift}px`;
    else this.#list.scrollTop += drift;
    if (hadFocus) line?.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Choice} choice */
  #line(choice) {
    const key = keyOf(choice);
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (isSecondClick(event) && (this.#clicked?.key !== key || this.#clicked.kind !== this.#kind)) return;
      this.#clicked = { key, top: line.getBoundingClientRect().top, kind: this.#kind };
      this.#onChoose(choice);
    };
    const ref = choice.concerns.at(-1);
    const main = choiceButton(choice, onclick, this.#isDescribed ? this.#components[ref ?? ""]?.text : "");
    main.onpointerenter = main.onfocus = () => this.#onPoint(choice.concerns);
    main.onpointerleave = main.onblur = () => this.#onPoint([]);
    const about =
      ref &&
      button("?", () => this.#onInspect(ref), {
        className: "about",
        ariaLabel: t("about", { name: choice.label.text }),
      });
    const line = h("div", { className: "line" }, main, about);
    return line;
  }

  #filter() {
    const typed = this.#search.value;
    for (const line of this.#lines.values()) line.hidden = !matches(line.textContent ?? "", typed);
    for (const group of this.#list.querySelectorAll("details")) {
      group.hidden = !group.querySelector(".line:not([hidden])");
      if (typed) group.open = true;
    }
  }
}
