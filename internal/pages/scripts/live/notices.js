/** @typedef {Record<string, (() => unknown) | string>} Offers What each button does, or where each link leads, by label. */

/** @type {(offers: Offers, primary?: string) => HTMLElement[]} */
function offerButtons(offers, primary) {
  return Object.entries(offers).map(([label, act]) => {
    const className = label === primary ? "primary" : "";
    return typeof act === "string" ? element("a", { href: act, className }, label) : element("button", { type: "button", className, onclick: act }, label);
  });
}

// Short messages that float at the top of any page, one on each subject.
class Notices {
  static tray = document.body.appendChild(element("aside", { className: "notices", ariaLabel: "Notices", ariaLive: "polite" }));
  /** @type {Map<string, HTMLElement>} */
  static shown = new Map();

  /** @type {(subject: string, words: string, how?: {tone?: "good" | "bad", offers?: Offers, seconds?: number}) => void} */
  static show(subject, words, { tone, offers = {}, seconds } = {}) {
    if (!seconds && Notices.shown.get(subject)?.firstChild?.textContent === words) return;
    Notices.hide(subject);
    const buttons = element("span", { className: "buttons" }, ...offerButtons(offers, Object.keys(offers)[0]));
    const notice = Notices.tray.appendChild(element("p", { className: tone ?? "" }, element("span", {}, words), buttons));
    Notices.shown.set(subject, notice);
    if (seconds) setTimeout(() => Notices.shown.get(subject) === notice && Notices.hide(subject), seconds * 1000);
  }

  /** @param {string} subject */
  static hide(subject) {
    Notices.shown.get(subject)?.remove();
    Notices.shown.delete(subject);
  }

  /** @param {unknown} error */
  static fail(error) {
    Notices.show("failure", error instanceof Error ? error.message : String(error), { tone: "bad", seconds: 7 });
  }
}
