// The form for a new game.

/** @import { Catalogue, Created, SetupInfo } from "api" */
import { ask } from "../api.js";
import { button, fill, h, select, tick } from "../dom.js";
import { fragment, keep, ownToken } from "../kept.js";
import { duration, lang, t } from "../texts.js";
import { Options } from "./options.js";
import { Sitters } from "./sitters.js";

const CLOCKS = [30, 60, 300, 3600, 86400, 3 * 86400];

export class Setup {
  #catalogue;
  #game;
  /** @type {Set<string>} */
  #ticked = new Set();
  #players = 2;
  #clock = 0;
  /** @type {{file: string, text: string} | null} */
  #save = null;
  #asked = 0;
  #options = new Options();
  #sitters = new Sitters(this.#options);
  #lineup = h("div", { className: "stack" });
  #expansions = h("fieldset", { id: "expansions" });
  #count = h("label");
  #more = h("details", {}, h("summary", {}, t("more-options")), this.#options.fields);
  #fault = h("p", { className: "fault", role: "alert" });
  #start = h("button", { id: "start", className: "primary" }, t("start"));

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
    this.#game = catalogue.games[0];
    /** @type {[number, string][]} */
    const clocks = [
      [0, t("no-clock")],
      ...CLOCKS.map((each) => /** @type {[number, string]} */ ([each, duration(each)])),
    ];
    const clock = select(
      clocks,
      0,
      (seconds) => {
        this.#clock = seconds;
      },
      { id: "clock" },
    );
    const file = h("input", { type: "file", accept: ".json,application/json", hidden: true, id: "save" });
    file.onchange = () => file.files?.[0] && this.#useSave(file.files[0]);
    this.form = h(
      "form",
      { id: "setup", className: "card stack", onsubmit: (event) => this.#submit(event) },
      h("h2", {}, t("new-game")),
      this.#lineup,
      this.#sitters.rows,
      h("label", {}, t("clock"), clock),
      this.#more,
      h(
        "div",
        { className: "launch" },
        this.#fault,
        this.#start,
        button(t("from-save"), () => file.click()),
        file,
      ),
    );
    // A fault in a field that is folded away could not be seen.
    this.form.addEventListener(
      "invalid",
      () => {
        this.#more.open = true;
      },
      true,
    );
    this.#showGames();
  }

  #showGames() {
    const cards = this.#catalogue.games.map((game) => {
      const radio = h("input", { type: "radio", name: "game", value: game.id, checked: game === this.#game });
      radio.onchange = () => {
        this.#game = game;
        this.#ticked.clear();
        this.#options.clear();
        fill(this.#expansions);
        this.#refresh();
      };
      const counts = [...game.players, ...game.expansions.flatMap((each) => each.players)];
      const range = t("player-range", { fewest: Math.min(...counts), most: Math.max(...counts) });
      return h(
        "label",
        { className: "game" },
        radio,
        h("span", {}, h("strong", {}, game.name), h("small", {}, range)),
      );
    });
    fill(
      this.#lineup,
      h("fieldset", { className: "games" }, h("legend", {}, t("game")), ...cards),
      this.#expansions,
      this.#count,
    );
    this.#refresh();
  }

  /**
   * What the game offers, with what the chosen expansions add.
   * @template {"players" | "bots"} Key
   * @param {Key} key
   * @returns {Catalogue["games"][number][Key][number][]}
   */
  #offered(key) {
    const chosen = this.#game.expansions.filter((each) => this.#ticked.has(each.id));
    return [...new Set([this.#game, ...chosen].flatMap((each) => /** @type {any[]} */ (each[key])))];
  }

  /** Show what follows from the line-up. Whatever was chosen and still applies is kept. */
  async #refresh() {
    const asked = ++this.#asked;
    const counts = this.#offered("players").sort((a, b) => a - b);
    this.#players = counts.findLast((count) => count <= this.#players) ?? counts[0];
    const choose = (/** @type {number} */ count) => {
      this.#players = count;
      this.#refresh();
    };
    if (!this.#count.contains(document.activeElement)) {
      fill(
        this.#count,
        t("players"),
        select(
          counts.map((n) => [n, `${n}`]),
          this.#players,
          choose,
          { id: "players" },
        ),
      );
    }
    this.#sitters.show(this.#players, this.#offered("bots"));
    const query = { expansions: [...this.#ticked].join(), players: this.#players, lang };
    /** @type {SetupInfo} */
    const info = await ask("GET", `setup/${this.#game.id}`, { query });
    if (asked !== this.#asked) return;
    this.#showExpansions(info.expansions);
    this.#options.show(info.options, this.#players);
    this.#sitters.showOptions();
  }

  /** @param {Record<string, string>} names */
  #showExpansions(names) {
    this.#expansions.hidden = !this.#game.expansions.length;
    if (this.#expansions.hasChildNodes()) return;
    const boxes = this.#game.expansions.map(({ id }) => {
      const onTick = (/** @type {boolean} */ isTicked) => {
        if (isTicked) this.#ticked.add(id);
        else this.#ticked.delete(id);
        this.#refresh();
      };
      return tick(names[id], false, onTick, { value: id });
    });
    fill(this.#expansions, h("legend", {}, t("expansions")), ...boxes);
  }

  /** @param {File} file */
  async #useSave(file) {
    const text = await file.text();
    const setup = await new Response(text).json().then(
      (save) => save?.setup,
      () => null,
    );
    const game = this.#catalogue.games.find((each) => each.id === setup?.game?.id);
    const isSave = game && setup.players >= 1 && setup.players <= 20;
    this.#fault.textContent = isSave ? "" : t("not-a-save");
    if (!isSave) return;
    this.#asked++;
    this.#save = { file: file.name, text };
    this.#more.hidden = true;
    this.#options.show([], 0);
    const cancel = button(t("cancel"), () => location.reload());
    fill(
      this.#lineup,
      h(
        "p",
        { className: "bar" },
        h("strong", {}, `${t("save-chosen", { file: file.name })} (${game.name})`),
        cancel,
      ),
    );
    this.#sitters.show(setup.players, game.bots);
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    const lineup = { game: this.#game.id, expansions: [...this.#ticked], options: this.#options.read() };
    const body = {
      ...(this.#save ? { save: this.#save.text } : lineup),
      ...(this.#clock && { clock: { seconds: this.#clock } }),
      seats: this.#sitters.read(),
    };
    this.#start.disabled = true;
    try {
      /** @type {Created} */
      const created = await ask("POST", "games", { body });
      const game = { ...created, mine: this.#sitters.here(), created: Date.now(), isNew: true };
      keep(game);
      location.hash = fragment(game.id, ownToken(game));
    } catch (error) {
      this.#fault.textContent = t("could-not-start", { reason: /** @type {Error} */ (error).message });
      this.#start.disabled = false;
    }
  }
}
