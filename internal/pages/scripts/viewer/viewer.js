// Steps through a game, and lets the visitor try a line of their own from any position.
class Viewer {
  /** @type {Viewer | undefined} The one that the keys work, on a page with several. */
  static active;

  /** How many of the game's moves are on the board. */
  ply = 0;
  /** @type {string[]} Moves that were not played, which follow those. */
  line = [];
  /** How many of the line's moves are on the board. */
  depth = 0;
  /** Counts the changes, so that a late answer about an earlier position can be told. */
  version = 0;
  lineLabel = "Your line";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.list = new MoveList(find(root, ".moves", HTMLElement), (ply) => this.goTo(ply));
    /** @type {Game} */
    this.game = { ...JSON.parse(root.dataset.game ?? "{}"), moves: this.list.moves };
    /** @type {Scene[]} Those that are known without the referee, by ply. */
    this.recorded = root.dataset.scenes ? Viewer.unpack(root.dataset.scenes, this.game.moves) : [];
    this.board = new Board(find(root, ".stage", HTMLElement), { onMove: (move) => this.play(move), findLegal: () => this.findLegal() });

    /** @type {Record<string, () => void>} By the data-action of their buttons. */
    this.actions = {
      first: () => this.goTo(0),
      back: () => this.step(-1),
      next: () => this.step(1),
      last: () => this.goTo(this.game.moves.length),
      leave: () => this.board.cancel() || this.goTo(this.ply),
      flip: () => {
        this.board.flipped = !this.board.flipped;
        this.board.draw();
      },
    };
    this.listen();
    root.classList.add("live");
  }

  /**
   * Reads what replay.go writes for a game that Rules cannot judge.
   * @type {(json: string, moves: string[]) => Scene[]}
   */
  static unpack(json, moves) {
    /** @type {{start: Scene, squares: Record<number, string>, turns: Record<number, string[]>, end: Scene}} */
    const { start, squares, turns, end } = JSON.parse(json);
    const scenes = [start];
    for (let ply = 1; ply <= moves.length; ply++) {
      let scene = Scenes.preview(scenes[ply - 1], moves[ply - 1]);
      for (const change of squares[ply]?.split(" ") ?? []) scene = Scenes.put(scene, change.slice(0, -1), change.slice(-1));
      const [status, army] = turns[ply] ?? [scenes[ply - 4].status, scenes[ply - 4].army];
      scenes.push({ ...scene, turn: Scenes.opponent(scene.turn), status, army: army || undefined });
    }
    scenes[moves.length] = end;
    return scenes;
  }

  listen() {
    this.root.addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("button") : null;
      if (!button || button.ariaDisabled === "true") return;
      const { action, ply, line, label } = button.dataset;
      if (action) this.actions[action]();
      else if (line) this.showLine(Number(ply), line.split(" "), label);
      else if (ply) this.goTo(Number(ply));
    });
    Viewer.active ??= this;
    for (const type of ["pointerdown", "focusin"]) this.root.addEventListener(type, () => (Viewer.active = this));
    addEventListener("keydown", (event) => {
      const ends = this.game.moves.length > 0 ? { Home: "first", End: "last" } : {};
      const action = new Map(Object.entries({ ...ends, ArrowLeft: "back", ArrowRight: "next", Escape: "leave", f: "flip" })).get(event.key);
      const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
      if (!action || Viewer.active !== this || typing || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.actions[action]();
    });
  }

  /** @returns {Side} */
  get firstSide() {
    return this.game.start.split(" ")[1] === "w" ? "black" : "white";
  }

  /** The game as far as the board shows it. */
  get shown() {
    return { ...this.game, moves: [...this.game.moves.slice(0, this.ply), ...this.line.slice(0, this.depth)] };
  }

  get atEnd() {
    return this.depth === 0 && this.ply === this.game.moves.length;
  }

  /**
   * Replaces the game's moves, and shows the position after some of them.
   * @param {string[]} moves
   */
  setMoves(moves, ply = moves.length) {
    this.game = { ...this.game, moves };
    this.list.set(moves, this.firstSide);
    return this.goTo(ply);
  }

  /** @param {number} ply */
  goTo(ply) {
    return this.showLine(ply, []);
  }

  /**
   * @param {number} ply
   * @param {string[]} line
   */
  showLine(ply, line, lineLabel = "Your line", depth = Math.min(line.length, 1)) {
    Object.assign(this, { ply, line, depth, lineLabel });
    return this.show();
  }

  /** @param {1 | -1} plies */
  step(plies) {
    const depth = Math.min(this.depth + plies, this.line.length);
    if (this.depth === 0) this.goTo(Math.max(0, Math.min(this.ply + plies, this.game.moves.length)));
    else this.showLine(this.ply, depth > 0 ? this.line : [], this.lineLabel, depth);
  }

  /** @param {string} move One that the visitor has made on the board. */
  play(move) {
    this.showLine(this.ply, [...this.line.slice(0, this.depth), move], undefined, this.depth + 1);
  }

  async findLegal() {
    if (!this.game.plain && !Engine.referee.worker) this.board.say("Loading the referee…");
    return (await Engine.scene(this.shown)).legal ?? [];
  }

  findScene() {
    return Engine.scene(this.shown);
  }

  async show() {
    const version = ++this.version;
    try {
      const scene = (this.depth === 0 && this.recorded[this.ply]) || (await this.findScene());
      if (version === this.version) this.draw(scene);
    } catch (error) {
      this.fail(error);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    this.board.say(error instanceof Error ? error.message : String(error));
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { ply, depth, line, root } = this;
    root.classList.toggle("trying", depth > 0);
    const words = line.slice(0, depth).map((move, i) => {
      const number = this.number(ply + i + 1);
      return i === 0 || number.endsWith(".") ? `${number}\u00a0${move}` : move;
    });
    const ownLine = find(root, ".own-line", HTMLElement);
    ownLine.replaceChildren(element("b", {}, `${this.lineLabel}:`), " ", words.join(" "));
    ownLine.scrollLeft = ownLine.scrollWidth;

    const atStart = ply === 0 && depth === 0;
    const idle = { first: atStart, back: atStart, next: depth > 0 ? depth === line.length : this.atEnd, last: this.atEnd };
    for (const [action, is] of Object.entries(idle)) this.button(action).ariaDisabled = String(is);
    this.list.mark(ply);
    this.board.show(scene, this.showing(scene));
  }

  /**
   * @param {Scene} scene
   * @returns {Showing}
   */
  showing(scene) {
    const state = (this.atEnd && this.root.dataset.result) || scene.status;
    return { caption: scene.last && this.depth === 0 ? `${this.number(this.ply)} ${scene.last} · ${state}` : state };
  }

  /** @param {number} ply */
  number(ply) {
    return MoveList.number(ply, this.firstSide);
  }

  /** @param {string} action */
  button(action) {
    return find(this.root, `[data-action="${action}"]`, HTMLButtonElement);
  }
}
