"use strict";

// The door's pages work without this script. It puts times in the reader's own zone, and keeps
// current the parts that have an id and data-refresh, which is how many seconds may pass.
{
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  const near = new Intl.DateTimeFormat(undefined, style);
  const far = new Intl.DateTimeFormat(undefined, { ...style, year: "numeric" });
  const halfYear = 182 * 86_400_000;

  /** @param {Document} page */
  const localiseTimes = (page) => {
    for (const time of /** @type {NodeListOf<HTMLTimeElement>} */ (page.querySelectorAll("time[datetime]"))) {
      time.title = time.textContent ?? "";
      const at = new Date(time.dateTime);
      time.textContent = (Math.abs(at.getTime() - Date.now()) < halfYear ? near : far).format(at);
    }
  };

  const parts = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-refresh]"))];
  // After a refused form, the page's own address is one that cannot be fetched.
  const canRefresh = parts.length > 0 && !document.querySelector("main > .refused");
  let latest = 0;

  const refresh = async () => {
    if (document.hidden) return;
    const mine = ++latest;
    const page = await fetch(location.href, { redirect: "error", signal: AbortSignal.timeout(10_000) })
      .then(async (answer) => (answer.ok ? new DOMParser().parseFromString(await answer.text(), "text/html") : null))
      .catch(() => null);
    if (page && mine !== latest) return;
    document.body.toggleAttribute("data-stale", !page);
    if (!page) return;
    localiseTimes(page);
    for (const part of parts) {
      const fresh = page.getElementById(part.id);
      const inUse = part.querySelector(":focus-visible"); // replacing it would lose the keyboard's place
      if (fresh && !inUse && fresh.innerHTML !== part.innerHTML) part.replaceChildren(...fresh.childNodes);
    }
  };

  /** @param {number} seconds */
  const keepCurrent = (seconds) => setTimeout(() => refresh().finally(() => keepCurrent(seconds)), 1000 * seconds);

  localiseTimes(document);
  if (canRefresh) {
    keepCurrent(Number(parts[0].dataset.refresh));
    document.addEventListener("visibilitychange", refresh);
    document.addEventListener("loatour:me", refresh);
  }
}
