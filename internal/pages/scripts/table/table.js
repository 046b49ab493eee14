// A game on the server, for a player or a spectator. Every scene and legal move comes from there.
class Table extends Viewer {
  /** How long to wait before sending a move again, in milliseconds. */
  static retry = 1000;

  /** @type {State | undefined} */
  state;
  /** @type {{move: string, scene: Scene} | undefined} The player's move, until the server has it. */
  pending;
  /** When the last position arrived, by performance.now. */
  since = 0;
  title = document.title;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    this.path = `games/${root.dataset.number}`;
    this.seats = [new Seat(root, "black"), new Seat(root, "white")];
    this.choices = new Choices(this);
    this.board.flipped = root.dataset.side === "white";
    this.talk = root.dataset.side ? new Talk(this) : undefined;
    this.plans = root.dataset.side ? new Plans(this) : undefined;
    this.actions.leave = () => this.board.cancel() || this.leave();
    this.actions.flip = () => {
      root.classList.toggle("flipped", (this.board.flipped = !this.board.flipped));
      this.board.draw();
    };
    this.actions.mute = () => this.setMuted(!Sound.muted);
    this.setMuted(Sound.muted);
    new Feed(this.path, {
      onValue: (state, first) => this.update(state, first),
      urgent: () => !!this.state?.you && this.state.live && !States.ended(this.state),
      resumed: "Connected again.",
    });
  }

  /** @param {boolean} muted */
  setMuted(muted) {
    Sound.muted = muted;
    this.button("mute").ariaPressed = String(muted);
  }

  leave() {
    if (this.plans) this.plans.end();
    else this.goTo(this.game.moves.length);
  }

  /**
   * @param {State} state
   * @param {boolean} certain It cannot have been overtaken by a newer one.
   */
  update(state, certain = false) {
    const before = this.state;
    if (before && state.revision < before.revision && !certain) return;
    const moved = String(state.moves) !== String(before?.moves);
    const ended = !!before && States.ended(state) && !States.ended(before);
    this.state = state;
    if (moved || !States.inPlay(state)) this.pending = this.choices.doubt = undefined;
    if (moved) this.since = performance.now();
    for (const seat of this.seats) seat.update(state);
    this.plans?.update(state);
    if (state.you) this.talk?.update(state.you);
    this.root.dataset.rematch = String(state.you?.rematch?.challenge ?? "");
    document.title = `${state.you?.to_move && States.inPlay(state) ? "Your move · " : ""}${state.black_name} – ${state.white_name} · ${this.title}`;
    if (before) this.signal(before, state, moved, ended);

    // A spectator who is looking back stays there. A player is brought to their move.
    const corrected = this.game.moves.some((move, i) => move !== state.moves[i]);
    const follows = this.ply === this.game.moves.length || corrected || state.you?.to_move;
    if (corrected) this.recorded.length = 0;
    this.recorded[state.moves.length] = { ...state.scene, legal: state.legal };
    this.game.start = state.start;
    if (moved) this.setMoves(state.moves, follows ? state.moves.length : this.ply);
    else if (this.depth > 0 && !this.plans?.making) this.leave();
    else this.show();
  }

  /** @type {(before: State, now: State, moved: boolean, ended: boolean) => void} */
  signal(before, now, moved, ended) {
    const rematch = now.you?.rematch?.game;
    if (rematch && !before.you?.rematch?.game) Summons.go(rematch);
    else if (ended) Sound.play("end");
    else if (now.you?.to_move && (moved || !before.you?.to_move)) Sound.play("turn");
    else if (now.you?.draw === "accept" && before.you?.draw !== "accept") Sound.play("call");
    else if (moved && !now.you) Sound.play("moved");
    if (before.you?.draw === "offered" && now.you?.draw !== "offered" && !States.ended(now)) {
      Notices.show("draw", "Your offer of a draw was declined.", { seconds: 4 });
    }
  }

  /**
   * Asks for a change to the game, and reports whether it was made.
   * @type {(action: string, fields?: object, method?: "POST" | "DELETE") => Promise<boolean>}
   */
  async request(action, fields, method) {
    const state = await Api.attempt(`${this.path}/${action}`, fields, method);
    if (state) this.update(state);
    return !!state;
  }

  /** @param {string} move */
  play(move) {
    if (this.plans?.making) return super.play(move);
    const { scene } = this.board;
    // The move is shown at once, so that the next can be queued before the server answers.
    this.pending = { move, scene: { ...Scenes.preview(scene, move), turn: Scenes.opponent(scene.turn), legal: [] } };
    this.send(this.pending, { move, ply: this.game.moves.length + 1, think_ms: Math.round(performance.now() - this.since) });
    Sound.play("moved");
    this.show();
  }

  /**
   * Sends a move until it is stored or refused. The server counts a move once, however often it comes.
   * @type {(pending: object, fields: object) => Promise<void>}
   */
  async send(pending, fields) {
    while (this.pending === pending) {
      try {
        return this.update(await Api.ask("POST", `${this.path}/moves`, fields));
      } catch (error) {
        if (error instanceof Refusal && this.pending === pending) return this.takeBack(error);
        await new Promise((resolve) => setTimeout(resolve, Table.retry));
      }
    }
  }

  /** @param {Refusal} refusal */
  takeBack(refusal) {
    this.pending = undefined;
    this.board.cancel(); // a premove that was to follow it
    Notices.fail(refusal);
    this.show();
  }

  async findScene() {
    const { ply, depth, line, recorded } = this;
    if (depth > 0) return Api.ask("GET", `${this.path}/preview?${new URLSearchParams({ moves: line.slice(0, depth).join(" ") })}`);
    /** @type {Scene[]} */
    const scenes = await Api.ask("GET", `${this.path}/scenes`);
    scenes.slice(0, this.game.moves.length).forEach((scene, i) => (recorded[i] ??= scene));
    return recorded[ply];
  }

  /** @param {unknown} error */
  fail(error) {
    Notices.fail(error);
    this.goTo(this.game.moves.length);
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.board.options.confirm = !this.state?.live && !this.plans?.making;
    super.draw((this.atEnd && this.pending?.scene) || scene);
    this.root.classList.toggle("behind", this.ply < this.game.moves.length);
    this.choices.draw();
  }

  /**
   * @param {Scene} scene
   * @returns {Showing}
   */
  showing(scene) {
    const { state, pending } = this;
    if (!state || this.ply < this.game.moves.length) return { ...super.showing(scene), locked: true };
    if (this.plans?.making) return {};
    const { you, live } = state;
    const caption = pending ? `Sending ${pending.move}…` : States.caption(state);
    if (!you || !States.inPlay(state)) return { caption, locked: true };
    const ownTurn = you.to_move && !pending;
    // On a partner's turn it is the player's side that moves, but not the player.
    return { caption, premover: live ? you.side : undefined, locked: !ownTurn && (!live || scene.turn === you.side) };
  }
}

new Table(find(document, ".table", HTMLElement));
