// One token's line to one game.

/** @import { Choice, Panel, Snapshot } from "api" */
/** @import { Query } from "../api.js" */
import { address, ask, Refusal, send } from "../api.js";
import { notify } from "../dialogs.js";
import { lang, t } from "../texts.js";

const RETRY_MS = 1500;
const FIRST_CLOSE_CODE = 4000;
const NO_EVENTS = 2 ** 31;

export class Client {
  #path;
  #token;

  /**
   * @param {string} id
   * @param {string} token
   */
  constructor(id, token) {
    this.#path = `games/${encodeURIComponent(id)}`;
    this.#token = token;
  }

  get #wording() {
    return { lang, names: true };
  }

  get #everything() {
    return { ...this.#wording, panels: true, picture: "map" };
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {{body?: object, query?: Query, signal?: AbortSignal}} [parts]
   */
  #ask(method, route, { query, ...more } = {}) {
    return ask(method, this.#path + route, {
      token: this.#token,
      query: { ...this.#wording, ...query },
      ...more,
    });
  }

  /**
   * Change the game. What follows from it arrives through `follow`, so snapshots never cross.
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   * @returns {Promise<Snapshot>}
   */
  change(method, route, body) {
    return this.#ask(method, route, { body, query: { since: NO_EVENTS } });
  }

  /** @returns {Promise<Snapshot>} */
  glance() {
    return this.#ask("GET", "", { query: { since: NO_EVENTS } });
  }

  /**
   * @param {number} records
   * @returns {Promise<Snapshot>}
   */
  at(records, { events = true } = {}) {
    return this.#ask("GET", `/at/${records}`, {
      query: { ...this.#everything, since: events ? 0 : NO_EVENTS },
    });
  }

  /**
   * @param {string} ref
   * @returns {Promise<Panel>}
   */
  inspect(ref) {
    return this.#ask("GET", "/inspect", { query: { ref } });
  }

  /**
   * @param {Choice["action"]} action
   * @returns {Promise<import("api").Verdict>}
   */
  whyNot(action) {
    return this.#ask("POST", "/why-not", { body: { action } });
  }

  /** @returns {Promise<Record<string, import("api").ComponentInfo>>} */
  components() {
    return this.#ask("GET", "/components");
  }

  async save() {
    return (await send("GET", `${this.#path}/save`, { token: this.#token })).blob();
  }

  delete() {
    return send("DELETE", this.#path, { token: this.#token });
  }

  /**
   * Call `show` with each new snapshot until the signal, or throw the Refusal that ends it.
   * @param {(snapshot: Snapshot) => void} show
   * @param {AbortSignal} signal
   */
  async follow(show, signal) {
    let isLost = false;
    const arrived = (/** @type {Snapshot} */ snapshot) => {
      if (isLost) notify();
      isLost = false;
      if (!signal.aborted) show(snapshot);
    };
    while (!signal.aborted) {
      try {
        // A proxy may let no WebSocket through.
        if (!(await this.#listen(arrived, signal))) await this.#poll(arrived, signal);
      } catch (error) {
        if (!(error instanceof Refusal) || (error.status >= 400 && error.status < 500)) throw error;
      }
      if (signal.aborted) return;
      isLost = true;
      notify(t("unreachable"), { stays: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /**
   * Follow over a WebSocket until it closes, and say whether it had opened.
   * @param {(snapshot: Snapshot) => void} show
   * @param {AbortSignal} signal
   * @returns {Promise<boolean>}
   */
  #listen(show, signal) {
    const url = address(`${this.#path}/follow`, this.#everything);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    /** @type {any} */
    let last;
    signal.addEventListener("abort", () => socket.close());
    socket.onopen = () => socket.send(this.#token);
    socket.onmessage = ({ data }) => {
      last = JSON.parse(data);
      if (!last.error) show(last);
    };
    return new Promise((resolve, reject) => {
      socket.onclose = ({ code }) =>
        last?.error ? reject(new Refusal(code - FIRST_CLOSE_CODE, last.error)) : resolve(Boolean(last));
    });
  }

  /**
   * @param {(snapshot: Snapshot) => void} show
   * @param {AbortSignal} signal
   */
  async #poll(show, signal) {
    /** @type {Snapshot | undefined} */
    let last;
    while (!signal.aborted) {
      const since = last && { after: last.version, since: last.event_count };
      /** @type {Snapshot} */
      const now = await this.#ask("GET", "", { query: { ...this.#everything, ...since }, signal });
      const wasRewound = last && now.rewinds !== last.rewinds;
      if (!wasRewound && now.version !== last?.version) show(now);
      last = wasRewound ? undefined : now;
    }
  }
}
