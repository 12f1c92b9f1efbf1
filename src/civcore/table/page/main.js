// A seat's link opens its game. Any other address opens the lobby.

import { notify } from "./dom.js";
import { openLobby } from "./lobby.js";
import { openSeat } from "./seat.js";

addEventListener("hashchange", () => location.reload());
addEventListener("unhandledrejection", (event) => notify(event.reason.message));

const link = new URLSearchParams(location.hash.slice(1));
const opened = link.has("game") ? openSeat(link.get("game"), link.get("token")) : openLobby();
opened.catch((error) => notify(error.message));
