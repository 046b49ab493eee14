// On every page of a member: takes them to a live game that starts, and tells of a live challenge.
// The page hears each report of the server's as the event loatour:me.
class Summons {
  /** How often a hidden page asks, in milliseconds, when it has let go of its stream. */
  static interval = 15_000;
  /** How long a finished game stays in view before the next, in milliseconds. */
  static lastLook = 3000;

  /** @type {Mine | undefined} */
  mine;
  /** @type {HTMLElement | null} The game that this page shows. */
  table = document.querySelector(".table");

  constructor() {
    const urgent = () => !!this.mine?.challenges.some((challenge) => challenge.live && challenge.yours);
    const feed = new Feed("me", { onValue: (mine) => this.update(mine), urgent });
    const ask = () => Api.ask("GET", "me").then((mine) => this.update(mine), () => {});
    setInterval(() => feed.wanted || ask(), Summons.interval);
  }

  /** @param {number} game */
  static go(game) {
    location.assign(`/play/${game}`);
  }

  /** @type {(challenge: Challenge, answer: "accept" | "decline" | "cancel") => Promise<void>} */
  static async answer({ id }, answer) {
    const game = (await Api.attempt(`challenges/${id}/${answer}`))?.game;
    if (game) Summons.go(game);
  }

  /** @param {Mine} mine */
  update(mine) {
    const before = this.mine;
    this.mine = mine;
    document.dispatchEvent(new CustomEvent("loatour:me", { detail: mine }));
    this.announceChallenge(mine, before);
    const { board } = mine;
    const here = board === Number(this.table?.dataset.number);
    if (here) Saved.set("board", board);
    if (!board || here) return Notices.hide("board");
    const isNew = before ? before.board !== board : Saved.get("board") !== board;
    const words = isNew ? "Your game has started." : "You have a live game in progress.";
    if (!isNew && Notices.shown.has("board")) return;
    Notices.show("board", words, { offers: { "Go to the board": `/play/${board}` } });
    if (isNew && !this.playing) this.summon(board);
  }

  get playing() {
    return !!this.mine?.games.some((game) => game.live && game.state === "playing" && game.id === Number(this.table?.dataset.number));
  }

  /**
   * Of several pages, one that is in view goes first, and the hidden ones then stay.
   * @param {number} board
   */
  summon(board) {
    Sound.play("call");
    const pause = (this.table ? Summons.lastLook : 300) + (document.hidden ? Summons.lastLook + Math.random() * 1000 : 0);
    setTimeout(() => {
      if (this.mine?.board !== board || (document.hidden && Saved.get("board") === board)) return;
      Saved.set("board", board);
      Summons.go(board);
    }, pause);
  }

  /** @type {(mine: Mine, before?: Mine) => void} */
  announceChallenge({ challenges }, before) {
    const challenge = challenges.find(({ live, yours }) => live && !yours);
    if (!challenge || this.playing) return Notices.hide("challenge");
    if (before && !before.challenges.some(({ id }) => id === challenge.id)) Sound.play("call");
    if (document.querySelector(`.lobby, [data-rematch="${challenge.id}"]`)) return Notices.hide("challenge"); // the page shows it
    const offers = { Accept: () => Summons.answer(challenge, "accept"), Decline: () => Summons.answer(challenge, "decline") };
    Notices.hide("challenge");
    Notices.show("challenge", `${challenge.from_name} challenges you: ${challenge.terms}.`, { offers });
  }
}

if ("member" in document.body.dataset) new Summons();
