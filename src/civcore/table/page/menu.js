// The legal actions, grouped, and narrowed by clicks on the board or by typing.

import { $, element, spelt } from "./dom.js";

const SHORT = 8;
const LONG = 40;

export class Menu {
  #choices = [];
  #picked = [];

  constructor(components, onChoose, onMark) {
    Object.assign(this, { components, onChoose, onMark });
    $("search").oninput = () => this.#draw();
    $("clear").onclick = () => this.pick([]);
  }

  offer(choices) {
    this.#choices = choices;
    $("search").value = "";
    this.pick([]);
  }

  /** A click on the board narrows the menu. A second click takes the one action left. */
  pick(refs) {
    const within = (choices) => refs.find((ref) => choices.some((each) => each.concerns.includes(ref)));
    const shown = this.#shown();
    const narrower = within(shown);
    if (this.#picked.includes(narrower)) {
      if (shown.length === 1) return this.onChoose(shown[0]);
      this.#picked = this.#picked.filter((ref) => ref !== narrower);
    } else {
      this.#picked = narrower ? [...this.#picked, narrower] : [within(this.#choices)].filter(Boolean);
    }
    this.#draw();
  }

  /** Tell the board what to outline: `pointed` is the choice under the pointer, if any. */
  mark(pointed) {
    this.onMark(new Set(this.#shown().flatMap((each) => each.concerns)), pointed?.concerns ?? this.#picked);
  }

  #shown() {
    const typed = $("search").value.toLowerCase();
    return this.#choices.filter(({ concerns, label }) =>
      this.#picked.every((ref) => concerns.includes(ref)) && label.text.toLowerCase().includes(typed));
  }

  #draw() {
    const shown = this.#shown();
    const groups = new Map(shown.map(({ group }) => [group, []]));
    for (const choice of shown) groups.get(choice.group).push(this.#button(choice));
    $("menu").replaceChildren(...[...groups].flatMap(([group, buttons]) =>
      shown.length <= SHORT || buttons.length === 1 || groups.size === 1
        ? buttons
        : element("details", { open: shown.length <= LONG || buttons.length <= SHORT },
          element("summary", {}, `${spelt(group)} (${buttons.length})`), ...buttons)));
    $("menu").scrollTop = 0;
    const names = this.#picked.map((ref) => this.components[ref]?.name ?? ref.replace(":", " "));
    $("clear").textContent = `✕ Only ${names.join(" and ")}${shown.length === 1 ? ": click it again to play" : ""}`;
    $("clear").hidden = !names.length;
    $("search").hidden = this.#choices.length <= SHORT;
    $("filter").hidden = $("clear").hidden && $("search").hidden;
    this.mark();
  }

  #button(choice) {
    const about = choice.concerns.map((ref) => this.components[ref]?.text).filter(Boolean);
    const point = () => this.mark(choice);
    const leave = () => this.mark();
    return element("button", {
      // The second click of a double click would land on the next question's menu.
      onclick: (event) => event.detail > 1 || this.onChoose(choice),
      onmouseenter: point, onfocus: point, onmouseleave: leave, onblur: leave,
      title: about.join("\n"),
      value: choice.action.type,
    }, choice.label.text, about.length === 1 && element("small", {}, about[0]));
  }
}
