// A player's conditional moves: the lines that are set, and a new one that is made on the board.
class Plans {
  /** The board takes moves for both sides, and sends none. */
  making = false;
  listed = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.card = find(table.root, ".plans", HTMLElement);
    table.actions.unplan = () => table.request("plans", {}, "DELETE");
  }

  /** @type {(state: State) => boolean} */
  static allowed = (state) => !!state.you && !state.live && States.inPlay(state) && !state.you.to_move;

  /** @param {State} state */
  update(state) {
    const lines = state.you?.plans ?? [];
    this.making &&= Plans.allowed(state);
    this.card.hidden = lines.length === 0;
    if (this.listed === String(lines)) return;
    this.listed = String(lines);
    find(this.card, "ul", HTMLElement).replaceChildren(...lines.map((line) => {
      const words = line.map((move, i) => `${i % 2 === 1 ? "then" : i === 0 ? "If" : "if"} ${move}`).join(", ");
      return element("li", {}, element("button", { type: "button", title: "Show it on the board", onclick: () => this.begin(line) }, words));
    }));
  }

  /** @param {string[]} line */
  begin(line = []) {
    this.making = true;
    this.table.showLine(this.table.game.moves.length, line, undefined, line.length);
    scrollTo({ top: 0 });
  }

  end() {
    this.making = false;
    this.table.goTo(this.table.game.moves.length);
  }

  /** The line on the board, if it ends with a move of the player's own. */
  get complete() {
    const { line, depth, board, state } = this.table;
    return depth > 0 && board.scene.turn !== state?.you?.side ? line.slice(0, depth) : undefined;
  }

  /** @param {string[]} line */
  async save(line) {
    if (!(await this.table.request("plans", { moves: line.join(" "), ply: this.table.game.moves.length + 1 }))) return;
    Notices.show("plans", "Your conditional moves are set.", { tone: "good", seconds: 3 });
    this.end();
  }

  /** @returns {Question} */
  get question() {
    const { complete } = this;
    const Cancel = () => this.end();
    if (complete) return { words: "Save this line, or go on with it.", offers: { "Save line": () => this.save(complete), Cancel }, primary: "Save line" };
    const ownTurn = this.table.board.scene.turn === this.table.state?.you?.side;
    return { words: ownTurn ? "Now play your reply." : "Play a move that your opponent might make.", offers: { Cancel } };
  }
}
