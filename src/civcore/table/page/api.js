// The HTTP API.

/** @import { Failure } from "api" */
import { t } from "./texts.js";

/** @typedef {Record<string, string | number | boolean>} Query */

/** A request that failed. Its status is 0 if the table could not be reached. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Failure["error"]} [reason]
   */
  constructor(status, reason) {
    super(reason ? inWords(status, reason) : t("not-sent"));
    this.status = status;
    this.code = reason?.code;
  }
}

/**
 * The rules' refusals come translated, and the table's own do not.
 * @param {number} status
 * @param {Failure["error"]} reason
 */
function inWords(status, { code, text }) {
  if (code === "unknown-game") return t("deleted");
  if (code === "too-many-games" || code === "not-replayable") return t(code);
  return status >= 500 ? t("server-fault") : text;
}

/**
 * @param {string} path
 * @param {Query} [query]
 */
export function address(path, query = {}) {
  const url = new URL(`api/${path}`, location.href);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, `${value}`);
  return url;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{token?: string, body?: object, query?: Query, signal?: AbortSignal}} [parts]
 */
export async function send(method, path, { token, body, query, signal } = {}) {
  const headers = {
    ...(token && { "X-Civcore-Token": token }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const response = await fetch(address(path, query), {
    method,
    signal,
    headers,
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Refusal(0);
  });
  if (response.ok) return response;
  // A proxy's own errors are no JSON.
  const answer = await response.json().catch(() => ({}));
  throw new Refusal(answer.error ? response.status : 0, answer.error);
}

/**
 * @param {Parameters<typeof send>} request
 * @returns {Promise<any>}
 */
export async function ask(...request) {
  return (await send(...request)).json();
}
