// The games created in this browser. The server tells their tokens only once.

import { element } from "./dom.js";

const PREFIX = "civcore-game-";

export const keep = (game) => localStorage.setItem(PREFIX + game.id, JSON.stringify(game));
export const forget = (id) => localStorage.removeItem(PREFIX + id);
export const kept = (id) => JSON.parse(localStorage.getItem(PREFIX + id));

export function allKept() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => kept(key.slice(PREFIX.length)))
    .sort((a, b) => b.created - a.created);
}

/** The token is in the fragment, which a browser sends to no server and puts in no Referer. */
export function address(id, token, page = location) {
  return new URL(`#${new URLSearchParams({ game: id, token })}`, page).href;
}

/** A link to open and a field to copy, for each person's seat and for spectators. */
export function linkRows(game) {
  const seats = game.tokens.map((token, seat) => [game.seats[seat].name || `Seat ${seat}`, token]);
  return [...seats, ["Spectators", game.spectator]]
    .filter(([, token]) => token)
    .map(([name, token]) => {
      const href = address(game.id, token, game.public_url ?? location);
      const onfocus = (event) => event.target.select();
      return element("div", { className: "link" },
        element("a", { href }, name),
        element("input", { value: href, readOnly: true, ariaLabel: `Link for ${name}`, onfocus }));
    });
}
