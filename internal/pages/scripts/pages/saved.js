// Keeps a visitor's things in their browser. Where that is forbidden, they last until the page closes.
const Saved = {
  /** @type {(name: string) => any} */
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(`loatour.${name}`) ?? "null");
    } catch {
      return null;
    }
  },

  /** @type {(name: string, value: unknown) => void} */
  set(name, value) {
    try {
      localStorage.setItem(`loatour.${name}`, JSON.stringify(value));
    } catch {
      // Nothing depends on it.
    }
  },

  /** @returns {Record<string, "solved" | "helped" | "tried">} By each puzzle's id. */
  puzzles: () => ({ ...Saved.get("puzzles") }),
};
