/** @typedef {{words?: string, offers?: Offers, primary?: string, tone?: string}} Question */

// The buttons beside the board, which offer only what can be done now.
class Choices {
  /** @type {Question | undefined} "Are you sure?", which stands until it is answered or the game moves on. */
  doubt;
  drawn = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.box = find(table.root, ".actions", HTMLElement);
  }

  draw() {
    const { words = "", offers = {}, primary, tone = "" } = this.question();
    // Buttons that stay are left alone, since one of them may be under a finger.
    const wanted = JSON.stringify([words, Object.keys(offers), this.table.line, this.table.depth, this.table.state?.you?.rematch, this.table.state?.you?.claim]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    const [buttons, hadFocus] = [find(this.box, ".buttons", HTMLElement), this.box.contains(document.activeElement)];
    this.box.dataset.tone = tone;
    find(this.box, ".words", HTMLElement).textContent = words;
    buttons.replaceChildren(...offerButtons(offers, primary));
    if (hadFocus) this.box.focus({ preventScroll: true });
  }

  /** @returns {Question} */
  question() {
    const { state, plans } = this.table;
    if (!state) return {};
    if (States.ended(state)) return this.afterwards(state);
    if (!state.you) return {};
    if (plans?.making) return { ...plans.question, tone: "ask" };
    return this.doubt ?? (state.you.claim ? this.aboutClaim(state, state.you.claim) : this.during(state, state.you));
  }

  /** @type {(state: State, you: You) => Question} */
  during(state, you) {
    const { table } = this;
    const draw = () => table.request("draw", { ply: table.game.moves.length + 1 });
    const Resign = () => this.check("Resign this game?", "Yes, resign", () => table.request("resign"));
    if (!States.inPlay(state)) return { offers: { Resign } };
    if (you.draw === "accept") {
      const offers = { "Accept draw": draw, Decline: () => table.request("decline") };
      return { words: `${States.opponent(state)} offers a draw.`, offers, primary: "Accept draw", tone: "ask" };
    }
    if (you.can_abort) return { offers: { "Call off": () => table.request("abort") } };
    /** @type {Offers} */
    const offers = Plans.allowed(state) ? { "Conditional moves": () => table.plans?.begin() } : {};
    if (you.draw === "offered") return { words: "You have offered a draw.", offers: { ...offers, Resign } };
    if (you.draw === "claim") return { words: "The position has been repeated.", offers: { "Claim draw": draw, ...offers, Resign }, primary: "Claim draw" };
    return { offers: { ...offers, "Offer draw": () => this.check("Offer a draw?", "Yes, offer", draw), Resign } };
  }

  /** @type {(state: State, claim: NonNullable<You["claim"]>) => Question} */
  aboutClaim(state, { number, result, yours }) {
    const outcome = result === "black" || result === "white" ? `a win for ${state[`${result}_name`]}` : "a draw";
    if (yours) return { words: `You have reported ${outcome}. It awaits your opponent’s word.` };
    const offers = { "Confirm result": () => this.table.request("confirm", { claim: number }), Dispute: () => this.table.talk?.askWhy() };
    return { words: `${States.opponent(state)} reports ${outcome}.`, offers, tone: "ask" };
  }

  /** @type {(state: State) => Question} */
  afterwards(state) {
    const { you, event, id } = state;
    const [verdict, tone] = [States.verdict(state), state.result === you?.side ? "won" : "over"];
    /** @type {Offers} */
    const Analysis = state.state === "over" && state.moves.length > 0 ? { Analysis: `/games/${id}.html` } : {};
    if (!you || event) return { words: verdict, offers: { ...Analysis, Lobby: "/lobby" }, tone };
    const { rematch } = you;
    const Rematch = () => this.table.request("rematch");
    if (!rematch) return { words: verdict, offers: { Rematch, ...Analysis, Lobby: "/lobby" }, primary: "Rematch", tone };
    if (rematch.game) return { words: verdict, offers: { "Next game": `/play/${rematch.game}`, ...Analysis, Lobby: "/lobby" }, tone };
    const answer = (/** @type {string} */ how) => () => Api.attempt(`challenges/${rematch.challenge}/${how}`);
    if (rematch.yours) return { words: `${verdict} You have offered a rematch.`, offers: { "Cancel offer": answer("cancel"), ...Analysis }, tone };
    const offers = { "Accept rematch": Rematch, Decline: answer("decline") };
    return { words: `${verdict} ${States.opponent(state)} wants a rematch.`, offers, primary: "Accept rematch", tone };
  }

  /**
   * Asks before a step that cannot be taken back. "No" comes last, where Resign was, so a double tap does no harm.
   * @type {(words: string, yes: string, act: () => unknown) => void}
   */
  check(words, yes, act) {
    const settle = (/** @type {boolean} */ sure) => () => {
      this.doubt = undefined;
      this.draw();
      if (sure) act();
    };
    this.doubt = { words, offers: { [yes]: settle(true), No: settle(false) }, primary: yes, tone: "ask" };
    this.draw();
  }
}
