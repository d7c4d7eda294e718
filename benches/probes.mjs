// What the page's rows measure inside the browser. Each function is sent there on its own, so none
// may use anything else of this file.

/** @typedef {{ memories: WebAssembly.Memory[], tasks: number[] }} Notes */
/** @typedef {typeof globalThis & { notes: Notes }} Watched */

/** Runs before the page's scripts, and notes its wasm memories and long tasks. */
export function watchPage() {
  /** @type {Notes} */
  const notes = { memories: [], tasks: [] };
  Object.assign(globalThis, { notes });
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, args) {
      const instance = await Reflect.apply(instantiate, self, args);
      notes.memories.push(instance.exports.memory);
      return instance;
    },
  });
  new PerformanceObserver((list) => {
    notes.tasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

/** Of a lesson's engine and the whole one together. */
export function memoryMiB() {
  const { memories } = /** @type {Watched} */ (globalThis).notes;
  const bytes = memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
  return (bytes || Number.NaN) / 2 ** 20;
}

/**
 * Seeks to each position by the scrubber, and steps back from it by the key. A move is timed from
 * the start of its frame to the end of that frame's painting.
 * @param {number[]} positions
 */
export async function timeMoves(positions) {
  const scrubber = /** @type {HTMLInputElement} */ (document.querySelector(".scrub"));
  const seek = (/** @type {number} */ position) => {
    scrubber.valueAsNumber = position;
    scrubber.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const stepBack = () =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
  /** @param {() => unknown} move @param {number} position @returns {Promise<number>} */
  async function timed(move, position) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    move();
    await new Promise((painted) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = painted;
      port2.postMessage(undefined);
    });
    const shown = document.querySelector("[data-testid=position]")?.getAttribute("data-position");
    if (Number(shown) !== position) throw new Error(`step ${shown} is on show, not ${position}`);
    return performance.now() - start;
  }
  const times = [];
  for (const position of positions) {
    await timed(() => seek(0), 0);
    times.push(await timed(() => seek(position), position), await timed(stepBack, position - 1));
  }
  return times;
}

/** Plays for a while: frames a second, and the longest task if any took over 50 ms.
 * @param {number} ms */
export async function timePlayback(ms) {
  const { tasks } = /** @type {Watched} */ (globalThis).notes;
  const toggle = () =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
  const position = () =>
    document.querySelector("[data-testid=position]")?.getAttribute("data-position");
  const from = position();
  tasks.length = 0;
  toggle();
  const start = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, start];
  for (; now - start < ms; frames++) now = await new Promise(requestAnimationFrame);
  if (document.querySelector("[aria-label=Pause]")) toggle();
  if (position() === from) throw new Error("the run did not play");
  return { rate: (1000 * frames) / (now - start), longest: Math.max(0, ...tasks) };
}

/** Opens the same link with one seed after another.
 * @param {number} times */
export async function changeInput(times) {
  for (let seed = 0; seed < times; seed++) {
    location.replace(location.hash.replace(/(gen=[a-z]+\.\d+)\.\d+/, `$1.${seed + 2}`));
    await new Promise((changed) => addEventListener("hashchange", changed, { once: true }));
    await new Promise(requestAnimationFrame);
  }
}
