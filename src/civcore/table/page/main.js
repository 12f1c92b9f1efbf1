// A seat's link opens its game. Any other address opens the lobby.

/** @import { Catalogue } from "api" */
import { ask } from "./api.js";
import { notice, notify } from "./dialogs.js";
import { openLobby } from "./lobby/lobby.js";
import { applyTheme, preferredLanguage } from "./settings.js";
import { openTable } from "./table/table.js";
import { speak } from "./texts.js";

addEventListener("hashchange", () => location.reload());
addEventListener("unhandledrejection", (event) => notify(event.reason.message));
applyTheme();
document.body.append(notice);

async function open() {
  /** @type {Catalogue} */
  const catalogue = await ask("GET", "catalogue");
  const lang = preferredLanguage(catalogue.languages);
  speak(lang, await ask("GET", "texts", { query: { lang } }));
  const link = new URLSearchParams(location.hash.slice(1));
  const id = link.get("game");
  await (id ? openTable(catalogue, id, link.get("token") ?? "") : openLobby(catalogue));
}

open();
