// Going through a finished game.

/** @import { Snapshot } from "api" */
/** @import { Client } from "./client.js" */
import { button, fill, h } from "../dom.js";
import { t } from "../texts.js";

const STEP_MS = 400;

export class Replay {
  #slider = h("input", { type: "range", min: "0", ariaLabel: t("replay-point"), oninput: () => this.#go(0) });
  #play = button(t("play"), () => (this.#playing ? this.pause() : this.#start()));
  root = h(
    "div",
    { id: "replay", hidden: true },
    h("h3", {}, t("replay")),
    this.#slider,
    h(
      "div",
      { className: "buttons" },
      button("◀", () => this.#go(-1), { ariaLabel: t("step-back") }),
      this.#play,
      button("▶", () => this.#go(1), { ariaLabel: t("step-on") }),
    ),
    button(t("download"), () => this.#download(), { id: "download" }),
  );
  #client;
  #onShow;
  #name = "";
  #playing = 0;
  #isLoading = false;

  /**
   * @param {Client} client
   * @param {(past: Snapshot) => unknown} onShow
   */
  constructor(client, onShow) {
    this.#client = client;
    this.#onShow = onShow;
  }

  /** @param {Snapshot} now */
  offer({ view, records, game }) {
    this.root.hidden = !view.result;
    this.#name = game;
    Object.assign(this.#slider, { max: records, value: records });
  }

  pause() {
    clearInterval(this.#playing);
    this.#playing = 0;
    fill(this.#play, t("play"));
  }

  #start() {
    if (this.#slider.value === this.#slider.max) this.#slider.value = "0";
    this.#playing = setInterval(() => this.#go(1), STEP_MS);
    fill(this.#play, t("pause"));
  }

  /**
   * Move the slider, and show where it stands. One point is fetched at a time.
   * @param {number} steps
   */
  async #go(steps) {
    this.#slider.valueAsNumber += steps;
    if (this.#slider.value === this.#slider.max) this.pause();
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      for (let shown = -1; shown !== this.#slider.valueAsNumber; ) {
        shown = this.#slider.valueAsNumber;
        this.#onShow(await this.#client.at(shown));
      }
    } finally {
      this.#isLoading = false;
    }
  }

  async #download() {
    const href = URL.createObjectURL(await this.#client.save());
    h("a", { href, download: `${this.#name}.json` }).click();
    URL.revokeObjectURL(href);
  }
}
