// The form that asks for a game. It remembers the visitor's last choices.
class GameForm {
  /** @type {Promise<{handle: string, name: string}[]> | undefined} Those who want to be challenged. */
  members;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.button = find(form, "button.primary", HTMLButtonElement);
    for (const [name, value] of Object.entries({ ...Saved.get("lobby") })) this.restore(name, value);
    form.addEventListener("change", () => this.adapt());
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      this.button.disabled = true;
      await this.submit().finally(() => (this.button.disabled = false));
    });
    this.adapt();
  }

  /** @type {(name: string, value: string) => void} */
  restore(name, value) {
    const field = this.form.elements.namedItem(name);
    if (field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === value)) return;
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = true;
    else if (field && "value" in field) field.value = value;
  }

  get choices() {
    return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(this.form)));
  }

  /** Leaves only the fields that the choices so far call for. */
  adapt() {
    for (const part of this.form.querySelectorAll("fieldset[data-when]")) {
      if (!(part instanceof HTMLFieldSetElement)) continue;
      const [name, ...values] = part.dataset.when?.split(" ") ?? [];
      part.hidden = part.disabled = !values.includes(this.choices[name]);
    }
    const { against } = this.choices;
    this.button.textContent = find(this.form, "[name=against]:checked", HTMLElement).dataset.verb ?? "";
    find(this.form, ".about", HTMLElement).textContent = find(this.form, "[name=board] :checked", HTMLElement).dataset.about ?? "";
    if (against === "member") this.members ??= this.listMembers();
  }

  async listMembers() {
    /** @type {{handle: string, name: string}[]} */
    const members = await Api.ask("GET", "players").catch(() => []); // a handle can still be typed
    find(this.form, "datalist", HTMLElement).replaceChildren(...members.map(({ handle, name }) => element("option", { value: handle }, name)));
    return members;
  }

  /** @param {string} typed A handle, or a name that only one member has. */
  async handleOf(typed) {
    const members = (await this.members) ?? [];
    const named = members.filter(({ name }) => name.toLowerCase() === typed.toLowerCase());
    return named.length === 1 && !members.some(({ handle }) => handle === typed) ? named[0].handle : typed;
  }

  get terms() {
    const { clock, board, colour, rated, time, unit, increment } = this.choices;
    const [variant, size] = board.split(" ");
    const own = unit === "days" ? { days: Number(time) } : { minutes: Number(time), increment_seconds: Number(increment) };
    return { ...(clock === "own" ? own : JSON.parse(clock)), variant, size: Number(size) || undefined, colour: colour || undefined, rated: !!rated };
  }

  async submit() {
    const { choices, terms } = this;
    Saved.set("lobby", choices);
    if (choices.against === "computer") {
      const colour = terms.colour ?? (Math.random() < 0.5 ? "black" : "white");
      const game = await Api.attempt("games", { ...terms, colour, level: Number(choices.level) });
      return game && Summons.go(game.id);
    }
    const to = choices.against === "member" ? { opponent: await this.handleOf(choices.opponent.trim()) } : { link: true };
    /** @type {Challenge | undefined} */
    const challenge = await (choices.against === "anybody" ? Api.attempt("seeks", terms) : Api.attempt("challenges", { ...terms, ...to }));
    if (challenge?.game) Summons.go(challenge.game);
    else if (challenge?.key) location.assign(`/challenge/${challenge.key}`);
    else if (challenge) Notices.show("sent", challenge.live ? "Sent. You will be taken to the board when it is accepted." : "Sent.", { tone: "good", seconds: 4 });
  }
}
