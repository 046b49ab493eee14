"use strict";

// The door's pages work without this script. It only puts times in the reader's own zone.

/** @param {ParentNode} within */
function localiseTimes(within) {
  const format = new Intl.DateTimeFormat(undefined, { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
  for (const time of within.querySelectorAll("time")) {
    if (!time.dateTime.endsWith("Z")) continue;
    time.title = time.textContent ?? "";
    time.textContent = format.format(new Date(time.dateTime));
  }
}

localiseTimes(document);
