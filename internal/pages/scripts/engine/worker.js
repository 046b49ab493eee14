// Passes questions to the Go program, and its answers back. Each is JSON.

/** @typedef {{memory: WebAssembly.Memory, _initialize: () => void, reserve: (size: number) => number, answer: () => void}} Program */

/** @type {Program | undefined} */
let running;

const memory = () => running?.memory.buffer ?? new ArrayBuffer(0);

/** @type {(first: number, second: number) => number} */
function noneAtAll(first, second) {
  for (const address of [first, second]) new DataView(memory()).setUint32(address, 0, true);
  return 0;
}

// What Go's runtime needs of WASI: the time and chance, but no arguments, environment or files.
const system = {
  args_sizes_get: noneAtAll,
  environ_sizes_get: noneAtAll,
  /** @type {(clock: number, precision: bigint, address: number) => number} */
  clock_time_get(_clock, _precision, address) {
    new DataView(memory()).setBigUint64(address, BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6)), true);
    return 0;
  },
  /** @type {(address: number, size: number) => number} */
  random_get(address, size) {
    crypto.getRandomValues(new Uint8Array(memory(), address, size));
    return 0;
  },
  sched_yield: () => 0,
  /** @param {number} status */
  proc_exit(status) {
    throw new Error(`the engine exited with status ${status}`);
  },
};
const badFile = 8;

/** @param {WebAssembly.Module} program */
function instantiate(program) {
  const others = WebAssembly.Module.imports(program).map(({ name }) => [name, () => badFile]);
  /** @type {(address: number, size: number) => void} */
  const reply = (address, size) => postMessage(JSON.parse(new TextDecoder().decode(new Uint8Array(memory(), address, size))));
  const imports = { wasi_snapshot_preview1: { ...Object.fromEntries(others), ...system }, page: { reply } };
  return /** @type {Program} */ (new WebAssembly.Instance(program, imports).exports);
}

onmessage = ({ data: { program, request } }) => {
  if (!running) {
    running = instantiate(program);
    running._initialize();
  }
  const bytes = new TextEncoder().encode(JSON.stringify(request));
  const address = running.reserve(bytes.length) >>> 0;
  new Uint8Array(memory()).set(bytes, address);
  running.answer();
};
