// The standard rules on 8×8, so that most pages need no WebAssembly. A test compares them with the
// Go referee, which alone knows the variations.

/** @typedef {{board: (Side | null)[], turn: Side}} Position The board runs a1, b1 ... h8. */
/** @typedef {{from: number, to: number, captures: boolean} | "pass"} Move */
/** @typedef {{simultaneous: string, blocked: string}} Settings */
/** @typedef {{winner: Side | null, reason: string}} Ending */

const Rules = (() => {
  const directions = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

  const { opponent, sideNames } = Scenes;

  /** @param {number} square */
  const squareName = (square) => "abcdefgh"[square % 8] + ((square >> 3) + 1);

  /** @param {string} name */
  const parseSquare = (name) => "abcdefgh".indexOf(name[0]) + 8 * (Number(name[1]) - 1);

  /** @param {Move} move */
  const moveName = (move) =>
    move === "pass" ? move : squareName(move.from) + (move.captures ? "x" : "-") + squareName(move.to);

  /** @type {(name: string) => Move} */
  const parseMove = (name) =>
    name === "pass" ? name : { from: parseSquare(name), to: parseSquare(name.slice(3)), captures: name[2] === "x" };

  /** @type {(fen: string) => Position} */
  function parseFEN(fen) {
    const [ranks, turn] = fen.split(" ");
    const squares = ranks.split("/").reverse().join("").replace(/\d/g, (n) => ".".repeat(Number(n)));
    return {
      board: [...squares].map((c) => (c === "L" ? "black" : c === "l" ? "white" : null)),
      turn: turn === "w" ? "black" : "white",
    };
  }

  /**
   * The squares from one to the edge, nearest first.
   * @type {(square: number, across: number, up: number) => number[]}
   */
  function ray(square, across, up) {
    const file = (square % 8) + across;
    const rank = (square >> 3) + up;
    if (file < 0 || file > 7 || rank < 0 || rank > 7) return [];
    return [8 * rank + file, ...ray(8 * rank + file, across, up)];
  }

  /** @type {(position: Position, side: Side) => number[]} */
  const pieces = ({ board }, side) => board.flatMap((owner, square) => (owner === side ? [square] : []));

  /** @type {(position: Position, from: number) => Exclude<Move, "pass">[]} */
  function movesFrom({ board, turn }, from) {
    if (board[from] !== turn) return [];
    return directions.flatMap(([across, up]) => {
      const ahead = ray(from, across, up);
      const distance = [from, ...ahead, ...ray(from, -across, -up)].filter((square) => board[square]).length;
      const to = ahead[distance - 1];
      const blocked = ahead.slice(0, distance - 1).some((square) => board[square] === opponent(turn));
      return to === undefined || blocked || board[to] === turn ? [] : [{ from, to, captures: board[to] !== null }];
    });
  }

  /** @param {Position} position */
  const moves = (position) => pieces(position, position.turn).flatMap((from) => movesFrom(position, from));

  /** @type {(position: Position, move: Move) => Position} */
  function play({ board, turn }, move) {
    const next = { board: [...board], turn: opponent(turn) };
    if (move !== "pass") {
      next.board[move.from] = null;
      next.board[move.to] = turn;
    }
    return next;
  }

  /** @type {(position: Position, square: number) => number[]} */
  const friendsBeside = ({ board }, square) =>
    directions.map(([across, up]) => ray(square, across, up)[0]).filter((next) => board[next] === board[square]);

  /** @type {(position: Position, side: Side) => boolean} */
  function connected(position, side) {
    const all = pieces(position, side);
    const group = new Set(all.slice(0, 1));
    for (const square of group) friendsBeside(position, square).forEach((next) => group.add(next));
    return group.size === all.length;
  }

  /**
   * How the board ends the game, or null while it goes on.
   * @type {(position: Position, settings: Settings) => Ending | null}
   */
  function ending(position, settings) {
    const mover = opponent(position.turn);
    const [winner, alsoConnected] = [mover, position.turn].filter((side) => connected(position, side));
    if (alsoConnected) return { winner: settings.simultaneous === "draw" ? null : mover, reason: "simultaneous" };
    if (winner) return { winner, reason: pieces(position, winner).length === 1 ? "last-piece" : "connection" };
    if (moves(position).length > 0) return null;
    if (settings.blocked === "pass" && moves(play(position, "pass")).length > 0) return null;
    return { winner: settings.blocked === "loss" ? mover : null, reason: "blocked" };
  }

  /** @type {(game: Game) => Scene} */
  function scene(game) {
    const position = game.moves.map(parseMove).reduce(play, parseFEN(game.start));
    const { turn } = position;
    const shown = { size: 8, squares: position.board.map((owner) => owner?.[0] ?? ".").join(""), turn, last: game.moves.at(-1) };
    const end = ending(position, game.rules);
    if (!end) {
      const legal = moves(position).map(moveName);
      return { ...shown, status: `${sideNames[turn]} to move`, legal: legal.length > 0 ? legal : ["pass"] };
    }
    const why = { simultaneous: "both sides are connected", blocked: "there is no move" }[end.reason] ?? "all in one group";
    const status = `${end.winner ? `${sideNames[end.winner]} wins` : "Drawn"}: ${why}`;
    return { ...shown, status, result: end.winner ?? "draw", joined: [turn, opponent(turn)].filter((side) => connected(position, side)) };
  }

  return { moveName, parseMove, parseFEN, moves, play, ending, scene };
})();
