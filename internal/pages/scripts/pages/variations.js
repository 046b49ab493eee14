// The keys work the board that is across the middle of the screen.
for (const root of document.querySelectorAll("section.viewer")) {
  const viewer = new Viewer(/** @type {HTMLElement} */ (root));
  viewer.goTo(Number(viewer.root.dataset.opensAt ?? 0));
  const middle = { rootMargin: "-45% 0px" };
  new IntersectionObserver(([entry]) => entry.isIntersecting && (Viewer.active = viewer), middle).observe(root);
}
