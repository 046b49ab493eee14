/**
 * A game as the server reports it. The Go package api describes it in full.
 * @typedef {object} State
 * @property {number} id
 * @property {number} revision
 * @property {"waiting" | "playing" | "paused" | "held" | "over" | "called-off"} state
 * @property {string} status
 * @property {string} result
 * @property {string} reason
 * @property {string} black_name
 * @property {string} white_name
 * @property {string | null} event
 * @property {boolean} live
 * @property {string} start
 * @property {string[]} moves
 * @property {Scene} scene
 * @property {string[]} legal
 * @property {Side | null} turn
 * @property {number | null} black_ms
 * @property {number | null} white_ms
 * @property {boolean} running
 * @property {string | null} deadline
 * @property {You | null} you None for a spectator.
 */

/**
 * @typedef {object} You
 * @property {Side} side
 * @property {boolean} to_move
 * @property {boolean} can_abort
 * @property {"offer" | "offered" | "accept" | "claim"} draw
 * @property {{number: number, result: string, reason: string, yours: boolean} | null} claim
 * @property {boolean} disputed
 * @property {string[][]} plans
 * @property {Remark[]} chat
 * @property {{challenge: number, yours: boolean, game: number | null} | null} rematch
 */

/** @typedef {{id: number, side: Side, name: string, text: string, at: string}} Remark */

// Puts a game's state in words.
class States {
  static ways = new Map(Object.entries({
    connection: "by connection", resignation: "by resignation", time: "on time", agreement: "by agreement", repetition: "by repetition",
  }));

  /** @type {(state: State) => boolean} */
  static ended = ({ state }) => state === "over" || state === "called-off";

  /** @type {(state: State) => boolean} */
  static inPlay = ({ state }) => state === "playing" || state === "paused";

  /** @type {(state: State) => string} */
  static opponent = (state) => (state.you?.side === "black" ? state.white_name : state.black_name);

  /** @param {State} state One that has ended. */
  static verdict({ state, status, result, reason, you, black_name, white_name }) {
    const way = States.ways.get(reason);
    if (state === "called-off") return "The game was called off.";
    if (way && result === you?.side) return `You won ${way}.`;
    if (way && you && result === Scenes.opponent(you.side)) return `You lost ${way}.`;
    if (way && (result === "black" || result === "white")) return `${result === "black" ? black_name : white_name} won ${way}.`;
    return Api.sentence(status);
  }

  /** @param {State} state What to say under the board, at the game's last position. */
  static caption(state) {
    const { you, scene, deadline, live } = state;
    if (state.state === "waiting") return "The game has not started yet.";
    if (state.state === "held") return "Play has stopped until the result is settled.";
    if (States.ended(state)) return scene.result ? scene.status : "The game is over.";
    const plain = scene.status === `${Scenes.sideNames[scene.turn]} to move`; // or else it names an army or a drop
    const turn = !you?.to_move ? scene.status : plain ? "Your move" : `Your turn: ${scene.status}`;
    if (state.state === "paused") return `${turn}. The clocks are stopped.`;
    if (!deadline || (live && state.running)) return turn;
    const day = live ? {} : /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short" });
    return `${turn}, by ${new Date(deadline).toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" })}`;
  }
}
