"use strict";
// Draws positions on the SVG board that the page came with, and makes its squares buttons.

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @typedef {{position: Position, last?: Move, selected?: number, flipped: boolean, over: boolean}} Scene */

class Board {
  /**
   * @param {HTMLElement} root
   * @param {(square: number) => void} onPress
   */
  constructor(root, onPress) {
    this.svg = find(root, "svg", SVGSVGElement);
    this.svg.setAttribute("aria-hidden", "true"); // the buttons speak for it
    this.layer = find(root, ".position", SVGGElement);
    this.flipped = false;

    const grid = document.createElement("div");
    grid.className = "squares";
    grid.setAttribute("role", "group");
    grid.setAttribute("aria-label", "Board. Arrow keys move between squares, and Enter picks one.");
    this.cells = Array.from({ length: 64 }, (_, cell) => {
      const button = grid.appendChild(document.createElement("button"));
      button.tabIndex = cell === 0 ? 0 : -1;
      button.addEventListener("click", () => onPress(this.squareOf(cell)));
      button.addEventListener("keydown", (event) => this.moveFocus(event, cell));
      return button;
    });
    // A click leaves the focus alone, so that the arrow keys go on stepping through the game.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    root.append(grid);
  }

  /**
   * Cells count from the top left. The same sum takes a square to its cell.
   * @param {number} cell
   */
  squareOf(cell) {
    return cell ^ (this.flipped ? 7 : 56);
  }

  /** @param {number} square */
  centre(square) {
    const cell = this.squareOf(square);
    return [(cell % 8) * 10 + 5, (cell >> 3) * 10 + 5];
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} cell
   */
  moveFocus(event, cell) {
    const step = { ArrowLeft: cell % 8 > 0 ? -1 : 0, ArrowRight: cell % 8 < 7 ? 1 : 0, ArrowUp: -8, ArrowDown: 8 }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = this.cells[cell + step] ?? this.cells[cell];
    this.cells.forEach((button) => (button.tabIndex = button === next ? 0 : -1));
    next.focus();
  }

  /** @param {Scene} scene */
  draw({ position, last, selected, flipped, over }) {
    this.flipped = flipped;
    const options = selected === undefined ? [] : Rules.movesFrom(position, selected);
    /** @type {Side[]} */
    const sides = ["black", "white"];
    this.layer.innerHTML = [
      ...(last && last !== "pass" ? this.lastMove(last) : []),
      selected === undefined ? "" : this.tint(selected, "selected"),
      ...sides.map((side) => this.pieces(position, side)),
      ...options.map((move) => this.arrow(move)),
    ].join("");

    this.cells.forEach((button, cell) => {
      const square = this.squareOf(cell);
      const owner = position.board[square];
      const target = options.some((move) => move.to === square);
      const words = [Rules.squareName(square), owner ?? "empty", ...(target ? ["move here"] : [])];
      button.dataset.square = words[0];
      button.setAttribute("aria-label", words.join(", "));
      button.setAttribute("aria-pressed", String(square === selected));
      button.classList.toggle("playable", target || (owner === position.turn && !over));
    });
  }

  /**
   * @param {number} square
   * @param {string} kind
   */
  tint(square, kind) {
    const [x, y] = this.centre(square);
    return `<path class="${kind}" d="M${x - 5} ${y - 5}h10v10h-10z"/>`;
  }

  /** @param {Exclude<Move, "pass">} move */
  lastMove({ from, to, captures }) {
    return [this.tint(from, "last"), this.tint(to, captures ? "last capture" : "last")];
  }

  /**
   * @param {Position} position
   * @param {Side} side
   */
  pieces(position, side) {
    const squares = Rules.pieces(position, side);
    const links = squares.flatMap((a) => Rules.friendsBeside(position, a).map((b) => `M${this.centre(a)}L${this.centre(b)}`));
    const group = Rules.connected(position, side) ? `<path class="group" d="${links.join("")}"/>` : "";
    const discs = squares.map((square) => {
      const [x, y] = this.centre(square);
      return `<use href="#piece" x="${x}" y="${y}"/>`;
    });
    return `${group}<g class="${side}">${discs.join("")}</g>`;
  }

  /** @param {Exclude<Move, "pass">} move */
  arrow({ from, to, captures }) {
    const [[x, y], [endX, endY]] = [this.centre(from), this.centre(to)];
    const angle = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
    const neck = Math.hypot(endX - x, endY - y) - 3;
    return `<path class="arrow${captures ? " takes" : ""}" transform="translate(${x} ${y}) rotate(${angle})"
      d="M3.4-.7H${neck}v-1.6l3.8 2.3l-3.8 2.3v-1.6H3.4z"/>`;
  }

  /**
   * Slides the piece that has just been drawn on one square in from another.
   * @param {number} from
   * @param {number} to
   */
  slide(from, to) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [[startX, startY], [x, y]] = [this.centre(from), this.centre(to)];
    const frames = { transform: [`translate(${startX - x}px, ${startY - y}px)`, "none"] };
    this.layer.querySelector(`use[x="${x}"][y="${y}"]`)?.animate(frames, { duration: 160, easing: "ease-out" });
  }
}
