"use strict";
// Steps through the game on a page, and lets the reader try a line of their own from any position.

/** @typedef {{position: Position, last?: Move}} Step */

const sideNames = { black: "Black", white: "White" };

class Viewer {
  /** @param {HTMLElement} root */
  constructor(root) {
    const { start = "", simultaneous = "", blocked = "", result = "", opensAt } = root.dataset;
    this.root = root;
    this.settings = { simultaneous, blocked };
    this.result = result;
    this.board = new Board(find(root, ".board", HTMLElement), (square) => this.press(square));
    this.links = [...root.querySelectorAll(".moves span")].map((span, i) => this.link(span, i + 1));

    /** @type {Step[]} The start, then each ply. */
    this.game = [{ position: Rules.parseFEN(start) }];
    for (const link of this.links) {
      const last = Rules.parseMove(link.text);
      this.game.push({ position: Rules.play(this.game[this.game.length - 1].position, last), last });
    }
    /** @type {Step[]} The reader's own moves, which follow this.ply. */
    this.line = [];
    /** @type {number | undefined} */
    this.selected = undefined;
    this.flipped = false;
    this.ply = this.linkedPly() ?? Number(opensAt ?? this.links.length);

    /** @type {Record<string, () => void>} */
    this.actions = {
      first: () => this.goTo(0),
      back: () => this.back(),
      next: () => this.next(),
      last: () => this.goTo(this.links.length),
      leave: () => this.goTo(this.ply),
      flip: () => {
        this.flipped = !this.flipped;
        this.show();
      },
    };
    this.listen();
    root.classList.add("live");
    this.show();
  }

  /**
   * @param {Element} span
   * @param {number} ply
   */
  link(span, ply) {
    const link = Object.assign(document.createElement("a"), { href: `#${ply}`, text: span.textContent });
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.goTo(ply);
    });
    span.replaceWith(link);
    return link;
  }

  listen() {
    for (const [name, action] of Object.entries(this.actions)) this.button(name).addEventListener("click", action);
    for (const example of this.root.querySelectorAll("[data-ply]")) {
      example.addEventListener("click", () => {
        this.goTo(Number(example.getAttribute("data-ply")) - 1);
        this.next();
        this.board.svg.scrollIntoView({ block: "nearest" });
      });
    }
    addEventListener("hashchange", () => {
      const ply = this.linkedPly();
      if (ply !== undefined) this.goTo(ply);
    });
    const stepping = this.links.length > 0 ? { Home: "first", End: "last", ArrowRight: "next" } : {};
    const keys = new Map(Object.entries({ ...stepping, ArrowLeft: "back", Escape: "leave", f: "flip" }));
    addEventListener("keydown", (event) => {
      const name = keys.get(event.key);
      if (!name || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.actions[name]();
    });
  }

  /** @param {string} action */
  button(action) {
    return find(this.root, `[data-action="${action}"]`, HTMLButtonElement);
  }

  linkedPly() {
    return /^#\d+$/.test(location.hash) ? Math.min(Number(location.hash.slice(1)), this.links.length) : undefined;
  }

  get step() {
    return this.line[this.line.length - 1] ?? this.game[this.ply];
  }

  /** @param {number} ply */
  goTo(ply) {
    this.ply = ply;
    this.line = [];
    this.selected = undefined;
    this.show();
    // Browsers refuse a flood of changes to the address, as from a key held down.
    clearTimeout(this.addressTimer);
    if (this.links.length > 0) this.addressTimer = setTimeout(() => history.replaceState(null, "", `#${ply}`), 150);
  }

  next() {
    if (this.line.length > 0 || this.ply === this.links.length) return;
    this.goTo(this.ply + 1);
    this.slide(this.step.last);
  }

  back() {
    const { last } = this.step;
    if (this.line.length === 0) {
      this.goTo(Math.max(this.ply - 1, 0));
    } else {
      this.line.pop();
      this.selected = undefined;
      this.show();
    }
    if (last && last !== "pass") this.board.slide(last.to, last.from);
  }

  /** @param {Move} [move] */
  slide(move) {
    if (move && move !== "pass") this.board.slide(move.from, move.to);
  }

  /** @param {number} square */
  press(square) {
    const { position } = this.step;
    if (Rules.ending(position, this.settings)) return this.say("The game is over here. Step back to try a move.");
    if (Rules.moves(position).length === 0) return this.tryMove("pass");
    const move = Rules.moves(position).find(({ from, to }) => from === this.selected && to === square);
    if (move) return this.tryMove(move);
    this.selected = position.board[square] === position.turn && square !== this.selected ? square : undefined;
    this.show();
    if (position.board[square] && position.board[square] !== position.turn) this.say(`It is ${sideNames[position.turn]}’s move.`);
  }

  /** @param {string} words */
  say(words) {
    find(this.root, ".commentary", HTMLElement).textContent = words;
  }

  /** @param {Move} last */
  tryMove(last) {
    this.line.push({ position: Rules.play(this.step.position, last), last });
    this.selected = undefined;
    this.show();
    this.slide(last);
  }

  show() {
    const trying = this.line.length > 0;
    const over = Rules.ending(this.step.position, this.settings) !== null;
    this.board.draw({ ...this.step, selected: this.selected, flipped: this.flipped, over });
    this.root.classList.toggle("trying", trying);
    this.root.classList.toggle("flipped", this.flipped);
    find(this.root, ".line", HTMLElement).textContent = this.lineText();
    this.say(this.commentary());

    const atStart = this.ply === 0 && !trying;
    const atEnd = this.ply === this.links.length;
    const idle = { first: atStart, back: atStart, next: atEnd || trying, last: atEnd && !trying };
    for (const [action, is] of Object.entries(idle)) this.button(action).setAttribute("aria-disabled", String(is));
    this.links.forEach((link, i) => link.setAttribute("aria-current", i + 1 === this.ply ? "step" : "false"));
    this.scrollMoves();
  }

  // Scrolls the list alone: scrollIntoView would drag the board off a phone's screen.
  scrollMoves() {
    const list = find(this.root, ".moves", HTMLElement);
    list.scrollTop = (this.links[this.ply - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
  }

  /**
   * The number of a ply as a record writes it: "3." for Black's and "3…" for White's.
   * @param {number} ply
   */
  number(ply) {
    const index = ply + (this.game[0].position.turn === "black" ? 1 : 2);
    return (index >> 1) + (index % 2 === 0 ? "." : "…");
  }

  lineText() {
    const words = this.line.map(({ position, last = "pass" }, i) => {
      const numbered = i === 0 || position.turn === "white";
      return (numbered ? `${this.number(this.ply + i + 1)}\u00a0` : "") + Rules.moveName(last);
    });
    return words.join(" ");
  }

  commentary() {
    const { position, last } = this.step;
    if (this.selected !== undefined) {
      const targets = Rules.movesFrom(position, this.selected).map(({ to }) => Rules.squareName(to));
      const name = Rules.squareName(this.selected);
      return targets.length > 0 ? `${name} can move to ${targets.sort().join(", ")}.` : `${name} cannot move.`;
    }
    const played = last ? `${this.number(this.ply + this.line.length)} ${Rules.moveName(last)} · ` : "";
    return played + this.state(position);
  }

  /** @param {Position} position */
  state(position) {
    if (this.result && this.line.length === 0 && this.ply === this.links.length) return this.result;
    const ending = Rules.ending(position, this.settings);
    if (ending) {
      const why = { simultaneous: "both sides are connected", blocked: "there is no move" }[ending.reason];
      return `${ending.winner ? `${sideNames[ending.winner]} wins` : "Drawn"}: ${why ?? "all in one group"}`;
    }
    return sideNames[position.turn] + (Rules.moves(position).length > 0 ? " to move" : " must pass: press any square");
  }
}

new Viewer(find(document, ".viewer", HTMLElement));
