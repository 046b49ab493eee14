// A viewer whose ply is in the page's address, as in games/17.html#12.
class LinkedViewer extends Viewer {
  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    this.opensAt = Number(root.dataset.opensAt ?? this.game.moves.length);
    addEventListener("hashchange", () => /^(#\d+)?$/.test(location.hash) && this.open());
  }

  get linkedPly() {
    return /^#\d+$/.test(location.hash) ? Math.min(Number(location.hash.slice(1)), this.game.moves.length) : this.opensAt;
  }

  open() {
    this.goTo(this.linkedPly);
  }

  /** @param {Scene} scene */
  draw(scene) {
    super.draw(scene);
    // Browsers refuse a flood of changes to the address, as from a key held down.
    clearTimeout(this.addressTimer);
    if (this.ply !== this.linkedPly) this.addressTimer = setTimeout(() => history.replaceState(null, "", `#${this.ply}`), 150);
  }
}
