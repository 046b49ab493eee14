// Helps with long lists and with dates. Every page can be read without it.
"use strict";

{
  /** @param {string} text */
  const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

  /**
   * Shows only the rows of a card that name a player whom the box asks for.
   * @param {HTMLElement} search
   */
  const offerSearch = (search) => {
    const box = search.querySelector("input");
    const status = search.querySelector("small");
    const card = search.closest(".card");
    if (!box || !status || !card) return;
    /** @type {{row: HTMLElement, names: string}[] | undefined} */
    let rows;
    const rounds = [...card.querySelectorAll("details")].filter((round) => round.querySelector("table"));
    const wasOpen = rounds.map((round) => round.open);
    box.addEventListener("input", () => {
      rows ??= readRows(card);
      const wanted = fold(box.value.trim());
      for (const { row, names } of rows) row.hidden = !names.includes(wanted);
      rounds.forEach((round, i) => {
        round.hidden = !round.querySelector("tbody tr:not([hidden])");
        round.open = wanted.length > 1 || wasOpen[i];
      });
      const found = rows.filter(({ row }) => !row.hidden && !row.matches(".waiting")).length;
      status.textContent = wanted ? `${found || "None"} found` : "";
    });
    search.hidden = false;
  };

  /**
   * A row that says whose move it is goes with the game above it.
   * @param {Element} card
   */
  const readRows = (card) => {
    let names = "";
    return [...card.querySelectorAll("tr")].filter((row) => row.closest("tbody")).map((row) => {
      if (!row.matches(".waiting")) {
        names = fold([...row.querySelectorAll('a[href*="players/"]')].map((link) => link.textContent).join("\n"));
      }
      return { row, names };
    });
  };

  const openLinkedRound = () => {
    const target = document.getElementById(location.hash.slice(1));
    if (target instanceof HTMLDetailsElement) {
      target.open = true;
      target.scrollIntoView();
    }
  };

  /** @param {string | undefined} time */
  const hasPassed = (time) => Date.now() > Date.parse(time ?? "");

  for (const element of document.querySelectorAll(".search, [data-until], [data-after]")) {
    if (!(element instanceof HTMLElement)) continue;
    if (element.matches(".search")) offerSearch(element);
    else if (element.dataset.until) element.hidden = hasPassed(element.dataset.until);
    else element.hidden = !hasPassed(element.dataset.after);
  }
  addEventListener("hashchange", openLinkedRound);
  openLinkedRound();
}
