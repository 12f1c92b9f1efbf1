// The story so far, by round.

/** @import { Snapshot, Told } from "api" */
import { fill, h } from "../dom.js";
import { emblem } from "../seats.js";
import { t } from "../texts.js";

export class Log {
  #rounds = h("div", { id: "log", role: "log", ariaLabel: t("log"), tabIndex: 0 });
  root = h("section", { id: "story" }, h("h2", {}, t("log")), this.#rounds);
  /** @type {Told[]} */
  #story = [];
  #list = h("ol");
  #isFollowing = true;
  #hasGrown = false;

  constructor() {
    const log = this.#rounds;
    log.onscroll = () => {
      // New lines push the end away, which is not the reader's doing.
      if (!this.#hasGrown) this.#isFollowing = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    };
    new ResizeObserver(() => this.#follow()).observe(log);
  }

  /** @param {Snapshot} snapshot */
  show({ events, event_count: count }) {
    const first = events[0]?.number ?? count;
    const isRetold = first < this.#story.length;
    this.#story = [...this.#story.slice(0, first), ...events];
    if (isRetold) fill(this.#rounds);
    for (const told of isRetold ? this.#story : events) this.#add(told);
    if (!events.length) return;
    this.#hasGrown = true;
    requestAnimationFrame(() => this.#follow());
  }

  #follow() {
    this.#hasGrown = false;
    if (this.#isFollowing) this.#rounds.scrollTop = this.#rounds.scrollHeight;
  }

  /** @param {Told} told */
  #add({ event, message }) {
    const isRound = event.type === "round-began";
    if (isRound || !this.#rounds.hasChildNodes()) {
      // The last round stays open too, and those before it are folded.
      this.#rounds.lastElementChild?.previousElementSibling?.removeAttribute("open");
      this.#list = h("ol");
      const title = isRound ? t("round", { round: `${event.round}` }) : t("setting-up");
      this.#rounds.append(h("details", { open: true }, h("summary", {}, title), this.#list));
    }
    if (!isRound)
      this.#list.append(h("li", {}, typeof event.seat === "number" && emblem(event.seat), message.text));
  }
}
