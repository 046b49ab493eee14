// The choices for a game against the computer. The page's address may bring a variation or a position.
class MatchForm {
  /**
   * @param {HTMLFormElement} form
   * @param {() => void} onChange
   */
  constructor(form, onChange) {
    this.form = form;
    this.variations = find(form, "select", HTMLSelectElement);
    const asked = new URLSearchParams(location.search);
    const wanted = [...this.variations.options].find((option) => option.value === `${asked.get("variant") ?? "standard"} ${asked.get("size") ?? 0}`);
    if (wanted) wanted.selected = true;
    this.field("level").value = asked.get("level") ?? Saved.get("level") ?? "";
    const fen = asked.get("fen");
    if (wanted && fen) this.offerPosition(wanted, fen, asked);

    this.variations.addEventListener("change", onChange);
    form.addEventListener("submit", () => Saved.set("level", this.level));
  }

  /** @type {(variation: HTMLOptionElement, start: string, asked: URLSearchParams) => void} */
  offerPosition(variation, start, asked) {
    const { rules } = JSON.parse(variation.dataset.game ?? "");
    for (const name of ["simultaneous", "blocked"]) rules[name] = asked.get(name) ?? rules[name];
    rules.repetition = Number(asked.get("repetition") ?? rules.repetition);
    // It is not called plain, so that the Go referee checks what the address says.
    const game = { rules, start, moves: asked.get("moves")?.match(/\S+/g) ?? [] };
    const option = element("option", { text: `${variation.text}, from this position` });
    Object.assign(option.dataset, { game: JSON.stringify(game), about: variation.dataset.about });
    this.variations.prepend(option);
    option.selected = true;
    this.field("side").value = (start.split(" ")[1] === "w") === (game.moves.length % 2 === 0) ? "black" : "white";
  }

  /** @param {string} name */
  field(name) {
    return /** @type {RadioNodeList} */ (this.form.elements.namedItem(name));
  }

  /** @returns {{game: Game, scene?: Scene}} */
  get choice() {
    const { game = "", scene = "null", about = "" } = this.variations.selectedOptions[0].dataset;
    find(this.form, ".about", HTMLElement).textContent = about;
    return { game: { moves: [], ...JSON.parse(game) }, scene: JSON.parse(scene) };
  }

  get level() {
    return Number(this.field("level").value);
  }

  /** @returns {Side} */
  get side() {
    const { value } = this.field("side");
    return value === "black" || (value === "either" && Math.random() < 0.5) ? "black" : "white";
  }
}
