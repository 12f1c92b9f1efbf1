// A line-up's options, each picked from a described list.

/** @import { OptionInfo } from "api" */
import { fill, h, select, tick } from "../dom.js";
import { t } from "../texts.js";

export class Options {
  fields = h("div", { id: "options", className: "stack" });
  /**
   * What has been chosen, by path. It outlives a change of expansions or of players.
   * @type {Map<string, any>}
   */
  #chosen = new Map();
  /** @type {OptionInfo[]} */
  #options = [];
  #players = 0;

  clear() {
    this.#chosen.clear();
    this.#options = [];
  }

  /**
   * @param {OptionInfo[]} options
   * @param {number} players
   */
  show(options, players) {
    this.#options = options;
    this.#players = players;
    const shown = options.filter(({ kind }) => kind !== "each-seat");
    const field = (/** @type {OptionInfo} */ option) =>
      h("div", { className: "option" }, this.#control(option), h("small", {}, option.description));
    fill(this.fields, ...shown.map(field));
  }

  /** @param {number} seat */
  ofSeat(seat) {
    return this.#options
      .filter(({ kind }) => kind === "each-seat")
      .map((option) => {
        const bySeat = this.#valueOf(option) ?? [];
        const choose = (/** @type {unknown} */ value) =>
          this.#chosen.set(keyOf(option), Object.assign(this.#valueOf(option) ?? [], { [seat]: value }));
        return this.#list(option, bySeat[seat] ?? null, choose, `${keyOf(option)}.${seat}`);
      });
  }

  /** The options as a new game takes them. Those left alone are left out. */
  read() {
    /** @type {Record<string, any>} */
    const options = {};
    for (const option of this.#options) {
      const value = this.#valueOf(option);
      if (value === null) continue;
      const table = option.path
        .slice(0, -1)
        .reduce((outer, key) => Object.assign(outer, { [key]: outer[key] ?? {} })[key], options);
      table[option.path[option.path.length - 1]] = value;
    }
    return options;
  }

  /**
   * What was chosen, less whatever the present line-up does not have.
   * @param {OptionInfo} option
   */
  #valueOf(option) {
    const value = this.#chosen.get(keyOf(option)) ?? null;
    const known = (/** @type {unknown} */ each) =>
      option.values?.some((it) => it.value === each) ? each : null;
    if (value === null) return null;
    if (option.kind === "each-seat")
      return Array.from({ length: this.#players }, (_, seat) => known(value[seat]));
    if (option.kind === "many") return value.filter(known);
    return option.kind === "one" || option.kind === "seat" ? known(value) : value;
  }

  /** @param {OptionInfo} option */
  #control(option) {
    const name = keyOf(option);
    const value = this.#valueOf(option) ?? option.default;
    const choose = (/** @type {unknown} */ chosen) => this.#chosen.set(name, chosen);
    if (option.kind === "flag") return tick(option.title, value, choose, { name });
    if (option.kind === "one" || option.kind === "seat") return this.#list(option, value, choose, name);
    if (option.kind === "many") return this.#boxes(option, new Set(value), choose);
    const isNumber = option.kind === "number";
    const input = h("input", {
      name,
      type: isNumber ? "number" : "text",
      value: value === null ? "" : JSON.stringify(value),
    });
    if (isNumber) Object.assign(input, { min: option.minimum ?? "", max: option.maximum ?? "", step: "any" });
    input.oninput = () => choose(parsed(input.value));
    return h("label", {}, option.title, input);
  }

  /**
   * @param {OptionInfo} option
   * @param {unknown} value
   * @param {(value: unknown) => unknown} choose
   * @param {string} name
   */
  #list(option, value, choose, name) {
    const values = option.values ?? [];
    const about = h("small", { ariaLive: "polite" });
    const describe = (/** @type {unknown} */ chosen) =>
      fill(about, values.find((each) => each.value === chosen)?.text);
    /** @type {[unknown, string][]} */
    const choices = values.map((each) => [each.value, each.name]);
    if (option.default === null || option.kind === "each-seat") {
      choices.unshift([null, t(typeof values[0]?.value === "boolean" ? "by-default" : "by-chance")]);
    }
    describe(value);
    const onChoose = (/** @type {unknown} */ chosen) => {
      choose(chosen);
      describe(chosen);
    };
    return h("div", {}, h("label", {}, option.title, select(choices, value, onChoose, { name })), about);
  }

  /**
   * @param {OptionInfo} option
   * @param {Set<unknown>} ticked
   * @param {(value: unknown) => unknown} choose
   */
  #boxes(option, ticked, choose) {
    const boxes = (option.values ?? []).map(({ value, name, text }) =>
      tick(h("span", {}, name, h("small", {}, text)), ticked.has(value), (isTicked) => {
        if (isTicked) ticked.add(value);
        else ticked.delete(value);
        choose([...ticked]);
      }),
    );
    return h("details", {}, h("summary", {}, option.title), ...boxes);
  }
}

/** @param {OptionInfo} option */
const keyOf = (option) => option.path.join(".");

/**
 * JSON if it is JSON, and else the text, as on the command line.
 * @param {string} text
 */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text || null;
  }
}
