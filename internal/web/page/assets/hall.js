"use strict";

// Nobody scrolls the hall's screen, so a list that is too long turns its own pages.
setInterval(() => {
  for (const list of document.querySelectorAll(".roll:not(:focus)")) {
    const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
    const overlap = 2 * (list.querySelector("tbody tr")?.clientHeight ?? 0);
    list.scrollTop = atEnd ? 0 : list.scrollTop + list.clientHeight - overlap;
  }
}, 10_000);
