// What is known of one thing, with the choices that concern it or the reason why there is none.

/** @import { Choice, Panel, Snapshot } from "api" */
/** @import { Client } from "./client.js" */
import { button, fill, h, isSecondClick } from "../dom.js";
import { t } from "../texts.js";
import { choiceButton } from "./menu.js";
import { Panels } from "./panels.js";

const MOST_REASONS = 3;

export class Inspector {
  root = h("section", { id: "inspector", ariaLabel: t("about-this"), hidden: true, tabIndex: -1 });
  #client;
  #onChoose;
  #onShow;
  #panels = new Panels(
    (ref) => this.pick(ref),
    (panel) => this.show(panel),
  );
  /** @type {Choice[]} */
  #menu = [];
  #ref = "";
  /** @type {Element | null} */
  #opener = null;

  /**
   * @param {Client} client
   * @param {(choice: Choice) => unknown} onChoose
   * @param {(ref: string) => unknown} onShow
   */
  constructor(client, onChoose, onShow) {
    this.#client = client;
    this.#onChoose = onChoose;
    this.#onShow = onShow;
    this.root.onkeydown = ({ key }) => key !== "Escape" || this.close();
  }

  /**
   * @param {Snapshot} now
   * @param {boolean} isNewQuestion
   */
  offer({ menu }, isNewQuestion) {
    this.#menu = menu;
    if (this.#ref && (isNewQuestion || !menu.length)) this.#load(this.#ref).catch(() => this.close());
  }

  /**
   * Inspect a thing. Picked again, it plays the one choice that concerns it.
   * @param {string} ref
   */
  async pick(ref) {
    const choices = this.#concerning(ref);
    if (ref === this.#ref && choices.length === 1) return this.#onChoose(choices[0]);
    this.#ref = ref;
    this.#onShow(ref);
    if (await this.#load(ref)) this.#takeFocus();
  }

  /** @param {Panel} panel */
  show(panel) {
    this.#ref = "";
    this.#draw(panel, [], []);
    this.#takeFocus();
  }

  close() {
    const hadFocus = this.root.contains(document.activeElement);
    this.root.hidden = true;
    this.#ref = "";
    this.#onShow("");
    if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
  }

  #takeFocus() {
    if (!this.root.contains(document.activeElement)) this.#opener = document.activeElement;
    this.root.scrollTop = 0;
    /** @type {HTMLElement} */ (this.root.querySelector(".choice") ?? this.root).focus({
      preventScroll: true,
    });
  }

  /** @param {string} ref */
  #concerning(ref) {
    return this.#menu.filter(({ concerns }) => concerns.includes(ref));
  }

  /**
   * Say whether it is still the thing that is wanted.
   * @param {string} ref
   */
  async #load(ref) {
    const choices = this.#concerning(ref);
    const [panel, reasons] = await Promise.all([
      this.#client.inspect(ref),
      choices.length ? [] : this.#reasonsAgainst(ref),
    ]);
    if (ref === this.#ref) this.#draw(panel, choices, reasons);
    return ref === this.#ref;
  }

  /**
   * Take what the menu does with others of its kind, and ask why that cannot be done with it.
   * @param {string} ref
   */
  async #reasonsAgainst(ref) {
    const [kind, id] = ref.split(":");
    /** @type {Map<string, Choice["action"]>} */
    const tries = new Map();
    for (const { action, concerns } of this.#menu) {
      const other = concerns.find((each) => each.startsWith(`${kind}:`));
      for (const [field, value] of other ? Object.entries(action) : []) {
        if (value === other) tries.set(action.type, { ...action, [field]: ref });
        else if (field !== "type" && `${kind}:${value}` === other)
          tries.set(action.type, { ...action, [field]: typeof value === "number" ? Number(id) : id });
      }
    }
    const asked = [...tries.values()]
      .slice(0, MOST_REASONS)
      .map((action) => this.#client.whyNot(action).catch(() => null));
    return [...new Set((await Promise.all(asked)).flatMap((verdict) => verdict?.reason?.text ?? []))];
  }

  /**
   * @param {Panel} panel
   * @param {Choice[]} choices
   * @param {string[]} reasons
   */
  #draw({ title, rows = [] }, choices, reasons) {
    const close = button("✕", () => this.close(), { ariaLabel: t("close"), className: "quiet" });
    fill(
      this.root,
      h("div", { className: "bar" }, h("h2", {}, title.text), close),
      ...choices.map((choice) =>
        choiceButton(choice, (event) => isSecondClick(event) || this.#onChoose(choice)),
      ),
      choices.length === 1 && h("small", { className: "faint" }, t("click-again")),
      reasons.length > 0 &&
        h(
          "div",
          { className: "reasons" },
          h("h3", {}, t("why-not")),
          ...reasons.map((text) => h("p", {}, text)),
        ),
      this.#panels.rows(rows),
    );
    this.root.hidden = false;
  }
}
