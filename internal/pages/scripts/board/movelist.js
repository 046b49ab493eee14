// A game's moves as links. It is one stop for the Tab key, and it scrolls only when it must.
class MoveList {
  /**
   * @param {HTMLElement} list It may come with moves in it.
   * @param {(ply: number) => void} onPick
   */
  constructor(list, onPick) {
    this.list = list;
    this.links = this.adopt();
    list.addEventListener("click", (event) => {
      const index = this.links.findIndex((link) => event.composedPath().includes(link));
      if (index < 0 || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      onPick(index + 1);
    });
  }

  /**
   * The number of a ply as a record writes it: "3." for Black's and "3…" for White's.
   * @type {(ply: number, first: Side) => string}
   */
  static number(ply, first) {
    const index = ply + (first === "black" ? 1 : 2);
    return (index >> 1) + (index % 2 === 0 ? "." : "…");
  }

  adopt() {
    const links = [...this.list.querySelectorAll("a")];
    links.forEach((link, i) => link.setAttribute("href", `#${i + 1}`));
    return links;
  }

  get moves() {
    return this.links.map((link) => link.firstChild?.textContent ?? "");
  }

  /** @type {(moves: string[], first: Side) => void} */
  set(moves, first) {
    const cells = [...(first === "white" && moves.length > 0 ? [element("i", {}, "…")] : []), ...moves.map((move) => element("a", {}, move))];
    this.list.replaceChildren(...cells.flatMap((_, i) => (i % 2 === 0 ? [element("li", {}, ...cells.slice(i, i + 2))] : [])));
    this.links = this.adopt();
  }

  /** @param {number} ply The one on the board; 0 is the start. */
  mark(ply) {
    const { list, links } = this;
    const current = links[ply - 1];
    const stop = current ?? links[0];
    for (const link of links) link.setAttribute("aria-current", link === current ? "step" : "false");
    setTabStop(links, stop);
    if (!stop) return;
    if (list.contains(document.activeElement)) stop.focus({ preventScroll: true });
    // scrollIntoView would move the page too.
    list.scrollTop = Math.min(Math.max(list.scrollTop, stop.offsetTop + stop.offsetHeight - list.clientHeight), stop.offsetTop);
  }
}
