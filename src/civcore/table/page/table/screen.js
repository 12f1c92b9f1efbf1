// One seat's screen: its parts, and what passes between them.

/** @import { Catalogue, Choice, Snapshot } from "api" */
/** @import { Client } from "./client.js" */
import { button, fill, h } from "../dom.js";
import { keep, kept } from "../kept.js";
import { seatLabel } from "../seats.js";
import { t } from "../texts.js";
import { Board } from "./board.js";
import { openGameMenu } from "./game-menu.js";
import { Inspector } from "./inspector.js";
import { Log } from "./log.js";
import { Menu } from "./menu.js";
import { Moves } from "./moves.js";
import { refsIn } from "./panels.js";
import { Question } from "./question.js";
import { openReference } from "./reference.js";
import { Replay } from "./replay.js";
import { Report } from "./report.js";
import { Spread } from "./spread.js";

/** @typedef {Awaited<ReturnType<Client["components"]>>} Components */

const TABS = /** @type {const} */ (["table", "choices", "details", "log"]);

export class Screen {
  #id;
  #client;
  /** @type {Snapshot | undefined} */
  #now;
  #seats = h("ul", { id: "seats" });
  #tabs = TABS.map((name) => button(t(name), () => this.#turnTo(name), { value: name }));
  #log = new Log();
  #report = new Report();
  #moves;
  #replay;
  #question;
  #menu;
  #inspector;
  #board;
  #spread;

  /**
   * @param {Catalogue} catalogue
   * @param {Components} components
   * @param {string} id
   * @param {Client} client
   */
  constructor(catalogue, components, id, client) {
    this.#id = id;
    this.#client = client;
    const choose = (/** @type {Choice} */ choice) => this.#moves.choose(choice);
    const inspect = (/** @type {string} */ ref) => this.#inspector.pick(ref);
    this.#moves = new Moves(client, {
      onChosen: (choice) => this.#onChosen(choice),
      onBusy: (isBusy) => this.#menu.root.setAttribute("aria-busy", `${isBusy}`),
    });
    this.#inspector = new Inspector(client, choose, (ref) => this.#board.point(ref ? [ref] : []));
    this.#board = new Board(inspect);
    this.#spread = new Spread(inspect, (panel) => this.#inspector.show(panel));
    this.#menu = new Menu(components, choose, inspect, (refs) => this.#board.point(refs));
    this.#question = new Question(client, choose, () => this.#moves.takeBack());
    this.#replay = new Replay(client, (past) => this.#showPosition(past));

    const home = h("h1", { className: "brand" }, h("a", { href: "./", title: t("home") }, "civcore"));
    const tools = [
      button(t("reference"), () => openReference(components, inspect), { id: "reference" }),
      button(t("game-menu"), () => this.#now && openGameMenu(catalogue, id, client, this.#now), {
        id: "game-menu",
      }),
    ];
    const asking = [this.#question.root, this.#replay.root, this.#menu.root];
    const spotlight = h("div", { id: "spotlight" }, this.#report.root, this.#spread.foremost);
    const parts = [
      h("section", { id: "decision", ariaLabel: t("question") }, ...asking),
      h("div", { id: "middle" }, spotlight, this.#board.root, this.#spread.cards),
      this.#inspector.root,
      this.#spread.side,
      this.#log.root,
    ];
    this.root = h(
      "div",
      { id: "screen" },
      h("header", { className: "top" }, home, this.#seats, h("div", { className: "tools" }, ...tools)),
      h("nav", { id: "tabs" }, ...this.#tabs),
      h("main", { id: "table" }, ...parts),
    );
    this.#turnTo("table");
  }

  close() {
    this.#question.close();
    this.#replay.pause();
  }

  /** @param {Snapshot} now */
  show(now) {
    const before = this.#now;
    const isNewQuestion = !before || questionOf(before) !== questionOf(now);
    this.#now = now;
    this.#showPosition(now);
    this.#report.follow(before, now);
    this.#question.show(now, this.#moves.canTakeBack(now));
    this.#replay.offer(now);
    this.#inspector.offer(now, isNewQuestion);
    if (isNewQuestion) {
      this.#menu.offer(now);
      const telling = before ? ["battle"] : ["battle", `seat:${now.view.seat ?? 0}`];
      this.#board.bringIntoSight(
        telling.flatMap((id) => refsIn(now.panels?.find((panel) => panel.id === id))),
      );
      this.#spread.bringIntoSight();
      this.#question.keepFocus();
    }
    if (now.view.result && !before?.view.result) {
      this.#turnTo("table");
      this.#spread.foremost.scrollIntoView({ block: "nearest" });
    }
    if (!before) this.#recallLastPlay(now);
    const { decision, round } = now.view;
    Object.assign(this.root.dataset, { decision, round, records: now.records });
    const title = this.#question.isAsking
      ? `● ${t("your-go")}`
      : round
        ? t("round", { round })
        : t("setting-up");
    document.title = `${title} · civcore`;
    this.#moves.face(now, isNewQuestion);
  }

  /**
   * Show all but the question, at present or in a replay.
   * @param {Snapshot} shown
   */
  #showPosition(shown) {
    const menu = shown === this.#now ? shown.menu : [];
    this.#showSeats(shown);
    this.#spread.show(shown, menu);
    this.#log.show(shown);
    this.#board.show(shown.picture, new Set(menu.flatMap((choice) => choice.concerns)));
    if (shown.view.result || shown !== this.#now) this.#board.forgetChanges();
  }

  /** @param {Snapshot} shown */
  #showSeats({ seats, view, to_act: due, resigned }) {
    const chips = seats.map((info, seat) => {
      const notes = [seat === view.seat && t("you"), resigned.includes(seat) && t("resigned")];
      const label = seatLabel(info, seat, ...notes, due.includes(seat) && t("due"));
      const className = due.includes(seat) ? "due" : "";
      return h(
        "li",
        {},
        button(label, () => this.#inspector.pick(`seat:${seat}`), { className }),
      );
    });
    if (this.#seats.textContent !== chips.map((chip) => chip.textContent).join(""))
      fill(this.#seats, ...chips);
  }

  /** @param {Choice | null} choice */
  #onChosen(choice) {
    const game = kept(this.#id);
    if (game) keep({ ...game, played: this.#now?.records });
    this.#board.forgetChanges();
    this.#question.noteChoice(choice);
    this.#inspector.close();
  }

  /**
   * On coming back, mark what has changed on the map since this browser last played.
   * @param {Snapshot} now
   */
  async #recallLastPlay({ picture, records, view }) {
    const played = kept(this.#id)?.played;
    if (!picture || view.result || played === undefined || played >= records) return;
    const then = await this.#client.at(played, { events: false }).catch(() => null);
    if (then?.picture && this.#now?.records === records) this.#board.compareWith(then.picture);
  }

  /**
   * On a narrow screen, one part is shown at a time above the question.
   * @param {string} tab
   */
  #turnTo(tab) {
    this.root.dataset.tab = tab;
    for (const each of this.#tabs) each.ariaPressed = `${each.value === tab}`;
  }
}

/** @param {Snapshot} snapshot */
const questionOf = ({ view, menu, seats }) => `${view.decision} ${menu.length} ${seats[view.seat ?? 0].bot}`;
