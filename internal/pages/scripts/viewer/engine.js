/**
 * A game as the referee takes it.
 * @typedef {object} Game
 * @property {Settings & {variant: string, size?: number, repetition: number}} rules
 * @property {string} start A FEN.
 * @property {boolean} [plain] Rules can judge it, without WebAssembly.
 * @property {string[]} moves
 */

/**
 * Runs a script of the site. A page that was opened from a file can fetch nothing in any other way.
 * @param {URL | string} address
 */
function loadScript(address) {
  return new Promise((onload, fail) => {
    const onerror = () => fail(new Error("Part of the site could not be loaded. Check your connection, and try again."));
    document.head.append(element("script", { src: String(address), onload, onerror }));
  });
}

// Our Go referee and computer player, as WebAssembly in a worker. Nothing loads before the first question.
class Engine {
  static folder = new URL("engine/", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  static referee = new Engine();
  /** @type {{worker: string, program: string} | undefined} Set by engine/local.js. */
  static local;
  /** @type {Promise<{script: URL | string, program: WebAssembly.Module}> | undefined} */
  static loading;

  /** @type {Worker | undefined} */
  worker;
  /** @type {{resolve: (answer: any) => void, reject: (error: Error) => void}[]} The oldest first. */
  waiting = [];

  /** @type {(game: Game) => Scene | Promise<Scene>} */
  static scene = (game) => (game.plain ? Rules.scene(game) : Engine.referee.ask("scene", game));

  static async load() {
    if (typeof WebAssembly !== "object" || typeof Worker !== "function" || typeof DecompressionStream !== "function") {
      throw new Error("This browser cannot run the computer or the variations: it needs WebAssembly, in a version from 2023 or later.");
    }
    try {
      const { script, program } = await (location.protocol === "file:" ? Engine.readLocal() : Engine.download());
      // We unpack it, since a host may not compress. One that knows .gz may have unpacked it already.
      const packed = new Uint8Array(await program.slice(0, 1).arrayBuffer())[0] === 0x1f;
      const bytes = new Response(packed ? program.stream().pipeThrough(new DecompressionStream("gzip")) : program);
      return { script, program: await WebAssembly.compile(await bytes.arrayBuffer()) };
    } catch (cause) {
      throw new Error("The computer could not be loaded. The connection may be down, or this host or browser may forbid WebAssembly.", { cause });
    }
  }

  static async download() {
    const response = await fetch(new URL("engine.wasm.gz", Engine.folder), { cache: "no-cache" });
    if (!response.ok) throw new Error(response.statusText);
    return { script: new URL("worker.js", Engine.folder), program: await response.blob() };
  }

  static async readLocal() {
    await loadScript(new URL("local.js", Engine.folder));
    const { worker = "", program = "" } = Engine.local ?? {};
    const bytes = Uint8Array.from(atob(program), (byte) => byte.charCodeAt(0));
    return { script: URL.createObjectURL(new Blob([worker], { type: "text/javascript" })), program: new Blob([bytes]) };
  }

  /**
   * The Go package browser lists the questions and their answers.
   * @param {"scene" | "move" | "record"} question
   * @param {Game} game
   * @returns {Promise<any>}
   */
  async ask(question, game, details = {}) {
    const { script, program } = await (Engine.loading ??= Engine.load()).catch((error) => {
      Engine.loading = undefined; // the next question tries again
      throw error;
    });
    const worker = (this.worker ??= this.start(script));
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      worker.postMessage({ program, request: { question, ...game, ...details } });
    });
  }

  /** @param {URL | string} script */
  start(script) {
    const worker = new Worker(script);
    worker.onmessage = ({ data }) => {
      const asker = this.waiting.shift();
      if (data.error) asker?.reject(new Error(data.error));
      else asker?.resolve(data.answer);
    };
    worker.onerror = () => this.stop("The computer stopped working. Reload the page to try again.");
    return worker;
  }

  /** Abandons the questions that have no answer yet. */
  stop(why = "The computer was stopped.") {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const asker of this.waiting.splice(0)) asker.reject(new Error(why));
  }
}
