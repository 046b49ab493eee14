// A challenge by link: its sender waits on this page, and whoever has the link can accept.
class Invitation {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.path = `links/${root.dataset.key}`;
    this.link = find(root, "input", HTMLInputElement);
    this.link.value = location.origin + location.pathname;
    this.link.addEventListener("focus", () => this.link.select());
    document.addEventListener("loatour:me", () => this.load());
    this.load();
  }

  async load() {
    /** @type {Challenge | undefined} */
    const challenge = await Api.ask("GET", this.path).catch(Notices.fail);
    if (!challenge) return;
    const { yours, game, colour, state, from_name } = challenge;
    const terms = `${challenge.terms}.${colour ? ` You play ${Scenes.sideNames[yours ? colour : Scenes.opponent(colour)]}.` : ""}`;
    find(this.root, ".share", HTMLElement).hidden = !yours || state !== "open";
    if (game && yours && this.waited) Summons.go(game);
    else if (game) this.say("This challenge has been accepted", `${challenge.terms}.`, { "Go to the game": `/play/${game}` });
    else if (state !== "open") this.say(`This challenge ${state === "lapsed" ? "has" : "was"} ${state}`, terms, { Lobby: "/lobby" });
    else if (yours) this.say("Challenge a friend", terms, { "Copy the link": () => this.copy(), Cancel: () => Summons.answer(challenge, "cancel") });
    else if ("member" in document.body.dataset) this.say(`${from_name} challenges you`, terms, { Accept: () => this.accept() });
    else this.say(`${from_name} challenges you`, terms, { "Sign in to accept": `/sign-in?next=${location.pathname}` });
    this.waited = state === "open";
  }

  /** @type {(title: string, words: string, offers: Offers) => void} */
  say(title, words, offers) {
    const heading = find(this.root, "h1", HTMLElement);
    if (heading.textContent === title) return;
    heading.textContent = title;
    find(this.root, ".lede", HTMLElement).textContent = words;
    find(this.root, ".buttons", HTMLElement).replaceChildren(...offerButtons(offers, Object.keys(offers)[0]));
  }

  async accept() {
    const challenge = await Api.attempt(`${this.path}/accept`);
    if (challenge) Summons.go(challenge.game);
    else this.load();
  }

  async copy() {
    this.link.focus();
    // Over plain HTTP there is no clipboard, but the link is selected.
    const copied = await navigator.clipboard?.writeText(this.link.value).then(() => true, () => false);
    Notices.show("copy", copied ? "The link is copied." : "The link is selected: copy it.", { tone: "good", seconds: 3 });
  }
}

new Invitation(find(document, ".invitation", HTMLElement));
