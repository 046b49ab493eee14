// Marks the puzzles that the visitor has tried, and offers the first of each grade that is unsolved.
{
  const states = Saved.puzzles();
  const labels = { solved: "solved", helped: "solved with help", tried: "tried" };
  /** @param {HTMLAnchorElement} link */
  const stateOf = (link) => states[link.pathname.replace(/^.*\/|\.html$/g, "")];

  for (const grade of document.querySelectorAll(".grade")) {
    const links = [...find(grade, ".chips", HTMLElement).querySelectorAll("a")];
    for (const link of links.filter(stateOf)) {
      link.className = stateOf(link);
      link.append(element("span", { className: "unseen" }, `, ${labels[stateOf(link)]}`));
    }
    const open = links.filter((link) => (stateOf(link) ?? "tried") === "tried");
    find(grade, "progress", HTMLProgressElement).value = links.length - open.length;
    find(grade, ".progress span", HTMLElement).textContent = `${links.length - open.length} of ${links.length} solved`;
    const begun = open.length > 0 && open.length < links.length;
    if (begun) Object.assign(find(grade, ".primary", HTMLAnchorElement), { href: open[0].href, text: "Continue" });
  }
  document.body.classList.add("live");
}
