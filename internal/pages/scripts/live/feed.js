/**
 * @typedef {object} FeedOptions
 * @property {(value: any, first: boolean) => void} onValue The first of a connection is the truth, whatever came before.
 * @property {() => boolean} [urgent] It must stay open while the page is hidden.
 * @property {string} [resumed] What to say when a lost connection is back. Without it, a loss is not mentioned.
 */

// Follows one of the server's streams, and opens it again whenever it is lost. A hidden page lets
// go of it, since a browser has only six connections to a host that does not speak HTTP/2.
class Feed {
  /** The server sends a ping every 15 s. A line that is silent for so many milliseconds is dead. */
  static silence = 22_000;
  static longestPause = 4000;

  /** @type {EventSource | undefined} */
  source;
  /** Counts the attempts since the last value. */
  failures = 0;
  /** @type {number | undefined} For the next attempt, or for giving up on a silent line. */
  timer;

  /**
   * @param {string} path Of the object, under /api/.
   * @param {FeedOptions} options
   */
  constructor(path, options) {
    this.path = path;
    this.options = options;
    document.addEventListener("visibilitychange", () => this.adjust());
    addEventListener("pageshow", () => this.adjust());
    addEventListener("pagehide", () => this.close());
    addEventListener("online", () => this.wanted && this.open());
    addEventListener("offline", () => this.source && this.lose());
    this.open();
  }

  get wanted() {
    return !document.hidden || !!this.options.urgent?.();
  }

  adjust() {
    if (!this.wanted) this.close();
    else if (!this.source) this.open();
  }

  open() {
    this.close();
    let first = true;
    this.source = new EventSource(`/api/${this.path}/events?pings=1`);
    this.source.addEventListener("error", () => this.lose());
    this.source.addEventListener("ping", () => this.expectMore());
    this.source.addEventListener("message", ({ data }) => {
      this.expectMore();
      this.recover();
      this.options.onValue(JSON.parse(data), first);
      first = false;
      this.adjust();
    });
    this.expectMore();
  }

  close() {
    clearTimeout(this.timer);
    this.source?.close();
    this.source = undefined;
  }

  expectMore() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), Feed.silence);
  }

  lose() {
    this.close();
    // A first failure may only be the page on its way out, or a proxy that ends old streams.
    if (++this.failures === 2) this.mention("The connection is lost. Trying again…", { tone: "bad" });
    // Chance spreads out the pages that all lost a server at once.
    const pause = Math.min(100 * 2 ** this.failures, Feed.longestPause) * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => this.adjust(), pause);
    if (this.failures % 4 === 0) this.checkWelcome();
  }

  /** A stream does not tell why it fails, but the plain request does. */
  async checkWelcome() {
    const error = await Api.ask("GET", this.path).then(() => undefined, (error) => error);
    if (!(error instanceof Refusal) || this.failures === 0) return;
    Notices.show(this.path, error.message, { tone: "bad", offers: { Reload: () => location.reload() } });
  }

  recover() {
    if (this.failures >= 2) this.mention(this.options.resumed ?? "", { tone: "good", seconds: 4 });
    Notices.hide(this.path);
    this.failures = 0;
  }

  /** @type {(words: string, how: Parameters<typeof Notices.show>[2]) => void} */
  mention(words, how) {
    if (this.options.resumed) Notices.show("connection", words, how);
  }
}
