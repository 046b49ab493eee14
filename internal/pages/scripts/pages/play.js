/** @typedef {{side: Side, level: number, seed: number, given: number, resigned?: boolean}} Terms Given moves came with the position. */

// A game against the computer. The referee has a worker of its own, so it answers during a search.
class Match extends Viewer {
  static hintLevel = 6;
  /** The least time that the computer seems to think, in milliseconds, so that its move can be seen. */
  static pause = 350;

  computer = new Engine();
  /** @type {Terms | undefined} None while the form is open. */
  terms;
  /** @type {Scene | undefined} After the game's last move. */
  latest;
  /** @type {string | undefined} */
  hint;
  /** Counts the positions, so that a late answer about an earlier one can be told. */
  position = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    this.form = new MatchForm(find(root, "form", HTMLFormElement), () => this.preview());
    this.form.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.begin();
    });
    Object.assign(this.actions, {
      undo: () => this.undo(),
      hint: () => this.suggest(),
      resign: () => this.terms && this.update(this.game.moves, { ...this.terms, resigned: true }),
      again: () => this.preview(),
      download: () => this.download(),
    });
    const saved = Saved.get("match");
    const resume = find(root, ".resume", HTMLButtonElement);
    resume.hidden = !saved?.terms;
    resume.addEventListener("click", () => {
      const { game, terms } = Saved.get("match") ?? saved;
      Object.assign(this, { game, recorded: [] });
      this.update(game.moves, terms);
    });
    this.preview();
  }

  /** Opens the form, beside the position that it would start from. */
  preview() {
    this.interrupt();
    const { game, scene } = this.form.choice;
    Object.assign(this, { terms: undefined, game, recorded: scene ? [scene] : [] });
    this.root.dataset.state = "choosing";
    this.setMoves(game.moves);
  }

  /**
   * @param {Side} side
   * @param {string[]} first The visitor's first move, if they have made it already.
   */
  begin(side = this.form.side, first = []) {
    const { moves } = this.game;
    this.recorded = [];
    this.update([...moves, ...first], { side, level: this.form.level, seed: Math.floor(Math.random() * 2 ** 32), given: moves.length });
    scrollTo({ top: 0 }); // the form may have been scrolled to
  }

  interrupt() {
    this.computer.stop();
    Object.assign(this, { hint: undefined, latest: undefined });
    return ++this.position;
  }

  /** @param {string} move */
  play(move) {
    if (!this.terms && this.atEnd) this.begin(this.board.scene.turn, [move]);
    else if (this.terms && this.atEnd && !this.outcome) this.update([...this.game.moves, move], this.terms);
    else super.play(move);
  }

  /**
   * Takes the game to a new position, and lets the computer answer if it is its turn.
   * @type {(moves: string[], terms: Terms) => Promise<void>}
   */
  async update(moves, terms) {
    const [position, game] = [this.interrupt(), { ...this.game, moves }];
    try {
      if (!Engine.referee.worker) this.board.say("Loading the computer…");
      const latest = await Engine.referee.ask("scene", game);
      if (position !== this.position) return;
      Object.assign(this, { latest, terms });
      Saved.set("match", this.outcome ? null : { game, terms });
      this.describe(terms);
      await this.setMoves(moves);
      if (position !== this.position || this.outcome || latest.turn === terms.side) return;
      const pause = new Promise((resolve) => setTimeout(resolve, Match.pause));
      const [move] = await Promise.all([this.computer.ask("move", game, terms), pause]);
      if (position === this.position) await this.update([...moves, move], terms);
    } catch (error) {
      if (position === this.position) this.fail(error);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    this.board.show(this.board.scene);
    super.fail(error);
    find(this.root, ".trouble", HTMLElement).textContent = this.board.commentary.textContent;
  }

  /** How the game ended, if it has. */
  get outcome() {
    const { latest, terms } = this;
    if (terms?.resigned) return "You resigned.";
    if (latest?.repeated) return "Drawn by repetition.";
    if (!latest?.result) return undefined;
    const cheer = latest.result === "draw" ? "" : latest.result === terms?.side ? "You win! " : "The computer wins. ";
    return `${cheer}${latest.status}.`;
  }

  /** @param {Terms} terms */
  describe({ side, level }) {
    const { root, outcome } = this;
    root.dataset.state = outcome ? "over" : "playing";
    find(root, ".trouble", HTMLElement).textContent = "";
    find(root, ".resume", HTMLButtonElement).hidden = !!outcome;
    find(root, `[data-seat="${side}"]`, HTMLElement).textContent = "You";
    find(root, `[data-seat="${Scenes.opponent(side)}"]`, HTMLElement).textContent = `Computer, level ${level}`;
    find(root, ".verdict", HTMLElement).textContent = outcome ?? "";
  }

  /** The number of plies before the visitor's last move, if they have made one. */
  get beforeOwnMove() {
    const { terms, game } = this;
    const ply = game.moves.length - ((game.moves.length % 2 === 0) === (terms?.side === this.firstSide) ? 2 : 1);
    return terms && ply >= terms.given ? ply : undefined;
  }

  undo() {
    const { terms, game, beforeOwnMove } = this;
    if (terms?.resigned) this.update(game.moves, { ...terms, resigned: false });
    else if (terms && beforeOwnMove !== undefined) this.update(game.moves.slice(0, beforeOwnMove), terms);
  }

  async suggest() {
    const { position, game, terms } = this;
    await this.goTo(game.moves.length);
    this.board.say("Looking for a good move…");
    try {
      const move = await this.computer.ask("move", game, { ...terms, level: Match.hintLevel });
      if (position !== this.position) return;
      this.hint = move;
      this.show();
    } catch (error) {
      if (position === this.position) this.fail(error);
    }
  }

  async download() {
    const { game, terms } = this;
    const [black, white] = ["black", "white"].map((side) => (side === terms?.side ? "Visitor" : `Computer, level ${terms?.level}`));
    const record = await Engine.referee.ask("record", game, { black, white, resigner: terms?.resigned ? terms.side : "" });
    const href = URL.createObjectURL(new Blob([record], { type: "application/octet-stream" }));
    element("a", { href, download: "game.pgn" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {Scene} scene */
  showing(scene) {
    const { terms, outcome, hint } = this;
    const ownTurn = !outcome && this.latest?.turn === terms?.side;
    this.button("undo").ariaDisabled = String(!terms?.resigned && this.beforeOwnMove === undefined);
    this.button("hint").ariaDisabled = String(!ownTurn);
    if (!terms || !this.atEnd) return { ...super.showing(scene), locked: !!terms && !outcome };
    if (outcome) return { caption: outcome };
    const invitation = hint ? `Try ${hint}` : `Your turn: ${scene.status}`;
    return { caption: ownTurn ? invitation : "The computer is thinking…", premover: terms.side, advice: hint };
  }
}

new Match(find(document, ".viewer", HTMLElement));
