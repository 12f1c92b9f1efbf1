// Setting up a game, and the list of those already set up.

import { request } from "./api.js";
import { $, element, notify } from "./dom.js";
import { address, allKept, forget, keep, linkRows } from "./links.js";
import { optionFields, readOptions } from "./options.js";

let games = [];
let fields = [];
let optionsFor = "";

const game = () => games[$("game").selectedIndex];
const expansions = () => game().expansions.filter((_, n) => $("expansions").children[n].control.checked);

/** What the game offers under that key, with what the chosen expansions add. */
const offered = (key) => [...new Set([game(), ...expansions()].flatMap((each) => each[key]))];

export async function openLobby() {
  ({ games } = await request("GET", "catalogue"));
  $("game").replaceChildren(...games.map((each) => new Option(each.name, each.id)));
  $("game").onchange = showExpansions;
  $("expansions").onchange = showPlayers;
  $("players").onchange = showSitters;
  $("setup").onsubmit = start;
  showExpansions();
  showKept();
  $("lobby").hidden = false;
}

function showExpansions() {
  $("sitters").replaceChildren();
  $("expansions").replaceChildren(...game().expansions.map((each) =>
    element("label", {}, element("input", { type: "checkbox", value: each.id }), ` ${each.name}`)));
  $("expansions").parentElement.hidden = !game().expansions.length;
  showPlayers();
}

function showPlayers() {
  const counts = offered("players").sort((a, b) => a - b);
  const wanted = Number($("players").value) || 2;
  $("players").replaceChildren(...counts.map((n) => new Option(n, n, false, n === wanted)));
  showSitters();
  showOptions();
}

function sitters() {
  return [...$("sitters").children].map((row) => ({
    name: row.querySelector("input").value.trim(),
    bot: row.querySelector("select").value || null,
  }));
}

function showSitters() {
  const bots = offered("bots");
  const usual = bots.includes("heuristic") ? "heuristic" : bots[0];
  const before = sitters();
  $("sitters").replaceChildren(...Array.from({ length: $("players").value }, (_, seat) => {
    const { name, bot } = before[seat] ?? { name: "", bot: seat ? usual : null };
    const chosen = bot && !bots.includes(bot) ? usual : bot;
    return element("div", {}, `Seat ${seat}`,
      element("select", { ariaLabel: `Who takes seat ${seat}` },
        new Option("A person", ""),
        ...bots.map((each) => new Option(`Bot: ${each}`, each, false, each === chosen))),
      element("input", { value: name, maxLength: 60, placeholder: "Name", ariaLabel: `Name of seat ${seat}` }));
  }));
}

async function showOptions() {
  const query = { expansions: expansions().map((each) => each.id).join(",") };
  const asked = (optionsFor = `${game().id} ${query.expansions}`);
  fields = [];
  $("options").replaceChildren();
  const schema = await request("GET", `schema/${encodeURIComponent(game().id)}`, { query });
  if (asked !== optionsFor) return;
  fields = optionFields(schema);
  $("options").replaceChildren(...fields.map((field) => field.row));
}

async function start(event) {
  event.preventDefault();
  $("start").disabled = true;
  try {
    const seats = sitters();
    const body = { game: game().id, expansions: expansions().map((each) => each.id), seats, options: readOptions(fields) };
    const created = await request("POST", "games", { body });
    keep({ ...created, seats, name: game().name, created: Date.now() });
    location.href = address(created.id, created.tokens.find(Boolean) ?? created.spectator);
  } catch (error) {
    notify(error.message);
    $("start").disabled = false;
  }
}

function showKept() {
  const mine = allKept();
  $("kept").parentElement.hidden = !mine.length;
  $("kept").replaceChildren(...mine.map((each) =>
    element("article", {},
      element("h2", {}, each.name),
      element("small", {}, new Date(each.created).toLocaleString()),
      ...linkRows(each),
      element("button", { onclick: () => remove(each) }, "Delete"))));
}

async function remove({ id, host }) {
  if (!confirm("Delete this game for everyone?")) return;
  try {
    await request("DELETE", `games/${id}`, { token: host });
  } catch (error) {
    if (error.code !== "unknown-game") throw error;
  }
  forget(id);
  showKept();
}
