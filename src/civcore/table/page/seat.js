// One seat at one game: follow it, show it, and send its actions.

import { request } from "./api.js";
import { Board } from "./board.js";
import { $, element, notify, spelt } from "./dom.js";
import { kept, linkRows } from "./links.js";
import { Menu } from "./menu.js";

const PASSES = ["done", "decline"];
const RETRY_MS = 1500;

export async function openSeat(id, token) {
  const path = `games/${encodeURIComponent(id)}`;
  const components = await request("GET", `${path}/components`, { token });
  const board = new Board($("board"), (refs) => menu.pick(refs));
  const menu = new Menu(components, act, (open, chosen) => board.mark(open, chosen));
  let latest;
  let asked;

  async function act(choice) {
    if ($("menu").ariaBusy === "true") return;
    $("menu").ariaBusy = "true";
    notify();
    try {
      // What follows from it arrives through `follow`, so snapshots never cross.
      const body = { decision: latest.view.decision, action: choice.action };
      await request("POST", `${path}/actions`, { token, body, query: { since: latest.event_count } });
    } catch (error) {
      // Another tab of this seat may have passed first.
      if (!["stale-decision", "not-to-act"].includes(error.code)) notify(error.message);
      $("menu").ariaBusy = "false";
    }
  }

  function show(snapshot) {
    latest = snapshot;
    $("table").hidden = $("zoom").hidden = false;
    showStanding(snapshot);
    showEvents(snapshot.events);
    board.show(snapshot.picture, snapshot.view);
    const question = JSON.stringify([snapshot.view.decision, snapshot.menu]);
    if (question === asked) return menu.mark();
    asked = question;
    const [first, ...others] = snapshot.menu;
    const passes = first && !others.length && PASSES.includes(first.action.type);
    $("menu").ariaBusy = "false";
    $("menu").dataset.decision = snapshot.view.decision;
    menu.offer(snapshot.menu);
    if (passes) act(first);
  }

  showLinks(kept(id));
  await follow(path, token, show);
}

/** Call `show` with each new snapshot, until the game ends or is deleted. */
async function follow(path, token, show) {
  let query = { picture: true };
  let waiting;
  let lost = false;
  document.addEventListener("visibilitychange", () => waiting.abort());
  for (;;) {
    waiting = new AbortController();
    // A browser opens few connections to one server, so a hidden tab frees its own often.
    const wait = lost ? 0 : document.hidden ? 1 : 25;
    let snapshot;
    try {
      snapshot = await request("GET", path, { token, query: { ...query, wait }, signal: waiting.signal });
    } catch (error) {
      if (error.status < 500) throw error;
      if (waiting.signal.aborted) continue;
      lost = true;
      notify(error.status ? error.message : "The server does not answer. Trying again.");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      continue;
    }
    if (lost) notify();
    lost = false;
    if (snapshot.version !== query.after) show(snapshot);
    if (snapshot.view.result) return;
    query = { picture: true, after: snapshot.version, since: snapshot.event_count };
  }
}

function showLinks(game) {
  if (!game) return;
  $("links").replaceChildren(...linkRows(game));
  $("share").hidden = false;
  $("share").open = game.tokens.filter(Boolean).length > 1 && Date.now() - game.created < 10000;
}

function showStanding({ seats, to_act: due, view }) {
  const names = seats.map(({ title, name, bot }, seat) => {
    const notes = [name, bot && `${bot} bot`, seat === view.seat && "you"].filter(Boolean);
    return title.replace(/^./, (first) => first.toUpperCase()) + (notes.length ? ` (${notes.join(", ")})` : "");
  });
  $("seats").replaceChildren(...names.map((name, seat) =>
    element("li", { className: due.includes(seat) ? "due" : "" }, name)));
  $("table").dataset.round = view.round;
  $("prompt").textContent = view.result ? "" : (view.question?.prompt.text ?? `Waiting for ${due.map((seat) => names[seat]).join(", ")}.`);
  document.title = `${view.question ? "Your move" : `Round ${view.round}`} · civcore`;
  if (!view.result) return;
  const { reason, scores, winners } = view.result;
  $("result").replaceChildren(
    element("h2", {}, `Game over: ${spelt(reason)}`),
    element("table", {}, ...scores.map((score, seat) =>
      element("tr", {}, ...[names[seat], `${score}`, winners.includes(seat) && "Winner"].map((cell) => element("td", {}, cell))))));
  $("result").hidden = false;
  $("menu").hidden = true;
}

function showEvents(events) {
  const log = $("log");
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  for (const { event, message } of events) {
    log.append(element("li", { className: event.type === "round-began" ? "round" : "" }, message.text));
  }
  if (following) log.scrollTop = log.scrollHeight;
}
