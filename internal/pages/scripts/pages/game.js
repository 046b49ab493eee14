// A game's page: its analysis, a way to mail a move, and links that go on from the position shown.
class GameViewer extends LinkedViewer {
  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    const graph = root.querySelector(".graph svg");
    if (!(graph instanceof SVGSVGElement)) return;
    /** @param {PointerEvent} event */
    const seek = ({ buttons, clientX }) => {
      const { left, width } = graph.getBoundingClientRect();
      if (buttons === 1) this.goTo(Math.round(Math.max(0, Math.min((clientX - left) / width, 1)) * this.game.moves.length));
    };
    graph.addEventListener("pointerdown", seek);
    graph.addEventListener("pointermove", seek);
  }

  /** What the analysis says of the position shown, which is written on the move that led to it. */
  get review() {
    const { dataset } = this.list.links[this.ply - 1] ?? this.list.list;
    return this.depth === 0 ? dataset : {};
  }

  /** @param {Scene} scene */
  showing(scene) {
    const { mark, better } = this.review;
    if (!mark) return super.showing(scene);
    return { caption: `${this.number(this.ply)} ${scene.last} · ${mark}. Better was ${better}.`, advice: better };
  }

  /** @param {Scene} scene */
  draw(scene) {
    super.draw(scene);
    this.root.querySelector(".graph .cursor")?.setAttribute("x", `${(100 * this.ply) / this.game.moves.length}%`);
    this.root.querySelector(".graph .estimate")?.replaceChildren(this.review.estimate ?? "");

    const { rules, start, moves } = this.shown;
    const setup = new URLSearchParams({ ...Object.fromEntries(Object.entries(rules).map(([name, value]) => [name, String(value)])) });
    this.link(".play-on", !scene.result, `?${setup}&${new URLSearchParams({ fen: start, moves: moves.join(" ") })}`);
    this.link(".explore", moves.length <= Number(this.root.dataset.openingPlies), `?start=${this.root.dataset.opening}#${moves.join(",")}`);
    // With its ply, a move from a page that is out of date is refused.
    const command = encodeURIComponent(`move ${this.root.dataset.number} ${this.line[0]}#${this.ply + 1}`);
    this.link(".send", this.depth === 1 && this.ply === this.game.moves.length, `?subject=${command}&body=${command}`);
  }

  /** @type {(selector: string, applies: boolean, query: string) => void} */
  link(selector, applies, query) {
    const link = this.root.querySelector(selector);
    if (!(link instanceof HTMLAnchorElement)) return;
    link.href = link.href.split(/[?#]/)[0] + query;
    link.hidden = !applies;
  }
}

new GameViewer(find(document, ".viewer", HTMLElement)).open();
