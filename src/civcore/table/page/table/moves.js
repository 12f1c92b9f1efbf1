// Sending a seat's answers, one at a time.

/** @import { Choice, Snapshot } from "api" */
/** @import { Refusal } from "../api.js" */
/** @import { Client } from "./client.js" */
import { confirmed, notify } from "../dialogs.js";
import { isPass } from "./menu.js";

/** Another window of this seat, or its clock, answered first. */
const OVERTAKEN = ["stale-decision", "not-to-act"];

export class Moves {
  #client;
  #listener;
  /** @type {Snapshot | undefined} */
  #now;
  #isBusy = false;
  #hasTakenBack = false;
  /** All that could be taken back is a pass that the player never saw. */
  #isChoiceFinal = false;

  /**
   * @param {Client} client
   * @param {{onChosen: (choice: Choice | null) => unknown, onBusy: (isBusy: boolean) => unknown}} listener
   */
  constructor(client, listener) {
    this.#client = client;
    this.#listener = listener;
  }

  /**
   * @param {Snapshot} now
   * @param {boolean} isNewQuestion
   */
  face(now, isNewQuestion) {
    this.#now = now;
    this.#setBusy(false);
    // Among people, passing only when one holds nothing would show what one holds.
    const isAlone = now.seats.every(({ bot }, seat) => Boolean(bot) !== (seat === now.view.seat));
    const [first, ...others] = now.menu;
    if (!isNewQuestion) return;
    // Taking back goes on through the passes that were played unasked, to a choice of the player's.
    if (!isAlone || !first || !isPass(first) || others.length) this.#hasTakenBack = false;
    else if (!this.#hasTakenBack) {
      this.#isChoiceFinal ||= !now.can_take_back;
      this.#send("/actions", { action: first.action });
    } else if (now.can_take_back) this.#send("/take-back", {});
  }

  /** @param {Snapshot} now */
  canTakeBack(now) {
    return now.can_take_back && !this.#isChoiceFinal;
  }

  /** @param {Choice} choice */
  async choose(choice) {
    const asked = this.#now?.view.decision;
    const warnings = (choice.warnings ?? []).map(({ text }) => text);
    if (this.#isBusy || (warnings.length && !(await confirmed(choice.label.text, warnings)))) return;
    if (asked !== this.#now?.view.decision) return;
    this.#hasTakenBack = this.#isChoiceFinal = false;
    this.#listener.onChosen(choice);
    await this.#send("/actions", { action: choice.action });
  }

  async takeBack() {
    if (this.#isBusy) return;
    this.#hasTakenBack = true;
    this.#listener.onChosen(null);
    await this.#send("/take-back", {});
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async #send(route, body) {
    this.#setBusy(true);
    try {
      await this.#client.change("POST", route, { ...body, decision: this.#now?.view.decision });
    } catch (error) {
      const { code = "", message } = /** @type {Refusal} */ (error);
      if (!OVERTAKEN.includes(code)) notify(message);
      this.#listener.onChosen(null);
      this.#setBusy(false);
    }
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    this.#listener.onBusy(isBusy);
  }
}
