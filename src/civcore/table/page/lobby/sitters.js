// Who takes each seat of a new game.

/** @import { Options } from "./options.js" */
import { fill, h, select } from "../dom.js";
import { emblem } from "../seats.js";
import { botName, t } from "../texts.js";

const HERE = "@here";
const INVITED = "@invited";
const OWN_NAME = "civcore-name";
const BY_STRENGTH = ["easy", "heuristic", "strong"];

export class Sitters {
  rows = h("div", { id: "sitters" });
  /** @type {{who: string, name: string}[]} */
  #chosen = [{ who: HERE, name: localStorage.getItem(OWN_NAME) ?? "" }];
  #count = 0;
  /** @type {HTMLElement[]} */
  #places = [];
  #options;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
  }

  /**
   * @param {number} count
   * @param {string[]} bots
   */
  show(count, bots) {
    const ordered = [...new Set([...BY_STRENGTH.filter((name) => bots.includes(name)), ...bots])];
    /** @type {[string, string][]} */
    const kinds = [
      [HERE, t("sitter-here")],
      [INVITED, t("sitter-invited")],
    ];
    for (const name of ordered) kinds.push([name, botName(name)]);
    const usual = bots.includes("heuristic") ? "heuristic" : ordered[0];
    this.#count = count;
    this.#places = Array.from({ length: count }, () => h("div", { className: "own-options" }));
    const rows = this.#places.map((place, seat) => {
      this.#chosen[seat] ??= { who: usual, name: "" };
      const sitter = this.#chosen[seat];
      if (!kinds.some(([who]) => who === sitter.who)) sitter.who = usual;
      const name = h("input", {
        value: sitter.name,
        maxLength: 60,
        placeholder: t("name"),
        ariaLabel: t("name-of-seat", { seat }),
      });
      name.oninput = () => {
        sitter.name = name.value;
      };
      const who = select(
        kinds,
        sitter.who,
        (chosen) => {
          sitter.who = chosen;
        },
        { ariaLabel: t("who-sits", { seat }) },
      );
      return h("div", { className: "sitter" }, emblem(seat), who, name, place);
    });
    fill(this.rows, ...rows);
  }

  /** Give each row the options that go by seat, such as its civilization. */
  showOptions() {
    for (const [seat, place] of this.#places.entries()) fill(place, ...this.#options.ofSeat(seat));
  }

  read() {
    if (this.#chosen[0].who === HERE) localStorage.setItem(OWN_NAME, this.#chosen[0].name);
    return this.#chosen.slice(0, this.#count).map(({ who, name }) => ({
      name: name.trim(),
      bot: who === HERE || who === INVITED ? null : who,
    }));
  }

  /** The seats that are played at this screen. */
  here() {
    return this.#chosen.slice(0, this.#count).flatMap(({ who }, seat) => (who === HERE ? [seat] : []));
  }
}
