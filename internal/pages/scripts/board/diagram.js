/** @typedef {{selected?: string, options?: string[], premove?: string, advice?: string, wrong?: boolean}} Marks */

// Draws scenes in an SVG, with the shapes of diagram.go. A square is 10 units wide.
class Diagram {
  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    svg.setAttribute("aria-hidden", "true"); // the squares' buttons speak for it
    svg.innerHTML = `<g/><g/><g class="position"/><g/><g class="hand"/>`;
    this.layers = [...svg.children];
    /** @type {string[]} What each layer holds. */
    this.drawn = [];
    /** @type {Scene | undefined} */
    this.scene = undefined;
    this.size = 0;
    this.flipped = false;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} flipped
   * @param {Marks} marks
   */
  draw(scene, flipped, marks) {
    const before = scene.size === this.size ? this.scene : undefined;
    Object.assign(this, { scene, flipped, size: scene.size });
    this.svg.setAttribute("viewBox", `0 0 ${scene.size * 10} ${scene.size * 10}`);
    const layers = [
      this.checks(),
      this.tints(scene, marks) + this.ground(scene) + this.coordinates(),
      this.pieces(scene, "black") + this.pieces(scene, "white"),
      (marks.options ?? []).map((move) => this.arrow(move, move.includes("x") ? "arrow takes" : "arrow")).join("") + this.advice(marks.advice),
    ];
    // A layer that has not changed is left alone, so that a piece goes on sliding.
    layers.forEach((shapes, i) => shapes === this.drawn[i] || (this.layers[i].innerHTML = shapes));
    this.drawn = layers;
    if (before) this.animate(before, scene);
  }

  /** @param {string} square */
  centre(square) {
    const { file, rank } = Scenes.place(square);
    const [column, row] = this.flipped ? [this.size - 1 - file, rank] : [file, this.size - 1 - rank];
    return [column * 10 + 5, row * 10 + 5];
  }

  /** @type {(shape: string, square: string) => string} */
  use(shape, square) {
    const [x, y] = this.centre(square);
    return `<use href="#${shape}" x="${x}" y="${y}"/>`;
  }

  /** @type {(kind: string, square?: string) => string} */
  tint(kind, square) {
    if (!square) return "";
    const [x, y] = this.centre(square);
    return `<path class="${kind}" d="M${x - 5} ${y - 5}h10v10h-10z"/>`;
  }

  checks() {
    const side = this.size * 10;
    const ranks = Array.from({ length: this.size }, (_, rank) => `M${(rank % 2) * 10} ${side - 5 - rank * 10}H${side}`);
    return `<path class="light" d="M0 0h${side}v${side}H0z"/><path class="dark" d="${ranks.join("")}"/>`;
  }

  coordinates() {
    const labels = Array.from({ length: this.size }, (_, i) => {
      const square = Scenes.square(i, i);
      const [x, y] = this.centre(square);
      return `<text x="${x + 3.4}" y="${this.size * 10 - 0.6}">${square[0]}</text><text x=".4" y="${y - 3}">${i + 1}</text>`;
    });
    return labels.join("");
  }

  /** @type {(scene: Scene, marks: Marks) => string} */
  tints(scene, { selected, premove, wrong }) {
    const [last, queued] = [Scenes.parts(scene.last), Scenes.parts(premove)];
    const kind = wrong ? "last wrong" : "last";
    return this.tint(kind, last.from) + this.tint(last.captures ? `${kind} capture` : kind, last.to) + this.tint("dropped", last.drop) +
      this.tint("premove", queued.from) + this.tint("premove", queued.to) + this.tint("selected", selected);
  }

  /** @param {Scene} scene */
  ground(scene) {
    /** @type {(shape: string, letters?: string) => string[]} */
    const under = (shape, letters = "") => Scenes.holding(scene, letters).map((square) => this.use(shape, square));
    const { from, to = from } = Scenes.parts(scene.last);
    const departed = to && !Scenes.owner(scene, to) ? [this.use("departed", to)] : [];
    return [...under("hole", "*"), ...under("vortex", "o"), ...under("ready", scene.army), ...departed].join("");
  }

  /** @type {(scene: Scene, side: Side) => string} */
  pieces(scene, side) {
    const squares = Scenes.holding(scene, side[0] + side[0].toUpperCase());
    const discs = squares.map((square) => this.use(this.shape(square), square));
    return `${scene.joined?.includes(side) ? this.links(squares) : ""}<g class="${side}">${discs.join("")}</g>`;
  }

  /** @param {string} square */
  shape(square) {
    return this.scene && "BW".includes(Scenes.at(this.scene, square)) ? "marked-piece" : "piece";
  }

  /** @param {string[]} squares */
  links(squares) {
    const centres = squares.map((square) => this.centre(square));
    const lines = centres.flatMap((a) => centres.filter((b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < 15).map((b) => `M${a}L${b}`));
    return `<path class="group" d="${lines.join("")}"/>`;
  }

  /** @type {(move: string, kind: string) => string} */
  arrow(move, kind) {
    const { from, to } = Scenes.parts(move);
    if (!from || !to) return "";
    const [[x, y], [endX, endY]] = [this.centre(from), this.centre(to)];
    const angle = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
    const neck = Math.hypot(endX - x, endY - y) - 3;
    return `<path class="${kind}" transform="translate(${x} ${y}) rotate(${angle})" d="M3.4-.7H${neck}v-1.6l3.8 2.3l-3.8 2.3v-1.6H3.4z"/>`;
  }

  /** @param {string} [move] A move, or only the square of the piece to move. */
  advice(move) {
    const { from, drop } = Scenes.parts(move);
    const rings = [from, drop].map((square) => (square ? this.use("ring", square) : ""));
    return move ? `<g class="advice">${rings.join("")}${this.arrow(move, "better")}</g>` : "";
  }

  /** @param {string} square */
  piece(square) {
    const [x, y] = this.centre(square);
    return this.svg.querySelector(`.position use[x="${x}"][y="${y}"]`);
  }

  /**
   * Slides the piece that has just moved, or has just been taken back.
   * @type {(before: Scene, now: Scene) => void}
   */
  animate(before, now) {
    const [played, undone] = [Scenes.parts(now.last), Scenes.parts(before.last)];
    if (played.from && Scenes.owner(before, played.from) && !Scenes.owner(now, played.from)) this.slide(played.from, played.to);
    else if (undone.from && !Scenes.owner(before, undone.from)) this.slide(undone.to, undone.from);
  }

  /** @type {(from?: string, to?: string) => void} */
  slide(from, to) {
    if (!from || !to || this.held || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [[startX, startY], [x, y]] = [this.centre(from), this.centre(to)];
    const frames = { transform: [`translate(${startX - x}px, ${startY - y}px)`, "none"] };
    this.piece(to)?.animate(frames, { duration: 180, easing: "ease-out" });
  }

  /**
   * Shows a piece in the visitor's hand, above the square where it would land.
   * @type {(square: string, pointer: {clientX: number, clientY: number}, over?: string) => void}
   */
  hold(square, { clientX, clientY }, over) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    const side = this.scene && Scenes.owner(this.scene, square);
    if (!side) return this.release(); // it was captured in the hand
    this.held = square;
    this.piece(square)?.classList.add("lifted");
    this.layers[4].innerHTML = `${this.tint("under", over)}<use class="${side}" href="#${this.shape(square)}" transform="translate(${x} ${y}) scale(1.15)"/>`;
  }

  release() {
    this.held = undefined;
    this.svg.querySelector(".lifted")?.classList.remove("lifted");
    this.layers[4].innerHTML = "";
  }
}
