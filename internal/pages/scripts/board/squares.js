/**
 * @typedef {object} Gestures
 * @property {(square: string) => void} press A click, a tap or Enter.
 * @property {(square: string) => void} lift
 * @property {(square: string, event: PointerEvent, over?: string) => void} carry
 * @property {(over?: string) => void} land Off the board, there is no square.
 */

// A button over each square, for the pointer, the keyboard and screen readers.
class Squares {
  /** How many pixels a press may wander before it is a drag. */
  static slack = 5;

  /**
   * @param {HTMLElement} board
   * @param {Gestures} gestures
   */
  constructor(board, gestures) {
    this.gestures = gestures;
    this.grid = board.appendChild(element("div", { className: "squares" }));
    this.grid.setAttribute("role", "group");
    this.grid.setAttribute("aria-label", "Board. Arrow keys move between squares, and Enter picks one.");
    /** @type {HTMLButtonElement[]} From the top left. */
    this.buttons = [];
    this.size = 0;
    /** @type {{square: string, start: PointerEvent, lifted: boolean} | undefined} */
    this.drag = undefined;

    // A click leaves the focus alone, so that the arrow keys go on stepping through the game.
    this.grid.addEventListener("mousedown", (event) => event.preventDefault());
    this.grid.addEventListener("pointermove", (event) => this.carry(event));
    this.grid.addEventListener("pointerup", (event) => this.land(event, this.under(event)));
    this.grid.addEventListener("pointercancel", (event) => this.land(event));
  }

  /**
   * @param {number} size
   * @param {boolean} flipped
   * @param {(square: string) => {words: string, selected: boolean, movable: boolean, target: boolean}} describe
   */
  update(size, flipped, describe) {
    if (size !== this.size) this.resize(size);
    this.buttons.forEach((button, cell) => {
      const [column, row] = [cell % size, Math.floor(cell / size)];
      const square = flipped ? Scenes.square(size - 1 - column, row) : Scenes.square(column, size - 1 - row);
      const { words, selected, movable, target } = describe(square);
      button.dataset.square = square;
      button.setAttribute("aria-label", words);
      button.setAttribute("aria-pressed", String(selected));
      button.className = movable ? "movable" : target ? "target" : "";
    });
  }

  /** @param {number} size */
  resize(size) {
    this.size = size;
    this.grid.dataset.size = String(size);
    this.buttons = Array.from({ length: size * size }, (_, cell) => {
      const button = element("button", { type: "button" });
      button.addEventListener("click", (event) => this.click(event, button.dataset.square ?? ""));
      button.addEventListener("pointerdown", (event) => this.grip(event, button));
      button.addEventListener("keydown", (event) => this.moveFocus(event, cell));
      return button;
    });
    setTabStop(this.buttons, this.buttons[0]);
    this.grid.replaceChildren(...this.buttons);
  }

  /** @type {(event: KeyboardEvent, cell: number) => void} */
  moveFocus(event, cell) {
    const { size } = this;
    const steps = { ArrowLeft: cell % size > 0 ? -1 : 0, ArrowRight: cell % size < size - 1 ? 1 : 0, ArrowUp: -size, ArrowDown: size };
    const step = new Map(Object.entries(steps)).get(event.key);
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = this.buttons[cell + step] ?? this.buttons[cell];
    setTabStop(this.buttons, next);
    next.focus();
  }

  /** @type {(event: MouseEvent, square: string) => void} */
  click(event, square) {
    const endsDrag = this.dragged && event.detail > 0; // the keyboard's clicks have no detail
    if (!endsDrag) this.gestures.press(square);
  }

  /** @type {(event: PointerEvent, button: HTMLButtonElement) => void} */
  grip(event, button) {
    this.dragged = false;
    if (!event.isPrimary || event.button !== 0 || !button.matches(".movable")) return;
    button.setPointerCapture(event.pointerId);
    this.drag = { square: button.dataset.square ?? "", start: event, lifted: false };
  }

  /** @param {PointerEvent} event */
  carry(event) {
    const { drag } = this;
    if (drag?.start.pointerId !== event.pointerId) return;
    if (!drag.lifted) {
      if (Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY) < Squares.slack) return;
      drag.lifted = true;
      this.gestures.lift(drag.square);
    }
    this.gestures.carry(drag.square, event, this.under(event));
  }

  /** @type {(event: PointerEvent, over?: string) => void} */
  land(event, over) {
    if (this.drag?.start.pointerId !== event.pointerId) return;
    this.dragged = this.drag.lifted;
    this.drag = undefined;
    if (this.dragged) this.gestures.land(over);
  }

  /** @param {PointerEvent} event */
  under({ clientX, clientY }) {
    const top = document.elementFromPoint(clientX, clientY);
    return this.buttons.find((button) => button === top)?.dataset.square;
  }
}
