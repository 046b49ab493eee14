/**
 * A challenge, a seek or a link. The Go package api describes these objects in full.
 * @typedef {object} Challenge
 * @property {number} id
 * @property {"challenge" | "seek" | "link"} kind
 * @property {string} from_name
 * @property {string} to_name
 * @property {boolean} yours
 * @property {Side | null} colour The sender's.
 * @property {string} terms
 * @property {boolean} live
 * @property {string} state
 * @property {number | null} game
 * @property {string} [key]
 */

/**
 * A game in a list.
 * @typedef {object} Summary
 * @property {number} id
 * @property {string} black_name
 * @property {string} white_name
 * @property {string | null} event
 * @property {string} terms
 * @property {boolean} live
 * @property {string} state
 * @property {Side | null} side
 * @property {boolean} to_move
 */

/** @typedef {{games: Summary[], challenges: Challenge[], board: number | null}} Mine The board is the live game to be at. */

// The server's answer that it will not do something. Any other error may pass by itself.
class Refusal extends Error {}

class Api {
  /** How long an answer may take, in milliseconds. */
  static patience = 10_000;

  /**
   * @param {"GET" | "POST" | "DELETE"} method
   * @param {string} path Under /api/.
   * @param {object} [fields]
   * @returns {Promise<any>}
   */
  static async ask(method, path, fields = {}) {
    const body = method === "POST" ? { body: JSON.stringify(fields), headers: { "Content-Type": "application/json" } } : {};
    let response, answer;
    try {
      response = await fetch(`/api/${path}`, { method, ...body, signal: AbortSignal.timeout(Api.patience) });
      answer = await response.json();
    } catch (cause) {
      throw new Error("The club cannot be reached. Check your connection, and try again.", { cause });
    }
    if (response.ok) return answer;
    const words = response.status === 401 ? "You are signed out. Sign in again to go on." : Api.sentence(answer.error.message);
    throw response.status < 500 ? new Refusal(words) : new Error(words);
  }

  /** @type {(words: string) => string} */
  static sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;

  /**
   * Asks for a change. If it is not made, the visitor is told why, and there is no answer.
   * @type {(path: string, fields?: object, method?: "POST" | "DELETE") => Promise<any>}
   */
  static attempt(path, fields, method = "POST") {
    Notices.hide("failure");
    return Api.ask(method, path, fields).catch(Notices.fail);
  }
}
