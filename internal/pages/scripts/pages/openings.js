/**
 * The first moves of a finished game. Its positions are worked out as far as the visitor goes.
 * @typedef {{id: string, result: string, start: string, moves: string[], scenes: Scene[]}} Opening
 */

// Shows what the club has played from the position on the board, in whatever order of moves it arose.
class Explorer extends Viewer {
  /** How many of the newest files of games are loaded before the visitor asks for more. */
  static firstFiles = 3;
  static listedGames = 5;
  /** @type {Opening[]} */
  static openings = [];

  /**
   * Each file of games calls this: see openings.go.
   * @param {string[]} lines
   */
  static add(lines) {
    for (const [id, result, start, ...moves] of lines.map((line) => line.split(" "))) Explorer.openings.push({ id, result, start, moves, scenes: [] });
  }

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    this.starts = find(root, "select", HTMLSelectElement);
    this.starts.addEventListener("change", () => this.begin([]));
    this.files = [...find(root, ".files", HTMLTemplateElement).content.querySelectorAll("a")].map((link) => link.getAttribute("href") ?? "");
    this.actions.more = () => this.load(this.files.length);
    addEventListener("hashchange", () => location.hash !== "#main" && this.begin(this.linkedMoves));
    const asked = new URLSearchParams(location.search).get("start");
    for (const option of this.starts.options) option.selected ||= option.value === asked;
    this.begin(this.linkedMoves);
    this.load(Explorer.firstFiles);
  }

  get linkedMoves() {
    return location.hash.match(/(pass|[a-l]\d+(-out|[-x][a-l]\d+))(@[a-l]\d+)?/g) ?? [];
  }

  /** @param {string[]} moves */
  async begin(moves) {
    const { game = "", scene = "" } = this.starts.selectedOptions[0].dataset;
    Object.assign(this, { game: { ...JSON.parse(game), moves: [] }, recorded: [JSON.parse(scene)] });
    this.setMoves([]);
    if (moves.length > 0) await this.legalPart(moves).then((legal) => this.setMoves(legal), (error) => this.fail(error));
  }

  /**
   * Moves from the address may be anything.
   * @param {string[]} moves
   */
  async legalPart(moves) {
    const legal = [];
    for (const move of moves) {
      const scene = await Engine.scene({ ...this.game, moves: legal });
      if (!scene.legal?.includes(move)) break;
      legal.push(move);
    }
    return legal;
  }

  /** @param {number} count */
  async load(count) {
    try {
      await Promise.all(this.files.splice(0, count).map(loadScript));
      this.button("more").hidden = this.files.length === 0;
      this.loaded = true;
      this.show();
    } catch (error) {
      this.fail(error);
    }
  }

  /** @param {string} move */
  play(move) {
    if (move === this.game.moves[this.ply]) this.step(1);
    else this.setMoves([...this.shown.moves, move]);
  }

  /**
   * Tells positions apart. Squares that were left may have become holes, unless the rules are plain.
   * @type {(opening: {moves: string[], scenes: Scene[]}) => string}
   */
  key({ moves, scenes }) {
    scenes[0] ??= this.recorded[0];
    for (let i = scenes.length - 1; i < this.ply; i++) scenes.push({ ...Scenes.preview(scenes[i], moves[i]), turn: Scenes.opponent(scenes[i].turn) });
    return scenes[this.ply].squares + (this.game.plain ? "" : moves.slice(0, this.ply).map((move) => Scenes.parts(move).from).sort());
  }

  /** @param {Scene} scene */
  draw(scene) {
    super.draw(scene);
    const { moves } = this.shown;
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => history.replaceState(null, "", `?start=${this.starts.value}#${moves.join(",")}`), 150);
    if (!this.loaded) return;
    const here = this.key({ moves, scenes: [] });
    const games = Explorer.openings.filter((game) => game.start === this.starts.value && game.moves.length > this.ply && this.key(game) === here);
    /** @type {Map<string, Opening[]>} */
    const byMove = new Map();
    for (const game of games) byMove.get(game.moves[this.ply])?.push(game) ?? byMove.set(game.moves[this.ply], [game]);

    const rows = [...byMove].sort(([a, some], [b, others]) => others.length - some.length || a.localeCompare(b));
    const body = find(this.root, ".book tbody", HTMLElement);
    const hadFocus = body.contains(document.activeElement);
    body.replaceChildren(...rows.map(([move, played]) => this.row(move, played)));
    if (hadFocus) body.querySelector("button")?.focus({ preventScroll: true });
    find(this.root, ".book", HTMLElement).hidden = rows.length === 0;
    this.summarise(games);
  }

  /** @type {(move: string, games: Opening[]) => HTMLElement} */
  row(move, games) {
    const counts = ["black", "draw", "white"].map((result) => games.filter((game) => game.result === result).length);
    const scores = element("div", { className: "scores" }, ...counts.flatMap((count, i) => {
      const percent = Math.round((100 * count) / games.length);
      const bar = element("span", { className: ["black", "draw", "white"][i] }, percent >= 20 ? `${percent}%` : "");
      bar.style.flex = String(count);
      return count > 0 ? [bar] : [];
    }));
    const ariaLabel = `Black won ${counts[0]}, drawn ${counts[1]}, White won ${counts[2]}`;
    Object.assign(scores, { role: "img", ariaLabel, title: ariaLabel });
    const button = element("button", { onclick: () => this.play(move) }, move);
    const row = element("tr", {}, element("th", { scope: "row" }, button), element("td", {}, String(games.length)), element("td", {}, scores));
    row.onpointerenter = ({ pointerType }) => pointerType === "mouse" && this.point(move);
    row.onpointerleave = () => this.point(undefined);
    return row;
  }

  /** @param {string | undefined} advice */
  point(advice) {
    this.board.show(this.board.scene, { ...this.board.showing, advice });
  }

  /** @param {Opening[]} games */
  summarise(games) {
    const newest = games.map((game) => Number(game.id)).sort((a, b) => b - a).slice(0, Explorer.listedGames);
    const links = newest.flatMap((id, i) => [i > 0 ? ", " : "", element("a", { href: `games/${id}.html#${this.ply}` }, String(id))]);
    const all = games.length === newest.length;
    const words = games.length === 1 ? "One game went on from here: " : `${games.length} games went on from here${all ? ": " : ". The latest: "}`;
    const none = this.ply >= Number(this.root.dataset.plies) ? "The explorer goes no deeper." : "No game went on from here.";
    const scope = this.files.length > 0 ? " Only the newest games are counted so far." : "";
    find(this.root, ".sources", HTMLElement).replaceChildren(...(games.length > 0 ? [words, ...links, "."] : [none]), scope);
  }
}

new Explorer(find(document, ".viewer", HTMLElement));
