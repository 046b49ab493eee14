/** @typedef {"black" | "white"} Side */

/**
 * What a board shows at one moment. The Go package scene describes each field.
 * @typedef {object} Scene
 * @property {number} size
 * @property {string} squares
 * @property {Side} turn
 * @property {string} status
 * @property {string} [last]
 * @property {string} [army]
 * @property {Side[]} [joined]
 * @property {string} [result]
 * @property {boolean} [repeated]
 * @property {string[]} [legal]
 */

// Reads scenes and the names of moves. It knows no rule of the game.
class Scenes {
  static sideNames = { black: "Black", white: "White" };

  /** @type {(side: Side) => Side} */
  static opponent = (side) => (side === "black" ? "white" : "black");

  /** @type {(square: string) => {file: number, rank: number}} */
  static place = (square) => ({ file: square.charCodeAt(0) - "a".charCodeAt(0), rank: Number(square.slice(1)) - 1 });

  /** @type {(file: number, rank: number) => string} */
  static square = (file, rank) => "abcdefghijkl"[file] + (rank + 1);

  /** @type {(scene: Scene, square: string) => number} */
  static index({ size }, square) {
    const { file, rank } = Scenes.place(square);
    return rank * size + file;
  }

  /** @type {(scene: Scene, square: string) => string} */
  static at = (scene, square) => scene.squares[Scenes.index(scene, square)];

  /** @type {(scene: Scene, square: string) => Side | undefined} */
  static owner = (scene, square) => /** @type {const} */ (["black", "white"]).find((side) => side[0] === Scenes.at(scene, square).toLowerCase());

  /**
   * The squares that hold one of some letters.
   * @type {(scene: Scene, letters: string) => string[]}
   */
  static holding = ({ size, squares }, letters) =>
    [...squares].flatMap((letter, i) => (letters.includes(letter) ? [Scenes.square(i % size, Math.floor(i / size))] : []));

  /** @type {(scene: Scene, square: string, letter: string) => Scene} */
  static put(scene, square, letter) {
    const i = Scenes.index(scene, square);
    return { ...scene, squares: scene.squares.slice(0, i) + letter + scene.squares.slice(i + 1) };
  }

  /**
   * Takes apart "b1-b3", "g4xg1", "e8-out", "pass" or "b1-b3@e5". The step is what comes before a drop.
   * @type {(move?: string) => {step: string, from?: string, to?: string, drop?: string, captures: boolean}}
   */
  static parts(move = "") {
    const [step, drop] = move.split("@");
    const [from, to] = step.match(/[a-l]\d+/g) ?? [];
    return { step, from, to, drop, captures: step.includes("x") };
  }

  /**
   * Moves the pieces that a move names, to show until the referee has spoken.
   * @type {(scene: Scene, move: string) => Scene}
   */
  static preview(scene, move) {
    const { from, to, drop } = Scenes.parts(move);
    /** @type {Scene} */
    let next = { ...scene, last: move, army: undefined };
    if (from) next = Scenes.put(next, from, ".");
    if (from && to) next = Scenes.put(next, to, Scenes.at(scene, from));
    return drop ? Scenes.put(next, drop, Scenes.opponent(scene.turn)[0]) : next;
  }
}
