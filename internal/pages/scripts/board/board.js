/**
 * @typedef {object} BoardOptions
 * @property {(move: string) => void} onMove Gets a legal move, which the board already shows as played.
 * @property {() => Promise<string[]>} [findLegal] For scenes that come without their legal moves.
 * @property {boolean} [confirm] A move waits for a press on Confirm.
 */

/**
 * @typedef {object} Showing
 * @property {string} [caption] Said in place of the scene's status.
 * @property {boolean} [locked] Nothing can be moved.
 * @property {Side} [premover] The visitor's side. On the other's turn, they may queue one move.
 * @property {string} [advice] A move to draw as an arrow, or a square to ring.
 * @property {boolean} [wrong] The last move is marked as a wrong one.
 */

// Lets a visitor choose one of a scene's legal moves, in any variation.
class Board {
  static contents = new Map(Object.entries({
    ".": "empty", b: "black", w: "white", B: "black with a diamond", W: "white with a diamond", "*": "hole", o: "black hole",
  }));

  /** White's side of the board is at the bottom. */
  flipped = false;
  /** @type {Scene} */
  scene = { size: 0, squares: "", turn: "black", status: "" };
  /** @type {Showing} */
  showing = {};
  /** @type {string | undefined} The square of the piece that has been picked. */
  selected;
  /** @type {string | undefined} A move that still needs its drop, or its confirmation, or its answer. */
  chosen;
  /** @type {string | undefined} */
  premove;
  sent = false;

  /**
   * @param {HTMLElement} stage Holds a .board and a .prompt.
   * @param {BoardOptions} options
   */
  constructor(stage, options) {
    this.options = options;
    this.diagram = new Diagram(find(stage, ".board svg", SVGSVGElement));
    this.commentary = find(stage, ".commentary", HTMLElement);
    this.offers = find(stage, ".prompt", HTMLElement).appendChild(element("span", { className: "buttons offers" }));
    this.squares = new Squares(find(stage, ".board", HTMLElement), {
      press: (square) => this.whenReady(() => this.press(square)),
      lift: (square) => this.whenReady(() => this.select(square)),
      carry: (square, event, over) => this.diagram.hold(square, event, over),
      land: (over) => this.whenReady(() => this.land(over)).finally(() => this.diagram.release()),
    });
  }

  /**
   * @param {Scene} scene
   * @param {Showing} showing
   */
  show(scene, showing = {}) {
    const { premove, selected } = this;
    const moved = scene.squares !== this.scene.squares || scene.turn !== this.scene.turn;
    if (moved || this.sent || showing.locked) this.chosen = undefined;
    Object.assign(this, { scene, showing, sent: false });
    // A piece that was picked up for a premove stays in the hand when the opponent moves.
    if (!selected || !this.canMove(selected) || (moved && !showing.premover)) this.selected = undefined;
    if (!this.waiting) this.premove = undefined;
    const due = premove && !this.premove && !showing.locked && this.stepBetween(Scenes.parts(premove));
    if (due) this.choose(due, false);
    else this.draw();
  }

  /** @param {string} words */
  say(words) {
    if (this.commentary.textContent !== words) this.commentary.textContent = words;
  }

  /** Forgets a move that is half made, and reports whether there was one. */
  cancel() {
    if (this.sent || !(this.selected ?? this.chosen ?? this.premove)) return false;
    this.selected = this.chosen = this.premove = undefined;
    this.draw();
    return true;
  }

  get waiting() {
    const { premover, locked } = this.showing;
    return !!premover && !locked && premover !== this.scene.turn && !this.scene.result;
  }

  get legal() {
    return this.showing.locked || this.waiting ? [] : (this.scene.legal ?? []);
  }

  /** The legal moves, without their drops. */
  get steps() {
    return [...new Set(this.legal.map((move) => move.split("@")[0]))];
  }

  get selectedSteps() {
    return this.steps.filter((step) => this.selected && Scenes.parts(step).from === this.selected);
  }

  /** The squares on which the chosen move may drop a piece. */
  get drops() {
    return this.legal.filter((move) => move.startsWith(`${this.chosen}@`)).map((move) => move.split("@")[1]);
  }

  /** @param {{from?: string, to?: string}} squares */
  stepBetween({ from, to }) {
    return this.steps.find((step) => from && Scenes.parts(step).from === from && Scenes.parts(step).to === to);
  }

  /** @param {string} square */
  canMove(square) {
    const { scene } = this;
    if (this.showing.locked || scene.result || this.chosen) return false;
    if (this.waiting) return Scenes.owner(scene, square) === this.showing.premover;
    return Scenes.at(scene, square) === (scene.army ?? scene.turn[0]);
  }

  /**
   * Acts once the legal moves are known, unless the scene has changed by then.
   * @param {() => void} act
   */
  async whenReady(act) {
    const { scene } = this;
    if (this.sent || this.showing.locked) return;
    try {
      if (!scene.legal && !scene.result && this.options.findLegal) scene.legal = await this.options.findLegal();
    } catch (error) {
      return this.say(error instanceof Error ? error.message : String(error));
    }
    if (scene === this.scene) act();
  }

  /** @param {string} square */
  press(square) {
    if (this.scene.result) return this.say("The game is over here. Step back to try a move.");
    if (this.drops.includes(square)) return this.choose(`${this.chosen}@${square}`);
    if (this.chosen || this.premove) return void this.cancel();
    if (this.moveTo(square)) return;
    this.select(square === this.selected ? undefined : square);
    if (Scenes.owner(this.scene, square) && !this.canMove(square) && !this.waiting) {
      this.say(this.scene.army ? this.scene.status : `It is ${Scenes.sideNames[this.scene.turn]}’s move.`);
    }
  }

  /** @param {string} [square] */
  select(square) {
    this.selected = square && this.canMove(square) ? square : undefined;
    this.premove = undefined;
    this.draw();
  }

  /** @param {string} [square] */
  land(square) {
    if (square !== this.selected && !(square && this.moveTo(square))) this.select(undefined);
  }

  /**
   * Moves the selected piece, or queues its move, and reports whether it could.
   * @param {string} to
   */
  moveTo(to) {
    const from = this.selected;
    const step = this.stepBetween({ from, to });
    if (step) this.choose(step);
    if (step || !from || !this.waiting || this.canMove(to)) return !!step;
    const [start, end] = [Scenes.place(from), Scenes.place(to)];
    const [across, up] = [Math.abs(end.file - start.file), Math.abs(end.rank - start.rank)];
    if (across !== 0 && up !== 0 && across !== up) return false;
    Object.assign(this, { premove: `${from}-${to}`, selected: undefined });
    this.draw();
    return true;
  }

  /** @param {string} move */
  choose(move, confirm = this.options.confirm) {
    Object.assign(this, { chosen: move, selected: undefined, sent: !confirm && this.legal.includes(move) });
    this.draw();
    if (this.sent) this.options.onMove(move);
  }

  draw() {
    const { selected, premove, chosen, selectedSteps: options, drops } = this;
    const scene = chosen ? Scenes.preview(this.scene, chosen) : this.scene;
    const { advice, wrong } = this.sent ? {} : this.showing;
    const targets = [...options.map((step) => Scenes.parts(step).to), ...drops];
    this.diagram.draw(scene, this.flipped, { selected, options, premove, advice, wrong });
    if (drops.length > 0) this.squares.grid.dataset.dropping = Scenes.opponent(scene.turn);
    else delete this.squares.grid.dataset.dropping;
    this.squares.update(scene.size, this.flipped, (square) => {
      const target = targets.includes(square);
      const words = [square, Board.contents.get(Scenes.at(scene, square)), ...(target ? [chosen ? "drop here" : "move here"] : [])];
      return { words: words.join(", "), selected: square === selected, movable: this.canMove(square), target };
    });
    const { words, offers = {} } = this.prompt();
    this.say(words);
    const hadFocus = this.offers.contains(document.activeElement);
    this.offers.replaceChildren(...Object.entries(offers).map(([label, onclick], i) =>
      element("button", { type: "button", className: i === 0 && label !== "Cancel" ? "primary" : "", onclick }, label)));
    const confirms = "Confirm" in offers && (hadFocus || this.squares.grid.contains(document.activeElement));
    if (confirms) find(this.offers, "button", HTMLElement).focus();
    else if (hadFocus) this.squares.buttons.find((button) => button.tabIndex === 0)?.focus();
  }

  /**
   * What to say under the board, and the buttons to offer there.
   * @returns {{words: string, offers?: Record<string, () => void>}}
   */
  prompt() {
    const { selected, chosen, premove, scene, selectedSteps } = this;
    const caption = this.showing.caption ?? scene.status;
    const Cancel = () => this.cancel();
    if (this.sent) return { words: chosen ?? "" };
    if (premove) return { words: `Premove: ${premove}`, offers: { Cancel } };
    if (this.drops.length > 0) return { words: `Now drop a ${Scenes.opponent(scene.turn)} piece on an empty square.`, offers: { Cancel } };
    if (chosen) return { words: `Play ${chosen}?`, offers: { Confirm: () => this.choose(chosen, false), Cancel } };
    if (this.steps[0] === "pass") return { words: `${Scenes.sideNames[scene.turn]} has no move.`, offers: { Pass: () => this.choose("pass") } };
    if (!selected || this.waiting) return { words: caption };
    if (selectedSteps.length === 0) return { words: `${selected} cannot move.` };
    const targets = selectedSteps.flatMap((step) => Scenes.parts(step).to ?? []);
    if (targets.length > 0) return { words: `${selected} can move to ${targets.sort().join(", ")}.` };
    return { words: `${selected} has no move, so it may leave the game.`, offers: { Exit: () => this.choose(selectedSteps[0]) } };
  }
}
