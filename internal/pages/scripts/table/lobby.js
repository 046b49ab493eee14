// The lists of the lobby, which keep themselves current.
class Lobby {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.member = "member" in document.body.dataset;
    const form = root.querySelector("form");
    if (this.member && form) new GameForm(form);
    new Feed("lobby", { onValue: (lobby) => this.showLobby(lobby), resumed: "Connected again." });
    document.addEventListener("loatour:me", (event) => event instanceof CustomEvent && this.showMine(event.detail));
  }

  /** @param {{seeks: Challenge[], games: Summary[]}} lobby */
  showLobby({ seeks, games }) {
    const others = seeks.filter((seek) => !seek.yours);
    this.fill(".seeks", others, (seek) => this.challengeRow(seek));
    this.root.querySelector(".to-seeks")?.replaceChildren(others.length > 0 ? `${others.length} waiting to play` : "");
    this.fill(".watch", games, (game) => this.row(`${game.black_name} – ${game.white_name}`, game.event ?? game.terms, { Watch: `/play/${game.id}` }));
  }

  /** @param {Mine} mine */
  showMine({ challenges, games }) {
    this.fill(".challenges", challenges, (challenge) => this.challengeRow(challenge));
    this.fill(".own-games", games.filter((game) => game.to_move || (game.live && game.state === "playing")).slice(0, 5), (game) =>
      this.row(game.side === "black" ? game.white_name : game.black_name, game.event ?? game.terms, { Play: `/play/${game.id}` }, "Play"));
  }

  /**
   * A row that stays is left alone, since a finger may be on its way to it.
   * @template {{id: number}} T
   * @param {string} selector
   * @param {T[]} items
   * @param {(item: T) => HTMLElement} makeRow
   */
  fill(selector, items, makeRow) {
    const list = find(this.root, `${selector} ul`, HTMLElement);
    const rows = new Map([...list.querySelectorAll("li")].map((row) => [Number(row.dataset.id), row]));
    for (const item of items) {
      if (!rows.delete(item.id)) list.appendChild(makeRow(item)).dataset.id = String(item.id);
    }
    for (const gone of rows.values()) gone.remove();
  }

  /** @param {Challenge} challenge */
  challengeRow(challenge) {
    const { kind, yours, colour, from_name, to_name } = challenge;
    const terms = challenge.terms + (colour ? `; you play ${Scenes.sideNames[yours ? colour : Scenes.opponent(colour)]}` : "");
    const [Accept, Decline, Cancel] = /** @type {const} */ (["accept", "decline", "cancel"]).map((answer) => () => Summons.answer(challenge, answer));
    if (!yours && kind === "seek") return this.row(from_name, terms, this.member ? { Accept } : { "Sign in": "/sign-in?next=/lobby" }, "Accept");
    if (!yours) return this.row(`${from_name} challenges you`, terms, { Accept, Decline }, "Accept");
    if (kind === "link") return this.row("Waiting for your friend", terms, { Link: `/challenge/${challenge.key}`, Cancel });
    return this.row(`Waiting for ${kind === "seek" ? "an opponent" : to_name}`, terms, { Cancel });
  }

  /** @type {(title: string, detail: string, offers: Offers, primary?: string) => HTMLElement} */
  row(title, detail, offers, primary) {
    const words = element("div", {}, element("b", {}, title), element("small", {}, detail));
    return element("li", {}, words, element("span", { className: "buttons" }, ...offerButtons(offers, primary)));
  }
}

new Lobby(find(document, ".lobby", HTMLElement));
