/**
 * The moves that can be tried at one point: see Turn in the Go package study.
 * @typedef {{right: {move: string, reply?: string, next?: Turn}[], slower?: string[], refuted?: Record<string, string[]>}} Turn
 */

// The viewer's game is the part of a solution that has been found. A wrong move is only a line.
class Puzzle extends Viewer {
  /** How long a move stands before the board answers it, in milliseconds. */
  static pause = 450;

  /** There has been a wrong move, a hint, or a look at the solution. */
  helped = false;
  /** The first hint rings the piece, and the second draws its move. */
  hints = 0;
  /** @type {string | undefined} The last word on the visitor's move. */
  verdict;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    /** @type {{id: string, kind: string, task: string, moves: number, ply: number, turn: Turn}} */
    this.puzzle = JSON.parse(root.dataset.puzzle ?? "");
    /** @type {Turn | undefined} What may be played next; none while the board answers, or at the end. */
    this.turn = this.puzzle.turn;
    this.feedback = find(root, ".feedback", HTMLElement);
    this.solution = find(root, ".solution", HTMLDetailsElement);
    this.solution.addEventListener("toggle", () => this.solution.open && this.reveal());
    this.actions.hint = () => this.hint();
    this.actions.retry = () => this.retry();
    this.button("leave").textContent = "Try again";
    const source = root.querySelector(".source");
    if (source instanceof HTMLAnchorElement) source.hash = String(this.puzzle.ply);
    this.retry();
  }

  retry() {
    clearTimeout(this.timer);
    Object.assign(this, { turn: this.puzzle.turn, hints: 0 });
    this.solution.open = false;
    const before = { solved: "You have solved this one before.", helped: "You have solved this one before, with help.", tried: undefined };
    this.tell("open", "Your turn", before[Saved.puzzles()[this.puzzle.id]] ?? "Drag a piece, or pick it and then its square.");
    this.setMoves([]);
  }

  /** @param {string} move */
  play(move) {
    const { turn } = this;
    if (!turn || !this.atEnd) return super.play(move);
    const answer = turn.right.find((right) => right.move === move);
    if (!answer) return this.refuse(move, turn);
    Object.assign(this, { turn: undefined, hints: 0 });
    const { reply, next } = answer;
    if (reply) this.tell("right", "Right", "Keep going.");
    else this.finish();
    this.setMoves([...this.game.moves, move]);
    if (!reply) return;
    this.timer = setTimeout(() => {
      this.turn = next;
      if (!next) this.finish();
      this.setMoves([...this.game.moves, reply]);
    }, Puzzle.pause);
  }

  /** @type {(move: string, turn: Turn) => void} */
  refuse(move, turn) {
    const left = this.puzzle.moves - this.game.moves.length / 2;
    const refutation = turn.refuted?.[move] ?? [];
    if (turn.slower?.includes(move)) {
      this.tell("slower", "A slower win", `${move} also wins, but not in ${left}. Find the quicker way.`);
    } else {
      this.helped = true;
      this.record("tried");
      this.tell("wrong", "Not that one", this.puzzle.kind === "defence" ? `${move} loses.` : `${move} does not win in ${left}.`);
    }
    this.showLine(this.ply, [move, ...refutation], "Your try");
    this.playOut(refutation.length === 0);
  }

  /**
   * Shows how a try is punished. One with nothing to show is taken back.
   * @param {boolean} takeBack
   */
  playOut(takeBack) {
    const { version } = this;
    this.timer = setTimeout(() => {
      if (version !== this.version) return; // the visitor has taken over
      if (takeBack) return void this.goTo(this.ply);
      this.step(1);
      if (this.depth < this.line.length) this.playOut(false);
    }, 2 * Puzzle.pause);
  }

  finish() {
    this.record(this.helped ? "helped" : "solved");
    const count = Object.values(Saved.puzzles()).filter((state) => state !== "tried").length;
    this.tell("solved", this.helped ? "Solved, with help" : "Solved", count > 1 ? `That makes ${count}.` : "Well done.");
  }

  /** @param {"solved" | "helped" | "tried"} state A puzzle keeps the best that it has had. */
  record(state) {
    const [states, order] = [Saved.puzzles(), ["tried", "helped", "solved"]];
    if (order.indexOf(state) > order.indexOf(states[this.puzzle.id])) Saved.set("puzzles", { ...states, [this.puzzle.id]: state });
  }

  hint() {
    const move = this.turn?.right[0].move;
    if (!move) return;
    Object.assign(this, { helped: true, hints: this.hints + 1 });
    this.tell("open", "Hint", this.hints === 1 ? `Move the piece on ${Scenes.parts(move).from}.` : `Play ${move}.`);
    this.goTo(this.game.moves.length);
  }

  reveal() {
    if (this.root.dataset.state === "solved") return;
    clearTimeout(this.timer);
    Object.assign(this, { helped: true, turn: undefined });
    this.record("tried");
    this.tell("shown", "The solution", "Step through it with the arrows.");
    this.setMoves((this.solution.dataset.moves ?? "").split(" "), 1);
  }

  /** @type {(state: string, heading: string, words: string) => void} */
  tell(state, heading, words) {
    this.root.dataset.state = state;
    this.verdict = `${heading}. ${words}`;
    this.feedback.replaceChildren(element("b", {}, heading), element("span", {}, words));
  }

  /** @param {Scene} scene */
  showing(scene) {
    const { state } = this.root.dataset;
    if (state === "shown" || (state === "solved" && !this.atEnd)) return super.showing(scene);
    const right = this.atEnd ? this.turn?.right[0].move : undefined;
    return {
      caption: state === "open" && this.hints === 0 ? this.puzzle.task : this.verdict,
      locked: state !== "solved" && !right,
      wrong: state === "wrong" && this.depth === 1,
      advice: [undefined, Scenes.parts(right).from, right][Math.min(this.hints, 2)],
    };
  }
}

new Puzzle(find(document, ".viewer", HTMLElement));
