// The question, or whom the game waits for, with the buttons that never move.

/** @import { Choice, Snapshot } from "api" */
/** @import { Client } from "./client.js" */
import { button, fill, h, isSecondClick, tick } from "../dom.js";
import { shortName } from "../seats.js";
import { duration, listOf, t } from "../texts.js";
import { closingOf, isPass } from "./menu.js";

export class Question {
  isAsking = false;
  #client;
  /** @type {Snapshot | undefined} */
  #now;
  #prompt = h("h2", { id: "prompt", tabIndex: -1, ariaLive: "polite" });
  #waiting = h("p", { className: "faint" });
  #last = h("p", { id: "last", role: "status" });
  #time = h("p", { id: "time", role: "timer" });
  #ticking = setInterval(() => this.#showTime(), 1000);
  #repeats = { answer: "", count: 0 };
  #pass;
  #takeBack;
  #reclaim;
  #order;
  #box;

  /**
   * @param {Client} client
   * @param {(choice: Choice) => unknown} onChoose
   * @param {() => unknown} onTakeBack
   */
  constructor(client, onChoose, onTakeBack) {
    this.#client = client;
    const pass = (/** @type {MouseEvent} */ event) => {
      const closing = closingOf(this.#now?.menu ?? []);
      if (closing && !isSecondClick(event)) onChoose(closing);
    };
    this.#pass = button("", pass, { id: "pass" });
    this.#takeBack = button(t("take-back"), onTakeBack, { id: "take-back" });
    this.#reclaim = button(t("take-seat-back"), () => this.#change("", { bot: null }), {
      className: "primary",
    });
    this.#order = tick(t("pass-windows"), false, (isGiven) =>
      this.#change("/standing-order", { pass_windows: isGiven }),
    );
    this.#box = /** @type {HTMLInputElement} */ (this.#order.control);
    const bar = h("div", { className: "buttons" }, this.#pass, this.#takeBack, this.#reclaim);
    this.root = h(
      "div",
      { id: "question" },
      h("div", { className: "asking" }, this.#prompt, this.#waiting),
      bar,
      this.#time,
      this.#order,
      this.#last,
    );
  }

  close() {
    clearInterval(this.#ticking);
  }

  /**
   * @param {Snapshot} now
   * @param {boolean} canTakeBack
   */
  show(now, canTakeBack) {
    this.#now = now;
    const { seat, question, result } = now.view;
    const isWithBot = seat !== null && Boolean(now.seats[seat].bot) && !result;
    const plays = seat !== null && !isWithBot && !result && !now.resigned.includes(seat);
    const others = now.to_act
      .filter((each) => each !== seat || isWithBot)
      .map((each) => shortName(now.seats[each]));
    const waiting = others.length ? t("waiting-for", { names: listOf(others) }) : "";
    const winners = (result?.winners ?? []).map((each) => shortName(now.seats[each]));
    const prompt = plays && question?.prompt.text;
    const headline = result ? t("game-over") : prompt || waiting;
    if (this.#prompt.textContent !== headline) fill(this.#prompt, headline);
    fill(
      this.#waiting,
      prompt && waiting && h("span", { className: "also" }, waiting),
      winners.length > 0 && t("won-by", { names: listOf(winners) }),
      isWithBot && t("bot-plays-for-you"),
      seat === null && !result && t("watching"),
    );
    this.isAsking = this.root.classList.toggle("asked", Boolean(prompt));

    const pass = plays ? closingOf(now.menu) : undefined;
    fill(this.#pass, pass?.warnings?.length ? `⚠ ${pass.label.text}` : pass?.label.text);
    Object.assign(this.#pass, {
      disabled: !pass,
      hidden: !plays,
      className: now.menu.length === 1 ? "primary" : "",
    });
    this.#pass.style.visibility = pass ? "" : "hidden";
    Object.assign(this.#takeBack, { disabled: !canTakeBack, hidden: !plays });
    this.#reclaim.hidden = !isWithBot;
    this.#order.hidden = !plays || !now.has_windows;
    this.#box.checked = now.pass_windows;
    this.#last.hidden = !plays;
    this.#showTime();
  }

  /**
   * Say what was chosen, and how often running, since a pick may show nowhere else.
   * @param {Choice | null} choice
   */
  noteChoice(choice) {
    const text = choice?.label.text ?? "";
    // A deal is one question, though its wording follows the terms.
    const isDeal = this.#now?.panels?.some(({ id }) => id === "deal");
    const answer = `${isDeal ? this.#now?.view.question?.kind : this.#prompt.textContent} ${text}`;
    this.#repeats = { answer, count: answer === this.#repeats.answer ? this.#repeats.count + 1 : 1 };
    const times = this.#repeats.count > 1 && choice && !isPass(choice) ? ` ×${this.#repeats.count}` : "";
    fill(this.#last, text && t("last-choice", { choice: text.split(". ")[0] + times }));
  }

  /** The button that had the focus may be gone with the last question. */
  keepFocus() {
    const focused = document.activeElement;
    const isLost = focused === document.body || (focused instanceof HTMLButtonElement && focused.disabled);
    if (isLost) this.#prompt.focus({ preventScroll: true });
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  #change(route, body) {
    return this.#client.change("PUT", `/seats/${this.#now?.view.seat}${route}`, body);
  }

  #showTime() {
    const left = (this.#now?.deadline ?? Number.NaN) - Date.now() / 1000;
    fill(
      this.#time,
      !Number.isNaN(left) && t("time-left", { time: duration(Math.min(left, this.#now?.clock ?? 0)) }),
    );
    this.#time.classList.toggle("fault", left < 10);
  }
}
