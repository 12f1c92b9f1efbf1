// The games that this browser has created or sat in. The server tells their tokens only once.

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {(string | null)[]} tokens By seat, as far as they are known.
 * @property {number[]} mine The seats that are played at this screen.
 * @property {number} created
 * @property {string} [spectator]
 * @property {string} [host]
 * @property {string | null} [public_url]
 * @property {boolean} [isNew] Whether its invitations are still to be shown.
 * @property {number} [played] The point at which this browser last acted.
 */

const PREFIX = "civcore-game-";

/** @param {Kept} game */
export const keep = (game) => localStorage.setItem(PREFIX + game.id, JSON.stringify(game));

/** @param {string} id */
export const forget = (id) => localStorage.removeItem(PREFIX + id);

/**
 * @param {string} id
 * @returns {Kept | null}
 */
export function kept(id) {
  const game = JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
  // Version 1.0.0 did not note whose the seats were, and sat the creator in the first.
  return game && { mine: [game.tokens.findIndex(Boolean)].filter((seat) => seat >= 0), ...game };
}

export function allKept() {
  const ids = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return ids.flatMap((key) => kept(key.slice(PREFIX.length)) ?? []).sort((a, b) => b.created - a.created);
}

/**
 * Note that a token has been used here.
 * @param {string} id
 * @param {string} token
 * @param {number | null} seat
 */
export function noteVisit(id, token, seat) {
  const game = kept(id) ?? { id, tokens: [], mine: [], created: Date.now() };
  if (seat === null) game.spectator ??= token;
  else game.tokens[seat] = token;
  if (seat !== null && !game.mine.length) game.mine = [seat];
  keep(game);
  return game;
}

/** @param {Kept} game */
export const ownToken = (game) => game.tokens[game.mine[0]] ?? game.spectator ?? "";

/**
 * The token is in the fragment, which a browser sends to no server and puts in no Referer.
 * @param {string} id
 * @param {string} token
 */
export const fragment = (id, token) => `#${new URLSearchParams({ game: id, token })}`;
