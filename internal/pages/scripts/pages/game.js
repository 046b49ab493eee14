// A game's page: its analysis, a way to mail a move, and links that go on from the position shown.
class GameViewer extends LinkedViewer {
  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    /** @type {HTMLElement | null} Puts the win that was coming on the board. */
    this.comingWin = root.querySelector(".coming-win button");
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
    if (this.depth > 0) return {};
    const link = this.list.links[this.ply - 1];
    return { estimate: link?.title ?? this.list.list.dataset.estimate, mark: link?.querySelector("b")?.title };
  }

  /** @param {1 | -1} plies */
  step(plies) {
    if (plies > 0 && this.atEnd && this.comingWin) this.comingWin.click();
    else super.step(plies);
  }

  /** @param {Scene} scene */
  showing(scene) {
    const { mark, estimate } = this.review;
    const played = `${this.number(this.ply)} ${scene.last}`;
    if (this.atEnd && this.comingWin) return { caption: `${this.root.dataset.result}. Step on to see the win.` };
    if (mark) return { caption: `${played} · ${mark}`, advice: mark.match(/(\S+)\.$/)?.[1] };
    return scene.last && estimate?.includes("wins in") ? { caption: `${played} · ${estimate}` } : super.showing(scene);
  }

  /** @param {Scene} scene */
  draw(scene) {
    super.draw(scene);
    if (this.atEnd && this.comingWin) this.button("next").ariaDisabled = "false";
    this.root.querySelector(".graph .cursor")?.setAttribute("x", `${(100 * this.ply) / this.game.moves.length}%`);
    this.root.querySelector(".graph .estimate")?.replaceChildren(this.review.estimate ?? "");

    const { rules, start, moves } = this.shown;
    const setup = Object.entries({ ...rules, fen: start, moves: moves.join(" ") }).map(([name, value]) => [name, String(value)]);
    this.link(".play-on", !scene.result, `?${new URLSearchParams(setup)}`);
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
