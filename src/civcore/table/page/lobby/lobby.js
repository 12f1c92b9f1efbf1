// The first page: this browser's games, and the form for a new one.

/** @import { Catalogue, Snapshot } from "api" */
/** @import { Kept } from "../kept.js" */
import { Refusal } from "../api.js";
import { confirmed } from "../dialogs.js";
import { button, fill, h } from "../dom.js";
import { allKept, forget, fragment, ownToken } from "../kept.js";
import { seatLabel, shortName } from "../seats.js";
import { settingsFields } from "../settings.js";
import { Client } from "../table/client.js";
import { lang, listOf, t } from "../texts.js";
import { Setup } from "./setup.js";

const REFRESH_MS = 15000;

/** @param {Catalogue} catalogue */
export function openLobby(catalogue) {
  const games = h("ul", { id: "kept" });
  const listed = h("section", { className: "card" }, h("h2", {}, t("your-games")), games);
  document.body.append(
    h(
      "header",
      { className: "top" },
      h("h1", { className: "brand" }, "civcore"),
      settingsFields(catalogue.languages),
    ),
    h("main", { id: "lobby" }, listed, new Setup(catalogue).form),
  );
  const refresh = async () => {
    const lines = await Promise.all(allKept().map((game) => gameLine(catalogue, game, refresh)));
    if (!games.contains(document.activeElement) || lines.length !== games.children.length)
      fill(games, ...lines);
    if (!lines.length) fill(games, h("li", { className: "faint" }, t("no-games")));
    listed.classList.toggle("empty", !lines.length);
    document.title = games.querySelector(".yours") ? `● ${t("your-go")} · civcore` : "civcore";
  };
  setInterval(refresh, REFRESH_MS);
  return refresh();
}

/**
 * @param {Catalogue} catalogue
 * @param {Kept} game
 * @param {() => unknown} onForget
 */
async function gameLine(catalogue, game, onForget) {
  const token = ownToken(game);
  /** @type {Snapshot | Refusal} */
  const now = await new Client(game.id, token).glance().catch((error) => error);
  const isGone = now instanceof Refusal && now.status === 404;
  const remove = async () => {
    if (!isGone && !(await confirmed(t("forget"), [t("forget-warning")]))) return;
    forget(game.id);
    onForget();
  };
  const removal = button("✕", remove, { ariaLabel: t("forget"), className: "quiet" });
  const date = new Date(game.created).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  if (now instanceof Refusal) {
    return h(
      "li",
      {},
      h("p", { className: "faint" }, `${date} · ${isGone ? now.message : t("unreachable")}`),
      removal,
    );
  }
  const isMine = now.to_act.some((seat) => game.mine.includes(seat) && !now.seats[seat].bot);
  const link = h(
    "a",
    { href: fragment(game.id, token) },
    h("strong", {}, catalogue.games.find((each) => each.id === now.game)?.name ?? now.game),
    h(
      "span",
      { className: "sitters" },
      ...now.seats.map((info, seat) => seatLabel(info, seat, game.mine.includes(seat) && t("you"))),
    ),
    h(
      "span",
      { className: "faint" },
      `${date} · ${now.view.round ? t("round", { round: now.view.round }) : t("setting-up")}`,
    ),
    h("span", { className: isMine ? "yours" : "" }, isMine ? t("your-go") : standing(now)),
  );
  return h("li", {}, link, removal);
}

/** @param {Snapshot} now */
function standing({ seats, to_act, view: { result } }) {
  const names = listOf((result?.winners ?? to_act).map((seat) => shortName(seats[seat])));
  if (!result) return t("waiting-for", { names });
  return names ? t("won-by", { names }) : t("game-over");
}
